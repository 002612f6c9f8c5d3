from game.components import Health, Knockback, Knockout, Match, Walk
from game.components.gladiator import Combatant, Gladiator, Intangible, Senses
from game.content.gladiators import FRAME_RATE, Drain
from game.engine.component import Component
from game.engine.world import System, World


class Outcome(Component):
    """This holds the winning team once the match is over. None then means a draw."""

    winner: int | None = None


class DrainSystem(System):
    """Late in a fight, this system drains a growing fraction of everyone's HP. It skips the pipeline."""

    def __init__(self, drain: Drain) -> None:
        self._drain = drain

    def process(self, world: World) -> None:
        late_by = (world.tick + 1) / FRAME_RATE - self._drain.starts
        if late_by <= 0 or world.single(Match).stopped:
            return
        for entity, health, _, _ in world.query(Health, Gladiator, Combatant):
            if health.hp > 0:
                health.hp = max(0.0, health.hp - health.max_hp * self._drain.rises * late_by / FRAME_RATE)
                if health.hp == 0:
                    world.emit(Knockout(entity))


class LastStandingSystem(System):
    """This system removes knocked-out gladiators, and ends the fight when at most one team is left."""

    def process(self, world: World) -> None:
        match = world.single(Match)
        if match.stopped:
            return
        teams = set()
        for entity, health, gladiator, _ in world.query(Health, Gladiator, Combatant):
            if health.hp > 0.0:
                teams.add(gladiator.team)
            else:
                for kind in (Combatant, Senses, Walk, Knockback, Intangible):
                    world.detach(entity, kind)
        if len(teams) <= 1:
            match.held, world.single(Outcome).winner = True, min(teams, default=None)
