"""What moves in a set, worked out from the time alone: its onlookers, creatures and particles."""

import math
from collections.abc import Sequence

import numpy as np

from game.content.scenery import Catalogue, Creature, Particles, Set
from game.render.colour import linear
from game.render.model import Model
from game.render.scene import Glow, Scene
from game.render.vectors import placement, rotation
from game.views.scenery.puppet import Puppet

FIDGET, JUMP = 0.035, 0.24  # how high onlookers rise when calm, and when excited
STREAK = 0.25  # of its whole drift


class Life:
    def __init__(self, written: Set, catalogue: Catalogue, onlookers: Sequence[Sequence[Model]]) -> None:
        """Each group of `onlookers` moves as one, so a crowd of any size takes a few draw calls."""
        self._onlookers = onlookers
        self._creatures = [(each, Puppet(each.prop, each.colour, catalogue)) for each in written.creatures]
        rng = np.random.default_rng(0)
        self._particles = [(each, rng.random((each.count, 4)).tolist()) for each in written.particles]

    def draw(self, scene: Scene, excitement: float) -> None:
        for number, group in enumerate(self._onlookers):
            fidget = FIDGET * math.sin(scene.seconds * (2.3 + 0.4 * number) + 2 * number) ** 2
            jump = JUMP * excitement * abs(math.sin(scene.seconds * (6.5 + 0.7 * number) + number))
            for each in group:
                scene.add_model(each, placement((0.0, fidget + jump, 0.0)))
        for number, (creature, puppet) in enumerate(self._creatures):
            _draw_creature(scene, creature, puppet, phase=2.4 * number)
        for particles, seeds in self._particles:
            _draw_particles(scene, particles, seeds)


def _draw_creature(scene: Scene, creature: Creature, puppet: Puppet, phase: float) -> None:
    (x, y, z), radius, heading = creature.at, abs(creature.circle), math.radians(creature.turn)
    if radius:
        way = math.copysign(1.0, creature.circle)
        angle = phase + way * math.tau * scene.seconds / creature.lap
        x, z, heading = (
            x + radius * math.sin(angle),
            z + radius * math.cos(angle),
            heading + angle + way * math.pi / 2,
        )
    y += creature.bob * math.sin(1.9 * scene.seconds + phase)
    puppet.draw(
        scene, placement((x, y, z), (creature.size,) * 3, rotation(heading)), moving=float(radius > 0)
    )


def _draw_particles(scene: Scene, particles: Particles, seeds: Sequence[Sequence[float]]) -> None:
    (x, y, z), (wide, high, deep), (dx, dy, dz) = particles.at, particles.area, particles.drift
    (red, green, blue), size = linear(particles.colour, particles.glow), particles.size
    for across, up, along, phase in seeds:
        lives, life = divmod(scene.seconds / particles.lasts + phase, 1)
        start = (  # each life starts somewhere else
            x + wide * ((across + 0.618 * lives) % 1 - 0.5),
            y + high * (up - 0.5),
            z + deep * ((along + 0.382 * lives * phase) % 1 - 0.5),
        )
        gone = 1.0 if particles.kind == "ray" else life
        at = (start[0] + dx * gone, start[1] + dy * gone, start[2] + dz * gone)
        fade = (1 - life) ** 2 if particles.kind == "ripple" else math.sin(math.pi * life)
        colour = (red * fade, green * fade, blue * fade)
        if particles.kind == "ripple":
            scene.add_ring(at, size * life + 0.05, Glow(colour, 0.015, 0.07), flat=True)
        elif particles.kind == "ray":
            scene.add_beam(at, start, Glow(colour, 0.0, size, gives_way=1.0), taper=0.6)
        elif particles.kind == "streak":
            tail = (at[0] - dx * STREAK, at[1] - dy * STREAK, at[2] - dz * STREAK)
            scene.add_beam(tail, at, Glow(colour, 0.0, size, gives_way=1.0), taper=0.9)
        else:
            scene.add_orb(at, Glow(colour, 0.15 * size, size, gives_way=1.0))
