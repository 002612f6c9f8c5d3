"""The replay viewer: its keys, menu and timeline, whatever it shows."""

from collections.abc import Iterable
from typing import Protocol

from game.modding import stamps
from game.modding.stamps import Stamp
from game.render.colour import Rgba
from game.render.overlay import LEFT, RIGHT, Box, Overlay
from game.ui import theme
from game.ui.inputs import Press
from game.ui.menus.pause import PauseMenu
from game.ui.pace import Pace, shifted
from game.ui.screen import Stage
from game.ui.shell import Shell
from game.ui.widgets import Row

SPEEDS = (0.1, 0.25, 0.5, 1.0, 2.0, 4.0)
STEP_ACTIONS = ("attack2", "attack3")  # a tick back, a tick forward
HINTS = ("pause", "seek", "speed", "step")


class Reel(Protocol):
    """What the viewer asks of a playback. Lengths are ticks."""

    length: int

    @property
    def loaded(self) -> int: ...

    @property
    def at_end(self) -> bool: ...


class Viewer(Stage):
    """Without `controls` it draws only the fight and its HUD."""

    repeats_keys = True
    shell: Shell

    # What each kind of recording provides

    tick_rate: int
    enter_hint: str
    """The key of the text that says what `enter` does."""

    @property
    def reel(self) -> Reel:
        raise NotImplementedError

    @property
    def playhead(self) -> int:
        raise NotImplementedError

    def seek(self, tick: int) -> None:
        """Go to any tick; one outside the recording means its nearer end."""
        raise NotImplementedError

    def enter(self) -> None:
        raise NotImplementedError

    def marks(self) -> Iterable[tuple[int, bool, Rgba]]:
        """For each mark on the timeline: its tick, whether it is below the line, and its colour."""
        raise NotImplementedError

    def menu_rows(self) -> list[Row]:
        raise NotImplementedError

    # What they share

    def begin(self, needs: Iterable[Stamp], *, controls: bool) -> None:
        self.pace, self._controls, self._timeline = Pace(), controls, Box(0, 0, 0, 0)
        for stamp in stamps.changed(needs) if controls else ():
            self.shell.say("storage.mod_differs", name=stamp.id)

    @property
    def is_playing(self) -> bool:
        return True

    @property
    def is_aloud(self) -> bool:
        return 0.5 <= self.pace.speed <= 2

    def press(self, press: Press) -> None:
        if press.opens_menu:
            self.pause()
        elif press.key == "r":
            self._rewind()
        elif press.key == "space" or press.action == "attack1":
            self._toggle()
        elif press.key in ("enter", "num_enter") or press.action == "skill":
            self.enter()
        elif press.action in STEP_ACTIONS:
            self.pace.frozen = True
            self.seek(self.playhead + (1 if press.action == STEP_ACTIONS[1] else -1))
        elif press.command in ("left", "right"):
            self.seek(self.playhead + (self.tick_rate if press.command == "right" else -self.tick_rate))
        elif press.command in ("up", "down"):
            self.pace.speed = shifted(SPEEDS, self.pace.speed, up=press.command == "up")

    def point(self, x: float, y: float, act: str) -> None:
        if act in ("click", "drag") and self._timeline.inset(-16).contains(x, y):
            self.seek(round((x - self._timeline.x) / max(1, self._timeline.width) * self.reel.length))
        elif act == "click":
            self.click(x, y)
        elif act == "back":
            self.pause()

    def click(self, x: float, y: float) -> None:
        """On the picture."""
        self._toggle()

    def _toggle(self) -> None:
        if self.reel.at_end:
            self._rewind()
        else:
            self.pace.frozen = not self.pace.frozen

    def _rewind(self) -> None:
        self.seek(0)
        self.pace.frozen = False
        self.shell.resume()

    def pause(self) -> None:
        self.shell.open(PauseMenu(self.shell, self.menu_rows, restart=self._rewind))

    def draw_controls(self, overlay: Overlay) -> None:
        if self._controls:
            shell, texts = self.shell, self.shell.texts
            back, forward = (shell.legend(shell.settings.keys.p1[key][0]) for key in STEP_ACTIONS)
            hints = [texts(f"replay.hint_{name}", back=back, forward=forward) for name in HINTS]
            above = theme.draw_help_bar(overlay, [*hints, texts(self.enter_hint), texts("menu.hint")]).y - 8
            self._draw_timeline(
                overlay, Box.around(overlay.width / 2, above - 22, min(900, overlay.width - 40), 44)
            )

    def _draw_timeline(self, overlay: Overlay, box: Box) -> None:
        tick, length, y = self.playhead, max(1, self.reel.length), box.centre[1]
        theme.draw_panel(overlay, box)
        state = "…" if tick > self.reel.loaded else "II" if self.pace.frozen else "▶"
        speed = f"{state} ×{self.shell.texts.number(self.pace.speed)}"
        overlay.add_text(speed, box.x + 16, y, theme.KEY, theme.WHITE, align=LEFT)
        time = (
            " / ".join(self.shell.texts.number(each / self.tick_rate, ".2f") for each in (tick, length))
            + " s"
        )
        overlay.add_text(time, box.right - 16, y, theme.KEY, theme.WHITE, align=RIGHT)
        track = self._timeline = Box(box.x + 96, y - 2, box.width - 96 - 150, 4)
        if (loaded := self.reel.loaded) < length:
            overlay.add_shape(track, theme.faint(theme.MUTED, 0.15), radius=2)
        for end, ink in ((loaded, theme.faint(theme.MUTED, 0.35)), (min(tick, loaded), theme.TEXT)):
            overlay.add_shape(track._replace(width=track.width * end / length), ink, radius=2)
        for at, is_below, colour in self.marks():
            x = track.x + track.width * at / length
            overlay.add_shape(Box.around(x, y - 9 + 18 * is_below, 2, 8), colour)
        overlay.add_shape(Box.around(track.x + track.width * tick / length, y, 14, 14), theme.WHITE, radius=7)
