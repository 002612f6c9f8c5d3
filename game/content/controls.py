"""Which key does what: `data/controls.toml`."""

from functools import cache

from game.content.keys import KEY_NAMES
from game.engine.data import Record, load


class Bindings(Record, frozen=True):
    """One player's keys for each action. The first of each is the one shown on screen."""

    up: tuple[str, ...]
    left: tuple[str, ...]
    down: tuple[str, ...]
    right: tuple[str, ...]
    attack1: tuple[str, ...]
    attack2: tuple[str, ...]
    attack3: tuple[str, ...]
    skill: tuple[str, ...]

    def __post_init__(self) -> None:
        for action in self.__struct_fields__:
            if not self.keys_for(action):
                raise ValueError(f"`{action}` needs at least one key")
            for key in self.keys_for(action):
                if key not in KEY_NAMES:
                    raise ValueError(f"`{action}` names an unknown key, {key!r}")

    def keys_for(self, action: str) -> tuple[str, ...]:
        keys: tuple[str, ...] = getattr(self, action)
        return keys

    def action_of(self, key: str) -> str | None:
        return next((action for action in self.__struct_fields__ if key in self.keys_for(action)), None)


class Controls(Record, frozen=True):
    p1: Bindings
    p2: Bindings


@cache
def default_controls() -> Controls:
    return load("controls.toml", Controls)
