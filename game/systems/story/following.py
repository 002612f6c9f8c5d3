"""This module moves the companions."""

import math

from game.components.story.places import Explorer, Follower, Walker, Whereabouts
from game.content.scenery import Spot
from game.content.story.book import book, place_of
from game.content.story.course import Course, course_of
from game.content.story_controls import STORY_RATE
from game.engine.portable import hypot
from game.engine.world import System, World
from game.systems.story.input import hero_of
from game.systems.story.walking import keep_clear

STATIONS = ((1.5, 0.9), (2.3, -0.9), (1.6, -0.3))  # units behind the hero and aside, for each companion
NEAR_ENOUGH = 0.4  # units from its station
ELBOW_ROOM, SHOULDER = 0.6, 1.1  # units: from an obstacle, and to the side of the hero
AMBLE, CATCHES_UP = 1.5, 3.5  # a companion's least speed, and its speed for each unit too far
FASTEST = 12.0  # units per second
STEPS_UP, LEAPS_UP = 0.6, 1.2  # units: above its own feet, and a companion above the hero's
AFLOAT = 0.3  # a companion's depth in water, as a share of the hero's
PAWS, WADES = 0.3, 0.15  # units: a companion's radius, and the deepest water that it walks into alone
FOOTPRINT = 0.5  # units between the spots of the trail
LONGEST_TRAIL, HEELS = 40, 2  # spots: in all, and between one companion and the next


class FollowSystem(System):
    """This system keeps companions near the hero, or ahead toward a scent.

    One whose way is barred by an obstacle, a cliff or deep water takes the hero's trail instead.
    """

    def process(self, world: World) -> None:
        place, hero = world.single(Whereabouts).place, world.get(hero_of(world), Walker)
        course, figures, trail = course_of(place), book().figures.walking, world.single(Explorer).trail
        if not trail or hypot(hero.x - trail[-1][0], hero.z - trail[-1][1]) > FOOTPRINT:
            trail[:] = [*trail[-LONGEST_TRAIL:], (hero.x, hero.z)]
        for number, (_, follower, body) in enumerate(world.query(Follower, Walker)):
            flies = bool(book().companions[follower.companion].flies_at)
            scent = place_of(place).things[follower.scent].at if follower.scent else None
            x, z = _ahead_of(hero, *scent) if scent else _station(course, hero, number, flies=flies)
            body.pace, away = 0.0, hypot(x - body.x, z - body.z)
            if away <= NEAR_ENOUGH:
                continue
            if flies or (x, z) == scent:
                _follow(course, hero, body, x, z, away)  # what is hidden may lie under a rock
            elif _is_clear(course, hero, hero, x, z) and _is_clear(course, hero, body, x, z):
                _follow(course, hero, body, x, z, away)
                keep_clear(world, body, figures)
            else:
                _follow(course, hero, body, *_along(trail[: -HEELS * (number + 1)] or trail[:1], body))


def _follow(course: Course, hero: Walker, body: Walker, x: float, z: float, left_to_go: float) -> None:
    if left_to_go > NEAR_ENOUGH:
        highest = max(hero.y, body.y) + LEAPS_UP
        go_toward(course, body, x, z, min(max(AMBLE, CATCHES_UP * left_to_go), FASTEST))
        afloat = course.water_level - AFLOAT * book().figures.walking.floats_at
        body.y = max(course.floor_at(body.x, body.z, highest), afloat)


def _station(course: Course, hero: Walker, number: int, *, flies: bool) -> Spot:
    behind, aside = STATIONS[number % len(STATIONS)]
    x = hero.x - hero.facing_x * behind + hero.facing_z * aside
    z = hero.z - hero.facing_z * behind - hero.facing_x * aside
    return (x, z) if hero.pace else _resting_place(course, hero, x, z, flies=flies)


def _along(trail: list[Spot], body: Walker) -> tuple[float, float, float]:
    """This returns the newest footprint that is about the nearest, and the distance by it to the end."""
    distances = [hypot(x - body.x, z - body.z) for x, z in trail]
    within = min(distances) + 1.5 * FOOTPRINT
    onward = max(number for number, away in enumerate(distances) if away < within)
    return *trail[onward], distances[onward] + FOOTPRINT * (len(trail) - 1 - onward)


def _is_clear(course: Course, hero: Walker, start: Walker, x: float, z: float) -> bool:
    """This returns whether a companion can walk straight from `start` to a spot."""
    steps = 1 + int(hypot(x - start.x, z - start.z) / FOOTPRINT)
    for step in range(1, steps + 1):
        if _is_barred(
            course, hero, start.x + (x - start.x) * step / steps, start.z + (z - start.z) * step / steps
        ):
            return False
    return True


def _is_barred(course: Course, hero: Walker, x: float, z: float, room: float = PAWS) -> bool:
    """Water bars the way only where it is deeper than a puddle, and while the hero is not in it."""
    if course.terrain.height_at(x, z) > hero.y + LEAPS_UP:
        return True
    if hero.y >= course.water_level - WADES > course.floor_at(x, z, hero.y + LEAPS_UP):
        return True
    return any(
        obstacle.top > hero.y + STEPS_UP and obstacle.way_out(x, z)[2] < room
        for obstacle in course.obstacles_near(x, z)
    )


def _resting_place(course: Course, hero: Walker, x: float, z: float, *, flies: bool) -> tuple[float, float]:
    """This turns a station about the hero until it is clear of fires, walls, water and the camera's view."""
    east, south = x - hero.x, z - hero.z
    for right, near in ((east, south), (south, -east), (-south, east), (-east, -south)):
        spot = hero.x + right, hero.z + near
        hides_the_hero = flies and near > 0 and abs(right) < SHOULDER
        if not (hides_the_hero or _is_barred(course, hero, *spot, ELBOW_ROOM)):
            return spot
    return x, z


def _ahead_of(hero: Walker, x: float, z: float) -> tuple[float, float]:
    lead, away = book().figures.finding.leads_by, hypot(x - hero.x, z - hero.z)
    if away <= lead:
        return x, z
    return hero.x + lead / away * (x - hero.x), hero.z + lead / away * (z - hero.z)


def go_toward(course: Course, body: Walker, x: float, z: float, speed: float) -> bool:
    """This takes one step, and returns whether the walker has arrived."""
    x, z = x - body.x, z - body.z
    away, body.pace = math.sqrt(x * x + z * z), speed
    if away <= speed / STORY_RATE:
        return True
    body.facing_x, body.facing_z = x / away, z / away
    body.x, body.z = body.x + body.facing_x * speed / STORY_RATE, body.z + body.facing_z * speed / STORY_RATE
    body.y = course.floor_at(body.x, body.z, body.y + STEPS_UP)
    return False
