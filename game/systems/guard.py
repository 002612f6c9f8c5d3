import msgspec

from game.components import AttackState, ComboCounter, Contact, Controller, Match, Stun, Transform
from game.components.versus import Absorbed, Blocked, Guard, GuardBroken
from game.content.figures import DuelTuning, GuardFigures, ticks
from game.engine.component import Entity
from game.engine.world import System, World
from game.systems.blows import Blow, modified
from game.systems.combo import drop_combo
from game.systems.damage import shove, wound
from game.systems.geometry import faces
from game.systems.moves import move_of


class GuardSystem(System):
    """This system raises a guard and slows its owner. Attacks and dashes take priority over it."""

    def __init__(self, figures: GuardFigures) -> None:
        self._speed = figures.speed

    def process(self, world: World) -> None:
        stopped = world.single(Match).stopped
        for _, guard, controller, attack, stun in world.query(Guard, Controller, AttackState, Stun):
            intent = controller.intent
            if guard.broken_left:
                guard.broken_left -= 1
            guard.up = intent.guard and not (stopped or attack.move or stun.ticks_left or guard.broken_left)
            if guard.up:
                x, z = intent.move
                controller.intent = msgspec.structs.replace(intent, move=(x * self._speed, z * self._speed))


class BlockSystem(System):
    """This system turns a contact on a raised guard into a block: chip damage and a push, but no stun."""

    def __init__(self, figures: DuelTuning, guard: GuardFigures) -> None:
        self._figures = figures
        self._push_lasts = ticks(figures.hits.push_lasts)
        self._guard = guard

    def process(self, world: World) -> None:
        for _, guard, attack in world.query(Guard, AttackState):
            guard.up = guard.up and attack.move is None  # an attack may have begun since it was raised
        for contact in world.events_of(Contact):
            raised = world.find(contact.victim, Guard)
            if raised and raised.up and _faces(world, contact.victim, contact.attacker):
                if contact.move == "skill":
                    raised.up, raised.broken_left = False, ticks(self._guard.broken_for)
                    world.emit(GuardBroken(contact.victim))
                else:
                    self._block(world, contact)

    def block_blow(self, world: World, blow: Blow, source: Entity) -> None:
        """`deal_damage` calls this hook for damage that a guard can block."""
        raised = world.find(blow.victim, Guard)
        if raised and raised.up and _faces(world, blow.victim, source):
            blow.amount, blow.blocked = blow.amount * (1 - self._guard.absorbs), True
            world.emit(Absorbed(blow.victim))

    def _block(self, world: World, contact: Contact) -> None:
        move = move_of(world, contact.attacker, contact.move, self._figures)
        chip = move.damage * (1 - self._guard.absorbs)
        blow = Blow(contact.attacker, contact.victim, chip, "contact", move=contact.move, blocked=True)
        damage = round(modified(world, blow), 2)
        world.withdraw(contact)
        world.emit(Blocked(contact.attacker, contact.victim, contact.move, damage))
        wound(world, contact.victim, damage)
        drop_combo(world.get(contact.victim, ComboCounter))
        shove(world, contact.attacker, contact.victim, move.push * self._guard.push, self._push_lasts)


def _faces(world: World, guarding: Entity, source: Entity) -> bool:
    return faces(world.get(guarding, Transform), world.get(source, Transform))
