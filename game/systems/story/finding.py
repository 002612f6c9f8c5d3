"""These systems are Magnoboot's radar, Viralata's nose and the camera."""

import math

from game.components.story.events import News, NewsKind, Sounded
from game.components.story.places import Follower, Presence, Radar, Walker, Whereabouts
from game.components.story.progress import Progress
from game.components.story_intent import Steering
from game.content.story.book import place_of
from game.content.story.figures import Finding
from game.content.story_controls import story_ticks
from game.engine.world import System, World
from game.systems.story.approach import apart
from game.systems.story.facts import bonus
from game.systems.story.input import hero_of
from game.systems.story.rewards import add_once

ROBOT, DOG = "magnoboot", "viralata"
TURNS_UP_WITHIN = 0.7  # units from the dog


def buried_near(world: World, reach: float, kind: str) -> list[tuple[Presence, Walker]]:
    """This finds the things near the hero that are still hidden in the given way."""
    things, hero = place_of(world.single(Whereabouts).place).things, world.get(hero_of(world), Walker)
    return [
        (presence, body)
        for _, presence, body in world.query(Presence, Walker)
        if presence.hidden and things[presence.thing].hidden == kind and apart(hero, body) < reach
    ]


class RadarSystem(System):
    def __init__(self, figures: Finding) -> None:
        self._reach, self._lasts = figures.radar, story_ticks(figures.radar_lasts)

    def process(self, world: World) -> None:
        if "detect" in world.single(Steering).intent.pressed and not world.query(Radar):
            self._send(world)
        for entity, pulse in world.query(Radar):
            pulse.age += 1
            centre, radius = Walker(pulse.x, 0.0, pulse.z), pulse.reach * pulse.age / self._lasts
            for presence, body in buried_near(world, math.inf, "radar"):
                if apart(centre, body) <= radius:
                    _reveal(world, presence, ROBOT)
            if pulse.age >= self._lasts:
                world.despawn(entity)

    def _send(self, world: World) -> None:
        progress, hero = world.single(Progress), world.get(hero_of(world), Walker)
        if ROBOT in progress.companions:
            world.spawn(Radar(hero.x, hero.z, self._reach + bonus(progress, "detection")))
            world.emit(Sounded("story_radar"))
        else:
            world.emit(News("no_radar"))


class NoseSystem(System):
    """This system sends the dog to what it smells, and reveals that thing."""

    def __init__(self, figures: Finding) -> None:
        self._reach = figures.nose

    def process(self, world: World) -> None:
        for _, dog, body in world.query(Follower, Walker):
            if dog.companion != DOG:
                continue
            smelt = buried_near(world, self._reach, "nose")
            if smelt and not dog.scent:
                world.emit(Sounded("story_bark"))
            dog.scent = smelt[0][0].thing if smelt else None
            if smelt and apart(body, smelt[0][1]) < TURNS_UP_WITHIN:
                _reveal(world, smelt[0][0], DOG)


class CameraSystem(System):
    """This system takes photos on T and G. It prefers a near subject that is not yet in the album."""

    def __init__(self, figures: Finding) -> None:
        self._reach = figures.photo

    def process(self, world: World) -> None:
        pressed = world.single(Steering).intent.pressed
        if "photo" in pressed:
            self._take(world, "photo", world.single(Progress).photos)
        if "selfie" in pressed:
            self._take(world, "selfie", world.single(Progress).selfies)

    def _take(self, world: World, kind: NewsKind, kept: list[str]) -> None:
        if subject := min(self._subjects(world), key=kept.__contains__, default=None):
            add_once(world.single(Progress).met, subject)
            add_once(kept, subject)
            world.emit(News(kind, subject))
        else:
            world.emit(News("no_subject"))

    def _subjects(self, world: World) -> list[str]:
        where, hero = world.single(Whereabouts), world.get(hero_of(world), Walker)
        things = place_of(where.place).things
        near = sorted(
            (away, where.name_of(presence.thing))
            for _, presence, body in world.query(Presence, Walker)
            if things[presence.thing].about
            and not presence.hidden
            and (away := apart(hero, body)) < max(self._reach, things[presence.thing].reach)
        )
        return [*(subject for _, subject in near), *world.single(Progress).companions]


def _reveal(world: World, presence: Presence, finder: str) -> None:
    presence.hidden = False
    add_once(world.single(Progress).found, world.single(Whereabouts).name_of(presence.thing))
    world.emit(News("found", finder))
