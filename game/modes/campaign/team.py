"""A team between bouts: its members, and their cells."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from game.content.campaign import Cell, campaign
from game.engine.data import Amount, Record
from game.engine.errors import UserError
from game.modes.starts import Level, Wound

Name = Annotated[str, Meta(pattern=r"^[^\x00-\x1f]{1,24}\Z")]


class ChoiceError(UserError, ValueError):
    """The rules do not allow a choice. `reason` names why, for the texts."""

    def __init__(self, reason: str) -> None:
        super().__init__(f"That choice is refused: {reason.replace('_', ' ')}.")
        self.reason = reason


class Member(Record, frozen=True, omit_defaults=True):
    """A gladiator of the class `kind`. `wound` is the fraction of its HP that it lacks."""

    name: Name
    kind: Name
    level: Level = 1
    xp: Amount = 0.0
    wound: Wound = 0.0
    cell: Cell = (0, 0)
    is_champion: bool = False


Team = tuple[Member, ...]


def joined(team: Team, recruit: Member) -> Team:
    """The recruit starts at the back, on the free cell nearest the middle row."""
    grid, taken = campaign().grid, [member.cell for member in team]
    free = [cell for cell in grid.cells if cell not in taken]
    cell = min(free, key=lambda cell: (-cell[0], abs(2 * cell[1] + 1 - grid.rows)))
    return (*team, replace(recruit, cell=cell))


def on_the_grid(team: Team) -> Team:
    """Any member whose cell the grid lacks is placed as a recruit would be."""
    for number, member in enumerate(team):
        if member.cell not in campaign().grid.cells:
            team = with_member(team, number, joined(team, member)[-1])
    return team


def placed(team: Team, number: int, cell: Cell) -> Team:
    """One who is already on that cell swaps with it. Raises ChoiceError."""
    if cell not in campaign().grid.cells:
        raise ChoiceError("no_such_cell")
    swaps = {one_of(team, number).cell: cell, cell: team[number].cell}
    return tuple(replace(member, cell=swaps.get(member.cell, member.cell)) for member in team)


def one_of(team: Team, number: int) -> Member:
    if not 0 <= number < len(team):
        raise ChoiceError("no_such_gladiator")
    return team[number]


def with_member(team: Sequence[Member], number: int, *members: Member) -> Team:
    """The team with these members, or with nobody, in place of one."""
    return (*team[:number], *members, *team[number + 1 :])
