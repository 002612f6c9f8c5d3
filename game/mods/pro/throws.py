"""A throw is two moves. "throw" reaches and grabs; "heave" holds while it can be broken, and then hits."""

from game import mods
from game.mods import (
    AttackState,
    Contact,
    Controller,
    Entity,
    Grabbed,
    Held,
    Stun,
    ThrowBroken,
    Transform,
    World,
    ticks,
)
from game.mods.pro.tuning import ThrowTuning


class ThrowSystem(mods.System):
    def __init__(self, figures: mods.DuelTuning, tuning: ThrowTuning) -> None:
        self._figures, self._tuning = figures, tuning

    def start_round(self, world: World) -> None:
        for entity, _ in world.query(Held):
            world.detach(entity, Held)

    def process(self, world: World) -> None:
        for victim, held in world.query(Held):
            self._hold(world, held.by, victim)
        if contacts := world.events_of(Contact):
            self._reach(world, [contact for contact in contacts if contact.move == "throw"])

    def _reach(self, world: World, reaching: list[Contact]) -> None:
        for contact in reaching:
            world.withdraw(contact)
        for contact in [each for each in reaching if self._can_be_thrown(world, each.victim)][:1]:
            if world.get(contact.victim, AttackState).move == "throw":
                self._break(world, contact.attacker, contact.victim)
            else:
                self._grab(world, contact.attacker, contact.victim)

    def _can_be_thrown(self, world: World, victim: Entity) -> bool:
        if not world.find(victim, mods.Fighter) or world.find(victim, mods.Intangible):
            return False
        attack = world.get(victim, AttackState)
        if attack.move not in (None, "throw"):
            move = mods.moves_of(world, victim, self._figures)[attack.move]
            if move.hits and not move.armoured and attack.age < ticks(move.active_until):
                return False  # a strike beats a throw
        return not world.get(victim, Stun).ticks_left

    def _grab(self, world: World, thrower: Entity, victim: Entity) -> None:
        heave = self._figures.moves["heave"]
        mods.start_move(world, thrower, "heave", heave)
        mods.stun(world, victim, heave.active_until)
        world.get(victim, mods.Guard).up = False
        world.attach(victim, Held(thrower))
        world.emit(Grabbed(thrower, victim))

    def _hold(self, world: World, thrower: Entity, victim: Entity) -> None:
        attack, controller = world.get(thrower, AttackState), world.get(victim, Controller)
        if world.get(victim, mods.Recoil).hits:
            pass  # a blast has torn it from the grip
        elif attack.move != "heave":  # a shot has struck the thrower
            world.get(victim, Stun).ticks_left = 0
        elif controller.buffered == "throw":
            controller.buffered = None
            self._break(world, thrower, victim)
        elif attack.age >= ticks(self._figures.moves["heave"].active_from):
            world.emit(Contact(thrower, victim, "heave"))
        else:
            return
        world.detach(victim, Held)

    def _break(self, world: World, thrower: Entity, victim: Entity) -> None:
        x, z, _ = mods.direction(world.get(thrower, Transform), world.get(victim, Transform))
        for entity, distance in ((thrower, -self._tuning.break_push), (victim, self._tuning.break_push)):
            world.get(entity, AttackState).cancel()
            world.get(entity, Stun).ticks_left = ticks(self._tuning.break_stun)
            mods.push(world, entity, x * distance, z * distance)
        world.emit(ThrowBroken(thrower, victim))
