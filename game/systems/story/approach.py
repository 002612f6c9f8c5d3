"""These systems handle things near the hero: labels, triggers, and using them with E."""

import math

from game.components.story.attention import Talk
from game.components.story.events import News, Sounded
from game.components.story.places import Explorer, Presence, Walker, Whereabouts
from game.components.story.progress import Progress
from game.components.story_intent import Steering
from game.content.story.book import MAP, book, place_of
from game.content.story.place import Thing
from game.engine.world import System, World
from game.systems.story.facts import is_open
from game.systems.story.guidance import postpone_errand
from game.systems.story.herding import shoo
from game.systems.story.input import hero_of, is_busy
from game.systems.story.puzzles import add_to_attempt, puzzle_in
from game.systems.story.rewards import add_once

HIGHEST_REACH = 1.6  # above or below the hero's feet


def apart(one: Walker, other: Walker) -> float:
    x, z = one.x - other.x, one.z - other.z
    return math.sqrt(x * x + z * z)


class ApproachSystem(System):
    """This system records whom the hero has met, fires triggers, and finds the nearest usable thing."""

    def process(self, world: World) -> None:
        explorer, hero = world.single(Explorer), world.get(hero_of(world), Walker)
        explorer.near = None
        if is_busy(world):
            return
        where, in_sight = world.single(Whereabouts), book().figures.finding.photo
        things, at_hand = place_of(where.place).things, {}
        for _, presence, body in world.query(Presence, Walker):
            if presence.hidden:
                continue
            name, thing, away = presence.thing, things[presence.thing], apart(hero, body)
            if away < in_sight and (subject := thing.subject(name)):
                add_once(world.single(Progress).met, where.name_of(subject))
            if thing.trigger and _steps_within(presence, away < thing.trigger):
                _begin(world, name, thing)
                return
            if away < thing.reach and _can_be_used(thing, above=body.y - hero.y):
                at_hand[name] = away
        explorer.near = min(_worth_using(world, list(at_hand)), key=at_hand.__getitem__, default=None)


def _worth_using(world: World, at_hand: list[str]) -> list[str]:
    """A piece of the current puzzle comes before a thing that is only there to be examined."""
    puzzle = puzzle_in(world) if len(at_hand) > 1 else None
    if not (puzzle and any(name in puzzle.among for name in at_hand)):
        return at_hand
    things = place_of(world.single(Whereabouts).place).things
    return [name for name in at_hand if name in puzzle.among or things[name].label != "examine"]


def _steps_within(presence: Presence, is_within: bool) -> bool:
    was_within, presence.hero_is_within = presence.hero_is_within, is_within
    return is_within and not was_within


def _can_be_used(thing: Thing, above: float) -> bool:
    """A thing with a long reach can also be used from farther above or below."""
    return bool(thing.script or thing.action) and abs(above) < max(HIGHEST_REACH, thing.reach - 1)


class UseSystem(System):
    """This system uses the nearest thing when E is pressed. An exit leads back to the island."""

    def process(self, world: World) -> None:
        pressed, where = world.single(Steering).intent.pressed, world.single(Whereabouts)
        if not pressed or is_busy(world):
            return
        if "leave" in pressed and where.place != MAP:
            where.bound_for = MAP
        elif "act" in pressed and (name := world.single(Explorer).near):
            _use(world, name, place_of(where.place).things[name])


def _use(world: World, name: str, thing: Thing) -> None:
    progress, where = world.single(Progress), world.single(Whereabouts)
    if thing.needs and thing.needs not in progress.items:
        world.emit(News("needs", thing.needs))
    elif add_to_attempt(world, name) or (thing.maze and not shoo(world, name)):
        pass  # its script is not due
    elif thing.script:
        postpone_errand(world, name)
        _begin(world, name, thing)
        if thing.label == "dig":
            world.emit(Sounded("story_dig"))
    elif thing.action == "leave":
        where.bound_for = MAP
    elif is_open(name, progress):
        where.bound_for = name
    else:
        world.emit(News("locked", name))


def _begin(world: World, name: str, thing: Thing) -> None:
    assert thing.script
    world.attach(hero_of(world), Talk(thing.script, owner=name))
