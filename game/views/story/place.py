"""What the story looks like, in the place where the hero is. A new one is made on each arrival."""

import math
from typing import NamedTuple

import numpy as np

from game.components.story.places import Explorer, Follower, Presence, Radar
from game.content.story.book import INTRO, MAP, book, place_of
from game.content.story.course import course_of
from game.content.story_controls import STORY_RATE
from game.modes.adventure import Adventure
from game.render.camera import Camera
from game.render.colour import linear
from game.render.scene import Scene
from game.render.vectors import Array
from game.systems.story.facts import state_of
from game.systems.story.finding import BAT
from game.systems.story.herding import where_to_stand
from game.systems.story.puzzles import marked_thing, puzzle_in
from game.views.appearance import Appearance
from game.views.scenery.diorama import diorama_of
from game.views.story import camera as shots
from game.views.story import signs
from game.views.story.cast import CastView, height_of
from game.views.story.fight import draw_fight, middle_of
from game.views.story.weather import WeatherView

EYES = (0.0, 1.0, 0.0)
LANTERN, LANTERN_AT = "#ffd9a0", (0.0, 2.6, 1.0)
LIGHT, LIGHT_WITH_THE_BAT = (9, 8), (22, 16)  # its strength and its reach, in a dark place
BEACON_ABOVE, DIG_HALO, GATE_HALO = 0.8, 2.0, 1.3  # units
STAND_HALO, OVER_THE_HERO = 0.5, 2.2  # units
NEAR_A_BOARD = (8.0, 5.5)  # units across, and in depth


class Mark(NamedTuple):
    """The marker hangs `height` over a spot on the ground, which may have a halo of that radius."""

    thing: str
    at: Array
    height: float
    halo: float = 0.0
    is_buried: bool = False


class PlaceView:
    def __init__(self, story: Adventure) -> None:
        self._story, self._place = story, story.place
        self._course, self._diorama = course_of(story.place_name), diorama_of(story.place.set)
        self._shown_since = story.tick
        self.cast = CastView(story)
        self._operator = shots.Operator(*self._wanted_shot())
        self._weather = WeatherView(story)

    def follow(self) -> None:
        """Call after each tick."""
        self.cast.follow()
        self._operator.follow(*self._wanted_shot())
        self._weather.follow(self.cast.hero_at())
        if not self.shows:
            self._shown_since = self._story.tick

    def camera(self, aspect: float, blend: float) -> Camera:
        return self._operator.camera(aspect, blend)

    @property
    def shows(self) -> str | None:
        """The place that a script is showing instead of this one."""
        return self._story.talk.shows if self._story.talk else None

    def _wanted_shot(self) -> tuple[Array, shots.Shot]:
        talk, fight, hero = self._story.talk, self._story.fight, self.cast.hero_at()
        if fight and (enemy := self.cast.thing_at(fight.enemy)) is not None:
            return middle_of(enemy), shots.FIGHT
        if talk is None and (board := self._board_near(hero)) is not None:
            return board, shots.OVER_A_BOARD
        if talk is None:
            return hero + EYES, shots.OVER_THE_ISLAND if self._story.place_name == MAP else shots.ROAMING
        if talk.looks_at and (subject := self.cast.thing_at(talk.looks_at)) is not None:
            return subject + (0.0, height_of(self._place.things[talk.looks_at]) / 2, 0.0), shots.CLOSE
        owner = self.cast.thing_at(talk.owner)
        return (hero if owner is None else (hero + owner) / 2) + EYES, shots.CLOSE

    def _board_near(self, hero: Array) -> Array | None:
        puzzle = puzzle_in(self._story.world)
        if not (puzzle and puzzle.board) or (abs(hero[::2] - puzzle.board) > NEAR_A_BOARD).any():
            return None
        return np.array([puzzle.board[0], self._course.standing_height(*puzzle.board), puzzle.board[1]])

    def scene(self, aspect: float, blend: float, appearance: Appearance) -> Scene:
        story, seconds = self._story, (self._story.tick + blend) / STORY_RATE
        if self.shows:
            return postcard(self.shows, aspect, seconds, seconds - self._shown_since / STORY_RATE)
        camera = self._operator.camera(aspect, blend, self._weather.jolt(seconds, appearance))
        scene = self._diorama.scene(camera, seconds)
        self._weather.draw(scene, blend, appearance)
        self.cast.draw_things(scene, blend)
        if (fight := story.fight) and (enemy := self.cast.thing_at(fight.enemy)) is not None:
            foe, age = self._place.things[fight.enemy], fight.report_age + blend
            draw_fight(
                scene,
                fight,
                story.progress,
                foe,
                enemy,
                self._course,
                age,
                appearance,
                self._place.underwater,
            )
        elif story.place_name != INTRO:
            self.cast.draw_party(scene, blend)
            self._draw_lights(scene, blend)
        return scene

    def _draw_lights(self, scene: Scene, blend: float) -> None:
        story, hero = self._story, self.cast.hero_at(blend)
        if self._place.dark:
            strength, reach = LIGHT_WITH_THE_BAT if BAT in story.progress.companions else LIGHT
            scene.add_light(hero + LANTERN_AT, linear(LANTERN, strength), reach)
        is_shining = any(each.companion == BAT and each.scent for _, each in story.world.query(Follower))
        if is_shining and (bat := self.cast.companion_at(BAT, blend)) is not None:
            signs.draw_shine(scene, bat + (0, book().companions[BAT].flies_at, 0))
        for _, pulse in story.world.query(Radar):
            signs.draw_pulse(scene, pulse, hero[1], blend)
        if not story.talk:
            self._mark_the_aim(scene, blend)
            self._mark_the_gates(scene)

    def mark(self, blend: float) -> Mark | None:
        """Where the marker is, unless the hero is already at its thing."""
        world, aim = self._story.world, marked_thing(self._story.world)
        if aim is None or (at := self.cast.thing_at(aim, blend)) is None:
            return None
        if spot := where_to_stand(world, aim):
            at = np.array([spot[0], self._course.standing_height(*spot), spot[1]])
            return Mark(aim, at, OVER_THE_HERO, STAND_HALO)
        thing = self._place.things[aim]
        if any(presence.hidden and presence.thing == aim for _, presence in world.query(Presence)):
            return Mark(aim, at, OVER_THE_HERO, min(DIG_HALO, thing.reach), is_buried=True)
        return None if aim == world.single(Explorer).near else Mark(aim, at, height_of(thing))

    def _mark_the_aim(self, scene: Scene, blend: float) -> None:
        if mark := self.mark(blend):
            signs.draw_beacon(scene, mark.at, mark.height + BEACON_ABOVE)
            if mark.halo:
                colour, dashes = (signs.RADAR, 12) if mark.is_buried else (signs.GOLD, 0)
                signs.draw_halo(scene, mark.at, mark.halo, colour, dashes=dashes)

    def _mark_the_gates(self, scene: Scene) -> None:
        for level in book().levels() if self._story.place_name == MAP else ():
            if (at := self.cast.thing_at(level)) is not None:
                signs.draw_halo(scene, at, GATE_HALO, signs.OF_GATES[state_of(level, self._story.progress)])


def postcard(name: str, aspect: float, seconds: float, shown_for: float) -> Scene:
    """A place with nobody in it, from a camera that drifts."""
    (x, z), shot = place_of(name).postcard, shots.POSTCARD._replace(yaw=-9 * math.cos(0.16 * shown_for))
    target = np.array([x, course_of(name).standing_height(x, z) + 1.5, z])
    return diorama_of(place_of(name).set).scene(shots.camera_on(target, shot, aspect), seconds)
