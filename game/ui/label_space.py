"""Finds room for labels that move over a scene, so that none covers another."""

import math
from collections.abc import Iterable
from itertools import product

from game.render.overlay import Box

Point = tuple[float, float]
ANYWHERE = 1e6  # a reach; an infinite one would give boxes with no far side


def overlap(a: Box, b: Box) -> float:
    """The area that two boxes share."""
    (x, y, width, height), (left, top, across, down) = a, b
    if x >= left + across or left >= x + width or y >= top + down or top >= y + height:
        return 0.0
    across = min(x + width, left + across) - max(x, left)
    return max(0.0, across) * max(0.0, min(y + height, top + down) - max(y, top))


class LabelSpace:
    """One frame's free room: what is inside `bounds` and not `taken`. `gap` parts neighbours."""

    def __init__(self, bounds: Box, taken: Iterable[Box] = (), gap: float = 2.0) -> None:
        self.bounds, self.taken, self._gap = bounds, list(taken), gap

    def inside(self, box: Box) -> Box:
        """The box, moved as little as brings it within the bounds."""
        bounds = self.bounds
        x = max(bounds.x, min(box.x, bounds.right - box.width))
        return Box(x, max(bounds.y, min(box.y, bounds.bottom - box.height)), box.width, box.height)

    def is_free(self, box: Box) -> bool:
        return self._has_room(box, self.taken)

    def claim(self, wanted: Box, reach: float = ANYWHERE) -> Box | None:
        """Takes the free place nearest to `wanted`. Returns None if there is none within `reach`."""
        box = wanted if self.is_free(wanted) else self._nearest(wanted, reach)
        if box:
            self.taken.append(box)
        return box

    def claim_farthest(self, start: Point, way: Point, size: float, most: float) -> Box:
        """Takes the last free square on a line from `start`, at most that far along the unit `way`."""
        along = min(most, _crossing(self.bounds.inset(size / 2), start, way)[1])
        crossings = (_crossing(other.inset(-size / 2 - self._gap), start, way) for other in self.taken)
        for enters, leaves in sorted(crossings, reverse=True):
            if enters < along < leaves:
                along = enters
        box = Box.around(start[0] + along * way[0], start[1] + along * way[1], size, size)
        return self.claim(box) or self.inside(box)

    def _nearest(self, wanted: Box, reach: float) -> Box | None:
        (x, y, width, height), gap = self.inside(wanted), self._gap
        around = wanted.inset(-reach - gap)
        near = [box for box in self.taken if overlap(box, around)]
        # The nearest free place is in line with where it was asked for, or against the side of something.
        columns = [x, *(edge for box in near for edge in (box.x - width - gap, box.right + gap))]
        rows = [y, *(edge for box in near for edge in (box.y - height - gap, box.bottom + gap))]
        for move, spot in sorted((math.dist(spot, wanted[:2]), spot) for spot in product(columns, rows)):
            if move > reach:
                break
            if self._has_room(box := Box(*spot, width, height), near):
                return box
        return None

    def _has_room(self, box: Box, others: Iterable[Box]) -> bool:
        return self.inside(box) == box and not any(overlap(box, other) for other in others)


def _crossing(box: Box, start: Point, way: Point) -> tuple[float, float]:
    """How far along a line it enters the box, and leaves it. If it misses, the first is the greater."""
    spans = [
        sorted((edge - at) / (step or 1e-9) for edge in edges)
        for at, step, edges in zip(start, way, ((box.x, box.right), (box.y, box.bottom)), strict=True)
    ]
    return max(span[0] for span in spans), min(span[1] for span in spans)
