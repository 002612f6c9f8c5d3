"""The rows that menus are made of. A menu builds them afresh whenever it needs them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from game.content.texts import Texts

T = TypeVar("T")


class Row(NamedTuple):
    """A label, perhaps with a value. `level`, 0 to 1, draws a bar; `hint` shows while it is selected."""

    label: str
    value: str = ""
    accept: Callable[[], None] | None = None
    adjust: Callable[[int], None] | None = None
    level: float | None = None
    set_level: Callable[[float], None] | None = None
    hint: str = ""


def button(label: str, accept: Callable[[], None] | None, value: str = "", hint: str = "") -> Row:
    """With nothing to `accept`, it is greyed out."""
    return Row(label, value, accept, hint=hint)


def selector(
    label: str,
    options: Sequence[T],
    current: T,
    name: Callable[[T], str],
    choose: Callable[[T], None],
    hint: str = "",
) -> Row:
    """Steps round its options. `current` need not be one of them."""

    def adjust(step: int) -> None:
        choose(options[(options.index(current) + step) % len(options)] if current in options else options[0])

    return Row(label, name(current), lambda: adjust(1), adjust, hint=hint)


def switch(texts: Texts, text_key: str, on: bool, choose: Callable[[bool], None], hint: str = "") -> Row:
    names = {True: texts("menu.on"), False: texts("menu.off")}
    return selector(texts(text_key), (False, True), on, names.__getitem__, choose, hint)


def slider(
    label: str,
    stops: range,
    current: int,
    choose: Callable[[int], None],
    hint: str = "",
    name: Callable[[int], str] = "{}%".format,
) -> Row:
    """A percentage that moves from stop to stop."""
    span = stops[-1] - stops[0]

    def go_near(wanted: float) -> None:
        if (stop := min(stops, key=lambda stop: abs(stop - wanted))) != current:
            choose(stop)

    return Row(
        label,
        name(current),
        adjust=lambda step: go_near(current + step * stops.step),
        level=(current - stops[0]) / span,
        set_level=lambda level: go_near(stops[0] + level * span),
        hint=hint,
    )


def shortened(text: str, longest: int) -> str:
    """For a value that a player has typed: its two ends, if it is too long."""
    return text if len(text) <= longest else f"{text[: longest // 2]}…{text[-(longest // 2 - 1) :]}"
