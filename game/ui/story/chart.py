"""Draws the island flat, in the middle of a box."""

from typing import NamedTuple

from game.content.scenery import Spot
from game.render.colour import rgba
from game.render.overlay import Box, Overlay
from game.ui import theme
from game.ui.cached import draw_cached
from game.views.story.relief import STEP, island_relief

SEA = rgba("#0a2038")
LAND = [rgba(colour) for colour in ("#123c5c", "#9a9572", "#2c5148", "#3d6754", "#5d7f66")]
OVERLAP = 1.8  # how many lines each strip covers, for a smooth coast


class Chart(NamedTuple):
    box: Box

    @property
    def scale(self) -> float:
        """Layout units to one of the island's."""
        west, north, east, south = island_relief().bounds
        return min(self.box.width / (east - west), self.box.height / (south - north))

    def point_of(self, spot: Spot) -> tuple[float, float]:
        (west, north, east, south), (x, y), scale = island_relief().bounds, self.box.centre, self.scale
        return x + (spot[0] - (west + east) / 2) * scale, y + (spot[1] - (north + south) / 2) * scale

    def draw(self, overlay: Overlay) -> None:
        overlay.add_shape(self.box, SEA, radius=10, border=theme.EDGE)
        draw_cached(overlay, _draw_land, self)


def _draw_land(overlay: Overlay, chart: Chart) -> None:
    thickness, within = OVERLAP * STEP * chart.scale, chart.box.inset(6)
    for colour, strips in zip(LAND, island_relief().layers, strict=True):
        for west, east, z in strips:
            left, y = chart.point_of((west, z))
            left, right = max(left, within.x), min(left + (east - west) * chart.scale, within.right)
            if within.y < y < within.bottom and right - left > thickness / 2:
                strip = Box(left, y - thickness / 2, right - left, thickness)
                overlay.add_shape(strip, colour, radius=min(thickness, strip.width) / 2)
