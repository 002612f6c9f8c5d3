"""A good player of batú."""

from collections import deque
from copy import copy
from typing import NamedTuple

from game.components.minigames.batu import PLAYER, RIVAL, Athlete, Ball, Match
from game.components.story_intent import StoryIntent
from game.content.minigames.batu import batu_figures
from game.content.story_controls import Button
from game.modes.minigames.batu import Batu
from game.players.minigames.bots import REACTION, Skilled
from game.systems.minigames.batu.athletes import athlete_on, run
from game.systems.minigames.batu.flight import choices, is_in_half, landing, meeting

NEAR_ENOUGH, UNSTEADINESS, MARGIN = 4.0, 3.0, 45.0  # pixels
SMASHES_AHEAD, TIMING_NOISE = 9, 6  # ticks


class Sight(NamedTuple):
    ball: Ball
    me: Athlete
    rival_x: float
    rally: int
    is_in_play: bool


class BatuBot(Skilled[Batu, Sight]):
    """It picks a stroke that lands in and far from the rival, runs to its place, and times a smash."""

    def __init__(self, game: Batu) -> None:
        super().__init__(game)
        self._unseen_pushes: deque[float] = deque(maxlen=REACTION)
        self._planned_at: int | None = None
        self._place = 0.0
        self._smashes_at: float | None = None

    def look(self, game: Batu) -> Sight:
        world, match = game.world, game.world.single(Match)
        ball, me = copy(world.single(Ball)), copy(athlete_on(world, PLAYER))
        return Sight(ball, me, athlete_on(world, RIVAL).x, match.rally, match.phase == "rally")

    def decide(self, sight: Sight) -> StoryIntent:
        me = self._as_by_now(sight.me)
        if not (sight.is_in_play and is_in_half(landing(sight.ball), PLAYER, -NEAR_ENOUGH)):
            self._place, self._planned_at = PLAYER * batu_figures().athlete.home, None
        elif self._planned_at != sight.rally:
            self._plan(sight)
        braking = me.vx * abs(me.vx) / (2 * batu_figures().athlete.acceleration)
        gap = self._place - me.x - braking
        push = 0.0 if abs(gap) < NEAR_ENOUGH else gap / abs(gap)
        self._unseen_pushes.append(push)
        pressed = self._smash(sight.ball, me)
        return StoryIntent((push, 0.0), pressed, pressed)

    def _as_by_now(self, seen: Athlete) -> Athlete:
        """A person knows which keys they have held since."""
        me = copy(seen)
        for push in self._unseen_pushes:
            me.push = push
            run(me)
        return me

    def _plan(self, sight: Sight) -> None:
        replies = choices(sight.ball, PLAYER)
        good = [place for place, reply in replies.items() if is_in_half(landing(reply), RIVAL, MARGIN)]
        best = max(good, key=lambda place: abs(landing(replies[place]) - sight.rival_x), default=None)
        self._place = (best or landing(sight.ball)) + self.chance.gauss(0, UNSTEADINESS)
        self._planned_at = sight.rally
        self._smashes_at = REACTION + self.chance.gauss(SMASHES_AHEAD, TIMING_NOISE)

    def _smash(self, ball: Ball, me: Athlete) -> tuple[Button, ...]:
        if self._smashes_at is not None and (met := meeting(ball, me)) and met.ticks <= self._smashes_at:
            self._smashes_at = None
            return ("act",)
        return ()


BOT = BatuBot
