"""The climber on the rope, and the camera that goes down with them."""

import math
from collections.abc import Iterator

import numpy as np

from game.audio.speaker import Cue
from game.components.minigames.arrows import Judged
from game.components.minigames.attempt import Attempt
from game.components.minigames.rapel import Climber
from game.content.minigames.rapel import shaft
from game.modes.minigames.rapel import Rapel
from game.render.camera import Camera
from game.render.colour import linear
from game.render.scene import Glow, Scene
from game.render.vectors import Array, placement
from game.systems.minigames.arrows import tick_on_screen
from game.views.appearance import Appearance
from game.views.eased import Eased
from game.views.minigames.arrows import PANS, REMEMBERED_FOR, Echoes
from game.views.minigames.base import MiniGameView
from game.views.minigames.framing import fov_to_fit
from game.views.minigames.rapel_shaft import TOP, draw_life, draw_spray, lit_for
from game.views.person import breathing, person_of, pose_of, stance
from game.views.pose import mirrored
from game.views.scenery.diorama import diorama_of
from game.views.skeleton import BONE_ROWS

ANCHOR, LEDGE, POOL = (-0.25, TOP + 3.3, 0.0), (0.3, 0.42, 0.2), (2.6, -1.0, 1.2)
FACING_THE_WALL, FACING_US = -1.35, 0.1
PUSH_LASTS, SLIP_LASTS = 13, 22  # ticks
GRAVITY = 0.009  # units a tick, each tick
LOW_GRIP = 25
ROPE_IN_VIEW = 6.0
IN_VIEW, DISTANCE = (4.8, 5.1), 6.0
ROPE = Glow(linear("#f03010", 0.55), 0.017, 0.025)


class RapelView(MiniGameView[Rapel]):
    def __init__(self, game: Rapel) -> None:
        super().__init__(game)
        self.echoes = Echoes(game.world)
        self._poses = {name: pose_of(pose) for name, pose in shaft().poses.items()}
        self._pose, self._heading = Eased(self._poses["hang"]), Eased([FACING_THE_WALL])
        self._place, self._watched = Eased((0.0, TOP, 0.0)), Eased((0.0, TOP + 0.8, 0.0))
        self._falling_at = 0.0
        self._arrived: int | None = None
        """The tick on which they reached the ledge or the water."""

    def follow(self) -> None:
        self.echoes.follow()
        result = self.game.world.single(Attempt).result
        if result == "won":
            self._land()
        elif result == "lost":
            self._fall()
        else:
            self._descend()
        x, y, _ = self._place.now
        self._watched.chase(
            (x * bool(result), max(y, 0.0) - 0.55 * bool(result), 0.0), 0.3 if result == "lost" else 0.06
        )

    def _descend(self) -> None:
        passed = self.game.world.single(Climber).passed
        pose, out, aside = self._poses["hang"], 0.0, 0.0
        if any(judged.grade == "miss" for judged in self.echoes.within(SLIP_LASTS)):
            pose, out = self._poses["slip"], -0.15
        elif hits := self.echoes.within(PUSH_LASTS):
            way = hits[-1].way
            pose, out, aside = self._poses["push"], 1.2 if way == "up" else 0.8, -2 * PANS[way]
        elif passed % 2:
            pose = np.concatenate([pose[:-2], mirrored(pose)[-2:]])  # the feet take turns
        self._pose.chase(pose, 0.25)
        self._place.chase((out, TOP + (LEDGE[1] - TOP) * passed / shaft().prompts, aside), 0.13)

    def _land(self) -> None:
        self._place.chase(LEDGE, 0.12)
        self._heading.chase([FACING_US], 0.08)
        self._pose.chase(stance("cheer" if self._arrived else "kneel"), 0.14)
        if self._place.now[1] < LEDGE[1] + 0.05:
            self._arrive()

    def _fall(self) -> None:
        x, y, z = self._place.now
        self._heading.chase([FACING_US], 0.05)
        self._pose.chase(self._poses["float" if self._arrived else "slip"], 0.15)
        if self._arrived:
            self._place.chase((POOL[0], POOL[1] + 0.06 * math.sin(self.game.tick / 16), POOL[2]), 0.08)
            return
        self._falling_at += GRAVITY
        self._place.chase((x + (POOL[0] - x) * 0.1, y - self._falling_at, z + (POOL[2] - z) * 0.1), 1.0)
        if self._place.now[1] < POOL[1]:
            self._arrive()

    def _arrive(self) -> None:
        self._arrived = self._arrived or tick_on_screen(self.game.world)

    def cues(self) -> Iterator[Cue]:
        world, climber = self.game.world, self.game.world.single(Climber)
        for judged in world.events_of(Judged)[:1]:
            yield Cue(f"rapel_{judged.grade}", PANS[judged.way], step=(shaft().prompts - climber.passed) // 5)
            if judged.grade == "miss" and climber.grip <= LOW_GRIP:
                yield Cue("rapel_creak" if climber.grip else "rapel_fall")
        for way in self.echoes.ways_tried():
            yield Cue("rapel_clink", PANS[way])
        if self._arrived == tick_on_screen(world):
            yield Cue("rapel_land" if climber.grip else "rapel_splash")

    def scene(self, aspect: float, blend: float, seconds: float, appearance: Appearance) -> Scene:
        now, watched = tick_on_screen(self.game.world) + blend, self._watched.at(blend)
        depth = min(1.0, max(0.0, 1 - float(watched[1]) / TOP))
        scene = diorama_of("rapel").scene(self._camera(aspect, watched, now, appearance), seconds)
        scene.environment = lit_for(scene.environment, depth)
        draw_life(scene, float(watched[1]))
        place, pose = self._place.at(blend), breathing(self._pose.at(blend), seconds)
        climber = person_of(self.game.setup.hero, "rapel_gear")
        bones = climber.draw(
            scene, place, float(self._heading.at(blend)[0]), pose, light=linear("#ffe0c0", 0.01)
        )
        self._draw_rope(scene, bones)
        lamp = (bones[BONE_ROWS["head"][0]] @ placement((0.0, 0.43, 0.36)))[:3, 3]
        scene.add_orb(lamp, Glow(linear("#fff0c0", 0.3 + depth), 0.025, 0.14), nearer=0.3)
        scene.add_light(np.add(lamp, (0.2, -0.3, 1.4)), linear("#ffe6c4", 7 * math.sqrt(depth)), 7.0)
        self._draw_sprays(scene, place, now)
        return scene

    def _camera(self, aspect: float, watched: Array, now: float, appearance: Appearance) -> Camera:
        fov = fov_to_fit(*IN_VIEW, DISTANCE, aspect)
        misses = [now - tick for judged, tick in self.echoes.recent if judged.grade == "miss"]
        jolt = appearance.shake * sum(0.09 * math.sin(1.3 * age) * 0.87**age for age in misses[-1:])
        target = np.add(watched, (0.6, 0.75 + jolt, 0.0))
        return Camera(
            np.add(target, (-0.2, 0.3 + 2.2 * (1 - float(watched[1]) / TOP), DISTANCE)), target, fov, aspect
        )

    def _draw_rope(self, scene: Scene, bones: Array) -> None:
        # Only the length in view: a beam that reaches behind the camera is not drawn.
        height = float(scene.camera.target[1])
        top = (ANCHOR[0], min(ANCHOR[1], height + ROPE_IN_VIEW), 0.0)
        if self.game.world.single(Attempt).result:
            scene.add_beam(top, (ANCHOR[0], LEDGE[1], 0.0), ROPE)
            return
        brake, guide = (bones[row, :3, 3] for row in BONE_ROWS["hand"])
        harness = (bones[BONE_ROWS["hips"][0]] @ placement((0.0, 0.05, 0.22)))[:3, 3]
        tail = (0.3 + 0.1 * math.sin(scene.seconds), max(LEDGE[1], brake[1] - 9), 0.2)
        for start, end in ((top, guide), (guide, harness), (harness, brake), (brake, tail)):
            scene.add_beam(start, end, ROPE)

    def _draw_sprays(self, scene: Scene, place: Array, now: float) -> None:
        for judged, tick in self.echoes.recent:
            colour = {"perfect": "#ffe066", "good": "#d8c8a8", "miss": "#ff6a5a"}[judged.grade]
            draw_spray(scene, (-0.65, place[1] + 0.7, 0.4), (now - tick) / REMEMBERED_FOR, colour, 0.9)
        if self._arrived and self.game.world.single(Attempt).result == "lost":
            age = (now - self._arrived) / 50
            draw_spray(scene, (POOL[0], 0.1, POOL[2]), age, "#b8f4ff", 1.9)
            for ripple in (age / 3 % 1, (age / 3 + 0.5) % 1):
                glow = Glow(linear("#b8f4ff", 0.8 * (1 - ripple)), 0.015, 0.08)
                scene.add_ring((POOL[0], 0.1, POOL[2]), 0.4 + 1.6 * ripple, glow, flat=True)
