"""This module finishes levels, and moves the hero between places."""

from game.components.story.attention import OpenBag, Talk
from game.components.story.events import Arrived, Changed, News
from game.components.story.places import (
    Explorer,
    Follower,
    Presence,
    Radar,
    RadarReading,
    Walker,
    Whereabouts,
)
from game.components.story.progress import Progress
from game.content.story.book import MAP, book, place_of
from game.content.story.course import course_of
from game.engine.data import Point
from game.engine.world import System, World
from game.systems.story.cast import call_the_cast
from game.systems.story.facts import is_open, next_aim
from game.systems.story.input import hero_of
from game.systems.story.rewards import add_once

BEFORE_THE_GATE = 1.6  # units
LONGEST_DROP = 4.0  # units, for a hero who was saved in the air


class AimSystem(System):
    """This system finishes a level once its aims are met and no script runs, and announces new levels."""

    def process(self, world: World) -> None:
        progress = world.single(Progress)
        progress.played += 1
        may_have_changed = world.events_of(Changed) or world.tick == 0
        if not may_have_changed or world.query(Talk):
            return
        place, levels = world.single(Whereabouts).place, book().levels()
        if place in levels and next_aim(place, progress) is None and add_once(progress.levels_done, place):
            world.emit(News("level_done", place))
            world.emit(Changed())
        for level in levels:
            if is_open(level, progress) and add_once(progress.levels_open, level):
                world.emit(News("level_open", level))


class TravelSystem(System):
    def process(self, world: World) -> None:
        where = world.single(Whereabouts)
        if where.bound_for and not world.query(Talk):
            arrive(world, where.bound_for)


def arrive(world: World, name: str, at: Point | None = None) -> None:
    """This puts the hero at `at`, or else at the place's start, or on the island by the last level."""
    where, progress, hero = world.single(Whereabouts), world.single(Progress), hero_of(world)
    where.place, where.bound_for = name, None
    if name in book().levels():
        progress.last_level = name
    for kind in (Presence, Follower, Radar, RadarReading):
        for entity, _ in world.query(kind):
            world.despawn(entity)
    world.detach(hero, OpenBag)
    world.attach(hero, Explorer())
    world.attach(hero, (at and _standing_at(name, at)) or _at_the_way_in(name, progress))
    if arrival := place_of(name).arrival:
        world.attach(hero, Talk(arrival))
    call_the_cast(world)
    world.emit(Arrived(name))


def _standing_at(name: str, at: Point) -> Walker | None:
    """This returns None for a spot outside the place, which may have changed since the save."""
    (x, y, z), course, figures = at, course_of(name), book().figures.walking
    if course.kept_inside(x, z) != (x, z):
        return None
    floor = course.floor_at(x, z, y + figures.step, figures.radius)
    return Walker(x, max(floor, min(y, max(floor, course.water_level) + LONGEST_DROP)), z)


def _at_the_way_in(name: str, progress: Progress) -> Walker:
    x, z = place_of(name).start
    if name == MAP and progress.last_level:
        x, z = book().atlas[progress.last_level].at
        z += BEFORE_THE_GATE
    return Walker(x, course_of(name).standing_height(x, z), z)
