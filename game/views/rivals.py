"""What the arcade's rivals look like: in the ring, in their portraits, and at the party that ends it."""

import math

import msgspec
import numpy as np

from game.content.arcade import Rival, arcade
from game.content.body import fighter_body
from game.content.class_sheet import Look as ClassLook
from game.content.effects import effects
from game.content.figures import TICK_RATE
from game.content.poses import key_poses
from game.render.camera import Camera
from game.render.scene import Scene
from game.render.vectors import Array, rotation
from game.roster import roster
from game.views.animator import Look
from game.views.appearance import Appearance
from game.views.choreography import Choreography
from game.views.director import FOV
from game.views.easing import ease_out, ramp
from game.views.fighter import FighterModel

PARTY_SET = "batu"
GUESTS_APART = 1.45  # units


def model_of(rival: Rival, fighter_class: str | None = None) -> FighterModel:
    """In its costume, with whatever its class carries in its hands."""
    carried = roster()[fighter_class].sheet.look.parts if fighter_class else []
    parts = [*rival.costume, *(part for part in carried if part.bone in ("forearm", "hand"))]
    look = ClassLook(rival.body, rival.accent, effects().bursts.hit, build=rival.build, parts=parts)
    return FighterModel(fighter_body(), 1, look)


def in_colours_of(rival: Rival, usual: Appearance) -> Appearance:
    palette = msgspec.structs.replace(usual.palettes[1], body=rival.body, accent=rival.accent)
    return usual._replace(palettes=(usual.palettes[0], palette))


def portrait_camera(
    rival: Rival, at: Array, aspect: float, seconds: float, pan: float, lift: float
) -> Camera:
    """It closes in on Player 2's starting place, from the front and a little below."""
    arrived, size = ease_out(ramp(seconds, 0, 1.2)), max(1.0, 0.97 * rival.build[1])
    target, back = at + (0.0, 1.55 * size, 0.0), rotation(-0.3 - 0.2 * arrived, -0.04)[:, 2]
    fov = _widened(1.12 * size * max(1.0, 1.1 / aspect))
    return Camera(target + back * (7.0 - 1.2 * arrived), target, fov, aspect, lift, pan)


def _widened(factor: float) -> float:
    """A field of view that takes in so much more. To step back would put the camera in the scenery."""
    return 2 * math.degrees(math.atan(factor * math.tan(math.radians(FOV / 2))))


class Party:
    """The champion cheers in a batey, with every rival behind."""

    def __init__(self, own_class: str | None) -> None:
        body = fighter_body()
        self._choreography = Choreography(key_poses(), body.bones)
        self._champion = FighterModel(body, 0, roster()[own_class].sheet.look if own_class else None)
        self._guests = [(rival, model_of(rival)) for rival in arcade().ladder[:-1]]  # the last has left

    def scene(self, aspect: float, seconds: float, appearance: Appearance) -> Scene:
        distance = 8.5 + 3.8 * ease_out(ramp(seconds, 0, 5))
        target, back = np.array([0.0, 1.3, 0.5]), rotation(0.04 * math.sin(seconds * 0.3), -0.11)[:, 2]
        camera = Camera(
            target + back * distance, target, _widened(max(1.0, 1.75 / aspect)), aspect, lift=0.07
        )
        from game.views.scenery.diorama import diorama_of  # here, so that the launch does not wait for it

        scene, appearance = diorama_of(PARTY_SET).scene(camera, seconds), appearance._replace(markers=False)
        self._champion.draw(scene, self._cheer(0.0, 2.2, seconds), appearance, seconds)
        for number, (rival, model) in enumerate(self._guests):
            x = (number - (len(self._guests) - 1) / 2) * GUESTS_APART
            x += math.copysign(0.85, x)  # to leave the champion a gap
            look = self._cheer(x, -2.0 + 0.04 * x * x, seconds + 0.37 * number)
            model.draw(scene, look, in_colours_of(rival, appearance), seconds)
        return scene

    def _cheer(self, x: float, z: float, seconds: float) -> Look:
        pose = self._choreography.cheering(round(seconds * TICK_RATE))
        return Look(np.array([x, 0.0, z]), -0.09 * x, pose, 0.0, 0.0)
