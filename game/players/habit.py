"""A CPU with a habit: at a cue, it goes through the same steps every time, and can be caught out."""

from collections.abc import Iterator

import msgspec

from game.components import IDLE, Intent
from game.components.pro import Chain
from game.content.arcade import Footwork, Habit
from game.content.figures import MOVE_NAMES, MoveName, ticks
from game.engine.portable import length
from game.modes.duel import Duel
from game.players.bots import Player
from game.players.footwork import unit
from game.players.prediction import Prediction
from game.players.sight import Seen, Sight, look

DELAY = ticks(0.2)  # by which it sees the fight late
NEAR, FAR = 2.2, 3.2  # units between the fighters
OFF_CENTRE = 0.55  # of the arena's radius
MISSES_BY = 0.3  # units beyond an attack's reach
TRIES = 2  # presses for one attack: a hit that it has yet to see can swallow the first


class HabitPlayer:
    """`cpu` plays between habits. It is asked on every tick, so that it keeps up with the fight."""

    def __init__(self, cpu: Player, habit: Habit, duel: Duel, side: int) -> None:
        self._cpu, self._habit, self._duel, self._side = cpu, habit, duel, side
        self._radius = duel.initial_figures.arena.radius
        self._charges_its_skill = duel.world.find(duel.fighters[side], Chain) is not None  # the pro rules
        self._belief = Prediction(duel.figures, DELAY)
        self._copied: MoveName = "attack1"
        self._start_round()

    def _start_round(self) -> None:
        self._routine: Iterator[Intent] | None = None
        self._cues, self._pressed_at, self._began_at = 0, -DELAY, -DELAY
        self._due_at = self._duel.tick + ticks(self._habit.cooldown) * (self._habit.when == "time")

    @property
    def is_in_habit(self) -> bool:
        return self._routine is not None

    def next_intent(self) -> Intent:
        intent = self._cpu.next_intent()
        if intent.attack and self._would_blur_the_habit(intent.attack):
            intent = msgspec.structs.replace(intent, attack=None)
        before = self._seen if self._belief.sees_yet else None
        self._belief.see(look(self._duel, self._side))
        if before:
            self._before = before
            self._watch()
        if self._routine:
            if step := next(self._routine, None):
                intent = step
            else:
                self._routine = None
        if intent.attack:
            self._pressed_at = self._duel.tick
        return intent

    def _would_blur_the_habit(self, key: MoveName) -> bool:
        """A Skill out of its turn would, and so would a press after one that may prove to be the cue."""
        habit, now = self._habit, self._duel.tick
        if habit.when == "attacked":
            is_last = now >= self._due_at and (self._cues + 1) % habit.every == 0
            return is_last and now <= self._pressed_at + DELAY + 1
        return habit.when == "skill_ready" and key == "skill"

    # What it sees

    @property
    def _seen(self) -> Sight:
        return self._belief.seen

    def _watch(self) -> None:
        seen, habit, now = self._seen, self._habit, self._duel.tick
        if seen.stopped:
            self._start_round()
            return
        if seen.own.attack:
            self._began_at = seen.tick - seen.own.attack_age
        if not self._routine and now >= self._due_at and self._sees_cue():
            self._cues += 1
            if self._cues % habit.every == 0:
                self._copied = next((key for key in MOVE_NAMES if key == seen.rival.attack), self._copied)
                self._routine, self._due_at = self._steps(), now + ticks(habit.cooldown)

    def _sees_cue(self) -> bool:
        before, own, rival = self._before, self._seen.own, self._seen.rival
        distance = length(rival.at - own.at)
        match self._habit.when:
            case "time":
                return True
            case "near":
                return distance < NEAR
            case "far":
                return distance > FAR and not (own.attack or rival.stunned_for)
            case "off_centre":
                return length(own.at) > OFF_CENTRE * self._radius and not own.stunned_for
            case "hit":
                return self._sees_a_hit()
            case "attacked":
                return _has_begun_an_attack(before.own, own)
            case "rival_missed":
                reach = rival.moves[rival.attack].reach if rival.attack else 0.0
                return _has_begun_an_attack(before.rival, rival) and distance > reach + MISSES_BY
            case "skill_ready":
                return self._is_ready("skill") and (own.gauge >= 1 or not self._charges_its_skill)

    def _sees_a_hit(self) -> bool:
        own = self._seen.own
        return own.stunned_for > self._before.own.stunned_for and not own.guarding

    def _sees_danger(self) -> bool:
        return any(length(self._seen.own.at - centre) < radius for centre, radius in self._seen.dangers)

    def _is_ready(self, key: MoveName) -> bool:
        return self._belief.now >= self._belief.ready_at[key]

    def _is_free(self) -> bool:
        """Whether it can act by now, once it has seen what came of its last press."""
        return self._seen.tick > self._pressed_at and self._belief.now >= self._belief.free_at

    # What it does

    def _steps(self) -> Iterator[Intent]:
        for step in self._habit.does:
            while not self._is_free():
                yield IDLE
            if isinstance(step, str):
                yield from self._attack(self._copied if step == "copy" else step)
                continue
            footwork, seconds = step
            for _ in range(ticks(seconds)):
                way = self._way(footwork)
                yield Intent((way.real, way.imag))
                if self._sees_a_hit() or self._sees_danger():
                    return

    def _attack(self, key: MoveName) -> Iterator[Intent]:
        for _ in range(TRIES):
            while not self._is_ready(key):
                yield IDLE
            yield Intent(attack=key)
            while not self._is_free():
                yield IDLE
            if self._began_at >= self._pressed_at:
                return

    def _way(self, footwork: Footwork) -> complex:
        own = self._seen.own.at
        ahead = unit(self._seen.rival.at - own)
        ways = {"advance": ahead, "retreat": -ahead, "circle": ahead * 1j, "centre": -own / 2, "pause": 0j}
        return ways[footwork]


def _has_begun_an_attack(before: Seen, now: Seen) -> bool:
    return now.attack is not None and (now.attack != before.attack or now.attack_age < before.attack_age)
