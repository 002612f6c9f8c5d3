"""A new rule from outside the package: a fighter left alone for three seconds starts to heal.

Play it with `python examples/second_wind.py`.
"""

from game import Duel
from game.components import Health, Hit, Match
from game.content.figures import TICK_RATE, ticks
from game.engine.component import Component
from game.engine.world import System, World
from game.systems import DamageSystem

REST = 3.0  # seconds without being hit
HEALING = 5.0  # HP a second


class SecondWind(Component):
    rested_ticks: int = 0


class SecondWindSystem(System):
    def process(self, world: World) -> None:
        if world.single(Match).stopped:  # in a countdown, between rounds, or over
            return
        struck = {hit.victim for hit in world.events_of(Hit)}
        for entity, wind, health in world.query(SecondWind, Health):
            wind.rested_ticks = 0 if entity in struck else wind.rested_ticks + 1
            if wind.rested_ticks > ticks(REST):
                health.hp = min(health.max_hp, round(health.hp + HEALING / TICK_RATE, 2))


def new_duel() -> Duel:
    duel = Duel()
    duel.world.add_system(SecondWindSystem(), after=DamageSystem)
    for fighter in duel.fighters:
        duel.world.attach(fighter, SecondWind())
    return duel


if __name__ == "__main__":
    from game.app.launch import play
    from game.ui.stages.duel import DuelStage, Setup

    play(lambda shell: DuelStage(shell, Setup(new_duel=new_duel), at_title=True))
