"""The replay viewer."""

from functools import partial

from game.content.figures import TICK_RATE
from game.content.rivals import HUMANS, Who
from game.modding import stamps
from game.modding.parts import Bot
from game.modding.registry import registry
from game.modes.duel import Duel
from game.players.playback import Playback
from game.players.recording import Recording
from game.render.colour import rgba
from game.render.overlay import LEFT, RIGHT, Box, Overlay
from game.render.scene import Scene
from game.systems.referee import standing_result
from game.ui import theme
from game.ui.inputs import Press
from game.ui.menus.breakdown import BreakdownCard
from game.ui.menus.pause import PauseMenu
from game.ui.pace import Pace, shifted
from game.ui.shell import Shell
from game.ui.stages.duel import DuelStage
from game.ui.stages.ring import RingStage, names_of
from game.ui.widgets import Row, button

SPEEDS = (0.1, 0.25, 0.5, 1.0, 2.0, 4.0)
SEEK_STEP = TICK_RATE
RUN_UP = 40  # ticks played unseen before a sought one, so that poses and trails are as they were
STEP_ACTIONS = ("attack2", "attack3")  # a tick back, a tick forward
HINTS = ("pause", "seek", "speed", "step", "take_over")


class ReplayStage(RingStage):
    """Without `controls` it draws only the fight and its HUD."""

    repeats_keys = True

    def __init__(self, shell: Shell, recording: Recording, *, controls: bool = True) -> None:
        self.playback = Playback(recording, shell.texts)
        super().__init__(shell, self.playback.duel)
        self.pace = Pace()
        self._controls = controls
        for stamp in stamps.changed(recording.needs) if controls else ():
            shell.say("storage.mod_differs", name=stamp.id)
        self._timeline = Box(0, 0, 0, 0)

    @property
    def is_playing(self) -> bool:
        return True

    def tick(self) -> None:
        self.shell.seats.forget_presses()
        for _ in range(self.pace.ticks_due()):
            self._step(aloud=0.5 <= self.pace.speed <= 2)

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

    def press(self, press: Press) -> None:
        players = self.playback.recording.players
        if press.opens_menu:
            self.pause()
        elif press.key == "r":
            self._rewind()
        elif press.key == "space" or press.action == "attack1":
            self._toggle()
        elif press.key in ("enter", "num_enter") or press.action == "skill":
            self.take_over(players if "human" in players else self._seating(0))
        elif press.action in STEP_ACTIONS:
            self.pace.frozen = True
            self.seek(self.duel.tick + (1 if press.action == STEP_ACTIONS[1] else -1))
        elif press.command in ("left", "right"):
            self.seek(self.duel.tick + (SEEK_STEP if press.command == "right" else -SEEK_STEP))
        elif press.command in ("up", "down"):
            self.pace.speed = shifted(SPEEDS, self.pace.speed, up=press.command == "up")

    def point(self, x: float, y: float, act: str) -> None:
        if act in ("click", "drag") and self._timeline.inset(-16).contains(x, y):
            self.seek(round((x - self._timeline.x) / max(1, self._timeline.width) * self.playback.length))
        elif act == "click":
            self._toggle()
        elif act == "back":
            self.pause()

    def _toggle(self) -> None:
        if self.playback.at_end:
            self._rewind()
        else:
            self.pace.frozen = not self.pace.frozen

    def _rewind(self) -> None:
        self.seek(0)
        self.pace.frozen = False
        self.shell.resume()

    def pause(self) -> None:
        self.shell.open(PauseMenu(self.shell, self._menu_rows, restart=self._rewind))

    def _menu_rows(self) -> list[Row]:
        texts = self.texts
        card = partial(BreakdownCard, self.shell, self.playback.breakdown, self._names(), self.appearance())
        return [
            button(texts("replay.play_as", number=1), partial(self.take_over, self._seating(0))),
            button(texts("replay.play_as", number=2), partial(self.take_over, self._seating(1))),
            button(texts("replay.play_both"), partial(self.take_over, HUMANS)),
            button(texts("menu.breakdown"), lambda: self.shell.open(card())),
        ]

    def _names(self) -> list[str]:
        return names_of(self.playback.recording.players, self.texts, self.playback.recording.classes)

    def scene(self, aspect: float, blend: float) -> Scene:
        return super().scene(aspect, self.pace.blend(blend))

    def draw(self, overlay: Overlay, blend: float) -> None:
        self.draw_hud(overlay, self._names())
        if self._controls:
            back, forward = (self.shell.legend(self.shell.settings.keys.p1[key][0]) for key in STEP_ACTIONS)
            hints = [self.texts(f"replay.hint_{name}", back=back, forward=forward) for name in HINTS]
            hints.append(self.texts("menu.hint"))
            above = theme.draw_help_bar(overlay, hints).y - 8
            self._draw_timeline(
                overlay, Box.around(overlay.width / 2, above - 22, min(900, overlay.width - 40), 44)
            )

    def _draw_timeline(self, overlay: Overlay, box: Box) -> None:
        tick, length, y = self.duel.tick, max(1, self.playback.length), box.centre[1]
        theme.draw_panel(overlay, box)
        state = "II" if self.pace.frozen else "▶"
        overlay.add_text(f"{state} ×{self.pace.speed:g}", box.x + 16, y, theme.KEY, theme.WHITE, align=LEFT)
        time = f"{tick / TICK_RATE:.2f} / {length / TICK_RATE:.2f} s"
        overlay.add_text(time, box.right - 16, y, theme.KEY, theme.WHITE, align=RIGHT)
        track = self._timeline = Box(box.x + 96, y - 2, box.width - 96 - 150, 4)
        overlay.add_shape(track, theme.faint(theme.MUTED, 0.35), radius=2)
        overlay.add_shape(track._replace(width=track.width * tick / length), theme.TEXT, radius=2)
        for side, victim in enumerate(reversed(self.playback.breakdown.tallies)):
            colour = rgba(self.appearance().palettes[side].accent)
            for hit_at, share in victim.hp[1:]:  # Player 1's blows above the line, Player 2's below
                if share < 1:
                    overlay.add_shape(
                        Box.around(track.x + track.width * hit_at / length, y - 9 + 18 * side, 2, 8), colour
                    )
        overlay.add_shape(Box.around(track.x + track.width * tick / length, y, 14, 14), theme.WHITE, radius=7)
