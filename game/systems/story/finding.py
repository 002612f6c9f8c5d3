"""These systems are Magnoboot's radar, Viralata's nose, the bat's light and the camera."""

import math

from game.components.story.attention import Talk
from game.components.story.events import News, NewsKind, Sounded
from game.components.story.places import (
    Follower,
    Presence,
    PuzzleState,
    Radar,
    RadarReading,
    Walker,
    Whereabouts,
)
from game.components.story.progress import Progress
from game.components.story_intent import Steering
from game.content.story.book import book, place_of
from game.content.story.figures import Finding
from game.content.story_controls import story_ticks
from game.engine.world import System, World
from game.systems.story.approach import apart
from game.systems.story.facts import bonus
from game.systems.story.input import hero_of
from game.systems.story.rewards import add_once

ROBOT, DOG, BAT = "magnoboot", "viralata", "murcielago"
TURNS_UP_WITHIN = 0.7  # units from the dog or the bat
SNIFFS_EVERY = 6  # ticks
READING_LASTS, MOST_READINGS, READINGS_APART = story_ticks(20), 4, 2.0  # ticks; a count; units


def buried_near(world: World, reach: float, kind: str) -> list[tuple[Presence, Walker]]:
    """This finds the things near the hero that are still hidden in the given way."""
    things, hero = place_of(world.single(Whereabouts).place).things, world.get(hero_of(world), Walker)
    return [
        (presence, body)
        for _, presence, body in world.query(Presence, Walker)
        if presence.hidden and things[presence.thing].hidden == kind and apart(hero, body) < reach
    ]


def sensed(world: World, kind: str, reach: float) -> tuple[Presence, Walker] | None:
    """This returns the hidden thing that a finder attends to.

    What the aim asks for is sensed from anywhere, and then only something close by comes before it.
    """
    hero, state = world.get(hero_of(world), Walker), world.single(PuzzleState)
    hidden = sorted(buried_near(world, math.inf, kind), key=lambda each: apart(hero, each[1]))
    things = place_of(state.place).things
    sought = [each for each in hidden if each[0].thing == state.thing or things[each[0].thing].is_pungent]
    if hidden and apart(hero, hidden[0][1]) < (
        min(reach, book().figures.finding.close_by) if sought else reach
    ):
        return hidden[0]
    return sought[0] if sought else None


class RadarSystem(System):
    """This system uncovers what is buried nearby, or else leaves a reading of how far off it is."""

    def __init__(self, figures: Finding) -> None:
        self._figures, self._lasts = figures, story_ticks(figures.radar_lasts)

    def process(self, world: World) -> None:
        if "detect" in world.single(Steering).intent.pressed and not world.query(Radar):
            self._send(world)
        for entity, pulse in world.query(Radar):
            pulse.age += 1
            if pulse.age >= self._lasts:
                world.despawn(entity)
        for newer, (entity, reading) in enumerate(reversed(world.query(RadarReading))):
            reading.age += 1
            if reading.age >= READING_LASTS or newer >= MOST_READINGS:
                world.despawn(entity)

    def _send(self, world: World) -> None:
        progress, hero = world.single(Progress), world.get(hero_of(world), Walker)
        if ROBOT not in progress.companions:
            world.emit(News("no_radar"))
            return
        reach = self._figures.radar + bonus(progress, "detection")
        world.spawn(Radar(hero.x, hero.z, reach))
        world.emit(Sounded("story_radar"))
        place, deep = place_of(world.single(Whereabouts).place), sensed(world, "deep", self._figures.radar)
        shallow = sensed(world, "radar", self._figures.close_by if deep else reach)
        if deep and apart(hero, deep[1]) < place.things[deep[0].thing].reach:
            _uncover(world, deep[0])
        elif shallow and apart(hero, shallow[1]) < self._figures.radar_finds * reach / self._figures.radar:
            _uncover(world, shallow[0])
        elif shallow:
            _leave_a_reading(world, hero, shallow[0].thing, round(apart(hero, shallow[1])))
        elif deep:
            world.attach(hero_of(world), Talk(place.puzzles[deep[0].thing].wrong or "end"))
        else:
            _leave_a_reading(world, hero, None, 0)


def _leave_a_reading(world: World, hero: Walker, thing: str | None, metres: int) -> None:
    before = metres
    for entity, reading in world.query(RadarReading):
        if thing and reading.thing == thing:
            before = reading.metres
        if (
            reading.thing != thing
            or not thing
            or apart(hero, Walker(reading.x, reading.y, reading.z)) < READINGS_APART
        ):
            world.despawn(entity)
    world.spawn(RadarReading(hero.x, hero.y, hero.z, thing, metres, (metres < before) - (metres > before)))


def _uncover(world: World, presence: Presence) -> None:
    for entity, _ in world.query(RadarReading):
        world.despawn(entity)
    _reveal(world, presence, ROBOT)


class NoseSystem(System):
    """This system has the dog lead toward what it smells, and the bat toward what it can light up."""

    def __init__(self, figures: Finding) -> None:
        self._senses = {DOG: ("nose", figures.nose), BAT: ("light", figures.light)}

    def process(self, world: World) -> None:
        for _, follower, body in () if world.tick % SNIFFS_EVERY else world.query(Follower, Walker):
            if follower.companion not in self._senses:
                continue
            found = sensed(world, *self._senses[follower.companion])
            if found and not follower.scent and follower.companion == DOG:
                world.emit(Sounded("story_bark"))
            follower.scent = found[0].thing if found else None
            if found and apart(body, found[1]) < TURNS_UP_WITHIN:
                _reveal(world, found[0], follower.companion)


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
            (away, where.name_of(subject))
            for _, presence, body in world.query(Presence, Walker)
            if (subject := things[presence.thing].subject(presence.thing))
            and not presence.hidden
            and (away := apart(hero, body)) < max(self._reach, things[presence.thing].reach)
        )
        return [*(subject for _, subject in near), *world.single(Progress).companions]


def _reveal(world: World, presence: Presence, finder: str) -> None:
    presence.hidden = False
    add_once(world.single(Progress).found, world.single(Whereabouts).name_of(presence.thing))
    world.emit(News("found", finder))
