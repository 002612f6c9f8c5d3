"""The light around a gladiator whose ability is at work. A class picks one of these styles."""

import itertools
import math
from typing import assert_never

from game.content.class_sheet import AuraStyle
from game.render.colour import linear
from game.render.scene import Glow, Scene
from game.render.vectors import Vector

FLOOR = 0.03


def draw_aura(
    scene: Scene,
    style: AuraStyle,
    at: Vector,
    ahead: Vector,
    colour: str,
    share: float,
    seconds: float,
    size: float = 1.0,
) -> None:
    """`size` is that of the body, as a share of the duel's."""

    def glow(strength: float, core: float = 0.028, halo: float = 0.28) -> Glow:
        return Glow(linear(colour, strength), core * size, halo * size)

    def spot(height: float, radius: float = 0.0, angle: float = 0.0) -> Vector:
        return at[0] + radius * math.cos(angle), at[1] + height, at[2] - radius * math.sin(angle)

    match style:
        case "dome":
            for level in range(5):
                height = 0.1 + 0.55 * level
                radius = 1.15 * size * math.sqrt(1 - (height / 2.5) ** 3)
                scene.add_ring(spot(height * size), radius, glow(1.3, halo=0.3))
        case "orbit":
            for blade in range(1 + round(3 * share)):
                spin = seconds * (9 + 8 * share) + blade * 2.1
                scene.add_ring(
                    spot((0.7 + 0.3 * blade) * size), size, glow(1.8), spin=spin, sweep=3.0, tail=1.0
                )
        case "flames" | "motes":
            pace, length = (1.8, 0.7 * size) if style == "flames" else (0.7, 0.0)
            for number in range(8):
                life = (seconds * pace + number * 0.37) % 1
                x, y, z = head = spot((0.3 + 2.0 * life) * size, 0.8 * size, number * 2.4)
                scene.add_beam((x, y - length, z), head, glow(2.4 * (1 - life), 0.06, 0.36), taper=length > 0)
        case "streaks":
            for height, back in ((0.5, 1.5), (1.1, 2.1), (1.7, 1.3)):
                x, y, z = head = spot(height * size)
                tail = x - ahead[0] * back * size, y, z - ahead[2] * back * size
                scene.add_beam(tail, head, glow(2.2, 0.045), taper=1.0)
        case "ripples" | "inward":
            for number in range(3):
                life = (seconds * 1.6 + number / 3) % 1
                radius = 0.7 + (2.4 * (1 - life) if style == "inward" else 0.9 * life)
                scene.add_ring(spot(FLOOR), radius * size, glow(1.6 * math.sin(math.pi * life)), flat=True)
        case "base":
            corners = [spot(FLOOR, 1.25 * size, math.tau * (corner + 0.5) / 4) for corner in range(5)]
            for start, end in itertools.pairwise(corners):
                scene.add_beam(start, end, glow(1.5, 0.03), nearer=0.3)
        case "none":
            pass
        case _:
            assert_never(style)
