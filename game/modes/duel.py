"""Duelo: one against one, in real time."""

import operator
from collections.abc import Sequence
from functools import partial
from typing import Any

from game.components import (
    IDLE,
    AttackState,
    Aura,
    ComboCounter,
    Controller,
    Fighter,
    Health,
    Hitbox,
    Hud,
    Intent,
    Knockback,
    Match,
    Meter,
    Result,
    Stun,
    Transform,
    Walk,
)
from game.components.control import finite_pair
from game.content.effects import effects
from game.content.figures import RULES, TICK_RATE, Figures, Rules, classic_figures, ticks
from game.content.gladiators import Kit
from game.content.texts import Texts
from game.engine.component import Entity
from game.engine.simulation import Simulation
from game.engine.world import System, World
from game.modes.classes import add_classes, dress
from game.modes.versus import add_guard_and_dash, add_rounds, versus_state
from game.roster import blank_with_classes, roster
from game.systems import (
    AttackSystem,
    ComboSystem,
    DamageSystem,
    FacingSystem,
    HUDSystem,
    InputSystem,
    MovementSystem,
    RefereeSystem,
    SeparationSystem,
    TimerSystem,
    VFXSystem,
)
from game.systems.facing import face


def schedule(figures: Figures, texts: Texts) -> list[System]:
    """One tick of a duel, in order. `versus`, `classes` and `training` add systems between these."""
    return [
        InputSystem(figures),
        MovementSystem(figures),
        SeparationSystem(figures),
        FacingSystem(),
        AttackSystem(figures),
        ComboSystem(figures),
        DamageSystem(figures),
        VFXSystem(effects()),
        TimerSystem(),
        RefereeSystem(),
        HUDSystem(figures, texts),
    ]


def line_up(world: World, fighters: tuple[Entity, Entity], figures: Figures) -> None:
    """Make both fighters fresh, in their starting places."""
    x, z = figures.arena.start
    bodies = Transform(x, z), Transform(-x, -z)
    for side, entity in enumerate(fighters):
        face(bodies[side], bodies[1 - side])
        health = Health(figures.match.hp, figures.match.hp)
        moving = bodies[side], Walk(figures.control.speed), Knockback(), Controller()
        fighting = Fighter(side, fighters[1 - side]), health, AttackState(), Hitbox(), ComboCounter(), Stun()
        for component in (*moving, *fighting, Aura(), Meter()):
            world.attach(entity, component)


def _fresh_start(
    world: World,
    fighters: tuple[Entity, Entity],
    figures: Figures,
    classes: tuple[str, str] | None,
    kit: Kit | None,
) -> None:
    line_up(world, fighters, figures)
    if classes and kit:
        dress(world, fighters, classes, kit)


def _cast(classes: Sequence[str] | None, kit: Kit | None) -> tuple[tuple[str, str] | None, Kit | None]:
    if classes is None:
        return None, None
    if isinstance(classes, str) or len(classes) != 2:
        raise ValueError(f"classes must be two names, not {classes!r}")
    first, second = (roster()[name].id for name in classes)
    return (first, second), kit or roster().kit([first, second], in_duel=True)


class Duel(Simulation):
    """A fight at tick 0, already running. The rules are in the systems; this only sets up and reports."""

    def __init__(
        self,
        seed: int = 0,
        classes: Sequence[str] | None = None,
        *,
        rules: Rules = "classic",
        figures: Figures | None = None,
        kit: Kit | None = None,
        texts: Texts | None = None,
    ) -> None:
        if rules not in RULES:
            raise ValueError(f"unknown rules {rules!r}: use {' or '.join(RULES)}")
        self.rules = rules
        self.seed = operator.index(seed)
        self.figures = figures or classic_figures()
        texts = texts or Texts()
        self.world = World(schedule(self.figures, texts), self.seed)
        self.world.spawn(Match(ticks(self.figures.match.lasts)), Hud())
        self.fighters = (self.world.spawn(), self.world.spawn())
        """The entities of Player 1 and Player 2."""
        self.classes, self.kit = _cast(classes, kit)
        fresh = partial(
            _fresh_start, fighters=self.fighters, figures=self.figures, classes=self.classes, kit=self.kit
        )
        fresh(self.world)
        if self.kit:
            add_classes(self.world, self.figures, self.kit)
        if rules == "versus":
            add_guard_and_dash(self.world, self.figures)
            add_rounds(self.world, self.figures, texts, fresh)
        HUDSystem(self.figures, texts).process(self.world)  # so that tick 0 has a HUD too

    def __reduce__(self) -> tuple[Any, ...]:
        return blank_with_classes, (type(self), self.classes or ()), vars(self)

    def place(self, index: int, x: float, z: float) -> None:
        """Put Player 1 (index 0) or 2 somewhere; both turn to face each other. Raises ValueError.

        The rim and the least distance apply from the next tick.
        """
        if index not in (0, 1):
            raise ValueError(f"index must be 0 (Player 1) or 1 (Player 2), not {index!r}")
        moved, other = (self.world.get(self.fighters[side], Transform) for side in (index, 1 - index))
        moved.x, moved.z = finite_pair((x, z), "x and z")
        face(moved, other)
        face(other, moved)

    def step(self, p1: Intent = IDLE, p2: Intent = IDLE) -> None:
        """Play one tick. What happened is then in `world.events`."""
        if not (isinstance(p1, Intent) and isinstance(p2, Intent)):
            raise TypeError(f"step takes two Intents, not {p1!r} and {p2!r}")
        self.world.get(self.fighters[0], Controller).intent = p1
        self.world.get(self.fighters[1], Controller).intent = p2
        self.world.step()

    @property
    def result(self) -> Result | None:
        return self.world.single(Match).result

    def state(self) -> dict[str, Any]:
        """The match as plain data, fit for JSON."""
        hud = self.world.single(Hud)
        status = [self.world.get(entity, Meter).status for entity in self.fighters]
        state = {
            "tick": self.tick,
            "time_left": self.world.single(Match).ticks_left / TICK_RATE,
            "result": self.result,
            "fighters": [self._fighter_state(entity) for entity in self.fighters],
            "hud": {"clock": hud.clock, "status": status, "card": list(hud.card)},
        }
        return {**state, "versus": versus_state(self.world)} if self.rules == "versus" else state

    def _fighter_state(self, entity: Entity) -> dict[str, Any]:
        body, health = self.world.get(entity, Transform), self.world.get(entity, Health)
        return {
            "hp": health.hp,
            "max_hp": health.max_hp,
            "level": self.world.get(entity, Fighter).level,
            "x": body.x,
            "z": body.z,
            "attack": self.world.get(entity, AttackState).move,
            "combo": self.world.get(entity, ComboCounter).count,
            "stunned": self.world.get(entity, Stun).ticks_left > 0,
        }
