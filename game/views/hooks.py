"""Calls the mods' hooks for one world, and keeps the positions that they are drawn between."""

from collections.abc import Iterator
from typing import Any

from game.components import Transform
from game.content.shapes import Effect, Place
from game.content.texts import Texts
from game.engine.component import Entity
from game.engine.world import World
from game.modding.frame import Frame
from game.modding.parts import Hook
from game.modding.registry import registry
from game.systems.blows import NOBODY

TELEPORT = 1.0  # scene units in one tick; a longer step is not smoothed


class Hooks:
    """`scale` is scene units to the world's."""

    def __init__(self, world: World, texts: Texts, scale: float = 1.0) -> None:
        self._world, self._texts, self._scale = world, texts, scale
        self._before: dict[Entity, tuple[float, float]] = {}
        self._now: dict[Entity, tuple[float, float]] = {}
        self._blend = 1.0
        self.muted = False
        """While it is True, no hook for a component is called."""

    def follow(self) -> None:
        """Call at the start and after each tick, for `locate` to smooth between ticks."""
        self._before, self._now = self._now, self._read_positions()

    def _read_positions(self) -> dict[Entity, tuple[float, float]]:
        # The game's own `on` hooks name only fighters, which are never despawned.
        mods, query = registry(), self._world.query
        may_ask = any(mod.hooks["on"] for mod in mods.mods.values() if not mod.is_built_in)
        if not (may_ask or any(map(query, mods.subjects("look")))):
            return {}
        return {entity: self._scaled(body.x, body.z) for entity, body in self._world.query(Transform)}

    def _scaled(self, x: float, z: float) -> tuple[float, float]:
        return x * self._scale, z * self._scale

    def locate(self, place: Place) -> tuple[float, float]:
        """Where it is drawn. An entity that has just gone is where it last was."""
        if not isinstance(place, int):
            return self._scaled(*place)
        body = self._world.find(place, Transform) if self._world.exists(place) else None
        if body is None:
            return self._before.get(place, (0.0, 0.0))
        x, z = self._scaled(body.x, body.z)
        from_x, from_z = self._before.get(place, (x, z))
        left = 1 - self._blend if abs(x - from_x) + abs(z - from_z) < TELEPORT else 0.0
        return x + (from_x - x) * left, z + (from_z - z) * left

    def for_components(
        self, kind: str, allowed: Any, blend: float = 1.0, flashing: float = 1.0
    ) -> Iterator[tuple[Hook, Entity, Any]]:
        """Each result of the `look`, `hud` or `pose` hooks, after its hook and its entity."""
        self._blend = blend
        for hook in () if self.muted else registry().hooks(kind):
            for entity, component in self._world.query(hook.subject):
                frame = Frame(self._world, entity, blend, flashing, self._texts, hook.mod, self.locate)
                for result in self._call(hook, component, frame, allowed):
                    yield hook, entity, result

    def _call(self, hook: Hook, subject: object, frame: Frame, allowed: Any) -> list[Any]:
        with self._world.entered():  # a hook may use esper's functions
            return hook.results(subject, frame, allowed)

    def for_event(self, event: object) -> Iterator[tuple[Hook, Effect]]:
        self._blend = 1.0
        for hook in registry().hooks("on"):
            if isinstance(event, hook.subject):
                frame = Frame(self._world, NOBODY, 1.0, 1.0, self._texts, hook.mod, self.locate)
                for effect in self._call(hook, event, frame, Effect):
                    yield hook, effect
