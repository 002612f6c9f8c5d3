"""Fits a camera to a window of any shape."""

import math


def fov_to_fit(width: float, height: float, distance: float, aspect: float) -> float:
    """The narrowest field of view, in degrees, that shows so much at that distance."""
    return math.degrees(2 * math.atan(max(height, width / aspect) / 2 / distance))
