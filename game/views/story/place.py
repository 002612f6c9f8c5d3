"""What the story looks like, in the place where the hero is. A new one is made on each arrival."""

import math

import numpy as np

from game.components.story.attention import Fight, Talk
from game.components.story.places import Explorer, Follower, Presence, Radar, Walker
from game.content.story.book import INTRO, MAP, book, place_of
from game.content.story.course import course_of
from game.content.story_controls import STORY_RATE
from game.engine.component import Entity
from game.modes.adventure import Adventure
from game.render.camera import Camera
from game.render.colour import linear
from game.render.scene import Glow, Scene
from game.render.vectors import Array
from game.systems.story.facts import is_open
from game.systems.story.guidance import next_thing
from game.systems.story.script import current_step
from game.views.appearance import Appearance
from game.views.person import breathing, stance, walking
from game.views.scenery.diorama import diorama_of
from game.views.story import camera as shots
from game.views.story import signs
from game.views.story.fight import draw_fight, middle_of
from game.views.story.figures import draw_companion, draw_hero, draw_thing, hero_pose, speaking
from game.views.story.motion import Motion
from game.views.story.weather import WeatherView

EYES = (0.0, 1.0, 0.0)
NOTICES_WITHIN = 3.2  # people turn to the hero
LANTERN, BAT = "#ffd9a0", "murcielago"


class PlaceView:
    def __init__(self, story: Adventure) -> None:
        self._story, self._world, self._place = story, story.world, story.place
        self._course, self._diorama = course_of(story.place_name), diorama_of(story.place.set)
        self._motions: dict[Entity, Motion] = {}
        self._shown_since = story.tick
        self._follow_walkers()
        self._operator = shots.Operator(*self._wanted_shot())
        self._weather = WeatherView(story)

    def follow(self) -> None:
        """Call after each tick."""
        self._follow_walkers()
        self._operator.follow(*self._wanted_shot())
        self._weather.follow(self._motions[self._story.hero].at(1.0))
        if not self._shows:
            self._shown_since = self._story.tick

    def place_of_thing(self, name: str | None, blend: float = 1.0) -> Array | None:
        """Where its feet are, if it is here."""
        found = (entity for entity, presence in self._world.query(Presence) if presence.thing == name)
        return next((self._motions[entity].at(blend) for entity in found), None)

    def height_of(self, name: str) -> float:
        """About how tall a thing is."""
        thing = self._place.things[name]
        return thing.lift + (2.0 if thing.person else 1.3) * min(thing.size, 2.0)

    def camera(self, aspect: float, blend: float) -> Camera:
        return self._operator.camera(aspect, blend)

    @property
    def _talk(self) -> Talk | None:
        return self._world.find(self._story.hero, Talk)

    @property
    def _shows(self) -> str | None:
        return self._talk.shows if self._talk else None

    @property
    def _speaker(self) -> str | None:
        talk = self._talk
        return current_step(self._world, talk).who if talk and talk.phase == "line" else None

    def _follow_walkers(self) -> None:
        world, talk, hero = self._world, self._talk, self._world.get(self._story.hero, Walker)
        self._motions = {
            entity: self._motions.get(entity) or Motion(body) for entity, body in world.query(Walker)
        }
        partner = None
        for entity, presence, body in world.query(Presence, Walker):
            is_partner = talk is not None and presence.thing in (talk.owner, self._speaker)
            is_near = (
                math.hypot(hero.x - body.x, hero.z - body.z) < NOTICES_WITHIN and presence.stance == "stand"
            )
            turns = self._place.things[presence.thing].person and presence.stance not in ("sit", "fallen")
            turns = turns and (is_partner or is_near) and self._story.place_name != INTRO
            self._motions[entity].follow(body, (hero.x, hero.z + 0.6) if turns else None)
            if is_partner:
                partner = (body.x, body.z)
        self._motions[self._story.hero].follow(hero, partner)
        for entity, _, body in world.query(Follower, Walker):
            self._motions[entity].follow(body, partner or (hero.x, hero.z + 1.5))

    def _wanted_shot(self) -> tuple[Array, shots.Shot]:
        talk, hero = self._talk, self._motions[self._story.hero].at(1.0)
        fight = self._world.find(self._story.hero, Fight)
        if fight and (enemy := self.place_of_thing(fight.enemy)) is not None:
            return middle_of(enemy), shots.FIGHT
        if talk and (subject := self.place_of_thing(talk.looks_at)) is not None:
            return subject + (0.0, 0.5 * self.height_of(talk.looks_at or ""), 0.0), shots.CLOSE
        if talk:
            owner = self.place_of_thing(talk.owner)
            return (hero if owner is None else (hero + owner) / 2) + EYES, shots.CLOSE
        return hero + EYES, shots.OVER_THE_ISLAND if self._story.place_name == MAP else shots.ROAMING

    def scene(self, aspect: float, blend: float, appearance: Appearance) -> Scene:
        seconds = (self._story.tick + blend) / STORY_RATE
        if self._shows:
            return postcard(self._shows, aspect, seconds, seconds - self._shown_since / STORY_RATE)
        camera = self._operator.camera(aspect, blend, self._weather.jolt(seconds, appearance))
        scene = self._diorama.scene(camera, seconds)
        self._weather.draw(scene, blend, appearance)
        fight = self._world.find(self._story.hero, Fight)
        self._draw_things(scene, blend, fight)
        if fight and (enemy := self.place_of_thing(fight.enemy)) is not None:
            foe, age = self._place.things[fight.enemy], fight.report_age + blend
            draw_fight(scene, fight, self._story.progress, foe, enemy, self._course, age, appearance)
        elif self._story.place_name != INTRO:
            self._draw_party(scene, blend)
            self._draw_signs(scene, blend)
        return scene

    def _draw_things(self, scene: Scene, blend: float, fight: Fight | None) -> None:
        speaker, sides = self._speaker, scene.camera.sides
        for entity, presence in self._world.query(Presence):
            thing, motion = self._place.things[presence.thing], self._motions[entity]
            at = motion.at(blend)
            if (at @ sides[:3] + sides[3]).min() < -3 * thing.size - thing.lift:
                continue
            if presence.hidden:
                signs.draw_glint(scene, at)
            elif not (
                fight
                and (
                    presence.thing == fight.enemy
                    or (thing.prop and thing.prop == book().enemies[fight.enemy].hound)
                )
            ):
                pose = breathing(stance(presence.stance), scene.seconds + round(thing.at[0]))
                if presence.thing == speaker and presence.stance in ("stand", "akimbo", "work", "wave"):
                    pose = speaking(stance("stand"), scene.seconds)
                if motion.pace > 0.02:
                    pose = walking(stance("stand"), motion.phase, motion.pace)
                draw_thing(scene, thing, at, motion.heading, pose, motion.pace)

    def _draw_party(self, scene: Scene, blend: float) -> None:
        story, motion = self._story, self._motions[self._story.hero]
        body, at = self._world.get(story.hero, Walker), motion.at(blend)
        pose = hero_pose(body, motion, scene.seconds, underwater=self._place.underwater)
        if self._speaker == "hero" and not (body.swimming or self._place.underwater):
            pose = speaking(pose, scene.seconds)
        elif self._world.single(Explorer).stumbling:
            pose = stance("hurt")
        floor = None if body.swimming else self._course.floor_at(body.x, body.z, body.y + 0.1, 0.3)
        draw_hero(scene, story.progress, at, motion.heading, pose, floor)
        if body.swimming:
            life = scene.seconds % 1
            wake = Glow(linear("#ffffff", 0.5 * (1 - life)), 0.02, 0.08)
            scene.add_ring((at[0], self._course.water_level + 0.1, at[2]), 0.4 + 0.8 * life, wake, flat=True)
        for entity, follower in self._world.query(Follower):
            own = self._motions[entity]
            draw_companion(scene, follower.companion, own.at(blend), own.heading, own.pace)
        if self._place.dark:
            has_bat = BAT in story.progress.companions
            scene.add_light(at + (0, 2.6, 1.0), linear(LANTERN, 22 if has_bat else 9), 16 if has_bat else 8)

    def _draw_signs(self, scene: Scene, blend: float) -> None:
        story, hero = self._story, self._motions[self._story.hero].at(blend)
        for _, pulse in self._world.query(Radar):
            signs.draw_pulse(scene, pulse, hero[1], blend)
        if self._talk:
            return
        aim = next_thing(story.place_name, story.progress)
        for entity, presence in self._world.query(Presence):
            name, at = presence.thing, self._motions[entity].at(blend)
            if name == aim and presence.hidden:
                signs.draw_halo(scene, at, 2.0, signs.RADAR, dashes=12)
            elif name == aim and name != self._world.single(Explorer).near:
                signs.draw_beacon(scene, at, self.height_of(name) + 0.6)
            if story.place_name == MAP and name in book().atlas:
                colour = signs.GOLD if is_open(name, story.progress) else signs.SHUT
                signs.draw_halo(scene, at, 1.3, signs.DONE if name in story.progress.levels_done else colour)


def postcard(name: str, aspect: float, seconds: float, shown_for: float) -> Scene:
    """A place with nobody in it, from a camera that drifts."""
    (x, z), shot = place_of(name).postcard, shots.POSTCARD._replace(yaw=-9 * math.cos(0.16 * shown_for))
    target = np.array([x, course_of(name).standing_height(x, z) + 1.5, z])
    return diorama_of(place_of(name).set).scene(shots.camera_on(target, shot, aspect), seconds)
