import itertools
import math

from game.components import Fighter, Match, Transform
from game.components.body import Boundary
from game.components.gladiator import Intangible
from game.content.figures import DuelTuning
from game.engine.world import System, World
from game.systems.geometry import MARGIN as MARGIN
from game.systems.geometry import direction, keep_inside


class SeparationSystem(System):
    """This system keeps the fighters inside the arena, or any `Boundary`, and apart from each other.

    It runs after `MovementSystem`. Entities that are not fighters are not affected.
    """

    def __init__(self, figures: DuelTuning) -> None:
        self._radius = figures.arena.radius
        self._min_distance = figures.arena.min_distance

    def process(self, world: World) -> None:
        if world.single(Match).stopped:
            return
        fighters = world.query(Transform, Fighter)
        boundaries = world.query(Boundary)
        radius = boundaries[0][1].radius if boundaries else self._radius
        for _, body, _ in fighters:
            keep_inside(body, radius)
        if world.query(Intangible):
            return
        if len(fighters) == 2:  # as in every duel, and much quicker than the loop
            self._keep_apart(fighters[0][1], fighters[1][1], radius)
            return
        for (_, first, _), (_, second, _) in itertools.combinations(fighters, 2):
            self._keep_apart(first, second, radius)

    def _keep_apart(self, first: Transform, second: Transform, radius: float) -> None:
        axis_x, axis_z, distance = direction(first, second)
        if distance >= self._min_distance:
            return
        half = self._min_distance / 2.0 + MARGIN
        middle_x, middle_z = (first.x + second.x) / 2.0, (first.z + second.z) / 2.0

        # If that leaves one outside, slide the pair toward the centre until it stands on the rim:
        # solve |scale × middle ± half × axis| = radius.
        a = middle_x * middle_x + middle_z * middle_z
        b = half * abs(middle_x * axis_x + middle_z * axis_z)
        c = half * half - (radius - MARGIN) * (radius - MARGIN)
        if a + 2.0 * b + c > 0.0:
            scale = (math.sqrt(b * b - a * c) - b) / a
            middle_x, middle_z = middle_x * scale, middle_z * scale

        first.x, first.z = middle_x - axis_x * half, middle_z - axis_z * half
        second.x, second.z = middle_x + axis_x * half, middle_z + axis_z * half
