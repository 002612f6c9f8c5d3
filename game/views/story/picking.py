"""Finds what lies under a point of the story's picture."""

import numpy as np

from game.components.story.places import Presence, Walker
from game.content.story.course import course_of
from game.modes.adventure import Adventure
from game.players.story.click_walk import Destination
from game.render.camera import Camera
from game.render.vectors import Array, cross, unit
from game.views.story.cast import height_of

STEP, FARTHEST = 0.1, 120.0  # units along the line of sight
AIM = 0.005  # radians by which a click may miss the ball round a thing


def destination_at(
    story: Adventure, camera: Camera, point: tuple[float, float], thing: str | None = None
) -> Destination | None:
    """Return the given `thing`, or else what is usable or the ground at a point of `Camera.project`."""
    sight, misses = _line_of_sight(camera, *point), {}
    for _, presence, body in story.world.query(Presence, Walker):
        found, here = story.place.things[presence.thing], Destination(body.x, body.z, presence.thing)
        if presence.thing == thing:
            return here
        if (found.script or found.action) and not presence.hidden:
            radius = height_of(found) / 2
            to_middle = np.subtract((body.x, body.y + radius, body.z), camera.eye)
            misses[here] = float(
                (np.linalg.norm(cross(to_middle, sight)) - radius) / np.linalg.norm(to_middle)
            )
    if misses and min(misses.values()) < AIM:
        return min(misses, key=misses.__getitem__)
    course = course_of(story.place_name)
    for x, y, z in (camera.eye + np.outer(np.arange(0, FARTHEST, STEP), sight)).tolist():
        if y < max(course.terrain.height_at(x, z), course.water_level):
            return Destination(*course.kept_inside(x, z))
    return None


def _line_of_sight(camera: Camera, across: float, down: float) -> Array:
    point = np.array([2 * across - 1, 1 - 2 * down, 0.0, 1.0]) @ np.linalg.inv(camera.view_projection)
    return unit(point[:3] / point[3] - camera.eye)
