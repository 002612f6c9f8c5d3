"""A CPU sees the duel late, so it predicts the present from an old sight and its own inputs since."""

import math
from collections import deque
from typing import NamedTuple

from game.components import Intent
from game.content.figures import MOVE_NAMES, TICK_RATE, DuelTuning, Move, MoveName, ticks
from game.engine.portable import length, total
from game.players.sight import Sight

PACE_TICKS = 4  # how many ticks of the rival's walking give its speed


class Blow(NamedTuple):
    began_at: int
    lands_at: int
    frees_at: int
    leaves_at: complex


class Prediction:
    seen: Sight
    """The latest sight that it may use, once it `sees_yet`."""

    def __init__(self, figures: DuelTuning, delay: int) -> None:
        self._figures = figures
        self._delay = delay
        self._sights: deque[Sight] = deque(maxlen=delay + PACE_TICKS + 1)
        self._own_steps: deque[complex] = deque(maxlen=delay)
        self.now = 0
        self.sees_yet = False
        self.free_at = 0
        """The tick from which it can act."""
        self.ready_at = dict.fromkeys(MOVE_NAMES, 0)
        self.dash_ready_at = 0
        self.rival_stunned_at = -math.inf
        self._dash_step, self._dash_ends = 0j, 0
        self._rival_pace = 0j
        self._blow: Blow | None = None

    def see(self, sight: Sight) -> None:
        """Take in the present. It cannot be used until the delay has passed."""
        self.now = sight.tick
        self._sights.append(sight)
        if len(self._sights) <= self._delay:
            return
        self.sees_yet = True
        self.seen = seen = self._sights[-1 - self._delay]
        self._watch_pace()
        if seen.rival.stunned_for:
            self.rival_stunned_at = self.now
        if seen.own.stunned_for:
            self.free_at = max(self.free_at, seen.tick + seen.own.stunned_for)
            if self._blow and self._blow.began_at < self.free_at and seen.tick <= self._blow.lands_at:
                self._blow = None  # it was interrupted

    def expect_to_land(self, move: Move, rival_place: complex) -> None:
        """Count on an attack that starts now, until it can see what came of it."""
        away = rival_place - self.own_place()
        lands_at = self.now + ticks(move.active_from)
        pushed = rival_place + away / (length(away) or 1.0) * move.push
        self._blow = Blow(self.now, lands_at, lands_at + ticks(move.stun), pushed)

    @property
    def speed(self) -> float:
        """Its own, in units a second."""
        return self.seen.own.speed if self.sees_yet else 0.0

    def remember(self, intent: Intent) -> None:
        """Note what it has just asked for."""
        figures, versus = self._figures, self._figures.versus
        way = complex(*intent.move)
        if intent.attack:
            move = (self.seen.own if self.sees_yet else figures).moves[intent.attack]
            self.free_at = self.now + ticks(move.lasts)
            self.ready_at[intent.attack] = self.now + ticks(move.cooldown)
            self._dash_ends = 0
        if intent.dash and versus and way:
            self._dash_step = way / length(way) * versus.dash.distance / ticks(versus.dash.lasts)
            self._dash_ends = self.now + ticks(versus.dash.lasts)
            self.dash_ready_at = self.now + ticks(versus.dash.cooldown)
        slowed = self.now < self.free_at or intent.guard
        step = way * self.speed / TICK_RATE * (figures.control.speed_in_attack if slowed else 1)
        self._own_steps.append(self._dash_step if self.now < self._dash_ends else step)

    def can_use(self, attack: MoveName) -> bool:
        return self.now >= max(self.free_at, self.ready_at[attack])

    def own_place(self) -> complex:
        return self._inside(self.seen.own.at + total(self._own_steps))

    def rival_place(self, foresight: float, ahead: int = 0) -> complex:
        """Where the rival will be some ticks from now, if it keeps going as it was."""
        blow = self._unseen_blow()
        start, free_at = (
            (blow.leaves_at, blow.frees_at) if blow else (self.seen.rival.at, self._seen_free_at())
        )
        return self._inside(start + self._rival_pace * max(0, self.now + ahead - free_at) * foresight)

    def rival_helpless_for(self) -> int:
        """Ticks from now during which the rival is stunned, or recovering from an attack."""
        blow, rival = self._unseen_blow(), self.seen.rival
        if blow or rival.attack is None:
            return max(0, (blow.frees_at if blow else self._seen_free_at()) - self.now)
        move, age = rival.moves[rival.attack], rival.attack_age + self._delay
        return max(0, ticks(move.lasts) - age) if age >= ticks(move.active_until) else 0

    def rival_threat(self) -> float:
        """The reach of an attack that it has seen begin and that can still hit, or 0."""
        rival = self.seen.rival
        if rival.attack is None:
            return 0.0
        move = rival.moves[rival.attack]
        return move.reach if rival.attack_age + self._delay < ticks(move.active_until) else 0.0

    def _seen_free_at(self) -> int:
        return self.seen.tick + self.seen.rival.stunned_for

    def _unseen_blow(self) -> Blow | None:
        """Its own last blow, if that should have landed by now but is too recent to have been seen."""
        return self._blow if self._blow and self.seen.tick <= self._blow.lands_at <= self.now else None

    def _watch_pace(self) -> None:
        seen, earlier = self.seen, self._sights[0]
        now, then = seen.rival, earlier.rival
        if now.stunned_for or then.stunned_for:
            return
        elapsed, speed = seen.tick - earlier.tick, now.speed if now.speed > then.speed else then.speed
        pace = (now.at - then.at) / (elapsed if elapsed > 1 else 1)
        if length(pace) <= 1.01 * speed / TICK_RATE:  # a push or a dash will not go on
            self._rival_pace = pace

    def _inside(self, place: complex) -> complex:
        scale = self._figures.arena.radius / (length(place) or 1.0)
        return place * (scale if scale < 1.0 else 1.0)
