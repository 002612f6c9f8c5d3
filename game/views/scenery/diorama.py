"""A set, ready to be drawn."""

import math
import random
from collections.abc import Callable
from functools import cache, lru_cache, partial

import numpy as np

from game.content.layout import Layout, layout_of, stood_on
from game.content.scenery import Catalogue, Set, props, set_named
from game.engine.allocator import hand_back_free_memory
from game.render import model
from game.render.camera import Camera
from game.render.colour import displayed, linear
from game.render.scene import Glow, Light, Scene
from game.render.vectors import Array, Vector
from game.views.air import environment_of
from game.views.scenery.baking import cast_shadows, darken, light_by_lamps
from game.views.scenery.building import build, models_of
from game.views.scenery.land import ground_of, water_of
from game.views.scenery.life import Life

SHADOW_REACH = 14.0
GROUPS = 3  # of onlookers
INLAY = 0.02  # what lies this close to the floor is painted on it, and casts no shadow


class BakedSet:
    """`catalogue` has its props. `fits` gets points all over each copy of a piece, and may leave it out."""

    def __init__(
        self,
        written: Set,
        layout: Layout,
        catalogue: Catalogue = props,
        fits: Callable[[Array], bool] | None = None,
    ) -> None:
        self.terrain, air = layout.terrain, written.air
        built = build(layout.copies, catalogue=catalogue, fits=fits)
        zenith = displayed(written.zenith) if written.zenith else None
        self.environment = environment_of(air, SHADOW_REACH)._replace(zenith=zenith)
        self._lamps = [(tuple(at.tolist()), light) for at, light in built.lamps]
        self._lights = [
            Light(at, linear(light.colour, light.strength), light.reach) for at, light in self._lamps
        ]
        layers = [built.triangles]
        if self.terrain:
            layers.append(ground_of(self.terrain))
            is_inlay = (np.abs(built.triangles[..., 1]) < INLAY).all(axis=1)
            casts = (built.triangles[:, 0, model.OPACITY] == 1) & ~is_inlay
            cast_shadows(built.triangles[casts, :, model.POSITION], layers[1], air.key_direction)
            if water := self.terrain.ground.water:
                layers.append(water_of(self.terrain, water))
        people = stood_on(self.terrain, written.onlookers)
        random.Random(0).shuffle(people)
        groups = [build(people[n::GROUPS], catalogue=catalogue, fits=fits).triangles for n in range(GROUPS)]
        for triangles in (*layers, *groups):
            light_by_lamps(triangles, self._lights)
            if written.gloom:
                darken(triangles, written.gloom)
        self.models = [each for triangles in layers for each in models_of(triangles)]
        self._life = Life(written, catalogue, [models_of(triangles) for triangles in groups])
        hand_back_free_memory()

    def scene(self, camera: Camera, seconds: float, excitement: float = 0.0) -> Scene:
        """A scene with the set in it. The fog closes in round what the camera looks at.

        With `excitement`, from 0 to 1, its onlookers jump.
        """
        x, y, z = np.asarray(camera.target).tolist()
        scene = Scene(camera, self.environment._replace(focus=(x, y, z)), seconds=seconds)
        for each in self.models:
            scene.add_model(each)
        for (at, lamp), light in zip(self._lamps, self._lights, strict=True):
            if math.dist(at, (x, y, z)) < self.environment.fog_until:
                scene.lamps.append(light)
                if lamp.flame:
                    draw_flame(scene, at, lamp.flame, lamp.colour)
                if lamp.halo:
                    pulse = 1 + 0.15 * math.sin(1.7 * seconds + at[0])
                    scene.add_orb(
                        at, Glow(linear(lamp.colour, pulse), 0.0, lamp.halo), nearer=0.6 * lamp.halo
                    )
        self._life.draw(scene, excitement)
        return scene


class Diorama(BakedSet):
    """One of the game's sets."""

    def __init__(self, name: str) -> None:
        super().__init__(set_named(name), layout_of(name))


def diorama_of(name: str) -> Diorama:
    """Raises DataError."""
    return _baker_of(name)()


@lru_cache(maxsize=2)
def _baker_of(name: str) -> Callable[[], Diorama]:
    """In two steps, so that the oldest set is let go before the next is baked."""
    return cache(partial(Diorama, name))


def draw_flame(scene: Scene, at: Vector, size: float, colour: str = "#ff9a3c") -> None:
    (x, y, z), seconds = at, scene.seconds
    flicker = 1 + 0.16 * math.sin(seconds * 11 + 2 * x) + 0.1 * math.sin(seconds * 17 + z)
    tip = (x + 0.14 * size * math.sin(seconds * 7 + x), y + size * flicker, z)
    scene.add_beam(
        tip, at, Glow(linear(colour, 2.6 * flicker), 0.26 * size, 1.5 * size), taper=0.9, nearer=size
    )
