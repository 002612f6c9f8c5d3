"""What happens as the hero comes near things: labels, triggers, and using them with E."""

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
from game.systems.story.input import hero_of, is_busy
from game.systems.story.rewards import add_once

HIGHEST_REACH = 1.6  # above or below the hero's feet


def apart(one: Walker, other: Walker) -> float:
    x, z = one.x - other.x, one.z - other.z
    return math.sqrt(x * x + z * z)


class ApproachSystem(System):
    """Notes the nearest thing that can be used and whom the hero has met, and springs triggers."""

    def process(self, world: World) -> None:
        explorer, hero = world.single(Explorer), world.get(hero_of(world), Walker)
        place, explorer.near, nearest = world.single(Whereabouts).place, None, math.inf
        if is_busy(world):
            return
        things, in_sight = place_of(place).things, book().figures.finding.photo
        for _, presence, body in world.query(Presence, Walker):
            thing, away = things[presence.thing], apart(hero, body)
            was_within, presence.hero_is_within = presence.hero_is_within, away < thing.trigger
            if presence.hidden:
                continue
            if thing.about and away < in_sight:
                add_once(world.single(Progress).met, f"{place}.{presence.thing}")
            if presence.hero_is_within and not was_within:
                _begin(world, presence.thing, thing)
                explorer.near = None
                return
            if (
                away < min(nearest, thing.reach)
                and (thing.script or thing.action)
                and abs(body.y - hero.y) < max(HIGHEST_REACH, thing.reach - 1)
            ):
                explorer.near, nearest = presence.thing, away


class UseSystem(System):
    """E uses the nearest thing, and leaving goes back to the island."""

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
    elif thing.script:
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
