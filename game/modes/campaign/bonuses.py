"""The bonuses that a gladiator gets from its row of the roster, and from the cell that it starts on."""

from typing import NamedTuple

from game.content.campaign import BonusKind, Cell, campaign
from game.engine.portable import Random
from game.modes.campaign.rng import shuffled
from game.modes.campaign.team import Team
from game.modes.starts import Start
from game.roster import roster_rows

Marks = dict[Cell, BonusKind]


class RowStanding(NamedTuple):
    """How many different classes of one row a team has, and the bonus that they get for it."""

    bonus: BonusKind
    classes: int
    amount: float


def row_of(kind: str) -> int:
    return next(number for number, row in enumerate(roster_rows()) if kind in row) % len(campaign().rows)


def row_standings(team: Team) -> list[RowStanding]:
    rows = [row_of(kind) for kind in sorted({member.kind for member in team})]
    return [
        RowStanding(row.bonus, rows.count(number), [0.0, 0.0, *row.steps][: rows.count(number) + 1][-1])
        for number, row in enumerate(campaign().rows)
    ]


def draw_marks(rng: Random) -> Marks:
    """One cell for each kind of bonus, in different rows. All are in the front columns, so hiding costs."""
    grid = campaign().grid
    rows = shuffled(rng, range(grid.rows))
    return {
        (rng.randint(0, grid.columns // 2 - 1), row): kind
        for kind, row in zip(campaign().marks, rows, strict=False)
    }


def starts_of(team: Team, side: int, marks: Marks) -> list[Start]:
    """How each member enters the fight, with the bonuses of its row and of its cell."""
    tuning, standings, starts = campaign(), row_standings(team), []
    for member in team:
        bonuses = {"damage": 0.0, "hp": tuning.champion.extra_hp * member.is_champion, "life_steal": 0.0}
        row = standings[row_of(member.kind)]
        bonuses[row.bonus] += row.amount
        if mark := marks.get(member.cell):
            bonuses[mark] += tuning.marks[mark]
        starts.append(
            Start(
                tuning.grid.place(member.cell, side),
                member.level,
                member.xp,
                member.wound,
                extra_hp=bonuses["hp"],
                extra_damage=bonuses["damage"],
                life_steal=bonuses["life_steal"],
            )
        )
    return starts
