"""A prop that moves about: a creature, a tool, a find."""

import math
from functools import lru_cache

import numpy as np

from game.content.scenery import Catalogue, Limb, props
from game.render.colour import BLACK, Rgb
from game.render.scene import Scene
from game.render.vectors import Array, placement, rotation
from game.views.scenery.building import build_pieces, models_of

KEPT = 48  # puppets: those of two or three places
STILL = 0.002  # of the whole swing


class Puppet:
    def __init__(self, name: str, colour: str | None, catalogue: Catalogue = props) -> None:
        prop = catalogue()[name]
        parts = [prop.pieces, *(limb.pieces for limb in prop.limbs)]
        body, *limbs = (build_pieces(each, colour or prop.colour, catalogue).triangles for each in parts)
        self._limbs = [(limb, models_of(built)) for limb, built in zip(prop.limbs, limbs, strict=True)]
        legs = [built for limb, built in zip(prop.limbs, limbs, strict=True) if limb.walks]
        self._body = models_of(body)
        self._at_rest = models_of(np.concatenate([body, *legs])) if legs else self._body  # in one draw call

    def draw(self, scene: Scene, matrix: Array, *, moving: float = 0.0, light: Rgb = BLACK) -> None:
        """`moving`, 0 to 1, is how far the limbs that walk swing."""
        red, green, blue = scene.lamplight_at(matrix[:3, 3].tolist())
        light, is_moving = (light[0] + red, light[1] + green, light[2] + blue), moving > STILL
        for each in self._body if is_moving else self._at_rest:
            scene.add_model(each, matrix, light)
        for limb, models in self._limbs:
            if is_moving or not limb.walks:
                swing = math.sin(math.tau * (limb.rate * scene.seconds + limb.phase))
                swung = matrix @ _swung(limb, swing * moving if limb.walks else swing)
                for each in models:
                    scene.add_model(each, swung, light)


def _swung(limb: Limb, swing: float) -> Array:
    turn = rotation(*[math.radians(degrees * swing) for degrees in limb.swing])
    return placement(limb.pivot - turn @ limb.pivot, turn=turn)


@lru_cache(maxsize=KEPT)
def puppet_of(name: str, colour: str | None = None) -> Puppet:
    return Puppet(name, colour)
