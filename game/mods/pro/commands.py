"""What the keys mean under the pro rules: throws, chains, and how fast a fighter walks."""

from game import mods
from game.mods import (
    AttackState,
    Chain,
    Controller,
    Dash,
    Guard,
    Intent,
    Pace,
    Recoil,
    Stun,
    Transform,
    Walk,
    World,
    ticks,
)
from game.mods.pro.tuning import CHAIN, FootworkTuning, ThrowTuning

WALKS_DURING = (None, "attack1", "attack2", "attack3")


class CommandSystem(mods.System):
    """Buffers presses through a hit-stop, reads a throw, and cancels an attack into a heavier one."""

    runs_while_frozen = True

    def __init__(self, figures: mods.DuelTuning, throw: ThrowTuning) -> None:
        self._buffer, self._leniency = ticks(figures.control.buffer), ticks(throw.leniency)

    def start_round(self, world: World) -> None:
        for entity, _ in world.query(mods.Fighter):
            world.attach(entity, Chain())

    def process(self, world: World) -> None:
        for entity, controller, attack, chain in world.query(Controller, AttackState, Chain):
            intent = controller.intent
            if intent.attack:
                self._buffer_press(intent.attack, controller, attack, chain)
            if world.frozen:
                if intent.dash:
                    world.get(entity, Dash).buffer_left = self._buffer + 1
            elif intent.guard and attack.move == "attack1" and attack.age <= self._leniency:
                attack.cancel()  # two keys are never pressed on quite the same tick
                controller.buffered, controller.buffer_left = "throw", self._buffer
            elif intent.guard and world.find(entity, mods.Held) and self._is_fresh_attack_1(controller):
                controller.buffered = "throw"  # nor are they to break one
            elif chain.landed and _chains(controller.buffered, attack):
                attack.cancel()

    def _is_fresh_attack_1(self, controller: Controller) -> bool:
        return controller.buffered == "attack1" and self._buffer - controller.buffer_left <= self._leniency

    def _buffer_press(self, key: str, controller: Controller, attack: AttackState, chain: Chain) -> None:
        intent = controller.intent
        pressed = "throw" if intent.guard and key == "attack1" else key
        # Quick fingers run ahead of a chain, and must not displace the link that is due.
        is_due = chain.landed and _chains(controller.buffered, attack)
        if not is_due and attack.cooldowns.get(pressed, 0) <= self._buffer:
            controller.buffered, controller.buffer_left = pressed, self._buffer
        if controller.buffered != key:
            controller.intent = Intent(intent.move, None, intent.guard, intent.dash)


def _chains(wanted: str | None, attack: AttackState) -> bool:
    if not (wanted in CHAIN and attack.move in CHAIN and wanted not in attack.cooldowns):
        return False
    return CHAIN.index(wanted) > CHAIN.index(attack.move)


class FootworkSystem(mods.System):
    """Slows a step or a dash back or aside, roots a throw or a Skill, and keeps a stunned guard up."""

    def __init__(self, tuning: FootworkTuning) -> None:
        self._pace = Pace(tuning.back, tuning.aside)

    def start_round(self, world: World) -> None:
        for entity, _ in world.query(mods.Fighter):
            world.attach(entity, Pace(self._pace.back, self._pace.aside))

    def process(self, world: World) -> None:
        for _, walk, body, attack in world.query(Walk, Transform, AttackState):
            if walk.x or walk.z:
                factor = self._factor(walk.x, walk.z, body) if attack.move in WALKS_DURING else 0.0
                walk.x, walk.z = walk.x * factor, walk.z * factor
        for dashed in world.events_of(mods.Dashed):
            dash = world.get(dashed.dasher, Dash)
            factor = self._factor(dash.x, dash.z, world.get(dashed.dasher, Transform))
            dash.x, dash.z = dash.x * factor, dash.z * factor
        for _, guard, recoil, stun in world.query(Guard, Recoil, Stun):
            if recoil.blocking and stun.ticks_left:
                guard.up = True

    def _factor(self, x: float, z: float, body: Transform) -> float:
        return self._pace.factor((x * body.facing_x + z * body.facing_z) / (mods.hypot(x, z) or 1.0))
