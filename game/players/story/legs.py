"""Walks the hero to a thing, with the stick and the jump button."""

from game.components.story.places import Walker
from game.components.story_intent import StoryIntent
from game.engine.portable import hypot
from game.players.story.paths import Waypoint, paths_in

NEAR_ENOUGH = 0.28  # to a waypoint
STUCK_AFTER = 45  # ticks without reaching one


class Legs:
    def __init__(self) -> None:
        self._errand: object = None
        self._way: list[Waypoint] = []
        self._waited = self._tries = 0

    def toward(self, place: str, body: Walker, goal: Waypoint, reach: float) -> StoryIntent | None:
        """None if there is no way there."""
        errand = (place, round(goal[0]), round(goal[2]), reach)
        self._waited += 1
        if errand != self._errand or self._waited > STUCK_AFTER:
            self._tries = self._tries + 1 if errand == self._errand else 0
            way = paths_in(place).find((body.x, body.y, body.z), goal, reach)
            self._errand, self._way, self._waited = errand, way or [], 0
            if way is None:
                self._errand = None
                return None
        while self._way and hypot(self._way[0][0] - body.x, self._way[0][2] - body.z) < NEAR_ENOUGH:
            if self._way[0][1] > body.y + 0.5:
                break
            self._way.pop(0)
            self._waited = 0
        return self._step(body, self._way[0] if self._way else goal)

    def _step(self, body: Walker, to: Waypoint) -> StoryIntent:
        x, z = to[0] - body.x, to[2] - body.z
        if self._waited > STUCK_AFTER / 2:  # step aside, now one way and now the other
            x, z = (x - z, z + x) if self._tries % 2 else (x + z, z - x)
        length = hypot(x, z) or 1.0
        jumps = not body.in_the_air and (to[1] > body.y + 0.45 or self._waited == 12)
        return StoryIntent((x / length, z / length), ("jump",) if jumps else ())
