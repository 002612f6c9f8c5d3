"""Draws the inspector, in its column of the window."""

import bisect
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.render.colour import Rgba
from game.render.overlay import CENTRE, LEFT, RIGHT, Box, Font, Overlay
from game.ui import theme
from game.ui.inspector.pages import PAGES, Line

if TYPE_CHECKING:
    from game.ui.inspector.inspector import Inspector

WIDTH, PADDING, LINE = 400, 12, 18
AUTHORS = 100  # the width of the column that says who changed a field
MOST_NOTE_LINES, MOST_FAULTS, LONGEST_TEXT = 5, 2, 400
ACCENT = theme.BRAND[0]


class Panel:
    """One frame of it. `buttons` are what a click does, the topmost first."""

    def __init__(self, inspector: "Inspector", overlay: Overlay, lines: list[Line]) -> None:
        self._inspector, self._overlay, self._texts = inspector, overlay, inspector.shell.texts
        self.scale = overlay.scale
        self.buttons: list[tuple[Box, Callable[[], None]]] = []
        top = inspector.shell.gauges.draw(overlay, WIDTH)
        self.box = Box(overlay.width - inspector.column, top, WIDTH, overlay.height - top - theme.MARGIN)
        theme.draw_panel(overlay, self.box)
        overlay.add_shape(self.box.inset(1), theme.faint(theme.GLASS, 0.6), radius=theme.RADIUS)
        self._inner = inner = self.box.inset(PADDING)
        self._draw_heading(inner.y + 13)
        self._draw_tabs(inner.y + 46)
        bottom = self._draw_notes(lines[inspector.cursor])
        self._draw_lines(lines, Box(inner.x, inner.y + 66, inner.width, bottom - inner.y - 66))

    def _draw_heading(self, y: float) -> None:
        inspector, inner, world = self._inspector, self._inner, self._inspector.shell.stage.world
        self._text(self._texts("inspector.title"), inner.x + 4, y, theme.WHITE, font=theme.STRONG)
        if world:
            tick = self._texts("inspector.tick", number=world.tick)
            self._text(tick, inner.right - 130, y, theme.GOLD if inspector.paused else theme.MUTED, RIGHT)
        toggle = "▶" if inspector.paused else "II"
        transport = {"−1": inspector.step_back, toggle: inspector.toggle_pause, "+1": inspector.step}
        for number, (sign, act) in enumerate(transport.items()):
            self._button(sign, Box(inner.right - 116 + 40 * number, y - 12, 36, 24), act)

    def _draw_tabs(self, y: float) -> None:
        width = (self._inner.width + 4) / len(PAGES)
        for number, page in enumerate(PAGES):
            box = Box(self._inner.x + width * number, y - 12, width - 4, 24)
            turn = partial(self._inspector.turn_to, page)
            self._button(self._texts(f"inspector.{page}"), box, turn, is_lit=page == self._inspector.page)

    def _draw_notes(self, line: Line) -> float:
        """At the foot, so that the lines do not move when one appears. Returns where they begin."""
        inspector, inner, world = self._inspector, self._inner, self._inspector.shell.stage.world
        notes = [(fault, theme.ALARM) for fault in [*inspector.faults.values()][-MOST_FAULTS:]]
        if inspector.paused:  # the cursor's line in full, since its columns may cut it short
            notes.insert(0, (f"{line.label}  {line.value}  {line.authors.strip('•')}", theme.TEXT))
        if message := inspector.message:
            notes.append((message.text, theme.GOOD if message.tone == "good" else theme.ALARM))
        if world and world.edited:
            notes.append((self._texts("inspector.edited"), theme.GOLD))
        keys = {name: inspector.shell.legend(name) for name in ("comma", "period")}
        hint = (
            self._texts("inspector.hint_paused", **keys)
            if inspector.paused
            else self._texts("inspector.hint")
        )
        y = inner.bottom + 4
        for note, ink in reversed([*notes, *((part, theme.MUTED) for part in hint.split("\n"))]):
            lines = self._overlay.fill_lines(_plain(note), theme.TINY, inner.width - 12)[:MOST_NOTE_LINES]
            y -= LINE * len(lines)
            for number, part in enumerate(lines):
                self._text(part, inner.x + 4, y + LINE * (number + 0.5), ink, room=inner.width - 8)
        self._overlay.add_shape(Box(inner.x, y - 5, inner.width, 1), theme.EDGE)
        return y - 8

    def _draw_lines(self, lines: list[Line], box: Box) -> None:
        inspector, fit = self._inspector, max(1, int(box.height / LINE))
        top = max(inspector.cursor - fit + 1, min(inspector.top, inspector.cursor, len(lines) - fit), 0)
        inspector.top = top
        for number, line in enumerate(lines[top : top + fit], top):
            self._draw_line(line, number, Box(box.x, box.y + LINE * (number - top), box.width, LINE))
        if len(lines) > fit:
            bar = Box(box.right + 4, box.y + box.height * top / len(lines), 3, box.height * fit / len(lines))
            self._overlay.add_shape(bar, theme.MUTED, radius=1.5)

    def _draw_line(self, line: Line, number: int, box: Box) -> None:
        inspector, overlay, y = self._inspector, self._overlay, box.centre[1]
        left, right = box.x + (4 if line.is_heading or not line.value else 12), box.right - 4
        has_cursor, value = number == inspector.cursor, line.value
        is_marked = bool(line.authors) and inspector.page == "fields"
        ink = theme.GOLD if is_marked else theme.TEXT if line.is_on else theme.MUTED
        if has_cursor or line.is_heading:
            fill = theme.faint(ACCENT, 0.22) if has_cursor else theme.faint(theme.WHITE, 0.06)
            overlay.add_shape(box, fill, radius=4)
        self.buttons.append((box, partial(self._click, number)))
        if line.system:
            track = Box(box.x + 4, y - 6, 24, 12)
            overlay.add_shape(track, ACCENT if line.is_on else theme.WELL, radius=6, border=theme.EDGE)
            overlay.add_shape(Box(track.x + 1 + 12 * line.is_on, y - 5, 10, 10), theme.WHITE, radius=5)
            left = track.right + 8
        if not line.is_heading:
            width = AUTHORS if inspector.page in ("fields", "happenings") else 10
            self._text(line.authors, right - width + 4, y, theme.GOLD, room=width - 2)
            right -= width + 4
        if has_cursor and line.path:
            value = f"{inspector.typed}|" if inspector.typed else value
            for sign, steps, x in (("−", -1, right - 124), ("+", 1, right - 100)):
                self._button(sign, Box(x, y - 8, 21, 16), partial(inspector.adjust, steps))
        is_fixed = inspector.page == "fields" and not line.path
        used = self._text(
            value,
            right,
            y,
            theme.MUTED if is_fixed or line.is_heading else ink,
            RIGHT,
            room=76 if has_cursor and line.path else 150,
        )
        font, ink = (theme.TINY_KEY, theme.WHITE) if line.is_heading else (theme.TINY, ink)
        self._text(
            line.label,
            left,
            y,
            ink,
            font=font,
            room=right - left - 8 - (124 if has_cursor and line.path else used),
        )

    def _click(self, number: int) -> None:
        self._inspector.move_to(number)
        self._inspector.accept()

    def _button(self, label: str, box: Box, act: Callable[[], None], *, is_lit: bool = False) -> None:
        fill = theme.faint(ACCENT, 0.3) if is_lit else theme.faint(theme.WHITE, 0.07)
        self._overlay.add_shape(box, fill, radius=6, border=ACCENT if is_lit else theme.EDGE)
        self._text(label, *box.centre, theme.WHITE, CENTRE, font=theme.TINY_KEY)
        self.buttons.insert(0, (box, act))

    def _text(
        self,
        text: str,
        x: float,
        y: float,
        ink: Rgba,
        align: float = LEFT,
        *,
        font: Font = theme.TINY,
        room: float = WIDTH,
    ) -> float:
        """Cut short if it is wider than `room`. Returns its width."""
        text, width = _plain(text), partial(self._overlay.text_width, font=font)
        if width(text) > room:
            fits = bisect.bisect(range(min(len(text), 100)), room, key=lambda end: width(f"{text[:end]}…"))
            text = f"{text[: max(0, fits - 1)]}…"
        self._overlay.add_text(text, x, y, font, ink, align=align)
        return width(text)


def _plain(text: str) -> str:
    """One line of visible characters, whatever a mod or an error put in it."""
    return "".join(sign if sign.isprintable() else " " for sign in text[:LONGEST_TEXT])
