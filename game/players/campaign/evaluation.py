"""What a sensible player can tell from the screen: how strong a team is, and where each should stand."""

import math
from collections.abc import Collection

from game.content.campaign import Cell, campaign
from game.content.gladiators import shared_figures
from game.engine.portable import power, total
from game.modes.campaign.bonuses import Marks, starts_of
from game.modes.campaign.matchups import matchups, measured
from game.modes.campaign.team import Member, Team
from game.roster import roster

PER_GOLD = 1.17  # how much stronger a class is for each gold of its price: about one level
MATCHUP_WEIGHT = 0.3


def strength(team: Team, rivals: Team, wound_weight: float = 1.0) -> float:
    """By Lanchester's square law, each member adds the root of its HP times its damage."""
    figures, parts = shared_figures(), []
    for member, start in zip(team, starts_of(team, 0, {}), strict=True):
        hp = start.max_hp(1.0, figures.levels) * (1 - wound_weight * start.wound) * (1 + start.life_steal)
        damage = start.damage(figures.combat)
        # Its price already says how it does against anyone.
        edge = _mean_score(member.kind, [rival.kind for rival in rivals]) - _mean_score(
            member.kind, measured()
        )
        price = campaign().market.listing(member.kind).price
        parts.append(math.sqrt(hp * damage) * power(PER_GOLD, price) * (1 + MATCHUP_WEIGHT * edge))
    return total(parts)


def _mean_score(kind: str, others: Collection[str]) -> float:
    table = matchups()
    return total(table.score(kind, other) for other in others) / len(others)


def formation(team: Team, rivals: Team, marks: Marks) -> list[Cell]:
    """A cell for each member.

    The strongest take the marked cells. The rest spread over the rows, the slow in front so that all arrive
    together, and those who shoot at the back.
    """
    ranked = sorted(range(len(team)), key=lambda number: -strength((team[number],), rivals))
    free_marks, cells = dict(marks), dict[int, Cell]()
    for number in ranked:
        member = team[number]
        if free_marks:
            wanted = "damage" if roster()[member.kind].sheet.hp <= 100 else "hp"
            cells[number] = max(free_marks, key=lambda cell: free_marks[cell] == wanted)
            del free_marks[cells[number]]
        else:
            cells[number] = _open_cell(member, list(cells.values()))
    return [cells[number] for number in range(len(team))]


def _open_cell(member: Member, taken: list[Cell]) -> Cell:
    grid = campaign().grid
    column = grid.columns if member.kind in campaign().shooters else 2 * roster()[member.kind].sheet.speed - 1
    rows = [row for _, row in taken]
    free = [cell for cell in grid.cells if cell not in taken]
    return min(free, key=lambda cell: 1.5 * rows.count(cell[1]) + abs(cell[0] - column))
