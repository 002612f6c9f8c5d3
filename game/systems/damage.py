from game.components import AttackState, Health, Hit, Knockback, Knockout, Stun, Transform
from game.components.gladiator import Gladiator
from game.content.figures import DuelTuning, Move, ticks
from game.engine.component import Entity
from game.engine.world import System, World
from game.systems.geometry import direction
from game.systems.moves import move_of


class DamageSystem(System):
    """This system applies each `Hit`: the victim loses HP and its attack, and is stunned and pushed.

    It runs after `ComboSystem`, and emits `Knockout`.
    """

    def __init__(self, figures: DuelTuning) -> None:
        self._figures = figures
        self._hits = figures.hits

    def process(self, world: World) -> None:
        for hit in world.events_of(Hit):
            move = move_of(world, hit.attacker, hit.move, self._figures)
            if not hit.already_dealt:
                wound(world, hit.victim, hit.damage)
            world.get(hit.victim, AttackState).cancel()
            self._stun(world.get(hit.victim, Stun), move)
            shove(world, hit.attacker, hit.victim, move.push, ticks(self._hits.push_lasts))

    def _stun(self, stun: Stun, move: Move) -> None:
        earlier_hits = stun.string if stun.string_ticks_left else 0
        worn = ticks(move.stun) - earlier_hits * ticks(self._hits.stun_wear)
        stun.ticks_left = max(worn, ticks(self._hits.least_stun))
        stun.string = earlier_hits + 1
        stun.string_ticks_left = ticks(self._hits.string_window) + 1  # the window's last tick counts


def wound(world: World, victim: Entity, damage: float) -> None:
    """This takes HP, rounded to hundredths, and emits `Knockout` if none is left."""
    health = world.get(victim, Health)
    health.hp = max(0.0, round(health.hp - damage, 2))
    if health.hp == 0:
        world.emit(Knockout(victim))


def shove(world: World, attacker: Entity, victim: Entity, distance: float, over_ticks: int) -> None:
    x, z, _ = direction(world.get(attacker, Transform), world.get(victim, Transform))
    gladiator = world.find(victim, Gladiator)
    push, step = world.get(victim, Knockback), distance * (gladiator.footing if gladiator else 1) / over_ticks
    push.x, push.z, push.ticks_left = x * step, z * step, over_ticks
