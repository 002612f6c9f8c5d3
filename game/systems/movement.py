from game.components import AttackState, Knockback, Match, Stun, Transform, Walk
from game.content.figures import TICK_RATE, DuelTuning
from game.engine.world import System, World


class MovementSystem(System):
    """This system moves each `Transform` by its `Walk` and its `Knockback`. It runs after `StatusSystem`.

    A stunned fighter does not walk, and in the duel an attacking one walks slowly.
    """

    def __init__(self, figures: DuelTuning | None = None, tick_rate: int = TICK_RATE) -> None:
        self._speed_in_attack = figures.control.speed_in_attack if figures else 1.0
        self._tick_rate = float(tick_rate)

    def process(self, world: World) -> None:
        if world.single(Match).stopped:
            return
        for _, body, walk, attack, stun in world.query(Transform, Walk, AttackState, Stun):
            if not stun.ticks_left:
                step = walk.speed / self._tick_rate * (self._speed_in_attack if attack.move else 1.0)
                body.x += walk.x * step
                body.z += walk.z * step
        for _, body, push in world.query(Transform, Knockback):
            if push.ticks_left:
                body.x += push.x
                body.z += push.z
                push.ticks_left -= 1
