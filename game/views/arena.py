"""Draws the ring and what surrounds it."""

import math
import random
from collections.abc import Sequence

import numpy as np

from game.content.arena import Arena
from game.content.shapes import Solid
from game.render.camera import Camera
from game.render.colour import linear
from game.render.scene import Glow, Material, Scene, beam_row
from game.render.vectors import Array, placement, rotation
from game.views.air import environment_of
from game.views.shapes import draw_shape

PULSE, PULSE_RATE = 0.16, 0.35 * math.tau  # a share of the brightness; radians a second
MOTES = 46
GIVES_WAY = 0.9


class ArenaView:
    def __init__(self, look: Arena, rim: float, scenery: Sequence[Solid] = ()) -> None:
        self._look = look
        self._rim = rim
        self._ground = -look.platform.depth - look.base.depth
        air = look.air
        self._environment = environment_of(air, shadow_reach=rim + look.base.past_rim + 0.5)
        chance = random.Random(7)  # for looks only; the same skyline every time
        self._pillars = _circle(look.pillars.count, rim + look.pillars.past_rim)
        self._towers = [
            (spot * chance.uniform(0.9, 1.45), look.towers.size[1] * chance.uniform(0.3, 1.3))
            for spot in _circle(look.towers.count, rim + look.towers.past_rim)
            if spot[2] < 0.35 * rim  # none between the camera and the ring
        ]
        motes = [_mote(rim, *(chance.random() for _ in range(4))) for _ in range(MOTES)]
        self._motes = self._build_motes(motes)
        _, _, self._mote_starts, self._mote_speeds = np.array(motes).T
        self._lamps = self._build_lamps()
        self._lamp_delays = np.concatenate(
            [0.36 * np.arange(len(self._pillars)), np.arange(len(self._towers))]
        )
        self._solids = self._build_solids()
        for solid in scenery:
            draw_shape(self._solids, solid, np.zeros(3))

    def scene(self, camera: Camera, seconds: float) -> Scene:
        """A scene with the arena in it, and nobody yet."""
        scene = Scene(camera, self._environment)
        scene.add_scenery(self._solids)
        grid = self._look.grid
        lines, under_the_base = linear(grid.colour, 0.36), self._rim + self._look.base.past_rim - 0.1
        scene.set_grid(
            lines, height=self._ground, cell=grid.cell, line=0.018, haze=0.2, hidden=under_the_base
        )
        self._draw_platform(scene, seconds)
        self._draw_ropes(scene, seconds)
        scene.add_beams(self._lamps, 1 + PULSE * np.sin((seconds + self._lamp_delays) * PULSE_RATE))
        lives = (self._mote_starts + seconds * self._mote_speeds) % 1
        scene.add_beams(self._motes, np.sin(math.pi * lives) ** 2, 6 * lives)
        return scene

    def _build_solids(self) -> Scene:
        scene = Scene(Camera(np.ones(3), np.zeros(3), 45.0, 1.0), self._environment)
        pillars, towers = self._look.pillars, self._look.towers
        width, height, depth = pillars.size
        metal = Material(linear(pillars.colour), 1.0, rim=linear(pillars.light, 0.12), gives_way=GIVES_WAY)
        lamp = Material(linear(pillars.light), 0.0, linear(pillars.light, 2.2), gives_way=GIVES_WAY)
        for spot in self._pillars:
            turn = rotation(math.atan2(spot[0], spot[2]))
            for material, y, size in (
                (metal, 0.09, (width * 1.7, 0.22, depth * 1.7)),
                (metal, height / 2, pillars.size),
                (lamp, height, (width * 0.8, 0.2, depth * 0.8)),
                (metal, height + 0.12, (width * 1.1, 0.1, depth * 1.1)),
            ):
                scene.add_solid("box", placement(spot + (0.0, y, 0.0), size, turn), material)
        stone = Material(linear(towers.colour), 0.4, rim=linear(towers.light, 0.06))
        for spot, tall in self._towers:
            size = (towers.size[0], tall, towers.size[2])
            turn = rotation(math.atan2(spot[0], spot[2]))
            scene.add_solid(
                "slab", placement(spot + (0.0, self._ground + tall * 0.47, 0.0), size, turn), stone
            )
        return scene

    def _draw_platform(self, scene: Scene, seconds: float) -> None:
        platform, base, disc = self._look.platform, self._look.base, self._look.disc
        pulse = _pulse(seconds)
        edge, base_edge = self._rim + platform.past_rim, self._rim + base.past_rim
        top = Material(linear(platform.colour), 0.6, linear(disc.colour, 0.5 * pulse))
        scene.add_floor(edge, 0.0, platform.depth * 1.2, top, inlay=disc.radius, plates=1.5)
        scene.add_floor(
            base_edge,
            -platform.depth,
            base.depth,
            Material(linear(base.colour)),
            inlay=0,
            plates=4,
            hidden=edge - 0.1,
        )

        centre = (0.0, 0.012, 0.0)
        scene.add_ring(centre, disc.radius, Glow(linear(disc.colour, 1.1 * pulse), 0.018, 0.3), flat=True)
        inner = Glow(linear(disc.colour, 0.3 * pulse), 0.022, 0.06)
        scene.add_ring(centre, disc.radius * 0.86, inner, flat=True, dashes=24, spin=seconds * 0.12)
        scene.add_ring(centre, disc.radius * 0.42, inner, flat=True, dashes=3, spin=-seconds * 0.3)
        marks = Glow(linear(self._look.pillars.light, 0.09), 0.03, 0.06)
        scene.add_ring(centre, self._rim + 0.45, marks, flat=True, dashes=64)
        trim = Glow(linear(self._look.towers.light, 0.9 * pulse), 0.02, 0.3)
        scene.add_ring(centre, edge - 0.16, trim._replace(core=0.008, halo=0.14), flat=True)
        scene.add_ring((0.0, 0.012 - platform.depth, 0.0), base_edge - 0.25, trim, flat=True)

    def _draw_ropes(self, scene: Scene, seconds: float) -> None:
        radius = self._rim + self._look.pillars.past_rim
        for number, rope in enumerate(self._look.ropes):
            glow = Glow(linear(rope.colour, 1.15 * _pulse(seconds - 0.5 * number)), 0.02, 0.3, GIVES_WAY)
            scene.add_ring((0.0, rope.height, 0.0), radius, glow)

    def _build_lamps(self) -> Array:
        """The pillars' halos, then the towers' strips."""
        pillars, towers = self._look.pillars, self._look.towers
        halo = Glow(linear(pillars.light, 1.3), 0.0, 0.7, GIVES_WAY)
        strip = Glow(linear(towers.light, 0.8), 0.025, 0.3)
        tops = [spot + (0.0, pillars.size[1], 0.0) for spot in self._pillars]
        rows = [beam_row(top, top, halo, nearer=0.4) for top in tops]
        for spot, tall in self._towers:
            foot = spot * (1 - 0.55 * towers.size[2] / math.hypot(*spot)) + (0.0, self._ground, 0.0)
            rows.append(beam_row(foot, foot + (0.0, tall * 0.75, 0.0), strip, taper=0.9, nearer=0.3))
        return np.array(rows)

    def _build_motes(self, motes: list[tuple[float, ...]]) -> Array:
        """Specks of light that rise slowly outside the ring."""
        glow = Glow(linear(self._look.pillars.light, 0.4), 0.016, 0.11)
        spots = [(x, self._ground, z) for x, z, _, _ in motes]
        return np.array([beam_row(spot, spot, glow) for spot in spots])


def _mote(rim: float, turn: float, away: float, phase: float, haste: float) -> tuple[float, ...]:
    """Its x and z, where in its life it starts, and its lives a second."""
    angle, radius = math.pi * (0.9 + 1.2 * turn), rim + 2 + 8 * away
    return radius * math.cos(angle), radius * math.sin(angle), phase, 0.04 + 0.05 * haste


def _circle(count: int, radius: float) -> list[Array]:
    """Evenly spaced spots, with a gap rather than a spot in the middle of the view."""
    angles = (math.tau * (number + 0.5) / count for number in range(count))
    return [np.array([radius * math.sin(angle), 0.0, radius * math.cos(angle)]) for angle in angles]


def _pulse(seconds: float) -> float:
    return 1 + PULSE * math.sin(seconds * PULSE_RATE)
