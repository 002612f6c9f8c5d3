"""What the window runs."""

from typing import Protocol

from game.render.overlay import Overlay
from game.render.scene import Scene


class Host(Protocol):
    """What a screen may ask of the window."""

    def quit(self) -> None: ...

    def toggle_fullscreen(self) -> None: ...

    def legend(self, key: str) -> str:
        """What this keyboard prints on a key."""


class Screen(Protocol):
    """Gets keys and ticks in the order in which they happened, and is drawn between ticks."""

    tick_rate: int

    def press(self, key: str) -> None: ...

    def release(self, key: str) -> None: ...

    def interrupt(self) -> None:
        """The window has lost the focus or was hidden."""

    def tick(self) -> None: ...

    def draw(self, overlay: Overlay, blend: float) -> Scene:
        """Fill the overlay, and return the scene behind it."""

    def close(self) -> None: ...


_SIGNS = {"up": "↑", "left": "←", "down": "↓", "right": "→"}


def usual_legend(key: str) -> str:
    """What a US keyboard prints on a key."""
    return _SIGNS.get(key) or key.replace("_", " ").capitalize()
