"""The album's pictures: a subject alone, or beside the hero, on a dark ground."""

import math
from typing import NamedTuple

import msgspec
import numpy as np

from game.components.story.progress import Progress
from game.content.story.book import INTRO, MAP, book, place_of
from game.content.story.place import Thing
from game.render.camera import Camera
from game.render.colour import displayed, linear
from game.render.scene import Environment, Glow, Material, Scene
from game.render.vectors import Array, placement, rotation
from game.views.person import breathing, stance
from game.views.story.figures import draw_hero, draw_thing

PHOTO_SIZE, SELFIE_SIZE = (1080, 1080), (900, 1200)  # pixels
STUDIO = Environment(
    displayed("#0b1020"), 500, 600, (-0.45, 0.6, 0.66), linear("#fff1dc", 1.6), linear("#c4d2ff", 0.8), 4.0
)
GLOW, PLINTH = linear("#4a6cc0", 0.45), Material(linear("#39456b"), 0.2)
FOV, ROOM_ROUND_IT = 14.0, 1.14
PHOTO_SPAN = 2.0  # units; whatever its size, a subject is scaled to this
BESIDE_THE_HERO = (0.6, 1.3, 2.3)  # its least size, then its greatest width and height
STANDS_FROM, CHEST = 0.7, 1.35  # heights
HERO_AT = np.array([-0.36, 0.0, 0.3])
CORNERS = np.array([(x, y, z, 1) for x in (-0.5, 0.5) for y in (-0.5, 0.5) for z in (-0.5, 0.5)])


class Opening(NamedTuple):
    """Where in a window the picture goes: its offset from the centre and its height, in window heights."""

    aspect: float
    right: float = 0.0
    up: float = 0.0
    height: float = 1.0


def subject_named(name: str) -> Thing | None:
    """A companion, or `place.thing`. None if the story no longer has it."""
    if companion := book().companions.get(name):
        return Thing((0, 0), companion.name, companion.about, prop=companion.prop, lift=companion.flies_at)
    place, _, key = name.partition(".")
    thing = place_of(place).things.get(key) if place in (INTRO, MAP, *book().atlas) else None
    return thing if thing and thing.about else None


class Portrait:
    """It is a selfie if given the hero's `progress`. The camera frames whatever turns out to be drawn."""

    def __init__(self, subject: Thing, progress: Progress | None = None) -> None:
        self.size = SELFIE_SIZE if progress else PHOTO_SIZE
        self._heading = -0.25 if subject.person else -0.55
        self._subject, self._at = msgspec.structs.replace(subject, lift=0.0), np.zeros(3)
        self._progress: Progress | None = None
        self._plinth: Array | None = None
        low, high = self._extent()
        width, height, depth = high - low
        if progress:
            self._stand_beside_the_hero(low, high, floats=subject.lift > 0 and subject.prop is not None)
            self._progress = progress
        else:
            self._resize(PHOTO_SPAN / max(width, height, depth))
        lies_flat = not progress and height < 0.4 * depth
        self._axes = rotation(0.0, -math.radians(38 if lies_flat else 9))
        low, high = self._extent(self._axes)
        self._centre, (width, height, self._depth) = self._axes @ (low + high) / 2, high - low
        self._height = ROOM_ROUND_IT * max(height, width * self.size[1] / self.size[0])

    def scene(self, opening: Opening | None = None, seconds: float = 0.0) -> Scene:
        """With no `opening`, it fills a picture of its own `size`."""
        opening = opening or Opening(self.size[0] / self.size[1])
        distance = self._height / 2 / math.tan(math.radians(FOV / 2)) + self._depth / 2
        window = self._height / opening.height
        fov = 2 * math.degrees(math.atan(math.tan(math.radians(FOV / 2)) / opening.height))
        target = self._centre - self._axes @ (opening.right, opening.up, 0) * window
        camera = Camera(self._centre + self._axes[:, 2] * distance, target, fov, opening.aspect)
        scene = Scene(camera, STUDIO, seconds=seconds)
        halo = Glow(GLOW, 0.0, 0.66 * self._height * self.size[0] / self.size[1])
        scene.add_orb(self._centre, halo, nearer=-self._depth)
        self._draw(scene)
        return scene

    def _resize(self, factor: float) -> None:
        self._subject = msgspec.structs.replace(self._subject, size=self._subject.size * factor)

    def _stand_beside_the_hero(self, low: Array, high: Array, *, floats: bool) -> None:
        """What is huge is shrunk and what is tiny enlarged; what is low is raised to the hero's chest."""
        (width, height, _), (least, widest, tallest) = high - low, BESIDE_THE_HERO
        factor = min(max(1.0, least / max(width, height)), widest / width, tallest / height)
        self._resize(factor)
        x = max(0.3, 0.36 * width * factor)
        raised = max(0.0, CHEST - height * factor) if floats or height * factor < STANDS_FROM else 0.0
        middle = factor * (low + high) / 2
        self._at = np.array([x - middle[0], raised - factor * low[1], -factor * high[2] + 0.3])
        if raised and not floats:
            side = 0.75 * width * factor
            self._plinth = placement((x, raised / 2, self._at[2] + middle[2]), (side, raised, side))

    def _draw(self, scene: Scene) -> None:
        pose = breathing(stance("akimbo" if self._progress else "stand"), scene.seconds)
        draw_thing(scene, self._subject, self._at, self._heading, pose)
        if self._plinth is not None:
            scene.add_solid("cylinder", self._plinth, PLINTH)
        if self._progress:
            draw_hero(scene, self._progress, HERO_AT, 0.2, breathing(stance("wave"), scene.seconds), None)
        scene.blots.clear()  # there is no floor
        scene.ghosts.clear()

    def _extent(self, axes: Array | None = None) -> tuple[Array, Array]:
        """The least and the greatest corner of all that is drawn, along the world's axes or those given."""
        scene = Scene(Camera(np.ones(3), np.zeros(3), FOV, 1.0), STUDIO)
        self._draw(scene)
        points = points_in(scene) if axes is None else points_in(scene) @ axes
        return points.min(axis=0), points.max(axis=0)


def points_in(scene: Scene) -> Array:
    """The corners of its models' triangles, and of a box round each of its solids."""
    of_models = [
        placed.model.vertices["position"].reshape(-1, 3) @ placed.matrix[:3, :3].T + placed.matrix[:3, 3]
        for placed in scene.models
    ]
    of_solids = [
        (CORNERS @ rows[:, :12].reshape(-1, 3, 4).transpose(0, 2, 1)).reshape(-1, 3)
        for each in scene.solids.values()
        for rows in each
    ]
    return np.concatenate([*of_models, *of_solids])
