"""A CPU rival. Like a person, it sees the fight late and hands in one intent a tick. See docs/cpu.md."""

import math
from typing import cast

import msgspec

from game.components import IDLE, Intent
from game.components.markers import Pace
from game.content.figures import MOVE_NAMES, TICK_RATE, MoveName, ticks
from game.content.rivals import CpuSkill, Style
from game.engine.portable import Random, dot, length
from game.modes.duel import Duel
from game.players.actions import Action, Repertoire
from game.players.anticipation import Anticipation
from game.players.footwork import RIM_WORRY as RIM_WORRY
from game.players.footwork import TURNS_EVERY as TURNS_EVERY
from game.players.footwork import Footwork, unit
from game.players.forecast import Closing, Forecast
from game.players.mood import new_mood
from game.players.patience import Patience
from game.players.planner import AIM_MARGIN as AIM_MARGIN
from game.players.planner import Option, Planner, Verdict
from game.players.prediction import Prediction
from game.players.reflexes import Reflexes
from game.players.sight import look
from game.players.specials import PRESSES_EVERY, TRAVELS, Specials

# Units between the fighters.
THREAT_DISTANCE = 2.7  # within which it minds only the rival, and does not linger after a blow
DASH_IN_DISTANCE = 5.0  # beyond which there is nothing to weigh
RANGE_SLACK = 0.35  # off its favourite distance, within which it is content
STRIDE = 2.2  # beyond a move's reach, from which no plan to use it can work

# Ticks.
ADVANCE_TICKS = 30  # of coming in, for each HP more that it will risk to get there
COMBO_CHASE = 35  # for which it goes after a rival that it has seen stunned
GUARD_TICKS = 15  # for which it is loath to lower a guard that it has raised
WORN_FOR = 4 * TICK_RATE  # after losing HP to something that waiting will not stop
HURRY = 300  # of coming in, that this is worth, or being behind late on
GLANCE = 12  # over which it judges the rival's pace
NEVER = 2**62
SPECIAL_EVERY = PRESSES_EVERY  # its name in 0.1

# What things are worth to it, in HP.
CONTENT, MOST_URGE = 1.3, 8.0  # standing where it likes; getting a blow in
WASTED = 4.0  # the time lost on a miss
SPACING, STEADY = 1.0, 1.0  # striking on the retreat; keeping its guard up
LONG_SHOT = 0.2  # the least probability of a hit for which it attacks


class Cpu:
    def __init__(self, duel: Duel, side: int, wits: CpuSkill, style: Style, seed: int) -> None:
        own, rival = Repertoire(duel, side), Repertoire(duel, 1 - side)
        if own.has_chains:  # the classes of those rules are balanced for a CPU that does not
            wits = msgspec.structs.replace(wits, anticipates=False)
        self._own = own
        self._duel, self._side, self._skill, self._style = duel, side, wits, style
        self._chance = chance = Random(seed)
        self._favours: dict[str, float] = dict(zip(MOVE_NAMES, style.favours, strict=True))
        senses = duel.figures, ticks(wits.delay), duel.world.find(duel.fighters[side], Pace)
        charges = own.special_carries, rival.special_carries
        self._belief = belief = Anticipation(*senses, charges) if wits.anticipates else Prediction(*senses)
        self._forecast = Forecast(duel.figures, belief, rival, wits)
        self._planner = Planner(duel.figures, wits, belief, self._forecast)
        self._feet = Footwork(belief, style.circles, chance, slides=wits.anticipates)
        self._reflexes = Reflexes(belief, self._own, wits, chance)
        self._holding, self._mood = IDLE, new_mood(duel.tick, wits, self._favours, chance)
        self._thinks_at = self._committed_until = self._guards_until = 0
        self._advances_at = duel.tick + self._rest()
        self._specials = Specials(belief, own, rival, look(duel, side))
        self._patience = Patience(belief, is_needed=wits.anticipates and rival.is_elusive)

    def next_intent(self) -> Intent:
        belief = self._belief
        belief.see(look(self._duel, self._side))
        if self._mood.notices and (way := self._specials.way_out()):
            belief.remember(_walk(way))
            return _walk(way)
        if not belief.sees_yet or belief.seen.stopped:
            self._holding, self._advances_at = IDLE, max(self._advances_at, belief.now)
            belief.remember(IDLE)
            return IDLE
        self._forecast.watch(belief.seen)
        intent = self._reflexes.press(self._holding.move, self._has_skill) if self._own.has_chains else None
        if not intent and self._is_time_to_think():
            pause = ticks(self._skill.thinks_every) * self._chance.uniform(0.6, 1.4)
            self._thinks_at, intent = belief.now + round(pause), self._decide()
            self._holding = Intent(intent.move) if intent.attack or intent.dash else intent
        intent = intent or self._holding
        belief.remember(intent)
        return msgspec.structs.replace(intent, attack="skill") if self._fires_special(intent) else intent

    def _is_time_to_think(self) -> bool:
        belief = self._belief
        is_news = self._mood.notices and (belief.seen.rival.attack_age == 1 or belief.now == belief.free_at)
        return belief.now >= self._committed_until and (belief.now >= self._thinks_at or is_news)

    def _fires_special(self, intent: Intent) -> bool:
        can_fire = self._own.special_reach and self._favours["skill"] and self._mood.attacks
        return bool(can_fire) and not intent.attack and self._specials.fires(self._rival_place(TRAVELS))

    def _rival_place(self, ahead: int = 0) -> complex:
        """At any level, it can tell where a rival is going who has been running for a while."""
        belief = self._belief
        return belief.rival_place(1.0 if belief.rival_is_running() else self._skill.foresight, ahead)

    # Deciding

    def _decide(self) -> Intent:
        belief, feet = self._belief, self._feet
        if belief.now >= self._mood.ends_at:
            self._mood = new_mood(belief.now, self._skill, self._favours, self._chance)
        if self._mood.notices:
            belief.expect_to_be_hit(feels_blocks=self._own.has_chains)
        own, rival = belief.own_place(), self._rival_place()
        ahead, gap = unit(rival - own), length(rival - own)
        pace = (gap - length(self._rival_place(GLANCE) - own)) / GLANCE
        back, room = feet.retreat(own, rival)
        if belief.now < belief.free_at:
            is_on_top = belief.now < belief.rival_stunned_at + COMBO_CHASE and not belief.seen.own.stunned_for
            follows = pace < 0 or (is_on_top and (self._own.has_chains or gap > THREAT_DISTANCE))
            return _walk(feet.safest(own, ahead if follows else back), guard=self._can_guard())
        if (
            self._mood.notices
            and (dodge := feet.dodge(own))
            and (self._own.has_guard or gap > THREAT_DISTANCE)
        ):
            way, is_in_time = dodge
            if is_in_time or self._can_guard():
                return _walk(unit(way + ahead * 0.4 * is_in_time), guard=not is_in_time)
        if (
            feet.depth_in_danger(own)
            and not self._forecast.seen_attack()
            and (gap > THREAT_DISTANCE or pace <= 0)
        ):
            return _walk(feet.safest(own, -ahead))
        if (
            self._specials.calls_for_a_guard(gap, feels_like_it=self._mood.whims["guard"] > 0)
            and self._can_guard()
        ):
            return _walk(ahead * (gap > THREAT_DISTANCE), guard=True)
        wanted = self._wanted_step(gap)
        own_pace = dot(own - belief.seen.own.at, ahead) / belief.delay
        closing = Closing(max(gap, self._duel.figures.arena.min_distance) + self._mood.error, own_pace, pace)
        option, _, hits = self._choose(closing, room, wanted)
        if option.action and not option.wait:
            return self._press(option.action, back if option.toward < 0 else ahead * option.toward, hits)
        if option.dash:
            self._committed_until = belief.now + option.wait
        elif option.action:
            self._thinks_at = min(self._thinks_at, belief.now + option.wait)
        elif option.guard:
            self._guards_until = self._guards_until if self._holding.guard else belief.now + GUARD_TICKS
            return _walk(ahead * max(0, wanted), guard=True)
        elif errand := self._errand(own, rival):
            return errand
        return _walk(feet.safest(own, feet.step(option.toward, own, self._rival_place)), dash=option.dash)

    def _choose(self, closing: Closing, room: float, wanted: int) -> Verdict:
        belief, own, gap = self._belief, self._belief.seen.own, closing.gap
        actions = self._own.actions(own.moves, self._has_skill(), own.has_aura)
        usable = tuple(action for action in actions.values() if self._can_use(action, gap))
        if gap > DASH_IN_DISTANCE and not (usable or self._forecast.seen_attack()):
            return Verdict(Option(wanted), 0.0, 0.0)
        mood = self._mood._replace(guards=self._can_guard(), dashes=self._mood.dashes and self._own.has_guard)
        urge = self._urge()
        can_only_chip = self._own.special_reach and belief.seen.rival.guarding  # with no blast to break it

        def appeal(verdict: Verdict) -> float:
            (toward, action, wait, guard, _), value, hits = verdict
            if action and action.cost < 0:  # it need not hit
                return value + (urge + mood.whims[action.name]) / 2
            if action and action.riposte:
                return value + mood.whims[action.name] / 2
            if action and can_only_chip and gap < action.reach:
                return value + urge + mood.whims[action.name]
            if action and hits < LONG_SHOT:
                return -math.inf
            if action:
                liking = urge + mood.whims[action.name] + SPACING * (toward < 0 and not wait)
                return value + hits * liking - (1 - hits) * WASTED
            if guard:
                return value + mood.whims["guard"] / 2 + STEADY * (belief.now < self._guards_until)
            return value + (toward == wanted) * max(
                CONTENT, urge * wanted * (0.5 if gap < THREAT_DISTANCE else 0.9)
            )

        return max(self._planner.weigh(usable, actions["attack2"], closing, room, mood), key=appeal)

    def _press(self, action: Action, way: complex, hits: float) -> Intent:
        belief = self._belief
        if self._own.has_chains:
            self._reflexes.opened_with(action.name)
        elif hits > 0.6 and self._mood.notices and belief.seen.own.moves[action.name].hits:
            belief.expect_to_land(belief.seen.own.moves[action.name], self._rival_place(action.first))
        self._committed_until = belief.now + min(action.last, belief.delay + action.first)
        self._advances_at = belief.now + action.lasts + self._rest() // (4 if belief.is_behind else 1)
        key = cast(MoveName, action.name.replace("throw", "attack1"))
        return Intent((way.real, way.imag), key, guard=action.name == "throw")

    def _errand(self, own: complex, rival: complex) -> Intent | None:
        """While the rival leaves it alone, it holds a turret, breaks a pet, or fetches a prize."""
        belief, seen, gap = self._belief, self._belief.seen, length(rival - own)
        if gap < THREAT_DISTANCE or self._forecast.seen_attack() or seen.is_lured:
            return None
        if self._own.advice.roots and seen.own.gauge_is_lit:
            return IDLE
        way = min((target - own for target in seen.targets), key=length, default=0j)
        if way and length(way) < gap - RANGE_SLACK and self._mood.notices:
            for name in MOVE_NAMES[:2]:
                if length(way) < seen.own.moves[name].reach and belief.can_use(name):
                    return Intent(attack=name)
        else:
            way = self._feet.to_prize(own, rival)
        return _walk(self._feet.safest(own, unit(way))) if way else None

    # What it can do

    def _can_guard(self) -> bool:
        belief = self._belief
        return self._own.has_guard and self._mood.guards and belief.seen.own.guard_broken_for <= belief.delay

    def _can_use(self, action: Action, gap: float) -> bool:
        belief, farthest = self._belief, action.reach + STRIDE if action.reach else action.farthest
        if not (self._mood.attacks and action.nearest <= gap <= farthest):
            return False
        if belief.seen.rival.intangible and not self._forecast.rival.special_reach:  # a charge is over by now
            return False
        if belief.seen.is_lured and self._mood.notices and self._own.has_chains:  # the decoy would daze it
            return False
        if self._specials.is_saving_itself() or self._patience.forbids(action, gap):
            return False
        if action.name == "throw":
            return not (belief.seen.rival.stunned_for and belief.rival_free_in() > 0)
        if action.name == "skill":
            return self._has_skill()
        return belief.ready_at[action.name] <= belief.now and self._favours[action.name] > 0

    def _has_skill(self) -> bool:
        """A class's gauge is low while its Skill would be weak, and lit while the last one still works."""
        belief, own = self._belief, self._belief.seen.own
        is_charged = not self._own.has_chains or (own.gauge > 0.6 and not own.gauge_is_lit)
        return is_charged and belief.ready_at["skill"] <= belief.now and self._favours["skill"] > 0

    # What it wants

    def _urge(self) -> float:
        """The HP that it would risk to get a blow in. It grows after a rest, or if time is against it."""
        belief = self._belief
        is_late = belief.is_late
        if (self._specials.can_wait() and not is_late) or self._patience.waits(has_skill=self._has_skill()):
            return 0.0
        is_worn = belief.now < belief.worn_at + WORN_FOR or self._forecast.is_restless
        waited = max(belief.now - self._advances_at + HURRY * is_worn, HURRY if is_late else -1)
        return 0.0 if waited < 0 else min(MOST_URGE * (1 + is_worn), CONTENT + waited / ADVANCE_TICKS)

    def _wanted_step(self, gap: float) -> int:
        seen = self._belief.seen
        if self._urge() or self._belief.rival_helpless_for():
            return int(gap > seen.own.moves["attack2"].reach or seen.rival.guarding)
        off = gap - self._style.distance - self._patience.extra_distance(has_skill=self._has_skill())
        return 0 if abs(off) < RANGE_SLACK else 1 if off > 0 else -1

    def _rest(self) -> int:
        return round(ticks(self._style.rests) * self._chance.uniform(0.2, 1.4))


def _walk(way: complex, *, guard: bool = False, dash: bool = False) -> Intent:
    return Intent((way.real, way.imag), guard=guard, dash=dash)
