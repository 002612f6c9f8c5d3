"""The small map from which a dive is planned."""

from collections.abc import Iterator
from functools import cache

import numpy as np

from game.components.minigames.buceo import AirPocket, Find, Position
from game.content.icons import SIDE, Stroke
from game.content.minigames.buceo import Place, Stretch, cenote, stretches
from game.engine.world import World
from game.render.colour import Rgba, rgba
from game.render.overlay import Box, Overlay
from game.render.stencil import Stencil
from game.systems.minigames.buceo import diver_position
from game.ui import theme

WATER, AIR = rgba("#1f5f7c"), rgba("#bff2ff")
PADDING, ARROWS_A_CURRENT, LARGEST_MARK = 12, 5, 26
HEADROOM, PASSAGE = 20, 125  # px: left above depth 0; how wide every passage is drawn


@cache
def _extent() -> tuple[float, float]:
    """The cave's width and depth, in px."""
    width, depth = np.max([np.add(place, each.radius) for each in stretches() for place in each[:2]], axis=0)
    return float(width), float(depth)


def _tour(start: Place, unwalked: list[Stretch]) -> Iterator[Place]:
    """Along every stretch that can be reached, and back."""
    yield start
    while stretch := next((each for each in unwalked if start in (each.start, each.end)), None):
        unwalked.remove(stretch)
        yield from _tour(stretch.end if stretch.start == start else stretch.start, unwalked)
        yield start


@cache
def _outline() -> Stroke:
    """The whole cave as one line of an icon, since each stroke costs as much to draw as the map is large."""
    scale, tour = SIDE / _extent()[0], _tour(stretches()[0].start, list(stretches()))
    return Stroke(
        line=tuple((x * scale, (depth + HEADROOM) * scale) for x, depth in tour), width=PASSAGE * scale
    )


def height_of_map(width: float) -> float:
    return (width - 2 * PADDING) * _extent()[1] / _extent()[0] + 2 * PADDING + 4


def draw_map(overlay: Overlay, box: Box, world: World) -> None:
    inside, cave = box.inset(PADDING), cenote()
    scale, size = inside.width / _extent()[0], min(inside.width / 16, LARGEST_MARK)

    def mark(icon: str, x: float, depth: float, share: float, ink: Rgba, turn: int = 0) -> None:
        overlay.add_icon(
            icon, inside.x + x * scale, inside.y + (depth + HEADROOM) * scale, size * share, ink, turn=turn
        )

    pixels = round(inside.width * overlay.scale)
    square = Box(round(inside.x * overlay.scale), round(inside.y * overlay.scale), pixels, pixels)
    overlay.stencils.append((Stencil(_outline(), pixels, 0), square, WATER))
    for current in cave.currents:
        for number in range(ARROWS_A_CURRENT):
            x = current.left + (current.right - current.left) * (number + 0.5) / ARROWS_A_CURRENT
            mark("arrow", x, current.depth, 0.55, theme.faint(AIR, 0.6), 90 if current.push > 0 else 270)
    for _, _, at in world.query(AirPocket, Position):
        mark("buceo_air", at.x, at.depth, 1.0, AIR)
    for _, find, at in world.query(Find, Position):
        mark(f"buceo_{find.name}", at.x, at.depth - 40, 1.1, theme.GOLD)
    mark("buceo_basket", *cave.basket, 1.0, theme.TEXT if world.query(Find) else theme.GOLD)
    at = diver_position(world)
    mark("buceo_diver", at.x, at.depth, 0.85, theme.WHITE)
