"""Two whole games on one simulated network, worked by keys and pads."""

import json
import threading
from collections import Counter
from itertools import pairwise, repeat
from pathlib import Path

import pytest

from game.app.scenes import SCENES, perform, title_card
from game.components import Health
from game.components.versus import Rounds
from game.net import meeting
from game.net.errors import NetError
from game.net.messages import Terms
from game.net.news import News
from game.net.simulated import HOST, Conditions
from game.net.transport import DEFAULT_PORT
from game.players.playback import Playback
from game.storage.online_file import Online, RecentRival, read_online
from game.storage.replay_file import verify
from game.systems.referee import standing_result
from game.ui.inputs import Interruption, KeyEvent, TextEvent
from game.ui.online.stage import OnlineStage
from game.views.sounds import cues_of
from tests.support.desktop import wait_for
from tests.support.online import CODE
from tests.support.screens import Ear, point_at, shown, tap


class Couple:
    def __init__(self, folder, conditions=None):
        self.host, self.guest = self.shells = [title_card(folder / name, "en") for name in ("host", "guest")]
        self.network = self.guest.network = self.host.network
        self.network.conditions = conditions or Conditions(60)
        for shell in self.shells:
            shell.speaker = Ear()

    def tick(self, count=1):
        for _ in range(count):
            self.network.tick()
            for shell in self.shells:
                shell.tick()
        return self

    def until(self, condition):
        assert any(condition() or not self.tick() for _ in range(20_000))
        return self

    def meet(self):
        perform(self.host, "escape >online.title >online.host :1 enter")  # which copies the invitation
        self.guest.clipboard = self.host.clipboard
        perform(self.guest, "escape >online.title >online.join >online.paste_invitation enter")
        return self.tick(70)

    def fight(self):
        for shell in self.shells:
            perform(shell, "@online.ready enter:0")
        return self.until(lambda: all(shell.stage.duel.tick for shell in self.shells))

    def hold(self, shell, key, down=True):
        shell.handle(KeyEvent(0.0, key, down))

    def bots(self, terms, players):
        links = meeting.host(self.network, HOST, DEFAULT_PORT, CODE), meeting.join(self.network, HOST, CODE)
        for shell, link, who in zip(self.shells, links, players, strict=True):
            shell.seeds = repeat(1)
            shell.show(OnlineStage(shell, link, terms if shell is self.host else None, who=who))
        self.tick(60)
        for shell, who in zip(self.shells, players, strict=True):
            if who == "human":
                perform(shell, "@online.ready enter:0")
        return self.until(lambda: not self.guest.stage.at_title)


@pytest.fixture
def couple(tmp_path):
    return Couple(tmp_path)


def x_of(shell, side):
    return shell.stage.duel.state()["fighters"][side]["x"]


def test_they_meet_fight_and_have_a_rematch_with_a_score(couple):
    host, guest = couple.meet().shells
    perform(host, "@setup.classes=menu.on")
    couple.tick(20)
    perform(guest, ">online.own_class >archer")
    couple.tick(20).fight()
    assert host.stage.duel.classes == guest.stage.duel.classes == ("crit", "archer")
    couple.hold(host, "w")
    couple.tick(38).hold(host, "w", down=False)
    couple.hold(host, "d")
    while host.stage.is_playing:
        perform(host, "l:0")
        couple.tick(10)
    couple.tick(250)
    assert {"Player 1 wins", "1", "0"} <= set(shown(guest))
    assert not any("restart" in line for line in shown(guest))
    perform(guest, "@front.rematch enter:0")
    assert "Player 2 is ready" in shown(couple.tick(20).host)
    perform(host, "@front.rematch enter:0")
    assert couple.tick(200).guest.stage.is_playing
    first, second = (shell.store.replays.paths() for shell in couple.shells)
    assert [path.read_bytes() for path in first] == [path.read_bytes() for path in second] != []
    assert guest.store.online.choices.rivals == (RecentRival("", f"{HOST}:{DEFAULT_PORT}"),)


def after_a_match(couple):
    couple.bots(Terms(), ("masher", "human")).until(lambda: couple.guest.stage.active_menu)
    return couple.shells


def test_a_button_is_still_lit_when_the_rival_leaves_the_result(couple):
    host, guest = after_a_match(couple)
    perform(guest, "@online.leave")
    host.open_main_menu()
    assert "Your rival has left." in shown(couple.tick(10).guest)
    assert guest.stage.active_menu.rows()[guest.stage.active_menu.selected].label == "Leave"


def test_a_guest_sees_new_rules_before_agreeing_to_a_rematch(couple):
    host, guest = after_a_match(couple)
    perform(couple.tick(20).host, ">online.lobby @setup.rules=rules.versus >online.ready")
    assert "Player 1 has changed the rules" in shown(couple.tick(20).guest)
    perform(guest, ">front.rematch")
    assert {"Lobby", "Versus"} <= set(shown(couple.tick(20).guest))
    perform(guest, ">online.ready")
    assert couple.tick(20).guest.stage.duel.rules == host.stage.duel.rules == "versus"


def test_a_guests_bot_begins_under_the_hosts_terms(couple):
    assert couple.bots(Terms("versus"), ("easy", "easy")).guest.stage.duel.rules == "versus"


def test_leaving_the_lobby_goes_back_to_the_page_that_led_there(couple):
    assert "Connect" in shown(perform(couple.meet().guest, ">online.leave"))


def test_a_menu_a_lost_focus_and_r_do_not_stop_the_match(couple):
    guest = couple.meet().fight().guest
    duel = guest.stage.duel
    guest.handle(Interruption(0.0))
    perform(guest, "r:0")
    assert (guest.cards, guest.stage.duel) == ([], duel)
    perform(guest, "escape:0")
    couple.hold(guest, "a")
    couple.hold(couple.host, "d")
    couple.tick(50)
    assert "The match goes on" in shown(guest)
    assert x_of(guest, 0) > -1.5
    assert x_of(guest, 1) == 2.4  # the menu has the keys


def test_silence_is_shown_then_ends_the_match_and_its_replay_is_kept(couple):
    host = couple.meet().fight().host
    couple.hold(host, "w")
    couple.tick(600).network.conditions.loss = 1
    assert "No signal from Player 2… 10 s" in shown(couple.tick(60).host)
    assert "The match is in Replays." in shown(couple.tick(960).host)
    assert verify(host.store.replays.paths()[0])[0].length > 590
    assert couple.network.sockets == {}
    perform(host, ":60 enter")
    assert "Host" in shown(host)


def test_a_desync_writes_a_report(couple):
    strayed = couple.meet().fight().guest.stage.peer.session.recorder.duel
    strayed.world.get(strayed.fighters[0], Health).hp = 50
    couple.tick(130)
    for shell in couple.shells:
        (report,) = shell.store.home.logs.glob("desync-*.json")
        assert report.name in " ".join(shown(shell))
        assert "100" in json.loads(report.read_text())["checksums"]
        assert report.with_suffix(".replay").exists()


def test_a_correction_is_eased_and_resets_nothing(tmp_path):
    couple = Couple(tmp_path, Conditions(240))
    view = couple.meet().tick(100).fight().host.stage.view
    animator, places = view.animators[1], []
    couple.hold(couple.guest, "a")
    for _ in range(50):
        places.append((x_of(couple.tick().host, 1), view.animators[1].look(1.0).at[0]))
    rules, drawn = (max(a - b for a, b in pairwise(xs)) for xs in zip(*places, strict=True))
    assert rules > 0.25 > 0.1 > drawn
    assert places[-1][1] == pytest.approx(places[-1][0], abs=0.01)
    assert view.animators[1] is animator


def test_a_fallen_fighter_lies_still_while_the_rival_is_corrected(tmp_path):
    couple = Couple(tmp_path, Conditions(200)).bots(Terms("versus"), ("stands", "human"))
    stage = couple.until(lambda: couple.guest.stage.duel.tick > 330).host.stage
    for shell in couple.shells:
        for duel in (shell.stage.duel, shell.stage.peer.session.recorder.duel):
            duel.world.get(duel.fighters[0], Health).hp = 0
    couple.until(lambda: stage.view.landings()).tick(60)
    rollbacks, lies_at = stage.peer.session.stats.rollbacks, stage.view.animators[0].look(1.0).at
    for number in range(40):
        couple.hold(couple.guest, "w", down=number % 10 < 5)
        couple.tick()
        assert stage.view.animators[0].look(1.0).at == pytest.approx(lies_at, abs=0.05)
    assert stage.peer.session.stats.rollbacks > rollbacks


def doubled_sounds(folder, terms):
    """Those heard again within 0.15 s, more often than the match as it truly went has them."""
    couple = Couple(folder, Conditions(150, 10, 0.05)).bots(terms, ("normal", "masher"))
    heard, truth = [[], []], []
    for shell, own in zip(couple.shells, heard, strict=True):
        shell.speaker.play = lambda cue, own=own, stage=shell.stage: own.append((stage.duel.tick, cue.name))
    couple.until(lambda: all(standing_result(shell.stage.world) for shell in couple.shells))
    playback = Playback(couple.host.stage.peer.session.recorder.recording())
    while not playback.at_end:
        playback.step()
        truth += [(playback.duel.tick, cue.name) for cue in cues_of(playback.duel)]
    assert all(len(own) > 0.9 * len(truth) > 25 for own in heard)

    def near(sounds, name, first, last):
        return sum(other == name and first <= tick <= last for tick, other in sounds)

    return Counter(
        name
        for own in heard
        for tick, name in own
        if near(own, name, tick, tick + 15) > max(1, near(truth, name, tick - 15, tick + 20))
    )


def test_no_sound_plays_twice(tmp_path):
    assert not doubled_sounds(tmp_path, Terms("pro", ("bomber", "spinner"), ("pickups",)))


def test_they_would_if_events_had_no_identity(tmp_path, monkeypatch):
    monkeypatch.setattr(News, "retract", lambda _: None)
    assert doubled_sounds(tmp_path, Terms())


def test_an_address_is_typed_with_the_keys_that_work_menus(shell):
    perform(shell, SCENES["online-typing"])
    for letter in "jaskqe.netx":
        shell.handle(TextEvent(0.0, letter))
        perform(shell, letter.replace(".", "period"))
    perform(shell, "backspace enter")
    assert shell.top.rows()[0].value == "jaskqe.net"


def test_a_pad_and_the_mouse_can_spell(shell):
    tap(perform(shell, SCENES["online-typing"]), "pad_a pad_left pad_a pad_a pad_x pad_down pad_right pad_a")
    point_at(shell, "Z")
    assert tap(shell, "pad_start").top.rows()[0].value == "1.AZ"


def test_an_invitation_pasted_into_a_field_fills_both(shell):
    shell.clipboard.set_clipboard_text("[::1]:5000 1111-2222-3333-4444-5555\n")
    rows = perform(shell, f"{SCENES['online-typing']} paste").top.rows()
    assert [row.value for row in rows[:2]] == ["[::1]:5000", "1111-2222-3333-4444-5555"]


def test_an_old_code_gives_way_to_a_paste_a_held_button_or_another_host(shell):
    def with_old_code(script):
        shell.open_main_menu()
        shell.memory["invitation"] = {"address": "a:1", "code": "1111-2222-3333-4444-5555"}
        return perform(shell, f">online.title >online.join {script}")

    shell.store.online.remember(RecentRival("Marisol", "b:2"))
    shell.clipboard.set_clipboard_text("9999-8888-7777-6666-5555\n")
    assert with_old_code(">online.code paste").top.text == "9999-8888-7777-6666-5555"
    assert with_old_code(">Marisol").top.text == ""
    with_old_code(">online.code").handle(KeyEvent(0.0, "pad_x", True, 0))
    assert perform(shell, ":150").top.text == ""


def test_a_port_in_use_says_what_to_try(shell):
    shell.network.listen(HOST, DEFAULT_PORT)
    assert "elige otro puerto." in " ".join(shown(perform(shell, SCENES["online-host"])))


def test_a_rivals_name_is_drawn_as_text(couple):
    couple.guest.store.online.change(name="{name} {0:a|b} %s and more")
    assert "▲ {name} {0:a|b} %" in shown(couple.meet().host)


def test_the_socket_is_open_only_while_hosting(shell):
    assert not perform(shell, SCENES["online"]).network.sockets
    assert perform(shell, ">online.host :2").network.sockets
    assert not perform(shell, "escape").network.sockets


def test_version_1_of_the_file_opens_whole():
    rivals = (RecentRival("Marisol", "[2001:db8::1]:5000"),)
    sample = Path(__file__).parents[1] / "samples" / "online-1.json"
    assert read_online(sample) == Online("Ana", 2, 5001, "127.0.0.1", rivals)


@pytest.mark.parametrize("name", ["." * 16, "[" * 16, '#"' + "{" * 14])
def test_no_name_makes_the_file_look_damaged(shell, name):
    shell.store.online.change(name=name)
    shell.store.online.remember(rival := RecentRival(name, "[::1]:5000"))
    assert read_online(shell.store.home.online) == Online(name, rivals=(rival,))


@pytest.mark.parametrize("is_found", [True, False])
def test_the_game_goes_on_while_a_name_is_looked_up(couple, monkeypatch, is_found):
    def slow_resolver(host, port):
        assert answered.wait(30)
        if not is_found:
            raise NetError("unknown_host", host=host)
        return HOST, port

    (host, guest), answered = couple.shells, threading.Event()
    monkeypatch.setattr(couple.network, "resolve", slow_resolver)
    perform(host, "escape >online.title >online.host")
    guest.clipboard.set_clipboard_text(f"casa:{DEFAULT_PORT} {host.memory['own_code']}")
    perform(guest, "escape >online.title >online.join >online.paste_invitation enter :20")
    assert "Connecting…" in shown(guest)
    answered.set()
    wait_for(lambda: type(couple.tick().guest.top).__name__ != "JoinMenu", "the look-up")
    assert ("Lobby" if is_found else "“casa” cannot be found") in " ".join(shown(couple.tick(70).guest))


def test_hosting_again_starts_from_the_last_lobbys_terms(couple):
    host = couple.meet().host
    perform(host, "@setup.rules=rules.pro @setup.classes=menu.on @pickups/pickups=menu.on")
    perform(host, ">online.own_class >archer >online.leave >online.host")
    assert host.stage.peer.offer == Terms("pro", ("archer", "speed"), ("pickups",))


@pytest.mark.parametrize(
    ("typed", "name", "headline"),
    [("Añá 李😀", "Añá", "Añá wins"), ("李", "Player 1", "Player 1 wins"), ("Иван", "Иван", "Player 1 wins")],
)
def test_a_name_is_shown_as_far_as_the_font_has_it_and_wins_rounds(couple, typed, name, headline):
    couple.host.store.online.change(name=typed)
    guest = couple.bots(Terms("versus"), ("masher", "human")).tick(10).guest
    assert f"■ {name}" in shown(guest)
    rounds = guest.stage.world.single(Rounds)
    rounds.countdown, rounds.verdict, rounds.pause = 0, "p1", 100
    guest.stage.duel.step()
    assert headline in shown(guest)
