"""Pets, clones and wards can be struck."""

from game import mods
from game.mods import AttackState, Fighter, Hurtbox, Minion, Transform, World, direction

RIVAL_FIRST = 0.5  # arena units past its reach within which an attack still aims at the rival


class MinionTargetSystem(mods.System):
    """Lets attacks hit every minion with HP, and aims at one while the rival is out of reach."""

    def __init__(self, figures: mods.DuelTuning) -> None:
        self._figures = figures

    def process(self, world: World) -> None:
        targets = world.query(Minion, mods.Health, Transform)
        if not targets:
            return
        for entity, minion, _, _ in targets:
            if not world.find(entity, Hurtbox):
                world.attach(entity, Hurtbox(owner=minion.owner))
        for entity, fighter, body, attack in world.query(Fighter, Transform, AttackState):
            if attack.move in ("attack1", "attack2", "attack3") and attack.age == 0:
                reach = mods.moves_of(world, entity, self._figures)[attack.move].reach + RIVAL_FIRST
                _aim(body, reach, world.get(fighter.rival, Transform), _minions_against(world, entity))


def _minions_against(world: World, fighter: mods.Entity) -> list[Transform]:
    return [at for _, minion, _, at in world.query(Minion, mods.Health, Transform) if minion.owner != fighter]


def _aim(body: Transform, reach: float, rival: Transform, minions: list[Transform]) -> None:
    mods.face(body, next((at for at in (rival, *minions) if direction(body, at)[2] <= reach), rival))
