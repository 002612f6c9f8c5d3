"""Where each mode draws its entities, so that a click can find one."""

from collections.abc import Callable
from typing import Any

import numpy as np

from game.components import Transform
from game.components.minigames import batu, buceo, cemi, espadas, programacion
from game.components.story.places import Walker
from game.engine.component import Entity
from game.engine.simulation import Simulation
from game.modes.coliseum import Coliseum
from game.render.camera import Camera
from game.render.overlay import Box, Overlay
from game.views.minigames.batu.figure import METRE
from game.views.minigames.buceo.rock import point_at
from game.views.minigames.programacion_tank import place_of

PERSON, THING = 2.0, 0.6  # heights, in scene units

# The foot of a body with each component, and its height.
SHAPES: dict[type[Any], Callable[[Any], tuple[Any, float]]] = {
    Transform: lambda body: ((body.x, -0.2, body.z), 2.7),
    Walker: lambda body: ((body.x, body.y, body.z), PERSON),
    batu.Athlete: lambda body: ((body.x / METRE, body.y / METRE, 0), PERSON),
    batu.Ball: lambda body: ((body.x / METRE, body.y / METRE - THING / 2, 0), THING),
    buceo.Position: lambda body: (point_at(body.x, body.depth) - (0, PERSON / 2, 0), PERSON),
    cemi.Hero: lambda body: ((body.x, 0, body.z), PERSON),
    cemi.Spirit: lambda body: ((body.x, 0, body.z), 1.5 * PERSON),
    cemi.Flight: lambda body: ((body.x, THING, body.z), THING),
    espadas.Fencer: lambda body: ((body.x, 0, 0), PERSON),
    programacion.Robot: lambda body: (place_of(body.berth.cell, 0), THING),
}


def outlines(simulation: Simulation, camera: Camera, overlay: Overlay) -> dict[Entity, Box]:
    """A box round each body that is in front of the camera, in layout units."""
    rows = [
        (entity, *shape(body))
        for kind, shape in SHAPES.items()
        for entity, body in simulation.world.query(kind)
    ]
    if not rows:
        return {}
    entities, places, heights = map(np.array, zip(*rows, strict=True))
    feet = places / (simulation.kit.shared.duel.px_a_unit if isinstance(simulation, Coliseum) else 1)
    ahead = (feet - camera.eye) @ (camera.target - camera.eye) > 0
    ends = np.stack([feet, feet + np.outer(heights, (0, 1, 0))], axis=1)[ahead]
    points = camera.project(ends) * (overlay.width, overlay.height)
    sizes = np.maximum(24, 1.15 * np.abs(points[:, 0, 1] - points[:, 1, 1]))
    return {
        entity: Box.around(x, y, 0.7 * size, size)
        for entity, (x, y), size in zip(
            entities[ahead].tolist(), points.mean(axis=1).tolist(), sizes.tolist(), strict=True
        )
    }
