from game.components import AttackState, Health, Hit, Knockback, Knockout, Stun, Transform
from game.content.figures import Figures, Move, ticks
from game.engine.world import System, World
from game.systems.geometry import direction


class DamageSystem(System):
    """Applies each hit to its victim: takes HP, cancels its attack, stuns it and pushes it away."""

    def __init__(self, figures: Figures) -> None:
        self._moves = figures.moves
        self._hits = figures.hits

    def process(self, world: World) -> None:
        for hit in world.events_of(Hit):
            health = world.get(hit.victim, Health)
            health.hp = max(0.0, round(health.hp - hit.damage, 2))
            if health.hp == 0:
                world.emit(Knockout(hit.victim))

            attack = world.get(hit.victim, AttackState)
            attack.move, attack.age, attack.length = None, 0, 0

            self._stun(world.get(hit.victim, Stun), self._moves[hit.move])
            self._push(world, hit)

    def _stun(self, stun: Stun, move: Move) -> None:
        earlier_hits = stun.string if stun.string_ticks_left else 0
        worn = ticks(move.stun) - earlier_hits * ticks(self._hits.stun_wear)
        stun.ticks_left = max(worn, ticks(self._hits.least_stun))
        stun.string = earlier_hits + 1
        stun.string_ticks_left = ticks(self._hits.string_window) + 1  # the window's last tick counts

    def _push(self, world: World, hit: Hit) -> None:
        x, z, _ = direction(world.get(hit.attacker, Transform), world.get(hit.victim, Transform))
        push = world.get(hit.victim, Knockback)
        push.ticks_left = ticks(self._hits.push_lasts)
        step = self._moves[hit.move].push / push.ticks_left
        push.x, push.z = x * step, z * step
