import threading

import numpy as np
import pytest

from game.app.scenes import perform
from game.app.session import Session
from game.audio.clips import Clips
from game.audio.mixer import MOST_EFFECTS, Mixer
from game.audio.samples import RATE
from game.audio.speaker import Cue
from game.content.music import music
from game.ui.inputs import Interruption, KeyEvent


class Tape:
    """An output with its own clock, which adds up what its players would send to a device."""

    def __init__(self):
        self.frame = 0
        self.players = []
        self.broken = False

    def start(self, clip, volume):
        self.update()
        self.players.append(TapePlayer(self, clip, volume))
        return self.players[-1]

    def update(self):
        if self.broken:
            raise OSError("unplugged")

    def seconds(self):
        return self.frame / RATE

    def record(self, speaker, seconds):
        hundredths = np.zeros((round(seconds * 100), RATE // 100 * 2))
        for hundredth in hundredths:
            speaker.update()
            for player in self.players:
                pcm = player.clip.read(4 * (self.frame - player.began), 2 * len(hundredth))
                hundredth += np.frombuffer(pcm, np.int16) / 32768 * player.volume
            self.frame += RATE // 100
        return hundredths.ravel()


class TapePlayer:
    def __init__(self, tape, clip, volume):
        self.tape, self.clip, self.volume, self.began = tape, clip, volume, tape.frame

    def delete(self):
        self.tape.players.remove(self)
        self.tape.update()


@pytest.fixture
def tape():
    return Tape()


@pytest.fixture
def speaker(tape, clips):
    return Mixer(tape, clips, tape.seconds)


def test_the_effects_volume_scales_what_comes_out(tape, speaker):
    takes = []
    for volume in (0.8, 0.2, 0):
        speaker.set_volumes(0.6, volume)
        speaker.play(Cue("block"))
        takes.append(tape.record(speaker, 1))
    assert takes[0].any()
    assert np.allclose(takes[0], 4 * takes[1])
    assert not takes[2].any()


def test_volumes_reach_what_is_already_playing(tape, speaker):
    speaker.play_music("menu")
    speaker.play(Cue("victory"))
    assert [player.volume for player in tape.players] == [0.6, 0.8]
    speaker.set_volumes(0.1, 0.3)
    assert [player.volume for player in tape.players] == [0.1, 0.3]
    speaker.set_volumes(7, -1)
    assert [player.volume for player in tape.players] == [1, 0]


@pytest.mark.parametrize("volumes", [(0.6, 0.8), (1, 1)])
@pytest.mark.parametrize("pan", [0, -1])
def test_a_double_knockout_over_the_music_does_not_clip(tape, speaker, volumes, pan):
    speaker.set_volumes(*volumes)
    speaker.play_music("fight")
    takes = []
    for names in (["skill_blast", "hit_skill", "knockout"] * 2, ["hit_attack3"] * 20, ["time_up", "victory"]):
        for name in names:
            speaker.play(Cue(name, pan))
        takes.append(tape.record(speaker, 0.43))
    assert 0.4 < np.abs(takes).max() < 1


def test_an_ordinary_combo_is_not_turned_down(tape, speaker):
    speaker.play_music("fight")
    for step in range(8):
        for name in ("swing_attack1", "hit_attack1"):
            speaker.play(Cue(name, 0.3, step))
            assert tape.players[-1].volume == 0.8
            tape.record(speaker, 0.09)


def test_a_full_pool_gives_up_its_oldest_effect_and_never_the_music(tape, speaker):
    speaker.play_music("menu")
    for _ in range(MOST_EFFECTS):
        speaker.play(Cue("dash"))
    track, _, *younger = tape.players
    speaker.play(Cue("block"))
    assert tape.players[:-1] == [track, *younger]


def test_an_effect_plays_to_its_end_and_is_then_let_go(tape, speaker, clips):
    speaker.play(Cue("victory"))
    tape.record(speaker, clips.effect(Cue("victory")).seconds)
    assert tape.players
    tape.record(speaker, 1)
    assert not tape.players


def test_music_restarts_only_when_the_track_changes(tape, speaker, clips):
    speaker.play_music("menu")
    [menu] = tape.players
    speaker.play_music("menu")
    tape.record(speaker, 1)
    assert tape.players == [menu]
    speaker.play_music("fight")
    tape.record(speaker, 0.15)
    assert 0 < menu.volume < 0.6
    tape.record(speaker, 1)
    assert [player.clip.pcm for player in tape.players] == [clips.track("fight").pcm]
    speaker.play_music(None)
    tape.record(speaker, 1)
    assert not tape.players


def test_frames_go_on_while_a_track_is_rendered(tape, monkeypatch):
    finish = threading.Event()

    def slow_render(*_):
        assert finish.wait(10)
        return bytes(4 * RATE)

    monkeypatch.setattr("game.audio.clips.render_pcm", slow_render)
    clips = Clips({}, music())
    speaker = Mixer(tape, clips, tape.seconds)
    speaker.play_music("menu")
    speaker.update()
    assert not tape.players
    finish.set()
    clips._tracks["menu"].result()
    speaker.update()
    assert len(tape.players) == 1


def test_an_unknown_name_is_reported_once_and_stops_nothing(tape, speaker, caplog):
    for _ in range(3):
        speaker.play(Cue("moo"))
        speaker.play_music("polka")
    speaker.play(Cue("dash"))
    assert caplog.messages == ["There is no sound `moo`.", "There is no track `polka`."]
    assert len(tape.players) == 1


def test_a_device_that_fails_leaves_silence_and_one_line(tape, clips, caplog):
    speaker = Mixer(tape, Clips(clips.recipes, clips.music), tape.seconds)
    speaker.play(Cue("dash"))
    tape.broken = True
    for volume in (0.1, 0.2, 0.3):
        speaker.play(Cue("dash"))
        speaker.play_music("menu")
        speaker.set_volumes(volume, volume)
        speaker.update()
    speaker.close()
    assert caplog.messages == ["Sound has stopped: unplugged"]
    assert not tape.players


def place_in(track, tape, clips):
    """The second of that track which the device is being sent, found from the samples themselves."""
    [player] = [player for player in tape.players if player.clip.loops]
    sent = player.clip.read(4 * (tape.frame - player.began) + 4, 256)
    return clips.track(track).pcm.index(sent) / 4 / RATE


def test_kept_music_starts_in_its_place_and_the_next_track_at_its_start(tape, speaker, clips):
    speaker.keep_music_at(7)
    speaker.play_music("fight")
    speaker.update()
    assert place_in("fight", tape, clips) == pytest.approx(7, abs=0.001)
    speaker.play_music("menu")
    tape.record(speaker, 0.5)
    assert place_in("menu", tape, clips) == pytest.approx(0.2, abs=0.02)


def test_one_slow_frame_does_not_make_the_music_jump(tape, speaker):
    speaker.play_music("fight")
    [player] = tape.players
    for frame, lag in enumerate((0, 0, 0.08, 0, 0.08, 0)):
        speaker.keep_music_at(frame / 100 - lag)
        tape.record(speaker, 0.01)
    assert tape.players == [player]


class Areito:
    """The areíto in the window's loop, at 30 frames a second of the tape's clock."""

    def __init__(self, shell, tape, speaker, clips):
        self.shell, self.tape, self.clips = shell, tape, clips
        shell.speaker = speaker
        perform(shell, "escape >main.minigames >minigame.areito")
        self.session = Session(shell, tape.seconds())

    def run(self, seconds, key=None, frame=1 / 30):
        events = [KeyEvent(self.tape.seconds(), key, down) for down in (True, False)] if key else []
        for _ in range(round(seconds / frame)):
            self.tape.frame += round(frame * RATE)
            self.session.advance(self.tape.seconds(), events)
            self.shell.speaker.update()
            events = []
        return self

    def music_ahead(self):
        """Of the arrows on the screen, in seconds."""
        stage = self.shell.stage
        return place_in("areito", self.tape, self.clips) - (stage.game.tick - 1 + stage.pace.blend(0)) / 60


@pytest.fixture
def areito(shell, tape, speaker, clips):
    return Areito(shell, tape, speaker, clips)


def test_the_areito_is_heard_in_step_to_the_end_with_no_jump_and_again_on_a_retry(areito, tape):
    [song] = areito.run(2, "e").tape.players
    for _ in range(5):
        assert areito.run(15).music_ahead() == pytest.approx(0, abs=0.012)
        assert song in tape.players
    areito.run(5).run(0.1, "e").run(1, "e").run(0.7, "r")
    assert not tape.players
    assert areito.run(1).music_ahead() == pytest.approx(0, abs=0.012)
    assert areito.shell.stage.game.tick < 60


def test_the_areito_is_silent_in_a_pause_and_picks_up_in_its_place(areito, tape):
    areito.run(3, "e").shell.handle(Interruption(tape.seconds()))
    assert not areito.run(2).tape.players
    assert not any(player.clip.loops for player in areito.run(0.8, "e").tape.players)
    assert areito.run(0.2).music_ahead() == pytest.approx(0, abs=0.012)


@pytest.mark.parametrize("stall", [0.2, 0.3, 5])
def test_the_areito_is_back_in_step_a_frame_after_a_stall(areito, stall):
    areito.run(3, "e").run(stall, frame=stall).run(1 / 30)
    assert areito.music_ahead() == pytest.approx(0, abs=0.012)


@pytest.mark.parametrize("delay", [-100, 250])
def test_the_areito_is_played_ahead_by_the_audio_delay(areito, delay):
    areito.shell.change(audio_delay=delay)
    assert areito.run(2, "e").music_ahead() == pytest.approx(delay / 1000, abs=0.012)


def test_a_mods_track_is_found_when_it_is_asked_for(tape, speaker):
    speaker.play_music("arenas.batey")
    assert np.abs(tape.record(speaker, 1)).max() > 0.1
    speaker.play_music("arenas.nowhere")
    assert not tape.record(speaker, 1)[RATE:].any()


@pytest.mark.parametrize(("seconds", "renders"), [(40, 3), (80, 4)])
def test_three_tracks_are_kept_unless_they_are_long(monkeypatch, seconds, renders):
    rendered = []
    monkeypatch.setattr(
        "game.audio.clips.render_pcm", lambda *_: rendered.append(1) or bytes(4 * RATE * seconds)
    )
    clips = Clips({}, music())
    for name in ("menu", "fight", "isla", "menu"):
        clips.track(name)
        clips._tracks[name].result()
    assert len(rendered) == renders
