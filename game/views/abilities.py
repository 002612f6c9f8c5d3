"""What abilities look like, in any mode: bursts, auras, minions and the words that float up."""

import itertools
import math
from collections.abc import Container, Sequence
from dataclasses import dataclass

import numpy as np

from game.components import Burst, Transform
from game.components.gladiator import (
    Avoided,
    Combatant,
    Dealt,
    Flourished,
    Gauge,
    Gladiator,
    Healed,
    LevelGained,
)
from game.content.class_sheet import Look
from game.content.gladiators import shared_figures
from game.engine.component import Entity
from game.engine.world import World
from game.render.scene import Scene
from game.render.vectors import Array
from game.roster import roster
from game.views.appearance import Appearance
from game.views.auras import draw_aura
from game.views.impacts import draw_burst
from game.views.minions import DetailsAt, MinionView

MOST_BURSTS, MOST_FLOATERS, MOST_AURAS = 24, 24, 30
FLOATS_FOR, AURA_LINGERS, NAMED_EVERY = 0.8, 0.3, 4  # seconds
BURST_EVERY = 0.45  # seconds, for one gladiator in a melee
GOLD, HEALING, AVOIDED = "#fde047", "#86efac", "#bae6fd"
DAMAGE_COLOURS = {"contact": "#ffffff", "ranged": "#fdba74", "lingering": "#e879f9", "reflected": "#bef264"}


@dataclass
class Floater:
    """A line of the translations, with a number, that rises from a point. `life` runs from 0 to 1."""

    at: Array
    text_key: str
    number: float
    colour: str
    over: Entity
    life: float = 0.0
    ability_of: str | None = None
    """A class, whose ability's name is shown instead."""
    text: str = ""
    """A mod's own words, shown if there is no `text_key`."""


class AbilityView:
    """`scale` is scene units to the world's; damage of the kinds in `numbers_for` shows its number.

    With a `body_size`, it is a melee's: its effects are that much smaller, and fewer, and unnamed.
    """

    def __init__(
        self,
        world: World,
        tick_rate: int,
        scale: float,
        numbers_for: Container[str],
        *,
        body_size: float | None = None,
    ) -> None:
        self._world, self._rate, self._scale, self._numbers_for = world, tick_rate, scale, numbers_for
        self._size, self._is_melee = body_size or 1.0, body_size is not None
        self.worded: Container[Entity] | None = None
        """If set, only these get floaters."""
        self._spotlit: Entity | None = None
        self.bursts: list[Burst] = []
        self.floaters: list[Floater] = []
        self._named_at: dict[Entity, int] = {}
        self._burst_at: dict[Entity, int] = {}
        self._lit_until: dict[Entity, float] = {}
        self._mending: dict[Entity, float] = {}
        self._minions = MinionView(world, tick_rate, scale, self._size)

    def follow(self) -> None:
        """Call after each tick."""
        for burst in self.bursts:
            burst.age += 1
        for floater in self.floaters:
            floater.life += 1 / (FLOATS_FOR * self._rate)
            if self._is_melee and floater.text_key and self._world.exists(floater.over):
                floater.at[::2] = self.place_of(floater.over)[::2]  # or it would soon be over another body
        for event in self._world.events:
            self._show(event)
        self.bursts = [burst for burst in self.bursts if burst.age < burst.length][-MOST_BURSTS:]
        self.floaters = [floater for floater in self.floaters if floater.life < 1][-MOST_FLOATERS:]
        self._minions.follow()
        until = self._world.tick + AURA_LINGERS * self._rate  # some abilities last only a few frames
        self._lit_until |= {entity: until for entity, gauge in self._world.query(Gauge) if gauge.active}

    def spotlight(self, entity: Entity | None) -> None:
        """Show the bursts and the aura of this gladiator alone, or with None, of all."""
        if entity != self._spotlit:
            self._spotlit, self.bursts = entity, []

    def _show(self, event: object) -> None:
        match event:
            case Flourished(gladiator, x, z, size) if self._is_lit(gladiator):
                self._flourish(gladiator, x * self._scale, z * self._scale, size)
                if not self._is_melee:
                    self._name_ability(gladiator)
            case Dealt(_, victim, amount, kind) if kind in self._numbers_for:
                self._float(victim, "floater.damage", max(1, round(amount)), DAMAGE_COLOURS[kind])
            case Avoided(victim):
                self._float(victim, f"floater.{self._look_of(victim).avoids_by}", 0, AVOIDED)
            case Healed(gladiator, amount):
                self._mending[gladiator] = self._mending.get(gladiator, 0.0) + amount
                if self._mending[gladiator] >= 5:  # a trickle is summed up, not told on every tick
                    self._float(gladiator, "floater.healed", round(self._mending.pop(gladiator)), HEALING)
            case LevelGained(gladiator, level) if self._is_lit(gladiator):
                self._float(gladiator, "floater.level", level, GOLD, height=3.5)
                x, _, z = self.place_of(gladiator)
                self.bursts.append(
                    Burst(
                        (x, 0.0, z),
                        (0.0, 1.0, 0.0),
                        GOLD,
                        2 - self._is_melee,
                        0,
                        1.6 * self._size,
                        self._rate // 2,
                    )
                )

    def _flourish(self, entity: Entity, x: float, z: float, size: float) -> None:
        tick, look = self._world.tick, self._look_of(entity)
        style, colour = look.burst, look.burst.colour or look.accent
        ticks, rings = max(1, round(style.lasts * self._rate)), 1 if self._is_melee else 2
        if size:
            reach = size / shared_figures().duel.px_a_unit
            self.bursts.append(Burst((x, 0.0, z), (0.0, 1.0, 0.0), colour, rings, 0, reach, ticks))
        if self._is_melee:
            # Two on one tick, like the two ends of a teleport, both show.
            if 0 < tick - self._burst_at.get(entity, tick) < BURST_EVERY * self._rate:
                return
            self._burst_at[entity] = tick
        at, wide = (x, 1.3 * self._size, z), style.size * self._size**2
        rings = min(rings, style.rings) if self._is_melee else style.rings
        self.bursts.append(Burst(at, (1.0, 0.0, 0.0), colour, rings, style.sparks, wide, ticks))

    def _name_ability(self, entity: Entity) -> None:
        """Now and then, so that a watcher learns what the effect means."""
        if self._world.tick >= self._named_at.get(entity, 0):
            self._named_at[entity] = self._world.tick + NAMED_EVERY * self._rate
            kind, at = self._world.get(entity, Gladiator).kind, self.place_of(entity) + (0.0, 0.1, 1.0)
            self.floaters.append(Floater(at, "", 0, self._look_of(entity).accent, entity, -0.3, kind))

    def _float(self, entity: Entity, text_key: str, number: float, colour: str, height: float = 1.9) -> None:
        for floater in self.floaters:  # what comes in quick succession adds up, instead of piling up
            if (floater.over, floater.text_key, floater.colour) == (
                entity,
                text_key,
                colour,
            ) and floater.life < 0.5:
                floater.number = number if text_key == "floater.level" else floater.number + number
                return
        is_worded = self.worded is None or entity in self.worded
        if is_worded and self._world.exists(entity) and self._world.find(entity, Transform):
            aside = 0.55 * math.sin(self._world.tick * 2.4 + len(self.floaters))
            self.floaters.append(
                Floater(
                    self.place_of(entity) + (aside, height * self._size**2, 0.0),
                    text_key,
                    number,
                    colour,
                    entity,
                )
            )

    def draw(
        self,
        scene: Scene,
        blend: float,
        flashing: float,
        appearance: Appearance | None = None,
        team_colours: Sequence[str] = (),
        details_at: DetailsAt | None = None,
    ) -> None:
        """`team_colours` and `details_at` are as in `MinionView.draw`."""
        seconds = (self._world.tick + blend) / self._rate
        self._draw_auras(scene, seconds)
        appearance = appearance or Appearance.usual()
        self._minions.draw(scene, seconds, appearance, team_colours, self._spotlit, details_at)
        for burst in self.bursts:
            draw_burst(scene, burst, blend, flashing * (0.3 if self._is_melee else 0.6))

    def _draw_auras(self, scene: Scene, seconds: float) -> None:
        world, tick = self._world, self._world.tick
        lit = [entity for entity, until in self._lit_until.items() if until > tick]
        if self._spotlit is not None:
            lit = [self._spotlit] if self._spotlit in lit else []
        lit.sort(key=_scattered)  # or in a crowd, the first team would have them all
        standing = (entity for entity in lit if world.exists(entity) and world.find(entity, Combatant))
        for entity in itertools.islice(standing, MOST_AURAS):
            look, body = self._look_of(entity), world.get(entity, Transform)
            share = world.get(entity, Gauge).share
            at, ahead = (body.x * self._scale, 0.0, body.z * self._scale), (body.facing_x, 0.0, body.facing_z)
            draw_aura(scene, look.aura, at, ahead, look.accent, share, seconds, self._size)

    def place_of(self, entity: Entity) -> Array:
        body = self._world.get(entity, Transform)
        return np.array([body.x * self._scale, 0.0, body.z * self._scale])

    def _is_lit(self, entity: Entity) -> bool:
        return self._spotlit is None or entity == self._spotlit

    def _look_of(self, entity: Entity) -> Look:
        return roster()[self._world.get(entity, Gladiator).kind].sheet.look


def _scattered(entity: Entity) -> float:
    """A rank that never changes, and that spreads any run of ids evenly."""
    return entity * 0.618034 % 1
