"""A CPU's attention and errors, which it draws afresh every moment or so."""

from collections.abc import Mapping
from typing import NamedTuple

from game.content.figures import MOVE_NAMES
from game.content.rivals import CpuSkill
from game.engine.portable import Random

LASTS = (17, 70)  # ticks
PASSED_UP = 99.0  # HP: a move that its style dislikes is often not thought of at all
LIKING, FONDEST = 3.0, 5.0  # HP for each unit of a style's favour above 1, and the most favour that counts


class Mood(NamedTuple):
    """`error` is in units of distance, `whims` in HP by move, and the rest say what it thinks of."""

    ends_at: int
    error: float
    whims: dict[str, float]
    guards: bool
    dashes: bool
    notices: bool
    attacks: bool


def new_mood(now: int, skill: CpuSkill, favours: Mapping[str, float], chance: Random) -> Mood:
    whims = {
        name: skill.whims * chance.uniform(-1, 1) + LIKING * (min(favours.get(name, 1), FONDEST) - 1)
        for name in (*MOVE_NAMES, "throw", "guard")
    }
    whims |= {
        name: -PASSED_UP for name, favour in favours.items() if 0 < favour < 1 and chance.random() > favour
    }
    rolls = [chance.random() < odds for odds in (skill.guards, skill.dashes, skill.punishes, skill.eagerness)]
    return Mood(now + chance.randint(*LASTS), skill.misjudges_by * chance.uniform(-1.7, 1.7), whims, *rolls)
