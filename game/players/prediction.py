"""A CPU sees the duel late, so it predicts the present from an old sight and its own inputs since."""

import math
from collections import deque
from itertools import islice
from typing import NamedTuple

from game.components import Intent
from game.components.markers import Pace
from game.content.figures import MOVE_NAMES, TICK_RATE, DuelTuning, Move, MoveName, ticks
from game.engine.portable import dot, length, total
from game.players.sight import Seen, Sight

NEARLY_READY = 0.78  # of an ability's gauge, as last seen: it will be full before a blow is over
TELEPORT = 0.8  # units in one tick
RUNS_FROM = 60  # ticks
HURRIES_FROM = 20 * TICK_RATE  # ticks on the clock
PACE_TICKS = 4  # how many ticks of the rival's walking give its speed


class Blow(NamedTuple):
    began_at: int
    lands_at: int
    frees_at: int
    leaves_at: complex


class Prediction:
    seen: Sight
    """The latest sight that it may use, once it `sees_yet`."""

    def __init__(self, figures: DuelTuning, delay: int, pace: Pace | None = None) -> None:
        self._figures, self.delay, self.pace = figures, delay, pace or Pace()
        self._buffer = ticks(figures.control.buffer)
        self._sights: deque[Sight] = deque(maxlen=delay + PACE_TICKS + 1)
        self._own_steps: deque[complex] = deque(maxlen=delay)
        self.now = 0
        self.sees_yet = False
        self.free_at = 0
        """The tick from which it can act."""
        self.ready_at: dict[str, int] = dict.fromkeys(MOVE_NAMES, 0)
        self.dash_ready_at = 0
        self.rival_stunned_at = -math.inf
        self.rival_idle_for = 0
        """The ticks for which the rival has had every attack ready, and used none."""
        self.rival_charged_for = 0
        """The ticks for which the rival's gauge has been nearly full."""
        self.rival_charges_until = 0
        """The tick on which the last charge that it has followed ends."""
        self.rival_teleports = False
        self.worn_at = -math.inf
        """When it last saw itself lose HP to something other than a blow."""
        self._pressed: Move | None = None
        self._pressed_at = self._stunned_until = self._rival_came_at = 0
        self._dash_step, self._dash_ends = 0j, 0
        self._blow: Blow | None = None

    def see(self, sight: Sight) -> None:
        """Take in the present. It cannot be used until the delay has passed."""
        self.now = sight.tick
        self._sights.append(sight)
        if len(self._sights) <= self.delay:
            return
        self.sees_yet = True
        self.seen = seen = self._sights[-1 - self.delay]
        if seen.rival.stunned_for:
            self.rival_stunned_at = self.now
        if seen.own.hp < self._sights[0].own.hp and not (seen.own.stunned_for or seen.own.guarding):
            self.worn_at = self.now
        is_idle = not (seen.stopped or seen.rival.cooldowns or seen.rival.attack)
        self.rival_idle_for = self.rival_idle_for + 1 if is_idle else 0
        is_charged = seen.rival.gauge > NEARLY_READY and not seen.stopped
        self.rival_charged_for = self.rival_charged_for + 1 if is_charged else 0
        self.rival_teleports |= _has_teleported(
            self._sights[max(0, len(self._sights) - self.delay - 2)], seen
        )
        step = seen.rival.at - self._sights[0].rival.at
        if seen.rival.attack or dot(step, seen.own.at - seen.rival.at) > length(step):
            self._rival_came_at = seen.tick
        own, free_at = seen.own, self._free_at(seen.own)
        if self._pressed and (
            (own.attack and seen.tick - own.attack_age >= self._pressed_at)
            or self._pressed_at + self._buffer < (free_at if own.stunned_for else seen.tick - seen.frozen_for)
        ):  # it has seen its last press start, or come to nothing
            self._pressed = None
        if own.stunned_for and self._blow and self._blow.began_at < free_at:
            self._blow = None
        if self._pressed is None:
            self.free_at, resumes = max(free_at, self._stunned_until), seen.tick + seen.frozen_for
            for name in MOVE_NAMES:
                self.ready_at[name] = resumes + own.cooldowns.get(name, 0)
        elif own.stunned_for and free_at > self._pressed_at:  # the press is waiting
            self.free_at = free_at + ticks(self._pressed.lasts)
        if own.stunned_for:
            self._stunned_until = 0

    def expect_to_be_hit(self, *, feels_blocks: bool) -> None:
        """Count on a quick attack that it has seen start within reach: that has landed by now."""
        own, rival, age = self.seen.own, self.seen.rival, self.rival_attack_age()
        if age is None or rival.attack is None or own.stunned_for or (own.guarding and not feels_blocks):
            return
        move = rival.moves[rival.attack]
        landed_at = self.now + ticks(move.active_from) - age
        if move.hits and self.seen.tick < landed_at <= self.now and length(rival.at - own.at) < move.reach:
            self._blow = self._pressed = None
            self.free_at = self._stunned_until = landed_at + min(ticks(move.stun), self.delay + 1)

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

    @property
    def radius(self) -> float:
        return self.seen.radius or self._figures.arena.radius

    @property
    def is_behind(self) -> bool:
        own, rival = self.seen.own, self.seen.rival
        return own.hp * rival.max_hp <= rival.hp * own.max_hp

    @property
    def is_late(self) -> bool:
        """Whether the clock is about to beat it."""
        return self.seen.ticks_left < HURRIES_FROM and self.is_behind

    def remember(self, intent: Intent) -> None:
        """Note what it has just asked for."""
        figures, versus = self._figures, self._figures.versus
        way = complex(*intent.move)
        if intent.attack:
            moves = (self.seen.own if self.sees_yet else figures).moves
            move = moves["throw"] if intent.guard and "throw" in moves else moves[intent.attack]
            self._pressed, self._pressed_at, self._dash_ends = move, self.now, 0
            self.free_at = self.now + ticks(move.lasts)
            self.ready_at[intent.attack] = self.now + ticks(move.cooldown)
        if way and self.sees_yet and self.pace.back < 1:
            ahead = self.seen.rival.at - self.seen.own.at
            way = way * self.pace.factor(dot(way, ahead) / (length(way) * length(ahead) or 1.0))
        if intent.dash and versus and way:
            self._dash_step = way * versus.dash.distance / ticks(versus.dash.lasts)
            self._dash_ends = self.now + ticks(versus.dash.lasts)
            self.dash_ready_at = self.now + ticks(versus.dash.cooldown)
        slowed = self.now < self.free_at or intent.guard
        step = way * (self.speed / TICK_RATE * (figures.control.speed_in_attack if slowed else 1))
        self._own_steps.append(self._dash_step if self.now < self._dash_ends else step)

    def can_use(self, attack: MoveName) -> bool:
        return self.now >= max(self.free_at, self.ready_at[attack])

    def own_place(self) -> complex:
        seen = self.seen
        walked = total(islice(self._own_steps, seen.frozen_for + seen.own.stunned_for, None))
        return self.inside(seen.own.at + walked)

    def rival_place(self, foresight: float, ahead: int = 0) -> complex:
        """Where the rival will be some ticks from now, if it keeps going as it was."""
        seen, blow = self.seen, self._unseen_blow()
        start, walks_from = (
            (blow.leaves_at, blow.frees_at)
            if blow
            else (self._dashed_to(), seen.tick + seen.frozen_for + seen.rival.stunned_for)
        )
        return self.inside(start + self._rival_pace() * (max(0, self.now + ahead - walks_from) * foresight))

    def rival_is_running(self) -> bool:
        """Whether the rival has neither attacked nor come at it for a while."""
        return self.seen.tick - self._rival_came_at > RUNS_FROM

    def rival_free_in(self) -> int:
        """Ticks from now until the rival can act. If it was last seen free, that is minus the delay."""
        blow = self._unseen_blow()
        return (
            blow.frees_at if blow else self._free_at(self.seen.rival) + self.seen.rival.dashing_for
        ) - self.now

    def rival_attack_age(self) -> int | None:
        """The age by now of the attack that it has seen begin, unless a blow of its own has ended that."""
        seen = self.seen
        if seen.rival.attack is None or self._unseen_blow():
            return None
        return seen.rival.attack_age + self.delay - seen.frozen_for

    def rival_threat(self) -> float:
        """The reach of an attack that it has seen begin and that can still hit, or 0."""
        rival, age = self.seen.rival, self.rival_attack_age()
        if age is None or rival.attack is None:
            return 0.0
        move = rival.moves[rival.attack]
        return move.reach if age < ticks(move.active_until) else 0.0

    def rival_helpless_for(self) -> int:
        """Ticks from now during which the rival is stunned, or recovering from an attack."""
        return 0 if self.rival_threat() else max(0, self.rival_free_in())

    def shots(self) -> list[tuple[complex, complex]]:
        """Where each of the rival's moving shots is by now, and its step in a tick."""
        seen, earlier = self.seen, self._sights[max(0, len(self._sights) - self.delay - 2)].shots
        steps = [(at, at - earlier[shot]) for shot, at in seen.shots.items() if shot in earlier]
        return [(at + step * self.delay, step) for at, step in steps if step]

    def _dashed_to(self) -> complex:
        """A dash stops at the other fighter."""
        own, rival = self.seen.own, self.seen.rival
        way = rival.dash_step * rival.dashing_for
        if dot(way, own.at - rival.at) <= 0:
            return rival.at + way
        room = length(own.at - rival.at) - self._figures.arena.min_distance
        return rival.at + way * min(1.0, max(0.0, room) / length(way))

    def _free_at(self, fighter: Seen) -> int:
        left = ticks(fighter.moves[fighter.attack].lasts) - fighter.attack_age if fighter.attack else 0
        return self.seen.tick + self.seen.frozen_for + max(left, fighter.stunned_for)

    def _unseen_blow(self) -> Blow | None:
        """Its own last blow, if that should have landed by now but is too recent to have been seen."""
        return self._blow if self._blow and self.seen.tick <= self._blow.lands_at <= self.now else None

    def _rival_pace(self) -> complex:
        seen, earlier = self.seen, self._sights[0]
        now, then = seen.rival, earlier.rival
        if now.stunned_for or then.stunned_for or now.dashing_for or then.dashing_for or self._unseen_blow():
            return 0j
        pace = (now.at - then.at) / max(1, seen.tick - earlier.tick)
        if self.rival_teleports and length(pace) * PACE_TICKS > TELEPORT:
            return 0j
        slowed = self._figures.control.speed_in_attack if now.attack or now.guarding else 1.0
        fastest = now.speed / TICK_RATE * slowed  # a dash will not go on
        return pace * min(1.0, fastest / (length(pace) or 1.0))

    def inside(self, place: complex) -> complex:
        scale = self.radius / (length(place) or 1.0)
        return place * (scale if scale < 1.0 else 1.0)


def _has_teleported(before: Sight, after: Sight) -> bool:
    """Whether the rival has, between two ticks, with no move or blow to explain it."""
    is_explained = any(
        each.stopped or each.rival.attack or each.rival.stunned_for or each.rival.guarding
        for each in (before, after)
    )
    return not is_explained and length(after.rival.at - before.rival.at) > TELEPORT
