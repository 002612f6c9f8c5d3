"""These systems spawn and move the place's people and things."""

from game.components.story.attention import Talk
from game.components.story.events import Changed
from game.components.story.places import Follower, Presence, Walker, Whereabouts
from game.components.story.progress import Progress
from game.content.layout import sine_and_cosine
from game.content.story.book import place_of
from game.content.story.course import course_of
from game.engine.world import System, World
from game.systems.story.facts import all_hold
from game.systems.story.following import AFLOAT as AFLOAT
from game.systems.story.following import AMBLE as AMBLE
from game.systems.story.following import CATCHES_UP as CATCHES_UP
from game.systems.story.following import LEAPS_UP as LEAPS_UP
from game.systems.story.following import NEAR_ENOUGH as NEAR_ENOUGH
from game.systems.story.following import STATIONS as STATIONS
from game.systems.story.following import STEPS_UP as STEPS_UP
from game.systems.story.following import FollowSystem as FollowSystem
from game.systems.story.following import go_toward
from game.systems.story.input import hero_of
from game.systems.story.puzzles import update_puzzle

STROLL, ROAM = 2.4, 0.9  # units per second
BOLT = 6.0  # units per second, in a maze
SETS_OFF = 0.004  # the probability per tick that a roamer starts to walk


class CastSystem(System):
    """This system spawns and removes things as their `when` changes, and spawns new companions."""

    def process(self, world: World) -> None:
        if world.events_of(Changed):
            call_the_cast(world)


def call_the_cast(world: World) -> None:
    where, progress = world.single(Whereabouts), world.single(Progress)
    place, course = where.place, course_of(where.place)
    on_stage = {presence.thing: entity for entity, presence in world.query(Presence)}
    for name, thing in place_of(place).things.items():
        if not all_hold(thing.when, progress):
            if name in on_stage:
                world.despawn(on_stage[name])
        elif name not in on_stage:
            (x, z), hidden = thing.at, bool(thing.hidden) and where.name_of(name) not in progress.found
            body = Walker(x, course.standing_height(x, z), z, *sine_and_cosine(thing.facing))
            world.spawn(Presence(name, thing.stance, hidden), body)
    hero, following = world.get(hero_of(world), Walker), {each.companion for _, each in world.query(Follower)}
    for name in progress.companions:
        if name not in following:
            x, z = place_of(place).things[name].at if name in on_stage else (hero.x, hero.z + 0.1)
            world.spawn(Follower(name), Walker(x, hero.y, z))
    update_puzzle(world)


class StrollSystem(System):
    """This system moves those whom a script has sent somewhere, and those who roam, in straight lines."""

    def process(self, world: World) -> None:
        place, talking = world.single(Whereabouts).place, bool(world.query(Talk))
        things = place_of(place).things
        for _, presence, body in world.query(Presence, Walker):
            thing = things[presence.thing]
            if presence.heading_for:
                speed = ROAM * (not talking) if presence.is_roaming else BOLT if thing.maze else STROLL
                if go_toward(course_of(place), body, *presence.heading_for, speed):
                    presence.heading_for, body.pace = None, 0.0
            elif thing.roams and world.chance.random() < SETS_OFF:
                x, z = (at + thing.roams * (2 * world.chance.random() - 1) for at in thing.at)
                presence.heading_for, presence.is_roaming = (x, z), True
