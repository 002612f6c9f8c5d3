"""The CPU under the pro rules: an all-round style, played as well as its level allows."""

import msgspec

from game import mods
from game.mods.pro.eyes import Eyes
from game.mods.pro.player import Player
from game.mods.pro.styles import HABITS
from game.mods.pro.tuning import CHAIN


def new_cpu(duel: mods.Duel, side: int, skill: mods.CpuSkill, style: mods.CpuStyle, seed: int) -> Player:
    usual, factors = HABITS.cpu, dict(zip(CHAIN, style.favours, strict=True))
    factors |= {"guard": skill.guards, "dash": skill.dashes, "wait": style.rests}
    habits = msgspec.structs.replace(
        usual,
        plans={plan: weight * factors.get(plan, 1.0) for plan, weight in usual.plans.items()},
        chains=skill.combos,
        confirms=skill.combos > 0.5,
        reacts=usual.reacts * skill.punishes,
        punishes=skill.punishes,
        covers=usual.covers * skill.punishes,
        adapts=usual.adapts * skill.punishes,
        breaks=usual.breaks * skill.foresight,
        bursts=skill.combos > 0.5,
        distance=style.distance,
        circles=style.circles,
        misjudges_by=skill.misjudges_by,
        hesitates=skill.thinks_every,
    )
    return Player(
        duel, side, habits, Eyes(duel, side, mods.ticks(skill.delay), skill.foresight), mods.Random(seed)
    )
