"""The bar at the foot of the story and the mini-games, which shows the controls that apply."""

from collections.abc import Sequence
from typing import NamedTuple

from game.content.story_controls import Button
from game.render.overlay import LEFT, Box, Overlay
from game.ui import theme
from game.ui.cached import draw_cached
from game.ui.shell import Shell

CAP, LINE, PADDING, GAP = 24, 30, 14, 18
SHRINKS_TO = (1.0, 0.95, 0.9, 0.85)  # the sizes that are tried before the bar takes a second line
TURNS = {"up": 0, "right": 90, "down": 180, "left": 270}
ARROWS: tuple[Button, ...] = ("left", "up", "down", "right")
NAMED_KEYS = {
    **{key: f"keys.{key}" for key in ("space", "escape", "pad_start", "pad_back")},
    **{key: f"story_keys.{key}" for key in ("backspace", "pad_leftstick", "pad_rightstick")},
}

Legend = str | int
"""A key's name, or the degrees by which its arrow is turned."""
Line = tuple[tuple[tuple[Legend, ...], str], ...]


class Hint(NamedTuple):
    buttons: tuple[Button, ...]
    label: str


def key_of(shell: Shell, button: Button) -> str:
    """The player's key for it, or their pad button if a pad was the last thing pressed."""
    controls = shell.settings.story_keys
    return ((shell.texts.for_pad and controls.pad.get(button)) or controls.keyboard[button])[0]


def name_of(shell: Shell, key: str) -> str:
    return shell.texts(NAMED_KEYS[key]) if key in NAMED_KEYS else shell.legend(key)


def legend_of(shell: Shell, button: Button) -> str:
    """What is printed on its key."""
    return name_of(shell, key_of(shell, button))


def draw_legend(overlay: Overlay, shell: Shell, button: Button, cap: Box, *, floating: bool = False) -> None:
    """Draw on a key cap an arrow, or the name of any other key."""
    _draw_legend(overlay, _legend(shell, button), cap, floating=floating)


def draw_controls_bar(overlay: Overlay, shell: Shell, hints: Sequence[Hint]) -> Box:
    """Draw the hints on one line, a little smaller if need be, or else on as few as they need."""
    return draw_cached(overlay, _draw_bar, _resolved(shell, hints))


def draw_hints(overlay: Overlay, shell: Shell, hints: Sequence[Hint], x: float, y: float) -> None:
    """Draw one line of key caps and what they do, centred on a point."""
    draw_cached(overlay, _draw_line, _resolved(shell, hints), x, y)


def cap_width(overlay: Overlay, shell: Shell, button: Button) -> float:
    return _cap_width(overlay, _legend(shell, button))


def width_of(overlay: Overlay, shell: Shell, hints: Sequence[Hint]) -> float:
    return _width(overlay, _resolved(shell, hints))


def _legend(shell: Shell, button: Button) -> Legend:
    key = key_of(shell, button)
    way = key.rpartition("_")[2]
    return TURNS[way] if way in TURNS else name_of(shell, key)


def _resolved(shell: Shell, hints: Sequence[Hint]) -> Line:
    return tuple((tuple([_legend(shell, button) for button in buttons]), label) for buttons, label in hints)


def _draw_bar(overlay: Overlay, hints: Line) -> Box:
    usual = overlay.scale
    fits = (share for share in SHRINKS_TO if _fits_on_a_line(overlay, hints, share))
    with overlay.enlarged(next(fits, 1.0)):
        lines: list[Line] = [()]
        for hint in hints:
            if lines[-1] and not _fits_on_a_line(overlay, (*lines[-1], hint)):
                lines.append(())
            lines[-1] += (hint,)
        width, height = max(_width(overlay, line) for line in lines) + 2 * PADDING, 8 + LINE * len(lines)
        bottom = overlay.height - theme.FOOT * usual / overlay.scale
        box = Box((overlay.width - width) / 2, bottom - height, width, height)
        theme.draw_panel(overlay, box)
        for number, line in enumerate(lines):
            _draw_line(overlay, line, overlay.width / 2, box.y + 4 + LINE * (number + 0.5))
        return box.scaled(overlay.scale / usual)


def _fits_on_a_line(overlay: Overlay, line: Line, share: float = 1.0) -> bool:
    with overlay.enlarged(share):
        return _width(overlay, line) + 2 * PADDING <= overlay.width - 2 * theme.MARGIN


def _draw_line(overlay: Overlay, line: Line, x: float, y: float) -> None:
    x -= _width(overlay, line) / 2
    for legends, label in line:
        for legend in legends:
            cap = Box(x, y - CAP / 2, _cap_width(overlay, legend), CAP)
            overlay.add_shape(
                cap, theme.faint(theme.GOLD, 0.12), radius=5, border=theme.faint(theme.GOLD, 0.7)
            )
            _draw_legend(overlay, legend, cap)
            x = cap.right + 3
        overlay.add_text(label, x + 4, y, theme.SMALL, theme.TEXT, align=LEFT)
        x += 4 + overlay.text_width(label, theme.SMALL) + GAP


def _draw_legend(overlay: Overlay, legend: Legend, cap: Box, *, floating: bool = False) -> None:
    if isinstance(legend, int):
        overlay.add_icon("arrow", *cap.centre, 14, theme.WHITE, turn=legend)
    else:
        overlay.add_text(
            legend, *cap.centre, theme.TINY_KEY, theme.WHITE, room=cap.width - 4, floating=floating
        )


def _cap_width(overlay: Overlay, legend: Legend) -> float:
    return CAP if isinstance(legend, int) else max(CAP, overlay.text_width(legend, theme.TINY_KEY) + 12)


def _width(overlay: Overlay, line: Line) -> float:
    caps = sum(_cap_width(overlay, legend) + 3 for legends, _ in line for legend in legends)
    return caps + sum(4 + overlay.text_width(label, theme.SMALL) + GAP for _, label in line) - GAP
