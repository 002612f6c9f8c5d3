from game.components import Fighter, Health, Match, MatchEnded, Result
from game.engine.world import System, World


class RefereeSystem(System):
    """Ends the match at a knockout or when time is out. Either way, the greater share of HP wins."""

    def process(self, world: World) -> None:
        match = world.single(Match)
        if match.stopped:
            return
        hp = {fighter.side: health.hp / health.max_hp for _, fighter, health in world.query(Fighter, Health)}
        if match.ticks_left <= 0 or min(hp.values()) <= 0:
            match.result = verdict(hp[0], hp[1])
            world.emit(MatchEnded(match.result))


def verdict(first: float, second: float) -> Result:
    return "draw" if first == second else "p1" if first > second else "p2"
