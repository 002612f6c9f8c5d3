"""What the screens between bouts share: a layout, and a cursor over rows of spots."""

from collections.abc import Callable
from typing import NamedTuple

from game.content.figures import TICK_RATE
from game.modes.campaign.matchups import matchups
from game.modes.campaign.team import Member
from game.render.overlay import Box, Overlay
from game.ui import theme
from game.ui.inputs import Press
from game.ui.menus.pause import PauseMenu
from game.ui.screen import Stage
from game.ui.shell import Shell

WIDEST, TALLEST = 1260, 720
EDGE, GAP = 10, 6
STATUS, FOOT = 42, 46
CARD_WIDTHS = (262, 310)
MEASURING_TICKS = 30  # of fighting for each tick of the shell, while a mod's class is being measured

Key = tuple[object, ...]


class Spot(NamedTuple):
    """Something that the cursor can rest on. `across`, from 0 to 1, lines it up with other rows."""

    key: Key
    across: float
    hint: str
    accept: Callable[[], None] | None = None
    member: Member | None = None
    side: int = 0


class Layout(NamedTuple):
    status: Box
    main: Box
    card: Box
    foot: Box

    @classmethod
    def of(cls, overlay: Overlay) -> "Layout":
        width = min(WIDEST, overlay.width - 2 * EDGE)
        left, top = (overlay.width - width) / 2, (overlay.height - TALLEST) / 2 + 8
        foot = Box(left, top - 8 + TALLEST - theme.FOOT - FOOT, width, FOOT)
        body = Box(left, top + STATUS + GAP, width, foot.y - top - STATUS - 2 * GAP)
        card = max(CARD_WIDTHS[0], min(CARD_WIDTHS[1], width / 4))
        main = body._replace(width=width - card - GAP)
        return cls(Box(left, top, width, STATUS), main, body._replace(x=main.right + GAP, width=card), foot)


class CampStage(Stage):
    """Subclasses give `spots`, and put the box of each in `boxes` as they draw it."""

    repeats_keys = True

    def __init__(self, shell: Shell) -> None:
        self.shell, self.texts = shell, shell.texts
        self.boxes: dict[Key, Box] = {}
        self.stand = Box(-0.5, -0.5, 1.0, 1.0)
        """Where the scene's subject goes, in window heights from the window's centre."""
        self.opened_at = shell.ticks
        self._row, self._across = 0, 0.0
        self._refused_at = -TICK_RATE

    def spots(self) -> list[list[Spot]]:
        raise NotImplementedError

    def go_on(self) -> None:
        """The screen's main button, which Attack 3 or a pad's Y presses from anywhere."""

    def back(self) -> None:
        self.pause()

    @property
    def is_playing(self) -> bool:
        return False

    def seconds(self, blend: float) -> float:
        return (self.shell.ticks + blend) / TICK_RATE

    def pause(self) -> None:
        self.shell.open(PauseMenu(self.shell))

    # The cursor

    @property
    def focus(self) -> Spot:
        rows = self.spots()
        return min(rows[self._row] or rows[-1], key=lambda spot: abs(spot.across - self._across))

    def put_cursor(self, key: Key) -> None:
        for number, row in enumerate(self.spots()):
            for spot in row:
                if spot.key == key:
                    self._row, self._across = number, spot.across

    def refuse(self) -> None:
        """The hint, which says why, turns red for a moment."""
        self._refused_at = self.shell.ticks
        self.shell.sound("menu_refuse")

    def press(self, press: Press) -> None:
        if press.key == "pad_start" or press.action == "guard":
            self.pause()
        elif press.command == "back":
            self.shell.sound("menu_back")
            self.back()
        elif press.command == "accept":
            (self.focus.accept or self.refuse)()
        elif press.command:
            self._step(press.command)
        elif press.action == "attack3" or press.key == "pad_y":
            self.go_on()

    def point(self, x: float, y: float, act: str) -> None:
        if act == "back":
            self.press(Press("", command="back"))
            return
        # Boxes may be from before the latest choice, so only those of present spots count.
        keys = [spot.key for row in self.spots() for spot in row if spot.key in self.boxes]
        if key := next((key for key in keys if self.boxes[key].contains(x, y)), None):
            if key != self.focus.key:
                self.shell.sound("menu_move")
                self.put_cursor(key)
            if act == "click":
                self.press(Press("", command="accept"))

    def _step(self, way: str) -> None:
        rows, step, focus = self.spots(), 1 if way in ("down", "right") else -1, self.focus
        self.put_cursor(focus.key)
        if way in ("left", "right"):
            row = rows[self._row]
            place = [spot.key for spot in row].index(focus.key)
            self._across = row[(place + step) % len(row)].across
        else:
            filled = [number for number, row in enumerate(rows) if row]
            self._row = filled[(filled.index(self._row) + step) % len(filled)]
        self.shell.sound("menu_move")

    def measure(self, members: tuple[Member, ...]) -> None:
        """Call each tick: it goes on measuring the first of these classes that has no card yet."""
        table = matchups()
        if unknown := next((member.kind for member in members if not table.knows(member.kind)), None):
            table.measure(unknown, MEASURING_TICKS)

    # Drawing

    def set_stand(self, overlay: Overlay, box: Box) -> None:
        corner = (box.x - overlay.width / 2, box.y - overlay.height / 2, box.width, box.height)
        self.stand = Box(*(units / overlay.height for units in corner))

    def draw_foot(self, overlay: Overlay, box: Box, help_key: str) -> None:
        """What the spot under the cursor does, and the keys."""
        theme.draw_panel(overlay, box)
        ink = theme.ALARM if self.shell.ticks < self._refused_at + 60 else theme.WHITE
        x, room = box.centre[0], box.width - 20
        overlay.add_text(self.focus.hint, x, box.y + 15, theme.SMALL, ink, room=room)
        key = self.shell.legend(self.shell.settings.keys.p1["attack3"][0])
        overlay.add_text(self.texts(help_key, key=key), x, box.y + 34, theme.TINY, theme.MUTED, room=room)
