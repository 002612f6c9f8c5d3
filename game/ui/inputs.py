"""What the devices tell, each with its moment in seconds, and what a press means."""

from typing import Literal, NamedTuple

from game.content.controls import DIRECTIONS, Controls

QUIET = 50  # ticks without a press, before a card that nobody asked for listens again


class KeyEvent(NamedTuple):
    """A key, by its place, or a button of the pad that has this number."""

    time: float
    key: str
    down: bool
    pad: int | None = None


class TextEvent(NamedTuple):
    """What a key has typed, by the keyboard's layout."""

    time: float
    text: str


class StickEvent(NamedTuple):
    """A pad's left stick, as it is: +x is right and +z is toward the player."""

    time: float
    pad: int
    x: float
    z: float


class PadEvent(NamedTuple):
    time: float
    pad: int
    change: Literal["plugged", "unplugged", "failed"]


class UnknownPadEvent(NamedTuple):
    """A pad was found that cannot be used, because its buttons have no mapping."""

    time: float
    name: str


class PointerEvent(NamedTuple):
    """The mouse, in pixels from the top left."""

    time: float
    x: float
    y: float
    act: Literal["move", "click", "drag", "back", "up", "down"]


class Interruption(NamedTuple):
    """The window lost the focus or was hidden, and will not hear of keys released meanwhile."""

    time: float


class Focused(NamedTuple):
    """The window has the focus again."""

    time: float


InputEvent = (
    KeyEvent | TextEvent | StickEvent | PadEvent | UnknownPadEvent | PointerEvent | Interruption | Focused
)

_COMMANDS = {
    **{key: way for way in DIRECTIONS for key in (way, f"pad_{way}", f"stick_{way}")},
    **dict.fromkeys(("enter", "num_enter", "space", "pad_a"), "accept"),
    **dict.fromkeys(("escape", "pad_b", "pad_start"), "back"),
}
_SPARE = {"e": "accept", "q": "back"}  # as in the story, unless they have a job in the duel
_ACTION_COMMANDS = {**{way: way for way in DIRECTIONS}, "attack1": "accept", "attack2": "back"}


class Press(NamedTuple):
    """`action` is its job in a fight, and `command` its job in a menu: a direction, accept or back.

    `side` is the player whose key or pad it is: 0, 1, or None for a key that is nobody's.
    """

    key: str
    action: str | None = None
    command: str | None = None
    side: int | None = None

    @classmethod
    def of(cls, key: str, controls: Controls) -> "Press":
        slot = controls.slot_of(key)
        by_action = _ACTION_COMMANDS.get(slot.action) if slot and slot.device != "pad" else None
        return cls(
            key, slot.action if slot else None, _COMMANDS.get(key, by_action if slot else _SPARE.get(key))
        )

    @property
    def opens_menu(self) -> bool:
        return self.key in ("escape", "pad_start")


class Debounce:
    """Swallows presses from the tick `since`, until they have stopped for `quiet` ticks."""

    def __init__(self, since: int = -QUIET, quiet: int = QUIET) -> None:
        self.since, self._quiet = since, quiet

    def is_on(self, now: int) -> bool:
        return now < self.since + self._quiet

    def swallows(self, now: int) -> bool:
        """Call for each press. One that is swallowed starts the wait again."""
        if is_on := self.is_on(now):
            self.since = now
        return is_on


_SIGNS = {
    **{"up": "↑", "left": "←", "down": "↓", "right": "→", "comma": ",", "period": ".", "slash": "/"},
    **{"semicolon": ";", "apostrophe": "'", "minus": "-", "equal": "=", "grave": "`", "backslash": "\\"},
    **{"bracketleft": "[", "bracketright": "]", "space": "—", "backspace": "«", "tab": "Tab"},
    **{"add": "+", "subtract": "-", "multiply": "*", "divide": "/", "decimal": "."},
}


def usual_legend(key: str) -> str:
    """What a US keyboard or an Xbox pad prints on a key."""
    prefix, _, name = key.rpartition("_")
    sign = _SIGNS.get(name, name.upper())
    return f"Num {sign}" if prefix == "num" else sign
