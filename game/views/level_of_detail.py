"""Chooses how much to draw of each body in a crowd, by how large it is in the picture."""

import math

import numpy as np
from numpy.typing import NDArray

from game.render.camera import Camera
from game.render.vectors import Array, cross, unit
from game.views.figurines import Detail

UNSEEN = -1
DISTANT_BELOW = 11  # pixels to a scene unit
MARGIN = 4.0  # scene units outside the picture, from which a lance or a shadow could still reach it
WIDER = 2.5  # the window goes on beside the picture, under the inspector's column


def details_at(places: Array, camera: Camera, pixel_height: int) -> NDArray[np.integer]:
    """For a body at each place: COARSE, DISTANT, or UNSEEN if it is out of the picture."""
    ahead = unit(camera.target - camera.eye)
    right = unit(np.array([-ahead[2], 0.0, ahead[0]]))
    depth, across, up = np.array([ahead, right, cross(right, ahead)]) @ (places - camera.eye).T
    half = depth * math.tan(math.radians(camera.fov / 2))  # of the picture's height, at each depth
    is_seen = np.abs(up + camera.lift * half) < half + MARGIN
    is_seen &= np.abs(across) < half * camera.aspect * WIDER + MARGIN
    is_distant = pixel_height < DISTANT_BELOW * 2 * half
    return np.where(is_seen, np.where(is_distant, Detail.DISTANT, Detail.COARSE), UNSEEN)
