"""What a mode tells abilities about itself: its clock, its unit of length and its floor."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from game.abilities.ground import Ground
from game.content.gladiators import SharedFigures
from game.engine.grid import Grid

GRID_CELL = 40  # px


@dataclass
class AbilityContext:
    """It holds no state of the fight: the grid is filled afresh at the start of every tick."""

    figures: SharedFigures
    tick_rate: int
    px: float
    """The mode's units to one px."""
    ground: Ground
    base_damage: Callable[[int], float]
    """An ordinary blow, at a level."""
    players_steer: bool
    """Whether players move the fighters, so that abilities cannot."""
    abilities: dict[str, Any] = field(default_factory=dict)
    """Each class's `Ability`, by the class's id."""
    is_duel: bool | None = None
    """Whether this is a class duel, and not the Coliseum. If it is left out, it follows `players_steer`."""
    grid: Grid = field(init=False)
    dt: float = field(init=False)
    """The length of a tick, in seconds."""

    def __post_init__(self) -> None:
        self.grid = Grid(GRID_CELL * self.px)
        self.dt = 1 / self.tick_rate
        if self.is_duel is None:
            self.is_duel = self.players_steer
