"""These components are the course in the tank, the program being written, and the robot that runs it."""

from typing import Literal

import msgspec

from game.content.minigames.programacion import COLUMNS, FEWEST_REPEATS, ROWS, Cell, Kind
from game.engine.component import Component, Event

Fault = Literal["crashed", "fell_short", "missed_samples"]
Edit = Literal["moved", "picked", "placed", "removed", "counted", "full", "refused"]


class Block(msgspec.Struct, frozen=True):
    """A block is one instruction. Only a repeat uses `times`."""

    kind: Kind
    times: int = FEWEST_REPEATS


class Berth(msgspec.Struct, frozen=True):
    """A berth is the robot's cell and heading."""

    cell: Cell = (0, 0)
    heading: Cell = (1, 0)

    def after(self, kind: Kind) -> "Berth":
        (column, row), (east, south) = self.cell, self.heading
        match kind:
            case "forward":
                return Berth((column + east, row + south), self.heading)
            case "left":
                return Berth(self.cell, (south, -east))
            case "right":
                return Berth(self.cell, (-south, east))
        return self


class Course(Component):
    start: Berth = Berth()
    dock: Cell = (0, 0)
    samples: tuple[Cell, ...] = ()
    reefs: tuple[Cell, ...] = ()

    def is_open(self, cell: Cell) -> bool:
        return 0 <= cell[0] < COLUMNS and 0 <= cell[1] < ROWS and cell not in self.reefs


class Editor(Component):
    """The `cursor` is on a block, or on the empty slot after the last. `picked` is what E would place."""

    blocks: list[Block] = []
    cursor: int = 0
    picked: Kind = "forward"


class Loop(msgspec.Struct):
    """A loop is a running repeat: its slot, and its current iteration."""

    slot: int
    lap: int = 1


class Run(Component):
    """`slot` is the block being obeyed, or None while editing. A `fault` lasts until the next run."""

    slot: int | None = None
    ticks_left: int = 0
    loops: list[Loop] = []
    fault: Fault | None = None
    count: int = 0


class Robot(Component):
    berth: Berth = Berth()
    collected: list[Cell] = []


class Edited(Event, frozen=True):
    how: Edit


class Launched(Event, frozen=True):
    pass


class BlockBegan(Event, frozen=True):
    kind: Kind


class BlockEnded(Event, frozen=True):
    kind: Kind


class Collected(Event, frozen=True):
    cell: Cell


class Failed(Event, frozen=True):
    fault: Fault


class Recalled(Event, frozen=True):
    """The robot is back at the start."""
