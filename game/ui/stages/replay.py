"""A duel in the replay viewer."""

from collections.abc import Iterator
from functools import partial

from game.content.arcade import arcade
from game.content.figures import TICK_RATE
from game.content.rivals import HUMANS, Who
from game.modding.parts import Bot
from game.modding.registry import registry
from game.modes.duel import Duel
from game.players.fight_recording import FightRecording
from game.players.playback import Playback
from game.players.recording import Recording
from game.render.colour import Rgba, rgba
from game.render.overlay import Overlay
from game.render.scene import Scene
from game.systems.referee import standing_result
from game.ui.menus.breakdown import BreakdownCard
from game.ui.shell import Shell
from game.ui.stages import viewer
from game.ui.stages.duel import DuelStage
from game.ui.stages.fight_replay import FightReplayStage
from game.ui.stages.ring import RingStage, names_of
from game.ui.stages.viewer import Viewer
from game.ui.widgets import Row, button

RUN_UP = 40  # ticks played unseen before a sought one, so that poses and trails are as they were

# Their names in 0.1.
SPEEDS, SEEK_STEP, STEP_ACTIONS = viewer.SPEEDS, TICK_RATE, viewer.STEP_ACTIONS
HINTS = (*viewer.HINTS, "take_over")


def viewer_of(shell: Shell, recording: Recording | FightRecording, *, controls: bool = True) -> Viewer:
    if isinstance(recording, FightRecording):
        return FightReplayStage(shell, recording, controls=controls)
    return ReplayStage(shell, recording, controls=controls)


class ReplayStage(Viewer, RingStage):
    tick_rate, enter_hint = TICK_RATE, "replay.hint_take_over"

    def __init__(self, shell: Shell, recording: Recording, *, controls: bool = True) -> None:
        self.playback = Playback(recording, shell.texts)
        self.rival = arcade().rival(recording.rival)
        super().__init__(shell, self.playback.duel)
        self.watch(self.duel)
        self.begin(recording.needs, controls=controls)

    @property
    def reel(self) -> Playback:
        return self.playback

    @property
    def playhead(self) -> int:
        return self.duel.tick

    def tick(self) -> None:
        self.shell.seats.forget_presses()
        for _ in range(self.pace.ticks_due()):
            self._step(aloud=self.is_aloud)

    def _step(self, *, aloud: bool) -> None:
        if self.playback.at_end:
            self.pace.frozen = True
        else:
            self.playback.step()
            self.show_tick(aloud=aloud)

    def step(self) -> None:
        self._step(aloud=True)

    def rebuilt(self) -> Duel:
        return self.playback.recording.new_duel(self.texts)

    def carry_on(self, simulation: Duel) -> None:
        if simulation is not self.duel:  # the keyframes hold the old mods' components
            self.playback = Playback(self.playback.recording, self.texts)
            self.playback.duel = simulation
        super().carry_on(simulation)

    def seek(self, tick: int) -> None:
        tick = max(0, min(tick, self.playback.length))
        self.playback.seek(min(tick, self.playback.recording.length) - RUN_UP)
        while self.duel.tick and standing_result(self.world):  # a fall is played from its blow
            self.playback.seek(self.duel.tick - RUN_UP)
        self.watch(self.duel)
        while self.duel.tick < tick:
            self._step(aloud=False)

    def take_over(self, players: tuple[Who, Who]) -> None:
        if self.duel.result:
            self.shell.say("replay.already_over")
            self.shell.sound("menu_refuse")
        else:
            self.shell.show(DuelStage.taking_over(self.shell, self.playback, players))

    def _seating(self, side: int) -> tuple[Who, Who]:
        """A person on this side, against the CPU: the one that played, or else a normal one."""
        rival = self.playback.recording.players[1 - side]
        cpu: Who = rival if rival in registry().all(Bot) else "normal"
        return (cpu, "human") if side else ("human", cpu)

    def enter(self) -> None:
        players = self.playback.recording.players
        self.take_over(players if "human" in players else self._seating(0))

    def marks(self) -> Iterator[tuple[int, bool, Rgba]]:
        """Player 1's blows above the line, Player 2's below."""
        for side, victim in enumerate(reversed(self.playback.breakdown.tallies)):
            colour = rgba(self.appearance().palettes[side].accent)
            yield from ((hit_at, bool(side), colour) for hit_at, share in victim.hp[1:] if share < 1)

    def menu_rows(self) -> list[Row]:
        texts = self.texts
        card = partial(BreakdownCard, self.shell, self.playback.breakdown, self._names(), self.appearance())
        return [
            button(texts("replay.play_as", number=1), partial(self.take_over, self._seating(0))),
            button(texts("replay.play_as", number=2), partial(self.take_over, self._seating(1))),
            button(texts("replay.play_both"), partial(self.take_over, HUMANS)),
            button(texts("menu.breakdown"), lambda: self.shell.open(card())),
        ]

    def _names(self) -> list[str]:
        recording = self.playback.recording
        return names_of(recording.players, self.texts, recording.classes, self.rival)

    def scene(self, aspect: float, blend: float) -> Scene:
        return super().scene(aspect, self.pace.blend(blend))

    def draw(self, overlay: Overlay, blend: float) -> None:
        self.draw_hud(overlay, self._names())
        self.draw_controls(overlay)
