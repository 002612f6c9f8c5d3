"""These systems adapt fighter classes to the duel."""

import msgspec

from game.abilities.ability import Blow
from game.abilities.context import AbilityContext
from game.abilities.pipeline import PipelineSystem
from game.components import ComboCounter, Contact, Controller, Fighter, Match, Meter, Walk
from game.components.gladiator import Gauge, Gladiator, Senses, SkillKey
from game.content.figures import DuelTuning, ticks
from game.content.gladiators import ClassDuel
from game.engine.world import System, World
from game.systems.combo import multiplier_of, next_count
from game.systems.moves import has_own_move, moves_of


class SkillKeySystem(System):
    """This system passes a press of the Skill key to the ability, for classes that use the key.

    A fighter that has been given a move on that key plays the move instead.
    """

    def __init__(self, figures: DuelTuning) -> None:
        self._buffer = ticks(figures.control.buffer)

    def process(self, world: World) -> None:
        for entity, key, controller in world.query(SkillKey, Controller):
            key.ticks_left = max(0, key.ticks_left - 1)
            if controller.intent.attack == "skill" and not has_own_move(world, entity, "skill"):
                key.ticks_left = self._buffer + 1
                controller.intent = msgspec.structs.replace(controller.intent, attack=None)


class SkillLineSystem(System):
    """This system shows an ability's gauge on the HUD's Skill line, if the Skill key fires it."""

    runs_while_frozen = True

    def process(self, world: World) -> None:
        for entity, _, gauge, meter in world.query(SkillKey, Gauge, Meter):
            if not has_own_move(world, entity, "skill"):
                meter.skill_charge = gauge.share


class ClassPaceSystem(System):
    """This system sets each fighter's speed from its class's speed and its ability's haste."""

    def __init__(self, figures: ClassDuel) -> None:
        self._figures = figures

    def process(self, world: World) -> None:
        for _, walk, gladiator in world.query(Walk, Gladiator):
            walk.speed = min(
                self._figures.fastest, duel_speed(gladiator.speed, self._figures) * gladiator.haste
            )


def duel_speed(speed: float, figures: ClassDuel) -> float:
    """This converts a class's speed, in px per frame, to arena units per second."""
    (slowest, fastest), (low, high) = figures.speeds, figures.mapped_to
    return low + (high - low) * max(0.0, min(1.0, (speed - slowest) / (fastest - slowest)))


class DuelPipelineSystem(PipelineSystem):
    """This system also sends the duel's contacts through the pipeline, and drops avoided ones."""

    def __init__(self, field: AbilityContext, figures: DuelTuning) -> None:
        super().__init__(field)
        self._figures = figures

    def process(self, world: World) -> None:
        if not world.events or world.single(Match).stopped:
            return
        contacts = world.take(Contact)
        if not contacts:
            self.deal(world, [])
            return
        blows = [
            Blow(contact.attacker, contact.victim, self._worth(world, contact), "contact", move=contact.move)
            for contact in contacts
        ]
        self.deal(world, blows)
        for contact, blow in zip(contacts, blows, strict=True):
            if not blow.avoided and world.find(contact.victim, Fighter):
                world.emit(msgspec.structs.replace(contact, dealt=blow.amount))

    def _worth(self, world: World, contact: Contact) -> float:
        count = next_count(world.get(contact.attacker, ComboCounter), contact.move)
        levels = self._field.figures.duel.damage_a_level * (world.get(contact.attacker, Gladiator).level - 1)
        return (
            moves_of(world, contact.attacker, self._figures)[contact.move].damage
            * multiplier_of(count, self._figures.combo)
            * (1 + levels)
        )


class AttentionSystem(System):
    """This system points `Fighter.rival` at any decoy that taunts it, and updates `Fighter.level`."""

    def process(self, world: World) -> None:
        rows = world.query(Fighter, Senses, Gladiator)
        for place, (_, fighter, senses, gladiator) in enumerate(rows):
            other = rows[-1 - place][0]
            fighter.rival = senses.target if senses.target and world.exists(senses.target) else other
            fighter.level = gladiator.level
