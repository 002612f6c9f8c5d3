"""The mini-games, by id. Each is imported when it is first asked for."""

import difflib
import importlib

from game.components.minigames.attempt import Setup
from game.engine.errors import UserError
from game.modes.minigames.base import MiniGame

IDS = ("espadas", "cemi", "areito", "rapel", "buceo", "batu", "calibracion", "programacion", "cables")


class UnknownMiniGameError(UserError, ValueError):
    """No mini-game has that id."""


def checked_id(name: str) -> str:
    """In any letter case, with or without its accent. Raises UnknownMiniGameError."""
    wanted = str(name).strip().lower().translate(str.maketrans("áéíóú", "aeiou"))
    if wanted in IDS:
        return wanted
    near = difflib.get_close_matches(wanted, IDS, n=1)
    hint = f"Did you mean {near[0]}?" if near else f"They are {', '.join(IDS)}."
    raise UnknownMiniGameError(f"There is no mini-game {name!r}. {hint}")


def kind_of(name: str) -> type[MiniGame]:
    kind: type[MiniGame] = importlib.import_module(f"game.modes.minigames.{checked_id(name)}").GAME
    return kind


def minigame(name: str, seed: int = 0, setup: Setup | None = None) -> MiniGame:
    """A new attempt. Raises ValueError for an unknown id or branch."""
    return kind_of(name)(seed, setup)
