"""A hit or a block freezes the fight for a moment, by its weight."""

from game import mods
from game.mods import Blocked, Hit, HitStop, World, ticks
from game.mods.pro.tuning import HitStopTuning


def is_hit_stop(world: World) -> bool:
    return world.single(HitStop).ticks_left > 0 and not world.single(mods.Match).stopped


class HitStopSystem(mods.System):
    runs_while_frozen = True

    def __init__(self, figures: mods.DuelTuning, tuning: HitStopTuning) -> None:
        self._figures, self._tuning = figures, tuning

    def start_round(self, world: World) -> None:
        world.attach(world.query(mods.Match)[0][0], HitStop())

    def process(self, world: World) -> None:
        if world.frozen:
            world.single(HitStop).ticks_left -= 1
        for event in world.events:
            if isinstance(event, (Hit, Blocked)):
                stop, tuning = world.single(HitStop), self._tuning
                damage = mods.moves_of(world, event.attacker, self._figures)[event.move].damage
                weight = min(1.0, damage / tuning.most_at_damage) * (1.0 if isinstance(event, Hit) else 0.5)
                seconds = tuning.least + (tuning.most - tuning.least) * weight
                stop.ticks_left = max(stop.ticks_left, ticks(seconds))
