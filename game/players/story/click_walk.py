"""Walks the hero straight to where the player has clicked, by the same intents as the keys."""

import math
from typing import NamedTuple

from game.components.story.places import Explorer, Walker
from game.components.story_intent import StoryIntent, tap
from game.engine.portable import hypot
from game.modes.adventure import Adventure
from game.systems.story.input import is_busy

NEAR_ENOUGH, HEADWAY = 0.2, 0.05  # units
PATIENCE = 90  # ticks with no headway: enough to get round a peak


class Destination(NamedTuple):
    """A destination is a spot on the ground, and any thing there that is to be used on arrival."""

    x: float
    z: float
    thing: str | None = None


class ClickWalk:
    def __init__(self, story: Adventure, destination: Destination) -> None:
        self._story, self._place, self._destination = story, story.place_name, destination
        self._nearest, self._waited = math.inf, 0
        self._has_arrived = False

    def next_intent(self) -> StoryIntent | None:
        """This returns None once the hero has arrived, is stuck or has something else to attend to."""
        story, (x, z, thing) = self._story, self._destination
        if self._has_arrived or is_busy(story.world) or story.place_name != self._place:
            return None
        if thing and story.world.single(Explorer).near == thing:
            self._has_arrived = True
            return tap("act")
        body = story.world.get(story.hero, Walker)
        away, self._waited = hypot(x - body.x, z - body.z), self._waited + 1
        if away < self._nearest - HEADWAY:
            self._nearest, self._waited = away, 0
        if away < NEAR_ENOUGH or self._waited > PATIENCE:
            return None
        return StoryIntent(((x - body.x) / away, (z - body.z) / away))
