"""Follows everybody and everything in a place from tick to tick, and draws them."""

import numpy as np

from game.components.story.places import Explorer, Follower, Presence, Walker
from game.content.story.book import INTRO, book
from game.content.story.course import course_of
from game.content.story.place import Thing
from game.engine.component import Entity
from game.modes.adventure import Adventure
from game.render.colour import linear
from game.render.scene import Glow, Scene
from game.render.vectors import Array
from game.systems.story.approach import apart
from game.systems.story.script import current_step
from game.systems.story.walking import spell_here
from game.views.person import breathing, stance, walking
from game.views.story.figures import GHOST, draw_companion, draw_hero, draw_thing, hero_pose, speaking
from game.views.story.motion import Motion
from game.views.story.signs import draw_glint

NOTICES_WITHIN = 3.2  # units; people turn to the hero
PEOPLE_FACE_OUT, COMPANIONS_FACE_OUT = 0.6, 1.5  # units from the hero to the camera, so that faces show
CANNOT_TURN, FREE_TO_GESTURE = ("sit", "fallen"), ("stand", "akimbo", "work", "wave")  # stances
CAREFREE = (*FREE_TO_GESTURE, "cheer", "point")  # stances that nobody keeps in violent weather
SUBMERGED = 0.35  # of the water's colour, for what a swimmer has under it
WALKS_FROM = 0.02  # of the full pace
PERSON_HEIGHT, PROP_HEIGHT, TALLEST = 2.0, 1.3, 2.0  # units at size 1, and the greatest size that counts
OUT_OF_SIGHT = 3.0  # units beyond the picture's edge, at size 1


def height_of(thing: Thing) -> float:
    """Roughly."""
    return thing.lift + (PERSON_HEIGHT if thing.person else PROP_HEIGHT) * min(thing.size, TALLEST)


class CastView:
    def __init__(self, story: Adventure) -> None:
        self._story, self._world, self._place = story, story.world, story.place
        self._course = course_of(story.place_name)
        self._motions: dict[Entity, Motion] = {}
        self._things: dict[str | None, Motion] = {}
        self.follow()

    def follow(self) -> None:
        """Call after each tick. Those in a conversation turn to one another."""
        world, talk, hero = self._world, self._story.talk, self._world.get(self._story.hero, Walker)
        self._motions = {
            entity: self._motions.get(entity) or Motion(body) for entity, body in world.query(Walker)
        }
        self._things = {presence.thing: self._motions[entity] for entity, presence in world.query(Presence)}
        talkers, partner = (talk.owner, self._speaker) if talk else (), None
        for entity, presence, body in world.query(Presence, Walker):
            if is_talker := presence.thing in talkers:
                partner = (body.x, body.z)
            turns = self._can_turn(presence) and (
                is_talker or (presence.stance == "stand" and apart(hero, body) < NOTICES_WITHIN)
            )
            self._motions[entity].follow(body, (hero.x, hero.z + PEOPLE_FACE_OUT) if turns else None)
        self._motions[self._story.hero].follow(hero, partner)
        for entity, follower, body in world.query(Follower, Walker):
            scent = self._place.things[follower.scent].at if follower.scent else None
            self._motions[entity].follow(body, partner or scent or (hero.x, hero.z + COMPANIONS_FACE_OUT))

    def hero_at(self, blend: float = 1.0) -> Array:
        return self._motions[self._story.hero].at(blend)

    def thing_at(self, name: str | None, blend: float = 1.0) -> Array | None:
        """Where its feet are, if it is here."""
        return self._things[name].at(blend) if name in self._things else None

    def companion_at(self, name: str, blend: float = 1.0) -> Array | None:
        found = (entity for entity, follower in self._world.query(Follower) if follower.companion == name)
        return next((self._motions[entity].at(blend) for entity in found), None)

    @property
    def _speaker(self) -> str | None:
        talk = self._story.talk
        return current_step(self._world, talk).who if talk and talk.phase == "line" else None

    def _can_turn(self, presence: Presence) -> bool:
        is_a_person = bool(self._place.things[presence.thing].person)
        return is_a_person and presence.stance not in CANNOT_TURN and self._story.place_name != INTRO

    def draw_things(self, scene: Scene, blend: float) -> None:
        """But for those in a fight, which stages them itself."""
        speaker, sides, fighting = self._speaker, scene.camera.sides, self._fighting()
        present = [each for _, each in self._world.query(Presence) if not each.hidden]
        spots = np.array([self._things[each.thing].at(blend) for each in present]).reshape(-1, 3)
        inside_by = (spots @ sides[:3] + sides[3]).min(axis=1).tolist()
        for presence, at, inside in zip(present, spots, inside_by, strict=True):
            name = presence.thing
            thing, motion = self._place.things[name], self._things[name]
            if inside > -OUT_OF_SIGHT * thing.size - thing.lift - thing.spread and name not in fighting:
                pose = self._pose_of(thing, presence, scene.seconds, speaks=name == speaker)
                draw_thing(scene, thing, at, motion.heading, pose, motion.pace)
                if thing.hidden:
                    draw_glint(scene, at)

    def _pose_of(self, thing: Thing, presence: Presence, seconds: float, *, speaks: bool) -> Array:
        motion, name = self._things[presence.thing], presence.stance
        if not thing.person:
            return stance(name)
        if motion.pace > WALKS_FROM:
            return walking(stance("stand"), motion.phase, motion.pace)
        if speaks and name in FREE_TO_GESTURE:
            return speaking(stance("stand"), seconds)
        if name in CAREFREE and spell_here(self._world).is_violent:
            name = "brace"
        return breathing(stance(name), seconds + round(thing.at[0]))  # each in their own time

    def _fighting(self) -> list[str]:
        if not (fight := self._story.fight):
            return []
        hound = book().enemies[fight.enemy].hound
        return [
            fight.enemy,
            *(name for name, thing in self._place.things.items() if hound and thing.prop == hound),
        ]

    def draw_party(self, scene: Scene, blend: float) -> None:
        story, motion = self._story, self._motions[self._story.hero]
        body, at = self._world.get(story.hero, Walker), motion.at(blend)
        pose = hero_pose(body, motion, scene.seconds, underwater=self._place.underwater)
        if self._speaker == "hero" and not (body.swimming or self._place.underwater):
            pose = speaking(pose, scene.seconds)
        elif self._world.single(Explorer).stumbling:
            pose = stance("hurt")
        floor = None if body.swimming else self._course.floor_at(body.x, body.z, body.y + 0.1, 0.3)
        water = self._course.terrain.ground.water  # which would show a swimmer as if behind a wall
        ghost = linear(water.deep, SUBMERGED) if water and body.swimming else GHOST
        draw_hero(scene, story.progress, at, motion.heading, pose, floor, ghost=ghost)
        if body.swimming:
            _draw_wake(scene, at, self._course.water_level)
        for entity, follower in self._world.query(Follower):
            name, own = follower.companion, self._motions[entity]
            at = own.at(blend)
            draw_companion(scene, name, at, own.heading, own.pace, underwater=self._place.underwater)
            if at[1] < self._course.water_level and not book().companions[name].flies_at:
                _draw_wake(scene, at, self._course.water_level)


def _draw_wake(scene: Scene, at: Array, water_level: float) -> None:
    life = scene.seconds % 1
    wake = Glow(linear("#ffffff", 0.5 * (1 - life)), 0.02, 0.08)
    scene.add_ring((at[0], water_level + 0.1, at[2]), 0.4 + 0.8 * life, wake, flat=True)
