"""A CPU rival. Like a person, it sees the fight late and hands in one intent a tick."""

import math
from collections.abc import Mapping

import msgspec

from game.components import IDLE, Intent
from game.components.versus import Guard
from game.content.figures import MOVE_NAMES, TICK_RATE, Move, MoveName, ticks
from game.content.rivals import CpuSkill, Style
from game.engine.portable import Random, length, total
from game.modes.duel import Duel
from game.players.prediction import Prediction
from game.players.sight import look
from game.roster import roster
from game.systems.moves import has_own_move

RIM_WORRY = 1.8  # units from the rim at which it starts to work its way out
RANGE_SLACK = 0.35  # units off its favourite distance at which it corrects at full speed
ADVANCE_TICKS = 55  # how long it keeps coming, once it has decided to
TURNS_EVERY = 90  # ticks between changes in the way that it circles, on average
COMBO_CHASE = 35  # ticks for which it goes after a rival that it has seen stunned
AIM_MARGIN = 0.15  # units of reach that it keeps in hand
THREAT_DISTANCE, DASH_IN_DISTANCE = 2.6, 3.3
GUARD_TICKS, SPECIAL_EVERY = 35, 20
LOOKS_AHEAD = 0.8  # units along its way at which it checks for a danger
PRIZE_HANDICAP = 1.0  # units by which the rival may be nearer to a prize that it still runs for
COMPASS = [complex(x, z) for x in (-1, 0, 1) for z in (-1, 0, 1) if x or z]
NEVER = 2**62


class Cpu:
    def __init__(self, duel: Duel, side: int, wits: CpuSkill, style: Style, seed: int) -> None:
        self._duel, self._side, self._wits, self._style = duel, side, wits, style
        self._figures = duel.figures
        self._chance = Random(seed)
        self._has_guard_and_dash = duel.world.find(duel.fighters[side], Guard) is not None
        self._belief = Prediction(duel.figures, ticks(wits.delay))
        self._special_reach = _special_reach(duel, side)
        if self._special_reach:
            self._belief.ready_at["skill"] = NEVER  # that key is the ability's
        self._holding = IDLE
        self._thinks_at = self._presses_until = self._aim_holds_until = 0
        self._advances_at = duel.tick + self._rest()
        self._guards_until = self._weighs_guard_at = 0
        self._follows_up = False
        self._last_attack: MoveName | None = None
        self._circling = self._chance.choice((-1j, 1j))

    @property
    def _moves(self) -> Mapping[str, Move]:
        return self._belief.seen.own.moves

    def next_intent(self) -> Intent:
        belief = self._belief
        belief.see(look(self._duel, self._side))
        intent = self._holding
        chaining = self._follows_up and belief.now == belief.free_at
        if not belief.sees_yet or belief.seen.stopped:
            intent = self._holding = IDLE
        elif chaining or (belief.now >= self._thinks_at and belief.now >= self._aim_holds_until):
            self._thinks_at = belief.now + round(
                ticks(self._wits.thinks_every) * self._chance.uniform(0.5, 1.5)
            )
            intent = self._decide()
            self._holding = Intent(intent.move, guard=intent.guard)
        belief.remember(intent)
        if self._special_reach and self._fires_special(intent):
            return msgspec.structs.replace(intent, attack="skill")
        return intent

    def _fires_special(self, intent: Intent) -> bool:
        """It leans on the key while the rival is in reach; the ability keeps its own cooldown."""
        belief = self._belief
        if not belief.sees_yet or intent.attack or belief.now % SPECIAL_EVERY:
            return False
        distance = length(belief.rival_place(self._wits.foresight) - belief.own_place())
        return distance <= self._special_reach and self._happens(self._wits.eagerness)

    def _decide(self) -> Intent:
        belief, wits = self._belief, self._wits
        own = belief.own_place()
        to_rival = belief.rival_place(wits.foresight) - own
        if self._depth_in_danger(own) > 0:
            return self._escape(own)
        if belief.now >= self._advances_at:
            self._presses_until, self._advances_at = belief.now + ADVANCE_TICKS, belief.now + self._rest()
        if belief.seen.rival.attack:
            keen = self._happens(wits.punishes) and self._can_punish(own)
        else:
            keen = self._follows_up and self._can_follow_up(own)
        pressing = keen or belief.now < self._presses_until
        guard = self._has_guard_and_dash and not keen and self._wants_to_guard(length(to_rival))
        if not guard and (pressing or self._happens(wits.eagerness)) and (attack := self._choose_attack(own)):
            return self._throw(attack, own)
        way = self._steer(own, to_rival, pressing)
        if not keen and (to_prize := self._to_prize(own, own + to_rival)):
            way = to_prize
        if belief.seen.dangers:
            way = self._safest(own, way)
        dash = self._has_guard_and_dash and not guard and self._wants_to_dash(own, length(to_rival), pressing)
        return Intent((way.real, way.imag), guard=guard, dash=dash)

    def _can_punish(self, own: complex) -> bool:
        """Whether it can run in and land something before the rival can act."""
        belief, step = self._belief, self._belief.speed / TICK_RATE
        helpless = belief.rival_helpless_for()
        return helpless > 0 and any(
            self._spare_reach(name, own) + step * (helpless - ticks(self._moves[name].active_from)) >= 0
            for name in MOVE_NAMES
            if belief.ready_at[name] <= belief.now + helpless
        )

    def _can_follow_up(self, own: complex) -> bool:
        """Whether it has just landed a blow, on a rival who is not coming back at it."""
        belief = self._belief
        coming = length(belief.rival_place(1.0, 10) - own) < length(belief.rival_place(1.0) - own) - 0.1
        return self._can_punish(own) or (belief.now < belief.rival_stunned_at + COMBO_CHASE and not coming)

    def _choose_attack(self, own: complex) -> MoveName | None:
        belief = self._belief
        error = self._chance.gauss(0, self._wits.misjudges_by)
        options = [
            name for name in MOVE_NAMES if belief.can_use(name) and self._spare_reach(name, own) >= error
        ]
        if belief.seen.rival.guarding and "skill" in options:
            return "skill"
        if options and self._happens(self._wits.foresight):
            options = [name for name in options if self._lands_first(name, own)] or options[:1]
        if len(options) > 1 and self._last_attack in options and self._happens(self._wits.combos):
            options.remove(self._last_attack)  # repeating it would end the combo
        weights = [self._style.favours[MOVE_NAMES.index(name)] for name in options]
        # An attack that it dislikes is often passed up even when it is the only one in reach.
        return self._chance.weighted_choice(options, weights) if self._happens(total(weights)) else None

    def _throw(self, name: MoveName, own: complex) -> Intent:
        belief, move = self._belief, self._moves[name]
        target = self._target(name)
        belief.expect_to_land(move, target)
        ends = belief.now + ticks(move.lasts)
        self._last_attack, self._aim_holds_until = name, belief.now + ticks(move.active_from)
        self._presses_until, self._follows_up = 0, self._happens(self._wits.combos)
        self._advances_at = ends + self._rest()
        # It steps in only as far as the blow needs, and keeps the rest of its distance.
        step = max(-1.0, 1 - (self._spare_reach(name, own) - AIM_MARGIN) / (self._creep(name) or 1.0))
        way = (target - own) / (length(target - own) or 1.0) * step
        return Intent((way.real, way.imag), name)

    def _target(self, name: MoveName) -> complex:
        return self._belief.rival_place(self._wits.foresight, ticks(self._moves[name].active_from))

    def _creep(self, name: MoveName) -> float:
        """How far it can walk during an attack's start-up."""
        return self._belief.speed * self._figures.control.speed_in_attack * self._moves[name].active_from

    def _spare_reach(self, name: MoveName, own: complex) -> float:
        return self._moves[name].reach + self._creep(name) - length(self._target(name) - own)

    def _lands_first(self, name: MoveName, own: complex) -> bool:
        """Whether it would land before the rival's quickest attack could."""
        jab = self._belief.seen.rival.moves["attack1"]
        lead = ticks(self._moves[name].active_from) - ticks(jab.active_from)
        return lead < self._belief.rival_helpless_for() or length(self._target(name) - own) > jab.reach

    def _rest(self) -> int:
        return round(ticks(self._style.rests) * self._chance.uniform(0.4, 1.6))

    def _steer(self, own: complex, to_rival: complex, pressing: bool) -> complex:
        distance = length(to_rival) or 1.0
        ahead = to_rival / distance
        if pressing and distance > self._moves["attack2"].reach:
            return ahead
        wanted = max(self._style.distance, self._belief.rival_threat() + RANGE_SLACK)
        way = ahead * max(-1.0, min(1.0, (distance - wanted) / RANGE_SLACK))
        cornered = self._cornered(own)
        if cornered:
            cross = own.imag * ahead.real - own.real * ahead.imag
            self._circling = 1j if cross < 0 else -1j  # whichever side leads inward
            return way + (ahead * self._circling * 2 - own / length(own)) * math.sqrt(cornered)
        if self._happens(ticks(self._wits.thinks_every) / TURNS_EVERY):
            self._circling = -self._circling
        return way + ahead * self._circling * self._style.circles

    def _to_prize(self, own: complex, rival: complex) -> complex:
        """The way to the nearest prize that it may reach first, or 0."""
        prizes = self._belief.seen.prizes
        ways = [
            prize - own for prize in prizes if length(prize - own) < length(prize - rival) + PRIZE_HANDICAP
        ]
        return min(ways, key=length, default=0j)

    def _depth_in_danger(self, place: complex) -> float:
        """How far a place is inside the dangers that it has seen: 0 outside them all."""
        return total(
            max(0.0, radius - length(place - centre)) for centre, radius in self._belief.seen.dangers
        )

    def _escape(self, own: complex) -> Intent:
        way = self._safest(own, (own - self._belief.seen.rival.at) / self._figures.arena.radius)
        return Intent((way.real, way.imag))

    def _safest(self, own: complex, way: complex) -> complex:
        """That way if it is safe, or else the safest of eight, and of those the most like it."""

        def risk(step: complex) -> float:
            place = own + step / (length(step) or 1.0) * LOOKS_AHEAD
            return self._depth_in_danger(place) + max(0.0, length(place) - self._figures.arena.radius)

        if not (self._depth_in_danger(own) or risk(way)):
            return way
        return min(COMPASS, key=lambda step: (risk(step), length(step - way)))

    def _cornered(self, own: complex) -> float:
        """0 in the open, 1 at the rim."""
        return max(0.0, 1 - (self._figures.arena.radius - length(own)) / RIM_WORRY) if own else 0.0

    def _wants_to_guard(self, distance: float) -> bool:
        """Attacks are too quick to guard on sight, so it guards on coming into range, to draw one out."""
        now = self._belief.now
        if distance < THREAT_DISTANCE and now >= self._weighs_guard_at:
            self._weighs_guard_at = now + 3 * GUARD_TICKS
            self._guards_until = now + GUARD_TICKS * self._happens(self._wits.guards)
        return now < self._guards_until

    def _wants_to_dash(self, own: complex, distance: float, pressing: bool) -> bool:
        helps = distance > DASH_IN_DISTANCE if pressing else self._cornered(own) > 0.5
        ready = self._belief.now >= max(self._belief.dash_ready_at, self._belief.free_at)
        return helps and ready and self._happens(self._wits.dashes)

    def _happens(self, chance: float) -> bool:
        return self._chance.random() < chance


def _special_reach(duel: Duel, side: int) -> float:
    """In the duel's units; 0 unless the Skill key fires this fighter's ability."""
    if not (duel.classes and duel.kit) or has_own_move(duel.world, duel.fighters[side], "skill"):
        return 0.0
    return roster()[duel.classes[side]].sheet.skill_reach / duel.kit.shared.duel.px_a_unit
