"""Glowing lines for the lab's apparatus."""

from itertools import pairwise

from game.content.icons import SIDE, icons
from game.render.scene import Glow, Scene
from game.render.vectors import Vector


def draw_neon(scene: Scene, icon: str, at: Vector, size: float, glow: Glow) -> None:
    """An icon's lines, upright and facing +Z."""
    (x, y, z), scale = at, size / SIDE
    for stroke in icons()[icon]:
        points = [
            (x + (across - SIDE / 2) * scale, y - (down - SIDE / 2) * scale, z)
            for across, down in stroke.line
        ]
        for tail, head in pairwise(points):
            scene.add_beam(tail, head, glow)
