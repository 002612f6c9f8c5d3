"""Finds room for labels that move over a scene, so that none covers another."""

from collections.abc import Iterable

from game.render.overlay import Box

GAP = 2.0


def overlap(a: Box, b: Box) -> float:
    """The area that two boxes share."""
    (x, y, width, height), (left, top, across, down) = a, b
    if x >= left + across or left >= x + width or y >= top + down or top >= y + height:
        return 0.0
    across = min(x + width, left + across) - max(x, left)
    return max(0.0, across) * max(0.0, min(y + height, top + down) - max(y, top))


class LabelSpace:
    """One frame's free room: what is inside `bounds` and not `taken`."""

    def __init__(self, bounds: Box, taken: Iterable[Box] = ()) -> None:
        self.bounds, self.taken = bounds, list(taken)

    def inside(self, box: Box) -> Box:
        """The box, moved as little as brings it within the bounds."""
        bounds = self.bounds
        x = max(bounds.x, min(box.x, bounds.right - box.width))
        return Box(x, max(bounds.y, min(box.y, bounds.bottom - box.height)), box.width, box.height)

    def is_free(self, box: Box) -> bool:
        return self.inside(box) == box and not any(overlap(box, other) for other in self.taken)

    def claim(self, wanted: Box, reach: float) -> Box | None:
        """Takes the free place nearest to `wanted`. Returns None if there is none within `reach`."""
        if self.is_free(wanted):
            self.taken.append(wanted)
            return wanted
        x, y, width, height = wanted
        around = wanted.inset(-reach)
        near = [box for box in self.taken if overlap(box, around)]
        # The nearest free place is where it was asked for, or against the side of something.
        columns = [x, *(edge for box in near for edge in (box.x - width - GAP, box.right + GAP))]
        rows = [y, *(edge for box in near for edge in (box.y - height - GAP, box.bottom + GAP))]
        moves = sorted(((left - x) ** 2 + (top - y) ** 2, left, top) for left in columns for top in rows)
        for squared, left, top in moves:
            if squared > reach * reach:
                break
            box = Box(left, top, width, height)
            if self.inside(box) == box and not any(overlap(box, other) for other in near):
                self.taken.append(box)
                return box
        return None
