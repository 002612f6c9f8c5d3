"""The duel (Duelo) is a one-against-one fight in real time."""

import operator
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

import msgspec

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
from game.components.moves import MoveLooks
from game.components.status import Statuses
from game.content.effects import effects
from game.content.figures import TICK_RATE, DuelTuning, Move, Rules, classic_figures, ticks
from game.content.gladiators import RosterTuning
from game.content.texts import Texts
from game.engine.component import Entity
from game.engine.data import overridden
from game.engine.simulation import Simulation
from game.engine.world import System, World
from game.modding.parts import ArenaPart, ModError, Rule, RuleSet
from game.modding.registry import find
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
    StatusSystem,
    TimerSystem,
    VFXSystem,
)
from game.systems.facing import face
from game.systems.moves import moves_of

DEFAULT_ARENA = "neon"


def schedule(figures: DuelTuning, texts: Texts) -> list[System]:
    """This returns the duel's standard systems, in order. Rules add systems between them."""
    return [
        InputSystem(figures),
        StatusSystem(),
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


def line_up(world: World, fighters: tuple[Entity, Entity], figures: DuelTuning) -> None:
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
        world.detach(entity, Statuses)


def _new_round(world: World, fighters: tuple[Entity, Entity], figures: DuelTuning) -> None:
    line_up(world, fighters, figures)
    for start_round in world.schedule.hooks("start_round"):
        start_round(world)


def _is_running(world: World) -> bool:
    return not world.single(Match).stopped


def _tuned(*tunings: Mapping[str, Any]) -> DuelTuning:
    figures = classic_figures()
    for tuning in tunings:
        if any(tuning.values()):
            figures = overridden(figures, tuning, "the rule set and the arena together")
    return figures


def _copy(figures: DuelTuning) -> DuelTuning:
    return msgspec.structs.replace(figures, moves=dict(figures.moves))


def _cast(
    classes: Sequence[str] | None, kit: RosterTuning | None, rules: RuleSet
) -> tuple[tuple[str, str] | None, RosterTuning | None]:
    if classes is None:
        return None, None
    if isinstance(classes, str) or len(classes) != 2:
        raise ValueError(f"classes must be two names, not {classes!r}")
    first, second = (roster()[name].id for name in classes)
    if kit is None:
        usual = roster().kit([first, second], in_duel=True, with_skills=rules.has_skills)
        kit = RosterTuning(rules.class_figures or usual.shared, usual.classes)
    return (first, second), kit


class Duel(Simulation):
    """A duel is one fight between two fighters. It starts at tick 0, and needs no window.

    - `seed`: the integer that seeds the RNG. The same seed and intents always give the same match.
    - `classes`: a class id for each fighter, or None for plain fighters.
    - `rules`: the id of a rule set, such as "classic", "versus" or "pro".
    - `mods`: the ids of further rules to turn on.
    - `arena`: the id of an arena, or None for the default.
    - `figures`, `kit`: replacements for all the duel's tuning and all the classes' tuning. Recordings use
      them.
    - `texts`: the translations for the HUD; the default is Spanish.

    An unknown name raises ValueError. `seed`, `classes`, `rules`, `mods`, `arena` and `texts` are also
    attributes.
    """

    def __init__(
        self,
        seed: int = 0,
        classes: Sequence[str] | None = None,
        *,
        rules: Rules = "classic",
        mods: Sequence[str] = (),
        arena: str | None = None,
        figures: DuelTuning | None = None,
        kit: RosterTuning | None = None,
        texts: Texts | None = None,
    ) -> None:
        if isinstance(mods, str):
            raise ModError(f"mods must be a list of rules, as in mods=[{mods!r}]")
        rule_set, place = find(RuleSet, rules), find(ArenaPart, arena or DEFAULT_ARENA)
        self.seed = operator.index(seed)
        self.rules, self.arena = rule_set.id, place.id
        self.mods = tuple(dict.fromkeys(find(Rule, name).id for name in mods))
        self.classes, self.kit = _cast(classes, kit, rule_set)
        self.texts = texts or Texts()
        self.initial_figures = _copy(figures or _tuned(rule_set.tuning, place.tuning))
        """This is the tuning as it was before any rule ran. Recordings store it."""
        self.figures = _copy(self.initial_figures)
        """This is the duel's own copy of the tuning, such as `figures.arena.radius` in arena units."""
        self.world = World(schedule(self.figures, self.texts), self.seed, TICK_RATE)
        """This is the `World`, with the duel's entities, components and systems."""
        self.world.spawn(Match(ticks(self.figures.match.lasts)), Hud())
        self.fighters = (self.world.spawn(), self.world.spawn())
        """This is the pair of the entities of Player 1 and Player 2."""
        self.new_round: Callable[[World], None] = partial(
            _new_round, fighters=self.fighters, figures=self.figures
        )
        """Calling `new_round(world)` resets both fighters, and runs every system's `start_round`."""
        self.new_round(self.world)
        for entity in self.fighters if rule_set.looks else ():
            self.world.attach(entity, MoveLooks(dict(rule_set.looks)))

        names = dict.fromkeys([*(["classes"] if self.classes else []), *rule_set.rules, *self.mods])
        chosen = [find(Rule, name) for name in names]
        for rule in chosen:
            if not any(rule.id in other.replaces for other in chosen):
                self._add(rule.add, runs_while_stopped=rule.runs_while_stopped)
        for add in place.hazards:
            self._add(add, runs_while_stopped=False)
        HUDSystem(self.figures, self.texts).process(self.world)  # so that tick 0 has a HUD too

    def _add(self, rule: Callable[["Duel"], object], *, runs_while_stopped: bool) -> None:
        world, earlier = self.world, self.world.systems
        with world.entered():
            rule(self)
            for system in world.systems:
                if any(system is other for other in earlier):
                    continue
                if not (runs_while_stopped or getattr(system, "runs_while_stopped", False)):
                    world.schedule.run_only_if(type(system), _is_running)
                if hasattr(system, "start_round"):
                    system.start_round(world)

    def __reduce__(self) -> tuple[Any, ...]:
        return blank_with_classes, (type(self), self.classes or ()), vars(self)

    def place(self, index: int, x: float, z: float) -> None:
        """This moves Player 1 (`index` 0) or Player 2 (`index` 1) to (`x`, `z`), in arena units.

        Both fighters turn to face each other. The arena's edge and the minimum distance apply from the next
        tick. It raises ValueError for any other index, or a number that is not finite.
        """
        if index not in (0, 1):
            raise ValueError(f"index must be 0 (Player 1) or 1 (Player 2), not {index!r}")
        moved, other = (self.world.get(self.fighters[side], Transform) for side in (index, 1 - index))
        moved.x, moved.z = finite_pair((x, z), "x and z")
        face(moved, other)
        face(other, moved)

    def step(self, p1: Intent = IDLE, p2: Intent = IDLE) -> None:
        """This plays one tick, of 0.01 s, with an `Intent` for each player: `p1` and `p2`.

        The tick's events are then in `world.events`.
        """
        self.set_intents(p1, p2)
        self.world.step()

    def set_intents(self, p1: Intent, p2: Intent) -> None:
        """This is the first half of `step`: it hands `p1` and `p2` to the fighters, for `world.step`."""
        if not (isinstance(p1, Intent) and isinstance(p2, Intent)):
            raise TypeError(f"step takes two Intents, not {p1!r} and {p2!r}")
        self.world.get(self.fighters[0], Controller).intent = p1
        self.world.get(self.fighters[1], Controller).intent = p2

    def moves(self, side: int) -> Mapping[str, Move]:
        """This returns each `Move` that Player 1 (`side` 0) or Player 2 (`side` 1) now has, by name."""
        return moves_of(self.world, self.fighters[side], self.figures)

    @property
    def result(self) -> Result | None:
        """This is "p1", "p2" or "draw" once the match is over, and None until then."""
        return self.world.single(Match).result

    def state(self) -> dict[str, Any]:
        """This returns a summary of the match, as a dictionary that can be written as JSON.

        Its keys are `tick`, `time_left` (in seconds), `result`, `hud` and `fighters`. Each fighter has `hp`,
        `max_hp`, `level`, `x`, `z`, `attack`, `combo` and `stunned`. A system's `report` hook can add keys.
        """
        hud = self.world.single(Hud)
        status = [self.world.get(entity, Meter).status for entity in self.fighters]
        state = {
            "tick": self.tick,
            "time_left": self.world.single(Match).ticks_left / TICK_RATE,
            "result": self.result,
            "fighters": [self._fighter_state(entity) for entity in self.fighters],
            "hud": {"clock": hud.clock, "status": status, "card": list(hud.card)},
        }
        with self.world.entered():
            for report in self.world.schedule.hooks("report"):
                state |= report(self.world)
        return state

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
