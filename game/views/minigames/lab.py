"""What the lab's three views share: the camera, the people, and how a stage's end looks and sounds."""

import math
from collections.abc import Iterator
from typing import ClassVar, NamedTuple, TypeVar

import numpy as np

from game.audio.speaker import Cue
from game.components.minigames.attempt import Attempt
from game.components.minigames.lab import LastSeconds, StageBegan, StageCleared, TimeRanOut
from game.content.people import wardrobe
from game.content.story_controls import STORY_RATE
from game.engine.component import Event
from game.modes.minigames.lab import LabGame
from game.render.camera import Camera
from game.render.overlay import LAYOUT_SIZE
from game.render.scene import Scene
from game.render.vectors import Array, Vector, rotation
from game.views.easing import ramp, smooth
from game.views.minigames.base import MiniGameView
from game.views.person import SCALE, breathing, person_of, stance
from game.views.pose import HIPS, mix

Game = TypeVar("Game", bound=LabGame)

FOV = 26.0
BURST_LASTS, LONG_AGO = 0.6, 1e6  # seconds


class Shot(NamedTuple):
    """What must be in view: its middle, and its size as seen from a yaw and a pitch, in degrees."""

    middle: Vector
    width: float
    height: float
    yaw: float
    pitch: float


class Margins(NamedTuple):
    """What the HUD covers, in its own units."""

    top: float = 92.0
    bottom: float = 76.0
    left: float = 0.0


class LabView(MiniGameView[Game]):
    shot: ClassVar[Shot]

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.hud_scale = 1.0
        self._last_seen: dict[type[Event], int] = {}

    def follow(self) -> None:
        for event in self.game.world.events:
            self._last_seen[type(event)] = self.game.tick

    def since(self, kind: type[Event], blend: float) -> float:
        """Seconds since the latest event of a kind."""
        return (
            (self.game.tick - self._last_seen[kind] + blend) / STORY_RATE
            if kind in self._last_seen
            else LONG_AGO
        )

    def cues(self) -> Iterator[Cue]:
        for event in self.game.world.events:
            match event:
                case StageCleared():
                    yield Cue("lab_cleared", step=self.game.progress.stage)
                case StageBegan():
                    yield Cue("lab_next")
                case LastSeconds(left):
                    yield Cue("last_seconds", step=9 - left)
                case TimeRanOut():
                    yield Cue("time_up")
                case _ if cue := self.cue_for(event):
                    yield cue

    def cue_for(self, event: Event) -> Cue | None:
        raise NotImplementedError

    def margins(self, aspect: float) -> Margins:
        return Margins()

    def camera(self, aspect: float, shake: float = 0.0) -> Camera:
        """As near as keeps the shot clear of the HUD."""
        shot, window = self.shot, LAYOUT_SIZE * max(1.0, 1 / aspect)
        window /= min(self.hud_scale, max(1.0, aspect))
        top, bottom, left = (margin / window for margin in self.margins(aspect))
        height = max(shot.height / (1 - top - bottom), shot.width / (aspect - left))
        turn = rotation(math.radians(shot.yaw), -math.radians(shot.pitch))
        target = turn @ (shake - left * height / 2, 0.0, 0.0) + shot.middle
        eye = target + turn[:, 2] * height / 2 / math.tan(math.radians(FOV / 2))
        return Camera(eye, target, FOV, aspect, lift=bottom - top)

    def draw_person(
        self, scene: Scene, costume: str, at: Vector, heading: float, pose: Array, blend: float
    ) -> Array:
        """In `pose`, unless there is a stage to cheer or a defeat to mourn. Returns the bones."""
        cheered, share = self.since(StageCleared, blend), 0.0
        if self.game.world.single(Attempt).result == "lost":
            share = smooth(ramp(self.since(TimeRanOut, blend), 0.1, 0.7))
            pose = mix(pose, stance("downcast"), share)
        elif cheered < LONG_AGO:
            is_over = not self.game.progress.cleared
            share = smooth(ramp(cheered, 0.05, 0.3)) * (
                1 - is_over * ramp(self.since(StageBegan, blend), 0, 0.15)
            )
            pose = mix(pose, stance("cheer"), share)
            hop = math.sin(9 * cheered + at[0])
            pose[HIPS, 1] += 0.12 * share * min(0.0, hop)
            at = np.add(at, (0.0, 0.12 * share * max(0.0, hop), 0.0))
        pose = breathing(pose, scene.seconds + at[0])
        return person_of(costume).draw(scene, at, heading * (1 - 0.7 * share), pose, floor=0.012)

    def reach(self, at: Vector, heading: float, point: Vector) -> Array:
        """A point of the world, as a place for the hand of the hero who stands there."""
        width, height = wardrobe().costumes[self.game.setup.hero].build
        return np.asarray(
            np.subtract(point, at) @ rotation(heading) / (SCALE * np.array([width, height, width]))
        )
