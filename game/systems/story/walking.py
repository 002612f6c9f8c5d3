"""These systems handle walking, jumping, swimming and collisions."""

import math

from game.components.story.events import Sounded
from game.components.story.places import Explorer, Presence, Walker, Weather, Whereabouts
from game.components.story.progress import Progress
from game.components.story_intent import STILL, Steering
from game.content.story.book import MAP, book, place_of
from game.content.story.course import Course, course_of
from game.content.story.figures import Spell, Walking
from game.content.story_controls import STORY_RATE
from game.engine.world import System, World
from game.systems.story.facts import bonus
from game.systems.story.input import is_busy

FAIR = Spell(share=1.0)
PERSON = 0.4  # a radius
UNDERWATER_GRAVITY = 0.4  # of the usual
SLIDES = 3.0  # units per second, down a slope that is too steep
SLIDES_FROM = 1.2  # times the steepest slope: some slack, so that its foot is no struggle


def spell_here(world: World) -> Spell:
    outdoors = place_of(world.single(Whereabouts).place).outdoors
    return book().figures.weather.spells[world.single(Weather).sky] if outdoors else FAIR


class WalkSystem(System):
    """This system moves the hero over the ground, by the intent. The wind pushes only one who walks."""

    def __init__(self, figures: Walking) -> None:
        self._figures = figures

    def process(self, world: World) -> None:
        name, progress = world.single(Whereabouts).place, world.single(Progress)
        course, step = course_of(name), self._step_round if name == MAP else self._step
        for _, explorer, body in world.query(Explorer, Walker):
            busy, spell, weather = is_busy(world), spell_here(world), world.single(Weather)
            x, z = (STILL if busy or explorer.stumbling else world.single(Steering).intent).move
            progress.hastened = max(0, progress.hastened - (not busy))
            body.pace = 0.0
            if x or z:
                speed, length = self._speed(progress, body) * spell.speed, math.sqrt(x * x + z * z)
                body.facing_x, body.facing_z, body.pace = x / length, z / length, speed * length
                x, z, push = x * speed, z * speed, spell.push * length
                step(
                    course,
                    body,
                    (x + push * weather.wind_x) / STORY_RATE,
                    (z + push * weather.wind_z) / STORY_RATE,
                )

    def _speed(self, progress: Progress, body: Walker) -> float:
        figures = self._figures
        haste = 1 + bonus(progress, "speed") + figures.hastened * bool(progress.hastened)
        return figures.speed * haste * (figures.swimming if body.swimming else 1)

    def _step(self, course: Course, body: Walker, x: float, z: float) -> None:
        """Against a steep slope, only the part of the step that goes along it is taken."""
        if course.terrain.height_at(body.x + x, body.z + z) > body.y:
            up_x, up_z = course.uphill_at(body.x + x, body.z + z)
            slope_squared, steepest = up_x * up_x + up_z * up_z, self._figures.steepest
            if slope_squared > steepest * steepest and (climb := (x * up_x + z * up_z) / slope_squared) > 0:
                x, z = x - up_x * climb, z - up_z * climb
        body.x, body.z = body.x + x, body.z + z

    def _step_round(self, course: Course, body: Walker, x: float, z: float) -> None:
        """On the map no slope is too steep, and a step into an obstacle goes round it by the nearer side."""
        for obstacle in course.obstacles_near(body.x, body.z):
            out_x, out_z, away = obstacle.way_out(body.x, body.z)
            inward = -(x * out_x + z * out_z)
            if inward > max(0, away - self._figures.radius) and obstacle.top > body.y + self._figures.step:
                side = (body.x - obstacle.x) * z - (body.z - obstacle.z) * x
                along = math.copysign(math.sqrt(x * x + z * z), side)
                x, z = -out_z * along, out_x * along
                break
        body.x, body.z = body.x + x, body.z + z


def keep_clear(world: World, body: Walker, figures: Walking) -> None:
    """This pushes a walker out of people and obstacles."""
    name, radius = world.single(Whereabouts).place, figures.radius
    things, least = place_of(name).things, radius + PERSON
    for _, presence, other in world.query(Presence, Walker) if body.pace else ():
        x, z = body.x - other.x, body.z - other.z
        if 0 < x * x + z * z < least * least and things[presence.thing].person:
            grow = least / math.sqrt(x * x + z * z)
            body.x, body.z = other.x + x * grow, other.z + z * grow
    for obstacle in course_of(name).obstacles_near(body.x, body.z):
        if obstacle.top > body.y + figures.step:
            x, z, away = obstacle.way_out(body.x, body.z)
            if away < radius:
                body.x, body.z = body.x + x * (radius - away), body.z + z * (radius - away)


class CollisionSystem(System):
    """This system keeps the hero out of obstacles and people, and inside the place."""

    def __init__(self, figures: Walking) -> None:
        self._figures = figures

    def process(self, world: World) -> None:
        for _, _, body in world.query(Explorer, Walker):
            keep_clear(world, body, self._figures)
            body.x, body.z = course_of(world.single(Whereabouts).place).kept_inside(body.x, body.z)


class GravitySystem(System):
    """This system makes the hero jump, fall and float."""

    def __init__(self, figures: Walking) -> None:
        self._figures = figures

    def process(self, world: World) -> None:
        name, figures = world.single(Whereabouts).place, self._figures
        course, lightness = course_of(name), UNDERWATER_GRAVITY if place_of(name).underwater else 1.0
        for _, _, body in world.query(Explorer, Walker):
            ground = course.floor_at(body.x, body.z, body.y + figures.step, figures.radius)
            floor = max(ground, course.water_level - figures.floats_at)
            if not body.in_the_air and body.y <= floor + figures.step:
                body.y = floor
                slides = name != MAP and self._slides(course, body)
                if not slides and "jump" in world.single(Steering).intent.pressed:
                    body.rise, body.in_the_air = figures.jump * math.sqrt(lightness), True
                    world.emit(Sounded("story_jump"))
            else:
                self._fall(world, body, floor, figures.gravity * lightness)
            was_swimming, body.swimming = body.swimming, floor > ground and not body.in_the_air
            if body.swimming and not was_swimming:
                world.emit(Sounded("story_splash"))

    def _fall(self, world: World, body: Walker, floor: float, gravity: float) -> None:
        body.rise -= gravity / STORY_RATE
        body.y += body.rise / STORY_RATE
        body.in_the_air = body.y > floor or body.rise > 0
        body.y = max(body.y, floor)
        if not body.in_the_air:
            body.rise = 0.0
            world.emit(Sounded("story_land"))

    def _slides(self, course: Course, body: Walker) -> bool:
        if body.y > course.terrain.height_at(body.x, body.z):
            return False
        x, z = course.uphill_at(body.x, body.z)
        slope = math.sqrt(x * x + z * z)
        if slope <= SLIDES_FROM * self._figures.steepest:
            return False
        body.x, body.z = course.kept_inside(
            body.x - x / slope * SLIDES / STORY_RATE, body.z - z / slope * SLIDES / STORY_RATE
        )
        return True
