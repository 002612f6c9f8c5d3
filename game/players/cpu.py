"""A CPU rival. Like a person, it sees the fight late and hands in one intent a tick. See docs/cpu.md."""

import msgspec

from game.components import IDLE, Intent
from game.components.markers import Pace
from game.content.figures import MOVE_NAMES, TICK_RATE, ticks
from game.content.rivals import CpuSkill, Style
from game.engine.portable import Random, dot, length
from game.modes.duel import Duel
from game.players.actions import Action, Repertoire
from game.players.footwork import RIM_WORRY as RIM_WORRY
from game.players.footwork import TURNS_EVERY as TURNS_EVERY
from game.players.footwork import Footwork, unit
from game.players.planner import AIM_MARGIN as AIM_MARGIN
from game.players.planner import Option, Planner, Verdict
from game.players.prediction import Prediction
from game.players.reflexes import Reflexes
from game.players.rival_model import RivalModel
from game.players.sight import look

RANGE_SLACK = 0.35  # units off its favourite distance within which it is content
THREAT_DISTANCE = 2.6  # units from the rival within which it minds nothing else
DASH_IN_DISTANCE = 5.0  # and beyond which it only closes in
CLOSE = 1.9  # within which a blow is a gamble, unless it is part of a chain
ADVANCE_TICKS = 55  # of coming in, for each HP more that it will risk to get there
COMBO_CHASE = 35  # ticks for which it goes after a rival that it has seen stunned
GUARD_TICKS = 35  # between changes of mood: its errors, its whims, and whether it thinks of its guard
SPECIAL_EVERY = 20  # ticks between presses of a key that fires an ability
HURRIES_FROM = 20 * TICK_RATE  # ticks on the clock, when it is behind
CONTENT = 0.6  # HP: what standing where it likes is worth
WASTED = 2.0  # HP: what the time lost on a miss is worth
SPACING = 1.0  # and striking while stepping back
NEVER = 2**62


class Mood(msgspec.Struct):
    """What it gets wrong, and what it thinks of, for a moment."""

    ends_at: int
    error: float
    whims: dict[str, float]
    guards: bool
    dashes: bool
    notices: bool
    attacks: bool


class Cpu:
    def __init__(self, duel: Duel, side: int, wits: CpuSkill, style: Style, seed: int) -> None:
        self._duel, self._side, self._skill, self._style = duel, side, wits, style
        self._chance = chance = Random(seed)
        pace = duel.world.find(duel.fighters[side], Pace)
        self._belief = belief = Prediction(duel.figures, ticks(wits.delay), pace)
        self._own, self._model = Repertoire(duel, side), RivalModel(wits.learns)
        self._planner = Planner(duel.figures, belief, Repertoire(duel, 1 - side), self._model)
        self._feet = Footwork(belief, wits.foresight, style.circles, chance)
        self._reflexes = Reflexes(belief, self._own, wits, chance)
        self._favours = dict(zip(MOVE_NAMES, style.favours, strict=True))
        self._holding, self._mood = IDLE, self._new_mood()
        self._thinks_at = self._committed_until = 0
        self._advances_at = duel.tick + self._rest()

    def next_intent(self) -> Intent:
        belief = self._belief
        belief.see(look(self._duel, self._side))
        if not belief.sees_yet or belief.seen.stopped:
            self._holding, self._advances_at = IDLE, max(self._advances_at, belief.now)
            belief.remember(IDLE)
            return IDLE
        self._model.watch(belief.seen, self._planner.rival_actions() if self._skill.learns else {})
        intent = self._own.has_chains and self._reflex()
        if not intent and self._is_time_to_think():
            self._thinks_at = belief.now + round(
                ticks(self._skill.thinks_every) * self._chance.uniform(0.6, 1.4)
            )
            intent = self._decide()
            self._holding = Intent(intent.move) if intent.attack or intent.dash else intent
        intent = intent or self._holding
        belief.remember(intent)
        return msgspec.structs.replace(intent, attack="skill") if self._fires_special(intent) else intent

    def _reflex(self) -> Intent | None:
        seen = self._belief.seen
        self._reflexes.has_skill = seen.rival.is_reeling and self._has_skill()
        return self._reflexes.press(self._holding.move)

    def _is_time_to_think(self) -> bool:
        belief, mood = self._belief, self._mood
        is_news = belief.seen.rival.attack_age == 1 or belief.now == belief.free_at
        return belief.now >= self._committed_until and (
            belief.now >= self._thinks_at or (is_news and mood.notices)
        )

    def _fires_special(self, intent: Intent) -> bool:
        """It leans on the key while the rival is in reach; the ability keeps its own cooldown."""
        belief, reach = self._belief, self._own.special_reach
        if not reach or intent.attack or belief.now % SPECIAL_EVERY or not self._favours["skill"]:
            return False
        return (
            length(belief.rival_place(self._skill.foresight) - belief.own_place()) <= reach
            and self._mood.attacks
        )

    def _decide(self) -> Intent:
        belief, feet = self._belief, self._feet
        if belief.now >= self._mood.ends_at:
            self._mood = self._new_mood()
        own, rival = belief.own_place(), belief.rival_place(self._skill.foresight)
        ahead, gap = unit(rival - own), length(rival - own)
        can_guard = (
            self._own.has_guard and self._mood.guards and belief.seen.own.guard_broken_for <= belief.delay
        )
        self._brace(length(belief.seen.rival.at - belief.seen.own.at))
        if belief.now < belief.free_at:
            is_on_top = belief.now < belief.rival_stunned_at + COMBO_CHASE and not belief.seen.own.stunned_for
            is_on_top &= self._own.has_chains or gap > CLOSE
            is_leaving = length(belief.rival_place(self._skill.foresight, 10) - own) > gap + 0.05
            return _walk(ahead if is_on_top or is_leaving else -ahead, guard=can_guard)
        if self._mood.notices and (dodge := feet.dodge(own)):
            way, is_in_time = dodge
            return _walk(unit(way + ahead * 0.4 * is_in_time), guard=can_guard and not is_in_time)
        actions, wanted = self._usable(gap), self._wanted_step(gap)
        is_clear = gap > DASH_IN_DISTANCE and not self._planner.seen_attack()
        option, hits = Option(wanted), 0.0
        if not is_clear or any(not 0 < action.reach < gap - 1 for action in actions):
            option, _, hits = self._choose(actions, own, rival, wanted, can_guard)
        if option.action and not option.wait:
            return self._press(option.action, ahead * option.toward, hits)
        if option.dash:
            self._committed_until = belief.now + option.wait
        elif not (option.action or option.guard) and (errand := self._errand(own, rival)):
            return errand
        elif option.action:
            self._thinks_at = min(self._thinks_at, belief.now + option.wait)
        way = ahead * max(0, wanted) if option.guard else feet.step(option.toward, own, rival)
        return _walk(feet.safest(own, way), guard=option.guard, dash=option.dash)

    def _brace(self, gap: float) -> None:
        """A quick attack that it sees start within reach has already landed."""
        belief, rival, age = self._belief, self._belief.seen.rival, self._belief.rival_attack_age()
        if age is not None and rival.attack and self._mood.notices and not belief.seen.own.stunned_for:
            move = rival.moves[rival.attack]
            lands_in = ticks(move.active_from) - age
            is_felt = self._own.has_chains or not belief.seen.own.guarding
            if move.hits and -belief.delay < lands_in <= 0 and gap < move.reach and is_felt:
                belief.expect_to_be_hit(lands_in, move)

    def _usable(self, gap: float) -> tuple[Action, ...]:
        belief, seen = self._belief, self._belief.seen
        actions = self._own.actions(seen.own.moves, self._has_skill(), seen.own.has_aura)
        is_stunned = seen.rival.stunned_for > 0 and belief.rival_free_in() > 0
        return tuple(
            action
            for name, action in actions.items()
            if self._mood.attacks
            and self._favours.get(name, 1)
            and action.nearest <= gap <= action.farthest
            and (not action.reach or gap < action.reach + 2.2)
            and (self._has_skill() if name == "skill" else belief.ready_at.get(name, 0) <= belief.now)  # type: ignore[call-overload]
            and not (name == "throw" and is_stunned)
        )

    def _has_skill(self) -> bool:
        """A class's gauge is low while its Skill would be weak, and lit while the last one still works."""
        belief, own = self._belief, self._belief.seen.own
        is_charged = not self._own.has_chains or (own.gauge > 0.6 and not own.gauge_is_lit)
        return is_charged and belief.ready_at["skill"] <= belief.now and self._favours["skill"] > 0

    def _urge(self) -> float:
        """The HP that it would risk to get a blow in. It grows while it cannot, and sooner when behind."""
        belief, seen = self._belief, self._belief.seen
        is_late = seen.ticks_left < HURRIES_FROM and seen.own.hp <= seen.rival.hp
        waited = belief.now - self._advances_at + 2 * ADVANCE_TICKS * is_late
        return 0.0 if waited < 0 else min(8.0, CONTENT + waited / ADVANCE_TICKS)

    def _wanted_step(self, gap: float) -> int:
        seen = self._belief.seen
        if self._urge() or self._belief.rival_helpless_for():
            return int(gap > seen.own.moves["attack2"].reach or seen.rival.guarding)
        off = gap - self._style.distance
        return 0 if abs(off) < RANGE_SLACK else 1 if off > 0 else -1

    def _choose(
        self, actions: tuple[Action, ...], own: complex, rival: complex, wanted: int, can_guard: bool
    ) -> Verdict:
        belief, mood, seen = self._belief, self._mood, self._belief.seen
        ahead, gap, urge = unit(rival - own), length(rival - own), self._urge()
        own_pace = dot(own - seen.own.at, ahead) / belief.delay
        rival_pace = (gap - length(belief.rival_place(self._skill.foresight, 12) - own)) / 12
        verdicts = self._planner.weigh(
            actions,
            self._own.actions(seen.own.moves, self._has_skill(), seen.own.has_aura)["attack2"],
            max(gap, self._duel.figures.arena.min_distance) + mood.error,
            (own_pace, rival_pace),
            room=self._feet.room_behind(own, ahead),
            guards=self._skill.guards * self._skill.punishes * can_guard,
            dashes=self._own.has_guard and mood.dashes and belief.now >= belief.dash_ready_at,
            notices=mood.notices,
            caution=self._skill.caution,
        )

        def appeal(verdict: Verdict) -> float:
            option, value, hits = verdict
            if option.action:
                liking = mood.whims[option.action.name]
                if option.action.cost < 0:  # it need not hit
                    return value + (urge + liking) / 2
                liking += urge + SPACING * (option.toward < 0 == option.wait)
                return value + hits * liking - (1 - hits) * WASTED
            if option.guard:
                return value + mood.whims["guard"] / 2
            return value + (option.toward == wanted) * max(
                CONTENT, urge * wanted * (0.5 if gap < THREAT_DISTANCE else 0.9)
            )

        return max(verdicts, key=appeal)

    def _press(self, action: Action, way: complex, hits: float) -> Intent:
        belief = self._belief
        if hits > 0.6 and not self._own.has_chains and self._mood.notices:
            target = belief.rival_place(self._skill.foresight, action.first)
            belief.expect_to_land(belief.seen.own.moves[action.name], target)
        if self._own.has_chains:
            self._reflexes.opened_with(action.name)
        self._committed_until = belief.now + min(action.last, belief.delay + action.first)
        self._advances_at = belief.now + action.lasts + self._rest()
        key = next((key for key in MOVE_NAMES if key == action.name), "attack1")
        return Intent((way.real, way.imag), key, guard=action.name == "throw")

    def _errand(self, own: complex, rival: complex) -> Intent | None:
        """What it does while the rival leaves it alone: it holds a turret, breaks a pet, or fetches a prize."""
        belief, seen = self._belief, self._belief.seen
        if (
            length(rival - own) < THREAT_DISTANCE
            or self._planner.seen_attack()
            or self._feet.depth_in_danger(own)
        ):
            return None
        if self._own.advice.roots and seen.own.gauge_is_lit:
            return IDLE
        way = min((target - own for target in seen.targets), key=length, default=None)
        if way is not None and length(way) < length(rival - own) - 0.5 and self._mood.notices:
            for name in MOVE_NAMES[:2]:
                if length(way) < seen.own.moves[name].reach and belief.can_use(name):
                    return Intent(attack=name)
            return _walk(self._feet.safest(own, unit(way)))
        way = self._feet.to_prize(own, rival)
        return _walk(self._feet.safest(own, way)) if way else None

    def _new_mood(self) -> Mood:
        skill, chance = self._skill, self._chance
        whims = {
            name: skill.whims * chance.uniform(-1, 1) + 3 * (min(self._favours.get(name, 1), 5) - 1)
            for name in (*MOVE_NAMES, "throw", "guard")
        }
        ends_at = self._belief.now + chance.randint(GUARD_TICKS // 2, 2 * GUARD_TICKS)
        rolls = [
            chance.random() < odds for odds in (skill.guards, skill.dashes, skill.punishes, skill.eagerness)
        ]
        return Mood(ends_at, skill.misjudges_by * chance.uniform(-1.7, 1.7), whims, *rolls)

    def _rest(self) -> int:
        return round(ticks(self._style.rests) * self._chance.uniform(0.2, 1.4))


def _walk(way: complex, *, guard: bool = False, dash: bool = False) -> Intent:
    return Intent((way.real, way.imag), guard=guard, dash=dash)
