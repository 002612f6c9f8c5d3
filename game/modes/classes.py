"""The class duel: components and systems added to a duel."""

from functools import partial

from game.abilities.context import AbilityContext
from game.abilities.duel_systems import (
    AttentionSystem,
    ClassPaceSystem,
    DuelPipelineSystem,
    SkillKeySystem,
    SkillLineSystem,
    duel_speed,
)
from game.abilities.ground import Circle
from game.abilities.senses import SensesSystem
from game.abilities.upkeep import LevelSystem, MinionSystem
from game.components import Fighter, Health, Walk
from game.components.gladiator import (
    Combatant,
    Empowered,
    Gauge,
    Gladiator,
    Intangible,
    Minion,
    Senses,
    SkillKey,
)
from game.content.figures import TICK_RATE, DuelTuning
from game.content.gladiators import RosterTuning
from game.content.moves import CustomMove, usual_look
from game.engine.component import Component, Entity
from game.engine.portable import power
from game.engine.world import System, World
from game.roster import roster
from game.systems import ComboSystem, HUDSystem, InputSystem, MovementSystem, VFXSystem
from game.systems.moves import has_own_move, put_move


def class_components(name: str, team: int, kit: RosterTuning) -> list[Component]:
    """What a fresh gladiator of this class has in any mode."""
    figures = kit.classes[name]
    standing = Health(figures.hp, figures.hp), Combatant(team, kit.shared.combat.radius), Senses()
    return [Gladiator(name, team, figures.speed), *standing, Gauge(), roster()[name].new_state(figures)]


def add_abilities(field: AbilityContext, kit: RosterTuning) -> None:
    field.abilities = {
        name: roster()[name].new_ability(field, kit.classes[name]) for name in sorted(kit.classes)
    }


def add_classes(world: World, figures: DuelTuning, kit: RosterTuning) -> None:
    duel, base_damage = kit.shared.duel, partial(_base_damage, figures, kit)
    rim = Circle(figures.arena.radius * duel.px_a_unit)
    field = AbilityContext(
        kit.shared, TICK_RATE, 1 / duel.px_a_unit, rim, base_damage, players_steer=True, is_duel=True
    )
    add_abilities(field, kit)
    world.add_system(SkillKeySystem(figures), before=InputSystem)
    for system in (SensesSystem(field), *field.abilities.values(), ClassPaceSystem(duel)):
        world.add_system(system, before=MovementSystem)
    world.add_system(DuelPipelineSystem(field, figures), before=ComboSystem)
    for system in (LevelSystem(kit.shared.levels), MinionSystem(field), AttentionSystem()):
        world.add_system(system, before=VFXSystem)
    world.add_system(SkillLineSystem(), after=HUDSystem)


def _base_damage(figures: DuelTuning, kit: RosterTuning, level: int) -> float:
    return figures.moves["attack2"].damage * (1 + kit.shared.duel.damage_a_level * (level - 1))


def dress(world: World, fighters: tuple[Entity, Entity], classes: tuple[str, str], kit: RosterTuning) -> None:
    """Make both fighters fresh members of their classes."""
    for minion, _ in world.query(Minion):
        world.despawn(minion)
    for side, (entity, name) in enumerate(zip(fighters, classes, strict=True)):
        kind, figures, earlier = roster()[name], kit.classes[name], world.find(entity, Gladiator)
        for leftover in (Intangible, Empowered):
            world.detach(entity, leftover)
        for component in (
            *class_components(name, side, kit),
            Walk(duel_speed(figures.speed, kit.shared.duel)),
        ):
            world.attach(entity, component)
        if earlier and kit.shared.duel.keeps_levels:
            _keep_level(world, entity, earlier, kit.shared.levels.hp_growth)
        if kind.sheet.skill_reach and not figures.uses_skill:
            world.attach(entity, SkillKey())
        for key, frames in figures.moves.items():  # the kit's, which a recording carries
            own = (kind.skill_moves if figures.uses_skill else kind.moves).get(key)
            if not has_own_move(world, entity, key):  # from an earlier round, or from a rule
                put_move(world, entity, key, CustomMove(frames, own.look if own else usual_look(key), {}))


def _keep_level(world: World, entity: Entity, earlier: Gladiator, hp_growth: float) -> None:
    gladiator, health = world.get(entity, Gladiator), world.get(entity, Health)
    world.get(entity, Fighter).level = gladiator.level = earlier.level
    gladiator.xp = earlier.xp
    health.hp = health.max_hp = health.max_hp * power(hp_growth, earlier.level - 1)


class DressSystem(System):
    """Dresses both fighters at the start of each round."""

    def __init__(self, fighters: tuple[Entity, Entity], classes: tuple[str, str], kit: RosterTuning) -> None:
        self._cast = fighters, classes, kit

    def start_round(self, world: World) -> None:
        dress(world, *self._cast)
