"""The ropes bounce a fighter that a heavy blow sends into them, and close in as the round wears on."""

from game import mods
from game.mods import (
    Bounced,
    Boundary,
    Knockback,
    Match,
    Recoil,
    Ropes,
    RopesClosing,
    Transform,
    World,
    ticks,
)
from game.mods.pro.tuning import RopeTuning

TOUCH = 0.02  # arena units


class RopeSystem(mods.System):
    def __init__(self, figures: mods.DuelTuning, tuning: RopeTuning) -> None:
        self._open, self._tuning = figures.arena.radius, tuning
        self._closes_at = ticks(figures.match.lasts) - ticks(tuning.close_from)  # ticks left on the clock

    def start_round(self, world: World) -> None:
        for component in (Boundary(self._open), Ropes()):
            world.attach(world.query(Match)[0][0], component)

    def process(self, world: World) -> None:
        boundary, tuning = world.single(Boundary), self._tuning
        for entity, recoil, body, push in world.query(Recoil, Transform, Knockback):
            if recoil.flying and not recoil.bounced:
                recoil.flying -= 1
                is_outward = push.x * body.x + push.z * body.z > 0
                if is_outward and mods.hypot(body.x, body.z) >= boundary.radius - TOUCH:
                    recoil.bounced = True
                    self._bounce(world, entity, push)

        closing_for = self._closes_at - world.single(Match).ticks_left
        if closing_for == 0:
            world.emit(RopesClosing())
        elif closing_for > 0:
            closed = min(1.0, closing_for / ticks(tuning.close_for))
            world.single(Ropes).closed_by = closed_by = max(0.0, self._open - tuning.close_to) * closed
            boundary.radius = self._open - closed_by
            for entity, body, _ in world.query(Transform, mods.Minion):
                if not world.find(entity, mods.Shot):
                    mods.keep_inside(body, boundary.radius)

    def _bounce(self, world: World, victim: mods.Entity, push: Knockback) -> None:
        back = -self._tuning.bounce_push / mods.hypot(push.x, push.z)
        mods.push(world, victim, push.x * back, push.z * back, self._tuning.bounce_stun)
        world.get(victim, mods.Stun).ticks_left += ticks(self._tuning.bounce_stun)
        world.emit(Bounced(victim))
