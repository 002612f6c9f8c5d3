"""Puts the cave, the diver and the finds together, and gives each happening its sound."""

import math
import random
from collections.abc import Iterator

import numpy as np

from game.audio.speaker import Cue
from game.components.minigames.attempt import Attempt
from game.components.minigames.buceo import (
    AirPocket,
    Diver,
    Find,
    Happened,
    Happening,
    Position,
    Stalactite,
    Vitals,
)
from game.content.minigames.buceo import cenote
from game.content.story_controls import STORY_RATE, story_ticks
from game.modes.minigames.buceo import Buceo
from game.render.camera import Camera
from game.render.colour import linear
from game.render.scene import Glow, Scene
from game.render.vectors import Array, placement, rotation
from game.systems.minigames.buceo import diver_position
from game.views.appearance import Appearance
from game.views.eased import Eased
from game.views.easing import ramp, smooth
from game.views.minigames.base import MiniGameView
from game.views.minigames.buceo import water
from game.views.minigames.buceo.diver import DiverFigure
from game.views.minigames.buceo.rock import PX, cave_models, point_at
from game.views.minigames.buceo.water import AIR, FACING, GOLD, GRIT, Speck
from game.views.scenery.diorama import diorama_of
from game.views.scenery.puppet import puppet_of

FOV, LOOKS_AHEAD = 30.0, 0.9  # degrees; seconds
EXHALES_EVERY = 170  # ticks
BURSTS: dict[Happening, tuple[str, int]] = {
    "breath": (AIR, 22),
    "find": (GOLD, 22),
    "loaded": (GOLD, 30),
    "sprint": (AIR, 5),
    "choke": (AIR, 4),
    "crack": (GRIT, 5),
    "struck": (GRIT, 12),
    "shatter": (GRIT, 9),
}


class BuceoView(MiniGameView[Buceo]):
    def __init__(self, game: Buceo) -> None:
        super().__init__(game)
        self._diver, self._chance = DiverFigure(game.world, game.setup.hero), random.Random(0)
        self._watched = Eased(self._diver.place(1.0))
        self._specks: list[Speck] = []
        self._jolt, self._push, self._is_swept = 0.0, 0.0, False
        self.news: tuple[int, Happening] | None = None
        """The tick of the latest find or breath, and which it was."""

    def follow(self) -> None:
        world, tick = self.game.world, self.game.tick
        self._diver.follow()
        diver, at, position = world.single(Diver), self._diver.place(1.0), diver_position(world)
        push = cenote().push_at(position.x, position.depth)
        self._push, self._is_swept = push, bool(push and not self._push)
        ahead = at + point_at(diver.across + push, 0.5 * diver.down) * LOOKS_AHEAD
        self._watched.chase(ahead, 0.06)
        self._jolt *= 0.88
        self._specks = [speck for speck in self._specks if tick - speck.born < water.SPECK_LASTS]
        if tick % 5 == 0 and world.single(Vitals).oxygen and (diver.sprinting or tick % EXHALES_EVERY < 25):
            self._scatter(at + point_at(0.4 * diver.across, -15), AIR, 1, 0.2)
        for event in world.events_of(Happened):
            if event.what in BURSTS:
                colour, many = BURSTS[event.what]
                self._scatter(point_at(event.x, event.depth), colour, many, 0.3 + many / 16)
            if event.what in ("find", "breath"):
                self.news = tick, event.what
            elif event.what == "struck":
                self._jolt = 0.2

    def _scatter(self, at: Array, colour: str, many: int, reach: float) -> None:
        for _ in range(many):
            flung = np.array([self._chance.gauss(0, reach / 2), self._chance.gauss(0, reach / 2), 0.3])
            self._specks.append(Speck(self.game.tick, at, flung, colour))

    def cues(self) -> Iterator[Cue]:
        world = self.game.world
        for event in world.events_of(Happened):
            step = len(world.single(Diver).carried) - 1 if event.what == "find" else 0
            yield Cue(f"buceo_{event.what}", (event.x - diver_position(world).x) / 300, step)
        if self._is_swept:
            yield Cue("buceo_current", math.copysign(0.4, self._push))
        if self.game.tick % EXHALES_EVERY == 1 and world.single(Vitals).oxygen:
            yield Cue("buceo_exhale")

    def scene(self, aspect: float, blend: float, seconds: float, appearance: Appearance) -> Scene:
        closer = smooth(ramp(self._diver.since_end + blend, 0, 100))
        target = self._watched.at(blend)
        target[:2] += appearance.shake * self._jolt * math.sin(50 * seconds), 0.5 - 0.9 * closer
        eye = target + np.array([0, 0.06, 1]) * max(15.0, 19 / aspect) * (1 - 0.25 * closer)
        scene = diorama_of("buceo").scene(Camera(eye, target, FOV, aspect), seconds)
        for each in cave_models():
            scene.add_model(each)
        for draw in (water.draw_daylight, water.draw_silt, water.draw_currents, water.draw_fish):
            draw(scene)
        self._draw_basket(scene)
        self._draw_finds(scene)
        self._draw_stalactites(scene, blend)
        for _, _, pocket in self.game.world.query(AirPocket, Position):
            if water.is_in_view(scene, at := point_at(pocket.x, pocket.depth)):
                water.draw_pocket(scene, at)
        self._diver.draw(scene, blend, appearance.flashing)
        for speck in self._specks:
            water.draw_speck(scene, speck, self.game.tick - speck.born + blend)
        return scene

    def _draw_basket(self, scene: Scene) -> None:
        world, at = self.game.world, point_at(*cenote().basket, -0.4)
        if not water.is_in_view(scene, at):
            return
        at[1] += 0.05 * math.sin(scene.seconds) - 0.6 + 0.6 * smooth(ramp(self._diver.since_end, 40, 200))
        puppet_of("buceo_basket").draw(scene, placement(at), light=(0.5, 0.5, 0.4))
        if world.single(Attempt).result == "won":
            for number, name in enumerate(world.single(Diver).carried):
                matrix = placement(
                    at + np.array([0.55 * (number - 1), 0.3, 0.1]), (0.7, 0.7, 0.7), rotation(0.3)
                )
                puppet_of(name).draw(scene, matrix, light=(0.9, 0.8, 0.5))
        elif not world.query(Find):
            glow = Glow(linear(GOLD, 2), 0.03, 0.2)
            scene.add_ring(
                at + np.array([0, 0.5, 0.6]), 1.3, glow, axis=FACING, dashes=12, spin=scene.seconds
            )

    def _draw_finds(self, scene: Scene) -> None:
        for _, find, place in self.game.world.query(Find, Position):
            if water.is_in_view(scene, at := point_at(place.x, place.depth)):
                stands = placement(at - (0, 0.68, 0), (1.25, 1.25, 1.25), rotation(0.6))
                puppet_of(find.name).draw(scene, stands, light=(0.7, 0.55, 0.3))
                scene.add_orb(
                    at - (0, 0, 0.7), Glow(linear(GOLD, 1 + 0.2 * math.sin(2 * scene.seconds)), 0.0, 1.8)
                )
                scene.add_light(at + np.array([0, 0.8, 1]), linear(GOLD, 3), 4)
                for number in range(5):
                    rise = (0.3 * scene.seconds + number / 5) % 1
                    mote = at + np.array([0.8 * math.sin(2.4 * number), 1.8 * rise - 0.6, 0.4])
                    scene.add_orb(mote, Glow(linear(GOLD, 2 * math.sin(math.pi * rise)), 0.025, 0.12))

    def _draw_stalactites(self, scene: Scene, blend: float) -> None:
        """One that is coming loose trembles, over a line that shows where it will fall."""
        figures = cenote().stalactites
        for _, stone, tip in self.game.world.query(Stalactite, Position):
            if water.is_in_view(scene, at := point_at(tip.x, tip.depth)):
                if stone.age > story_ticks(figures.shakes_for):
                    at[1] += (1 - blend) * figures.speed / STORY_RATE / PX
                elif stone.age:
                    scene.add_beam(at - (0, 2.2, 0), at, Glow(linear("#ff7a50", 0.9), 0.02, 0.3), taper=0.9)
                    at[0] += 0.05 * math.sin(50 * scene.seconds)
                light = (1.2, 0.45, 0.2) if stone.age else (0.2, 0.2, 0.15)
                puppet_of("buceo_stalactite").draw(scene, placement(at), light=light)
