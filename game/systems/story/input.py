"""This module reads the tick's intent, which only one system may act on."""

from game.components.story.attention import OpenBag, Talk
from game.components.story.places import Explorer
from game.components.story_intent import STILL, Steering, StoryIntent
from game.engine.component import Entity
from game.engine.world import World


def take_intent(world: World) -> StoryIntent:
    """This consumes the intent, so that the key that ends a talk does not start the next one."""
    steering = world.single(Steering)
    intent, steering.intent = steering.intent, STILL
    return intent


def hero_of(world: World) -> Entity:
    return world.query(Explorer)[0][0]


def is_busy(world: World) -> bool:
    return bool(world.query(Talk) or world.query(OpenBag))
