"""Finds room in the picture for a label or an arrow, clear of what is there already."""

import itertools
import math
from collections.abc import Iterable

from game.render.overlay import Box

Point = tuple[float, float]
GAP = 4  # between neighbours


class FreeSpace:
    """It is made for one frame."""

    def __init__(self, window: Box, taken: Iterable[Box]) -> None:
        self._window, self._taken = window.inset(GAP), list(taken)

    def take(self, box: Box) -> None:
        self._taken.append(box)

    def is_free(self, box: Box) -> bool:
        return self._has_room(*box)

    def nearest(self, wanted: Box, within: float = math.inf) -> Box | None:
        """Returns the free box of that size that is the shortest move away, if the move is `within` that."""
        start, (x, y, width, height) = wanted[:2], self._inside(wanted)
        xs, ys = [x], [y]
        if not self._has_room(x, y, width, height):
            for left, top, wide, high in self._taken:
                xs += [edge for edge in (left - width - GAP, left + wide + GAP) if abs(edge - x) <= within]
                ys += [edge for edge in (top - height - GAP, top + high + GAP) if abs(edge - y) <= within]
        for move, spot in sorted([(math.dist(spot, start), spot) for spot in itertools.product(xs, ys)]):
            if move <= within and self._has_room(*spot, width, height):
                return Box(*spot, width, height)
        return None

    def farthest(self, start: Point, way: Point, size: float, most: float) -> Box:
        """Returns the last free square on a line from `start`, at most that far along the unit `way`."""
        along = min(most, _crossing(self._window.inset(size / 2), start, way)[1])
        crossings = (_crossing(other.inset(-size / 2 - GAP), start, way) for other in self._taken)
        for enters, leaves in sorted(crossings, reverse=True):
            if enters < along < leaves:
                along = enters
        box = Box.around(start[0] + along * way[0], start[1] + along * way[1], size, size)
        return self.nearest(box) or self._inside(box)

    def _inside(self, box: Box) -> Box:
        (x, y, width, height), window = box, self._window
        x, y = min(x, window.right - width), min(y, window.bottom - height)
        return Box(max(window.x, x), max(window.y, y), width, height)

    def _has_room(self, x: float, y: float, width: float, height: float) -> bool:
        for left, top, wide, high in self._taken:
            if x < left + wide and left < x + width and y < top + high and top < y + height:
                return False
        return self._inside(box := Box(x, y, width, height)) == box


def _crossing(box: Box, start: Point, way: Point) -> tuple[float, float]:
    """How far along a line it enters the box, and leaves it. If it misses, the first is the greater."""
    spans = [
        sorted((edge - at) / (step or 1e-9) for edge in edges)
        for at, step, edges in zip(start, way, ((box.x, box.right), (box.y, box.bottom)), strict=True)
    ]
    return max(span[0] for span in spans), min(span[1] for span in spans)
