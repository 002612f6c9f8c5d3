"""What is on offer between bouts, and what everything costs."""

import math
from collections.abc import Iterable

from game.content.campaign import campaign
from game.engine.portable import Random
from game.modes.campaign.rng import free_names
from game.modes.campaign.team import Member, Team
from game.roster import roster

SLACK = 1e-9  # so that a price of exactly 3 is not rounded up to 4


def level_for(kind: str, usual_level: int, level_limit: int) -> int:
    """A class that is stronger in a team costs more, and comes a level lower for each gold."""
    market = campaign().market
    return max(1, min(level_limit, usual_level + market.usual_price - market.listing(kind).price))


def draw_offers(rng: Random, bout: int, taken_names: Iterable[str]) -> Team:
    """Recruits of different classes, from the whole roster."""
    market, rules = campaign().market, campaign().bouts[bout - 1]
    kinds, offers = list(roster().classes), []
    for name in free_names(rng, taken_names)[: market.offers]:
        kind = rng.weighted_choice(kinds, [market.listing(kind).frequency for kind in kinds])
        kinds.remove(kind)
        level = level_for(kind, rules.recruit_level + rng.randint(0, bout > 1), rules.level_limit - 1)
        offers.append(Member(name, kind, level))
    return tuple(offers)


def recruit_price(member: Member) -> int:
    return _priced(member, 1 + campaign().market.recruit_per_level * (member.level - 1))


def training_price(member: Member) -> int:
    market = campaign().market
    return _priced(member, market.training + market.training_per_level * member.level)


def healing_price(member: Member) -> int:
    return math.ceil(member.wound / campaign().market.healed_per_gold - SLACK)


def refund(member: Member) -> int:
    return int(recruit_price(member) * campaign().market.refund)


def _priced(member: Member, factor: float) -> int:
    return math.ceil(campaign().market.listing(member.kind).price * factor - SLACK)
