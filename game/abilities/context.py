"""The context gives abilities a mode's tick rate, unit of length and floor."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from game.abilities.ground import Ground
from game.content.gladiators import SharedFigures
from game.engine.grid import Grid

GRID_CELL = 40  # px


@dataclass
class AbilityContext:
    """The context holds no state of the fight: its grid is refilled at the start of every tick."""

    figures: SharedFigures
    tick_rate: int
    px: float
    """This is the length of one px, in the mode's own units."""
    ground: Ground
    base_damage: Callable[[int], float]
    """This returns the damage of an ordinary blow at a given level."""
    players_steer: bool
    """This is True if players move the fighters, so that abilities cannot."""
    abilities: dict[str, Any] = field(default_factory=dict)
    """This maps each class's id to its `Ability`."""
    is_duel: bool | None = None
    """This is True in a class duel, and False in the Coliseum. By default it follows `players_steer`."""
    grid: Grid = field(init=False)
    dt: float = field(init=False)
    """This is the length of one tick, in seconds."""

    def __post_init__(self) -> None:
        self.grid = Grid(GRID_CELL * self.px)
        self.dt = 1 / self.tick_rate
        if self.is_duel is None:
            self.is_duel = self.players_steer
