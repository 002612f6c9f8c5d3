"""Arena Doble. Importing this package needs no display and does not import pyglet."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.components import Intent
    from game.modes.adventure import Adventure
    from game.modes.coliseum import Coliseum
    from game.modes.duel import Duel

__version__ = "0.1.0"
__all__ = ["Adventure", "Coliseum", "Duel", "Intent", "__version__"]

# Imported on first use, so that the command line can start, and explain a missing library.
_HOMES = {
    "Adventure": "game.modes.adventure",
    "Coliseum": "game.modes.coliseum",
    "Duel": "game.modes.duel",
    "Intent": "game.components",
}


def __getattr__(name: str) -> object:
    if name in ("env", "testing"):
        return import_module(f"game.{name}")
    if name not in _HOMES:
        raise AttributeError(f"module 'game' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
