from game.components import AttackReleased, AttackState, Aura, Burst, ComboCounter, Hit, Transform
from game.components.moves import MoveLooks
from game.components.versus import Blocked
from game.content.effects import BurstStyle, Effects, MoveStyle
from game.content.figures import TICK_RATE, ticks
from game.content.moves import MoveLook
from game.engine.component import Entity
from game.engine.world import System, World
from game.systems.geometry import direction
from game.systems.moves import look_of

BODY_DEPTH = 0.3  # from a fighter's centre to where a blow meets it
LONGEST_GLOWING_COMBO = 8

Point = tuple[float, float, float]


class VFXSystem(System):
    """This system turns the tick's attacks, hits and blocks into sparks, and sets each fighter's glow.

    It runs after `DamageSystem`, and changes only cosmetic data.
    """

    runs_while_frozen = True

    def __init__(self, effects: Effects) -> None:
        self._effects = effects
        self._fade = effects.aura.fade / TICK_RATE

    def process(self, world: World) -> None:
        for entity, burst in world.query(Burst):
            burst.age += 1
            if burst.age >= burst.length:
                world.despawn(entity)
        style = self._effects.aura
        for _, aura, attack, combo in world.query(Aura, AttackState, ComboCounter):
            attacking = (
                0.0 if attack.move is None else style.skill if attack.move == "skill" else style.attack
            )
            steps = combo.count if combo.count < LONGEST_GLOWING_COMBO else LONGEST_GLOWING_COMBO
            faded, steady = aura.glow - self._fade, attacking + style.combo_step * steps
            aura.glow = steady if steady > faded else faded
        if world.events:
            self._answer_events(world)

    def _answer_events(self, world: World) -> None:
        for release in world.events_of(AttackReleased):
            if look_of(world, release.attacker, release.move).blast:
                body = world.get(release.attacker, Transform)
                style = self._effects.bursts.release
                colour = self._style(world, release.attacker, release.move).colour
                world.spawn(_burst(style, colour, (body.x, 0.0, body.z), (0.0, 1.0, 0.0)))
        for hit in world.events_of(Hit):
            self._impact(world, hit)
        for block in world.events_of(Blocked):
            self._burst_on(world, block, self._effects.bursts.block)

    def _impact(self, world: World, hit: Hit) -> None:
        bursts = self._effects.bursts
        in_combo = hit.combo >= bursts.combo_from
        is_blast = hit.move == "skill" and look_of(world, hit.attacker, hit.move).blast
        style = bursts.skill if is_blast else bursts.combo if in_combo else bursts.hit
        self._burst_on(world, hit, style)
        for entity in (hit.attacker, hit.victim):
            world.get(entity, Aura).glow += self._effects.aura.impact

    def _burst_on(self, world: World, hit: Hit | Blocked, style: BurstStyle) -> None:
        victim = world.get(hit.victim, Transform)
        x, z, _ = direction(world.get(hit.attacker, Transform), victim)
        move = self._style(world, hit.attacker, hit.move)
        at = (victim.x - x * BODY_DEPTH, move.height, victim.z - z * BODY_DEPTH)
        world.spawn(_burst(style, move.colour, at, (x, 0.0, z)))

    def _style(self, world: World, attacker: Entity, key: str) -> MoveLook | MoveStyle:
        own, usual = world.find(attacker, MoveLooks), self._effects.moves
        return (own and own.looks.get(key)) or usual.get(key) or usual["skill"]


def _burst(style: BurstStyle, colour: str, at: Point, axis: Point) -> Burst:
    return Burst(at, axis, style.colour or colour, style.rings, style.sparks, style.size, ticks(style.lasts))
