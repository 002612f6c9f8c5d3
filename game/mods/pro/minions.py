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
                others = [at for _, minion, _, at in targets if minion.owner != entity]
                in_reach = (
                    at
                    for at in (world.get(fighter.rival, Transform), *others)
                    if direction(body, at)[2] <= reach
                )
                mods.face(body, next(in_reach, world.get(fighter.rival, Transform)))
