"""The teams that a run meets. Its seed alone decides their classes, levels and places."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.content.campaign import campaign
from game.engine.data import Record
from game.engine.portable import Random
from game.modes.campaign.market import level_for
from game.modes.campaign.rng import free_names, rng_for
from game.modes.campaign.team import Member, Name, Team


class Rival(Record, frozen=True):
    """`school` is the id of a school, or in the last bout of a champion."""

    school: Name
    team: Team


def rival_in(seed: int, bout: int, taken_names: Iterable[str] = ()) -> Rival:
    tuning, rng = campaign(), rng_for(seed, "rival", bout)
    if bout < len(tuning.bouts):
        name = _schools(seed, bout)[-1]
        school = tuning.schools[name]
        return Rival(name, _team(rng, bout, school.classes, school.extra_level, taken_names))
    name = rng.choice(list(tuning.champions))
    first, *escort = _team(rng, bout, tuning.champions[name].classes, 0.0, taken_names)
    level = first.level + tuning.champion.levels_above
    return Rival(
        name, (replace(first, name=tuning.champions[name].name, level=level, is_champion=True), *escort)
    )


def _team(rng: Random, bout: int, classes: list[str], extra_level: float, taken_names: Iterable[str]) -> Team:
    rules, cells, team = campaign().bouts[bout - 1], rng.choice(list(campaign().formations.values())), []
    for number, name in enumerate(free_names(rng, taken_names)[: rules.size]):
        kind, rounding = classes[number % len(classes)], 1 - (number + 0.5) / rules.size
        level = level_for(kind, int(rules.level + extra_level + rounding), rules.level_limit)
        team.append(Member(name, kind, level, cell=cells[number]))
    return tuple(team)


def _schools(seed: int, bouts: int) -> list[str]:
    """Those of the first bouts. None comes twice while another could."""
    rng, met = rng_for(seed, "schools"), list[str]()
    for bout in range(1, bouts + 1):
        eligible = campaign().schools_for(bout)
        met.append(rng.choice([school for school in eligible if school not in met] or eligible))
    return met
