"""Cards, worked by keyboard, pad or mouse: one that is only read, and one of rows."""

from collections.abc import Callable

from game.render.overlay import LEFT, RIGHT, Box, Overlay
from game.ui import theme
from game.ui.inputs import Press
from game.ui.paragraphs import draw_centred
from game.ui.screen import Screen
from game.ui.shell import Shell
from game.ui.widgets import Row, button

WIDTH, HEAD, ROW, HINT, FOOT = 540, 98, 39, 46, 42
MOST_ROWS = 12
ROOM_BESIDE = 380
VALUE_WIDTH, BAR_WIDTH = 200, 130


class InfoCard(Screen):
    """A card that is only read. R closes it too, and goes on to the screen under it."""

    def __init__(self, shell: Shell) -> None:
        self.shell = shell

    def press(self, press: Press) -> None:
        if press.key == "r" or press.command in ("accept", "back"):
            self.shell.sound("menu_back")
            self.shell.back()
        if press.key == "r":
            self.shell.top.press(press)

    def point(self, x: float, y: float, act: str) -> None:
        if act in ("click", "back"):
            self.shell.back()


class Menu(Screen):
    """Subclasses give a `title_key` and `rows`."""

    title_key = ""
    width = WIDTH
    banner = 0
    """The height that is left for `draw_banner`, between the title and the rows."""

    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        self.texts = shell.texts
        self.selected = 0
        self._first_shown = 0
        self._boxes: dict[int, Box] = {}

    def rows(self) -> list[Row]:
        raise NotImplementedError

    @property
    def active_menu(self) -> "Menu":
        return self

    def link(self, text_key: str, card: Callable[[Shell], Screen], hint: str = "") -> Row:
        return button(self.texts(text_key), lambda: self.shell.open(card(self.shell)), hint=hint)

    def back_row(self) -> Row:
        return button(self.texts("menu.back"), self.shell.back)

    def help_line(self) -> str:
        return self.texts("menu.help" if any(row.adjust for row in self.rows()) else "menu.plain_help")

    def press(self, press: Press) -> None:
        rows = self.rows()
        row = rows[min(self.selected, len(rows) - 1)]
        match press.command:
            case "up" | "down":
                self._select((self.selected + (1 if press.command == "down" else -1)) % len(rows))
            case "left" | "right" if row.adjust:
                row.adjust(1 if press.command == "right" else -1)
                self.shell.sound("menu_move")
            case "accept":
                self.shell.sound("menu_accept" if row.accept else "menu_refuse")
                if row.accept:
                    row.accept()
            case "back":
                self.shell.sound("menu_back")
                self.shell.back()

    def point(self, x: float, y: float, act: str) -> None:
        if act in ("back", "up", "down"):
            self.press(Press("", command=act))
            return
        rows = self.rows()
        under = next((number for number, box in self._boxes.items() if box.contains(x, y)), len(rows))
        if under >= len(rows):
            return
        self._select(under)
        row, value = rows[under], _value_area(self._boxes[under])
        if row.set_level and act != "move" and x >= value.x - 12:
            row.set_level((x - value.x) / BAR_WIDTH)
        elif act == "click":
            on_left_arrow = row.adjust and value.x - 12 <= x < value.x + 40
            self.press(Press("", command="left" if on_left_arrow else "accept"))

    def _select(self, number: int) -> None:
        if number != self.selected:
            self.selected = number
            self.shell.sound("menu_move")

    def across(self, overlay: Overlay) -> float:
        """The x of the card's centre."""
        return overlay.width / 2

    def draw_banner(self, overlay: Overlay, box: Box) -> None:
        """For a menu that has a `banner`."""

    def draw(self, overlay: Overlay, blend: float) -> None:
        rows = self.rows()
        self.selected = min(self.selected, len(rows) - 1)
        shown = min(len(rows), MOST_ROWS - self.banner // ROW)
        self._first_shown = max(
            min(self._first_shown, self.selected, len(rows) - shown), self.selected - shown + 1
        )
        hints = HINT * any(row.hint for row in rows)
        head = HEAD + self.banner
        height = head + ROW * shown + hints + FOOT
        box = theme.draw_card(overlay, self.texts(self.title_key), self.width, height, self.across(overlay))
        self.draw_banner(overlay, Box(box.x + 24, box.y + HEAD, box.width - 48, self.banner))

        centred = not any(row.value for row in rows)
        self._boxes = {
            self._first_shown + place: Box(box.x + 24, box.y + head + ROW * place, box.width - 48, ROW)
            for place in range(shown)
        }
        for number, area in self._boxes.items():
            _draw_row(overlay, area, rows[number], selected=number == self.selected, centred=centred)
        if shown < len(rows):
            step = ROW * shown / len(rows)
            thumb = Box(box.right - 15, box.y + head + step * self._first_shown, 4, step * shown)
            overlay.add_shape(thumb, theme.MUTED, radius=2)

        x = box.centre[0]
        hint = Box.around(x, box.bottom - FOOT - HINT / 2 + 4, box.width - 56, HINT)
        lines = overlay.wrap(rows[self.selected].hint, theme.SMALL, hint.width)[:2]
        draw_centred(overlay, lines, hint, theme.SMALL, theme.TEXT)
        overlay.add_text(self.help_line(), x, box.bottom - 21, theme.TINY, theme.MUTED)


class SideMenu(Menu):
    """It stands to one side of its backdrop, if there is room. `pan` is then as in `Camera`."""

    pan = 0.0

    def across(self, overlay: Overlay) -> float:
        spare = overlay.width - self.width
        if spare < ROOM_BESIDE:
            self.pan = 0.0
            return super().across(overlay)
        margin = max(theme.MARGIN, (spare - ROOM_BESIDE) / 8)
        self.pan = (margin + self.width) / overlay.width
        return margin + self.width / 2


def _value_area(row: Box) -> Box:
    return Box(row.right - 16 - VALUE_WIDTH, row.y, VALUE_WIDTH, row.height)


def _draw_row(overlay: Overlay, area: Box, row: Row, *, selected: bool, centred: bool) -> None:
    accent, y, value = theme.BRAND[0], area.centre[1], _value_area(area)
    ink = theme.MUTED if not (row.accept or row.adjust) else theme.WHITE if selected else theme.TEXT
    if selected:
        overlay.add_shape(
            area.inset(1.5), theme.faint(accent, 0.24), theme.faint(accent, 0.08), radius=9, border=accent
        )
    if centred:
        overlay.add_text(row.label, *area.centre, theme.ROW, ink, room=area.width - 32)
        return
    value_width = VALUE_WIDTH if row.adjust else overlay.text_width(row.value, theme.BODY)
    overlay.add_text(
        row.label, area.x + 16, y, theme.ROW, ink, align=LEFT, room=area.width - 44 - value_width
    )
    ink = accent if selected else theme.MUTED
    if row.level is not None:
        track = Box(value.x, y - 3, BAR_WIDTH, 6)
        overlay.add_shape(track, theme.faint(theme.MUTED, 0.3), radius=3)
        overlay.add_shape(track._replace(width=BAR_WIDTH * row.level), ink, radius=3)
        overlay.add_shape(Box.around(value.x + BAR_WIDTH * row.level, y, 14, 14), theme.WHITE, radius=7)
    elif row.adjust:
        overlay.add_text("◀", value.x, y, theme.TINY, ink, align=LEFT)
        overlay.add_text("▶", value.right, y, theme.TINY, ink, align=RIGHT)
        overlay.add_text(row.value, value.centre[0], y, theme.BODY, theme.WHITE, room=VALUE_WIDTH - 40)
        return
    overlay.add_text(
        row.value, value.right, y, theme.BODY, theme.WHITE if selected else theme.TEXT, align=RIGHT
    )
