"""Plans a route on the map, swims it with the eight arrows, and waits for falling stones."""

import math
from typing import NamedTuple

from game.components.minigames.buceo import Diver, Position, Stalactite
from game.components.story_intent import StoryIntent
from game.content.minigames.buceo import Place, cenote
from game.content.story_controls import STORY_RATE
from game.engine.portable import atan2, cos, dist, sin
from game.modes.minigames.buceo import Buceo
from game.players.minigames.bots import REACTION, Skilled
from game.players.minigames.buceo_route import planned_route
from game.systems.minigames.buceo import diver_position

THINKS_EVERY = 10  # ticks
ARRIVED, WARY = 40, 130  # px
UNSTEADY = 0.12  # radians


class Sight(NamedTuple):
    at: Place
    velocity: tuple[float, float]
    falling: list[Place]


class BuceoBot(Skilled[Buceo, Sight]):
    def __init__(self, game: Buceo) -> None:
        super().__init__(game)
        self.route = list(planned_route().places)
        """The places still to pass."""
        self._intent, self._ticks = StoryIntent(), 0

    def look(self, game: Buceo) -> Sight:
        diver, at = game.world.single(Diver), diver_position(game.world)
        falling = [
            (tip.x, tip.depth) for _, stone, tip in game.world.query(Stalactite, Position) if stone.age
        ]
        return Sight((at.x, at.depth), (diver.across, diver.down), falling)

    def decide(self, sight: Sight) -> StoryIntent:
        if self._ticks % THINKS_EVERY == 0:
            self._intent = StoryIntent(self._way(sight))
        self._ticks += 1
        return self._intent

    def _way(self, sight: Sight) -> tuple[float, float]:
        late, push = REACTION / STORY_RATE, cenote().push_at(*sight.at)
        x, depth = sight.at[0] + (sight.velocity[0] + push) * late, sight.at[1] + sight.velocity[1] * late
        if len(self.route) > 1 and dist((x, depth), self.route[0]) < ARRIVED:
            del self.route[0]
        across, down = self.route[0][0] - x, self.route[0][1] - depth
        for tip_x, tip_depth in sight.falling:
            if tip_depth < depth + ARRIVED and ARRIVED / 2 < math.copysign(1, across) * (tip_x - x) < WARY:
                return (-math.copysign(1, push), 0.0) if push * across > 0 else (0.0, 0.0)
        across -= push * abs(down) / cenote().diver.speed  # to cross a current, aim upstream
        angle = atan2(down, across) + self.chance.gauss(0, UNSTEADY)
        arrow = round(angle / (math.tau / 8)) * math.tau / 8
        return round(cos(arrow)), round(sin(arrow))


BOT = BuceoBot
