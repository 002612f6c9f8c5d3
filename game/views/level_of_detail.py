"""Chooses how much to draw of each body in a crowd, by how large it is in the picture."""

import math

import numpy as np
from numpy.typing import NDArray

from game.render.camera import Camera
from game.render.vectors import Array, cross, unit
from game.views.figurines import Detail

UNSEEN = -1
FAR_BELOW, DISTANT_BELOW = 17, 10  # pixels to a scene unit; a body is one and a half units tall
MARGIN = 4.0  # scene units outside the picture, from which a lance or a shadow could still reach it
WIDER = 2.5  # the window goes on beside the picture, under the inspector's column


def details_at(places: Array, camera: Camera, pixel_height: int) -> NDArray[np.integer]:
    """For a body at each place: a `Detail` from COARSE down, or UNSEEN if it is out of the picture."""
    ahead = unit(camera.target - camera.eye)
    right = unit(np.array([-ahead[2], 0.0, ahead[0]]))
    depth, across, up = np.array([ahead, right, cross(right, ahead)]) @ (places - camera.eye).T
    half = depth * math.tan(math.radians(camera.fov / 2))  # of the picture's height, at each depth
    is_seen = np.abs(up + camera.lift * half) < half + MARGIN
    is_seen &= np.abs(across) < half * camera.aspect * WIDER + MARGIN
    span = 2 * half / pixel_height  # of a pixel
    return np.where(is_seen, Detail.COARSE + (span * FAR_BELOW > 1) + (span * DISTANT_BELOW > 1), UNSEEN)
