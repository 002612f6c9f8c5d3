from game.components import Fighter, Health, Match, MatchEnded, Result
from game.components.match import Verdict
from game.engine.world import System, World


class RefereeSystem(System):
    """This system ends the match at a knockout or when time runs out, and emits `MatchEnded`.

    The fighter with the greater fraction of its HP wins. It runs after `TimerSystem`.
    """

    def process(self, world: World) -> None:
        match = world.single(Match)
        if match.stopped:
            return
        is_over = match.ticks_left <= 0
        for _, _, health in world.query(Fighter, Health):
            is_over = is_over or health.hp <= 0.0
        if is_over:
            match.result = _by_share_of_hp(world)
            world.emit(MatchEnded(match.result))


def standing_result(world: World) -> Result | None:
    """This returns the result of the match, or of the round that has just ended."""
    shown = world.query(Verdict)
    return world.single(Match).result or (shown[0][1].result if shown else None)


def _by_share_of_hp(world: World) -> Result:
    shares = {fighter.side: health.hp / health.max_hp for _, fighter, health in world.query(Fighter, Health)}
    return verdict(shares[0], shares[1])


def verdict(first: float, second: float) -> Result:
    return "draw" if first == second else "p1" if first > second else "p2"
