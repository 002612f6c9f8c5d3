"""Finds out whether a keyboard drops keys that are held together, as many cheap ones do."""

from game.content.controls import ACTIONS, DEVICES
from game.render.colour import rgba
from game.render.overlay import LEFT, Box, Overlay
from game.ui import theme
from game.ui.inputs import Press
from game.ui.screen import Screen
from game.ui.shell import Shell

# What both players hold at once in a real fight: a diagonal and an attack.
CHORDS = (
    (("up", "right", "attack1"), ("up", "left", "attack1")),
    (("down", "left", "attack2"), ("down", "right", "attack2")),
    (("up", "left", "attack3"), ("down", "left", "skill")),
)
STEADY_FOR = 250  # ticks with no change, after which the keys still missing count as dropped
LEAST_HELD = 2  # every keyboard passes this many


class KeyTester(Screen):
    repeats_keys = False

    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._number = 0
        self.dropped: list[str] | None = None
        """The verdict on this chord: None before there is one, and empty if every key came through."""
        self._held: set[str] = set()
        self._steady_for = 0

    def _chord(self) -> list[str]:
        keys = self._shell.settings.keys
        return [keys.of(DEVICES[side])[action][0] for side in (0, 1) for action in CHORDS[self._number][side]]

    def press(self, press: Press) -> None:
        if press.opens_menu or press.key == "pad_b":
            self._shell.back()
        elif press.key in ("enter", "num_enter", "pad_a"):
            self._number, self.dropped = (self._number + 1) % len(CHORDS), None

    def point(self, x: float, y: float, act: str) -> None:
        if act in ("click", "back"):
            self._shell.back()

    def tick(self) -> None:
        held = {key for key, pad in self._shell.seats.held if pad is None}
        self._steady_for = self._steady_for + 1 if held == self._held else 0
        self._held = held
        missing = [key for key in self._chord() if key not in held]
        if not missing or (
            len(self._chord()) - len(missing) >= LEAST_HELD and self._steady_for == STEADY_FOR
        ):
            self.dropped = missing

    def draw(self, overlay: Overlay, blend: float) -> None:
        shell, texts = self._shell, self._shell.texts
        box = theme.draw_card(overlay, texts("tester.title"), 680, 420)
        x, room = box.centre[0], box.width - 48
        ask = texts("tester.ask", number=self._number + 1, total=len(CHORDS))
        overlay.add_text(ask, x, box.y + 116, theme.BODY, theme.WHITE, room=room)
        for side in (0, 1):
            self._draw_keys(overlay, Box(box.x + 24, box.y + 146 + 62 * side, room, 54), side)

        overlay.add_text(texts("tester.held", count=len(self._held)), x, box.y + 288, theme.BODY, theme.TEXT)
        if self.dropped:
            keys = ", ".join(map(shell.legend, self.dropped))
            overlay.add_text(
                texts("tester.dropped", keys=keys), x, box.y + 322, theme.STRONG, theme.ALARM, room=room
            )
            overlay.add_text(texts("tester.advice"), x, box.y + 350, theme.SMALL, theme.TEXT, room=room)
        elif self.dropped is not None:
            overlay.add_text(texts("tester.passed"), x, box.y + 328, theme.STRONG, theme.GOOD, room=room)
        overlay.add_text(texts("tester.help"), x, box.bottom - 24, theme.TINY, theme.MUTED)

    def _draw_keys(self, overlay: Overlay, row: Box, side: int) -> None:
        shell, y = self._shell, row.centre[1]
        accent = rgba(shell.appearance.palettes[side].accent)
        overlay.add_shape(row, theme.faint(accent, 0.12), theme.faint(accent, 0.03), radius=10)
        overlay.add_text(
            shell.texts("player.short", number=side + 1), row.x + 14, y, theme.STRONG, accent, align=LEFT
        )
        for number, action in enumerate(ACTIONS):
            keys, x = shell.settings.keys.of(DEVICES[side])[action], row.x + 84 + 57 * number
            if self._held.intersection(keys):
                overlay.add_shape(Box.around(x, y, 38, 38), theme.faint(accent, 0.7), radius=9, softness=3)
            asked = theme.ALARM if keys[0] in (self.dropped or ()) else theme.GOLD
            colour = asked if keys[0] in self._chord() else theme.faint(theme.MUTED, 0.35)
            theme.draw_key(overlay, x, y, shell.legend(keys[0]), colour)
