"""Draws the coliseum: a walled pit of sand under torchlight, with tiers of spectators behind it."""

import math
import random

import numpy as np

from game.content.body import MeshName
from game.content.sands import sands
from game.render.camera import Camera
from game.render.colour import linear
from game.render.scene import Glow, Material, Scene
from game.render.vectors import Array, Vector, placement, rotation
from game.views.air import environment_of

WALL, WALL_HEIGHT = 0.6, 0.9
TIERS, SECTIONS, SEATS = 4, 22, 4
JUMP = 0.4
ROW_HEIGHT = 7  # where a solid's row has its height above the floor


class ColiseumSceneryView:
    """With `gives_way`, a pillar fades when it would hide one of the scene's clearings."""

    def __init__(self, width: float, depth: float, *, gives_way: bool = False) -> None:
        self._gives_way = float(gives_way)
        self._look = look = sands()
        self._half = (width / 2 + WALL / 2, depth / 2 + WALL / 2)
        self._radius = math.hypot(*self._half) + 1.0
        self._grandeur = max(1.0, self._radius / 14) ** 0.7  # the building grows more slowly than its floor
        air = look.air
        self._environment = environment_of(air, shadow_reach=self._radius + 0.5)._replace(
            fog_from=self._radius + air.fog_from, fog_until=self._radius + air.fog_until * self._grandeur
        )
        self._building = Scene(Camera(np.ones(3), np.zeros(3), 45.0, 1.0), self._environment)
        self._seated = Scene(self._building.camera, self._environment)
        self._build_walls()
        self._build_stands()
        self._spectators = {mesh: np.concatenate(rows) for mesh, rows in self._seated.solids.items()}

    def scene(self, camera: Camera, seconds: float, excitement: float = 0.0) -> Scene:
        """The spectators jump with `excitement`, from 0 to 1."""
        look, scene = self._look, Scene(camera, self._environment)
        scene.add_scenery(self._building)
        for mesh, rows in self._spectators.items():  # a body and its head have the same place in their rows
            jumping = rows.copy()
            jumps = np.abs(np.sin(seconds * 7 + 2.4 * np.arange(len(rows))))
            jumping[:, ROW_HEIGHT] += JUMP * self._grandeur * excitement * jumps
            scene.solids[mesh].append(jumping)
        sand = Material(linear(look.sand), 0.05)
        scene.add_floor(self._radius + 0.5, 0.0, 1.0, sand, inlay=0, plates=2.6 * self._grandeur)
        emblem = Glow(linear(look.flame, 0.07), 0.04, 0.1)
        scene.add_ring((0.0, 0.02, 0.0), 2.6 * self._grandeur, emblem, flat=True, dashes=19)
        for number, (x, z) in enumerate(self._torches()):
            flicker = 1 + 0.16 * math.sin(seconds * 11 + number * 2) + 0.1 * math.sin(seconds * 17 + number)
            tip = (x + 0.08 * math.sin(seconds * 7 + number), 2.75 + 0.4 * flicker, z)
            scene.add_beam(
                tip,
                (x, 2.35, z),
                Glow(linear(look.flame, 2.6 * flicker), 0.2, 1.3, self._gives_way),
                taper=0.9,
                nearer=1.0,
            )
            scene.add_light((x, 3.0, z), linear(look.flame, 9 * flicker), 13.0)
        return scene

    def _torches(self) -> list[tuple[float, float]]:
        x, z = self._half
        return [(-x, -z), (x, -z), (-x, z), (x, z), (-x / 3, -z), (x / 3, -z)]

    def _build_walls(self) -> None:
        (x, z), stone = (
            self._half,
            Material(linear(self._look.stone), 0.1, rim=linear(self._look.flame, 0.05)),
        )
        add = self._building.add_solid
        # The near wall is low, so that it hides nobody.
        for at, size in (((0, -z), (2 * x, WALL_HEIGHT, WALL)), ((0, z), (2 * x, 0.35, WALL))):
            add("slab", placement((at[0], size[1] / 2, at[1]), size), stone)
        for side in (-x, x):
            add("slab", placement((side, WALL_HEIGHT / 2, 0), (WALL, WALL_HEIGHT, 2 * z)), stone)
        stone = stone._replace(gives_way=self._gives_way)
        for across, deep in self._torches():
            add("cylinder", placement((across, 1.0, deep), (0.85, 2.0, 0.85)), stone)
            add(
                "wedge",
                placement((across, 2.15, deep), (1.1, 0.4, 1.1)),
                stone._replace(colour=linear(self._look.stands)),
            )

    def _build_stands(self) -> None:
        look, chance, size = self._look, random.Random(3), self._grandeur
        for section in range(SECTIONS):
            angle = math.radians(62 + 236 * (section + 0.5) / SECTIONS)  # open on the camera's side
            turn = rotation(angle)
            for tier in range(TIERS):
                radius, height = self._radius + (1.0 + 1.7 * tier) * size, (1.5 + 1.0 * tier) * size
                length = radius * math.radians(236) / SECTIONS * 1.06
                step = Material(linear(look.stands, 1.0 - 0.14 * tier), 0.05)
                self._place(
                    "slab", turn, (0, height / 2 - 0.3, radius), (length, height + 0.6, 1.75 * size), step
                )
                for seat in range(SEATS):
                    if chance.random() < 0.62:
                        along = length * ((seat + chance.uniform(0.3, 0.7)) / SEATS - 0.5)
                        coat = Material(linear(chance.choice(look.crowd), 0.55), 0.0)
                        face = coat._replace(colour=linear(chance.choice(look.faces), 0.6))
                        self._seat(turn, turn @ (along, height, radius), coat, face)
            if section % 2:
                banner = Material(linear(look.banner), 0.1, glow=linear(look.banner, 0.1))
                self._place(
                    "slab",
                    turn,
                    (0, 0.85 * size, self._radius + 0.08 * size),
                    (0.9 * size, 1.2 * size, 0.1),
                    banner,
                )

    def _seat(self, turn: Array, at: Array, coat: Material, face: Material) -> None:
        size, add = self._grandeur, self._seated.add_solid
        add("pyramid", placement(at + (0, 0.35 * size, 0), np.array([0.7, 0.8, 0.55]) * size, turn), coat)
        add("slab", placement(at + (0, 0.8 * size, 0), np.full(3, 0.3 * size), turn), face)

    def _place(self, mesh: MeshName, turn: Array, at: Vector, size: Vector, material: Material) -> None:
        self._building.add_solid(mesh, placement(turn @ np.array(at), size, turn), material)


SandsView = ColiseumSceneryView  # its name in 0.1
