"""A prop that moves about: a creature, a tool, a find."""

import math
from functools import cache

import numpy as np

from game.content.scenery import Catalogue, props
from game.render.colour import BLACK, Rgb
from game.render.scene import Scene
from game.render.vectors import Array, placement, rotation
from game.views.scenery.building import build_pieces, models_of


class Puppet:
    def __init__(self, name: str, colour: str | None, catalogue: Catalogue = props) -> None:
        prop = catalogue()[name]
        self._body = models_of(build_pieces(prop.pieces, colour or prop.colour, catalogue).triangles)
        self._limbs = [
            (limb, models_of(build_pieces(limb.pieces, colour or prop.colour, catalogue).triangles))
            for limb in prop.limbs
        ]

    def draw(self, scene: Scene, matrix: Array, *, moving: float = 0.0, light: Rgb = BLACK) -> None:
        """`moving`, 0 to 1, is how far the limbs that walk swing."""
        red, green, blue = np.add(light, scene.lamplight_at(matrix[:3, 3])).tolist()
        for each in self._body:
            scene.add_model(each, matrix, (red, green, blue))
        for limb, models in self._limbs:
            swing = math.sin(math.tau * (limb.rate * scene.seconds + limb.phase)) * (
                moving if limb.walks else 1
            )
            turn = rotation(*(math.radians(degrees * swing) for degrees in limb.swing))
            swung = matrix @ placement(limb.pivot - turn @ limb.pivot, turn=turn)
            for each in models:
                scene.add_model(each, swung, (red, green, blue))


@cache
def puppet_of(name: str, colour: str | None = None) -> Puppet:
    return Puppet(name, colour)
