"""Lists what the CPU could do in the next half second, and what its rival might, and weighs one by the other."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.content.figures import TICK_RATE, DuelTuning, ticks
from game.engine.portable import total
from game.players.actions import Action, Repertoire
from game.players.exchange import NEVER, Plan, Side, play, pressing, table
from game.players.prediction import Prediction
from game.players.rival_model import AT_ONCE, HOLDS_GUARD, LAG, REACTS, RivalModel

RIVALS_DELAY = 21  # ticks in which a person reacts
HORIZON, SLOT = 26, 7  # it expects presses until so many ticks from now, in slots of so many
UNLIKELY = 0.012
AIM_MARGIN = 0.1  # units that it takes off its own reach, and adds to the rival's
STEP_TICKS = 16
COST_PER_TICK = 0.04  # HP, for putting an attack off


class Option(NamedTuple):
    """To walk `toward` the rival (1), away (-1) or neither, and to use any `action` after `wait` ticks."""

    toward: int
    action: Action | None = None
    wait: int = 0
    guard: bool = False
    dash: bool = False


class Verdict(NamedTuple):
    option: Option
    value: float
    hits: float


class Legs(NamedTuple):
    """Paces, in units per tick. `creep` and `back` are shares of the others."""

    walk: float
    dash: float
    dash_ticks: int
    creep: float
    back: float


class Planner:
    def __init__(self, figures: DuelTuning, belief: Prediction, rival: Repertoire, model: RivalModel) -> None:
        self._figures, self._belief, self._rival, self._model = figures, belief, rival, model

    def rival_actions(self) -> Mapping[str, Action]:
        rival = self._belief.seen.rival
        return self._rival.actions(rival.moves, "skill" not in rival.cooldowns, rival.has_aura)

    def seen_attack(self) -> tuple[Action, int] | None:
        """The rival's move and its age, if it can still hit or answer."""
        name, age, actions = (
            self._belief.seen.rival.attack,
            self._belief.rival_attack_age(),
            self.rival_actions(),
        )
        if name is None or age is None:
            return None
        action = actions.get(name) or self._rival.part(name)
        return (action, age) if age < action.last and (action.reach or action.riposte) else None

    def weigh(
        self,
        actions: tuple[Action, ...],
        answer: Action,
        gap: float,
        closing: tuple[float, float],
        *,
        room: float,
        guards: float,
        dashes: bool,
        notices: bool,
        caution: float,
    ) -> list[Verdict]:
        """`closing` is its own pace and the rival's, and `room` the share of a step back that the ropes allow."""
        belief, versus = self._belief, self._figures.versus
        seen, dash_ticks = belief.seen, ticks(versus.dash.lasts) if versus else 1
        dash = versus.dash.distance / dash_ticks if versus and dashes else 0.0
        creep = self._figures.control.speed_in_attack
        walk, rivals_walk = (max(0.001, round(each.speed / TICK_RATE, 3)) for each in (seen.own, seen.rival))
        options, plans = _options(
            actions, Legs(walk, dash, dash_ticks, creep, belief.pace.back * room), guards > 0
        )
        guesses = list(self._guesses(gap, *closing, rivals_walk, notices))
        odds = np.array([odd for odd, _ in guesses]) / total(odd for odd, _ in guesses)
        reacts = REACTS * (self._rival.has_guard and not seen.rival.guard_broken_for)
        own = Side(plans, belief.delay, guards, answer, walk, -AIM_MARGIN, seen.own.hp)
        theirs = table([plan for _, plan in guesses], axis=1)
        rivals_answer = self.rival_actions()["attack2"]
        rival = Side(theirs, RIVALS_DELAY, reacts, rivals_answer, rivals_walk, AIM_MARGIN, seen.rival.hp)
        values, hits = play(own, rival, gap, odds, caution)
        return list(map(Verdict, options, values.tolist(), hits.tolist()))

    def _guesses(
        self, gap: float, own_pace: float, pace: float, walk: float, notices: bool
    ) -> Iterator[tuple[float, Plan]]:
        """The rival's plans, each with its probability."""
        belief, model = self._belief, self._model
        rival, creep = belief.seen.rival, walk * self._figures.control.speed_in_attack
        if notices and (attack := self.seen_attack()):
            for odd, after in ((0.6, pace), (0.3, creep), (0.1, -creep)):
                yield odd, pressing(attack[0], -attack[1], after, after)
            return
        free = belief.rival_free_in() if notices else -belief.delay
        guards_from = -NEVER if rival.guarding else NEVER
        guard_in = rival.guard_broken_for - belief.delay if self._rival.has_guard else NEVER
        waits = [
            (action, rival.cooldowns.get(name, 0) + belief.seen.frozen_for - belief.delay)
            for name, action in self.rival_actions().items()
        ]
        is_fleeing = pace < -0.4 * walk * belief.pace.back
        left, start, is_answer = 1.0, free, free > -belief.delay
        while start < max(HORIZON, free + SLOT) and left > UNLIKELY:
            width = AT_ONCE if is_answer else SLOT
            at = start + (1 if is_answer else width // 2)
            its_gap = gap - pace * at - own_pace * min(at - LAG, 4)
            choices: list[Action | None] = [action for action, wait in waits if wait < start + width]
            if guard_in <= at and not rival.guarding:
                choices.append(None)
            if is_answer:
                shares = model.answers(choices, its_gap)
            else:
                rates = [model.rate(choice, its_gap, is_fleeing) * width for choice in choices]
                damping = 1 + 0.8 * total(rates)  # two presses cannot share a slot
                shares = [rate / max(damping, total(rates)) for rate in rates]
            for choice, share in zip(choices, shares, strict=True):
                if left * share < UNLIKELY:
                    continue
                if choice is None:
                    yield left * share, Plan(at, pace, 0.0, at, free=free)
                elif at + choice.first >= 0 or gap > choice.reach:  # or else it is too late to matter
                    yield left * share, pressing(choice, at, pace, creep, guards_from)
            left, start, is_answer = left * (1 - total(shares)), start + width, False
        turns, away = max(free, -belief.delay // 3), -walk * belief.pace.back
        if rival.guarding:
            yield left * HOLDS_GUARD, Plan(turns, pace, pace, -NEVER, free=free)
            left *= 1 - HOLDS_GUARD
        comes = 0.1 + 0.8 * model.comes
        keeps = 0.2 if free > -belief.delay else 0.92 if is_fleeing else 0.76
        for odd, after in ((keeps, pace), ((1 - keeps) * comes, walk), ((1 - keeps) * (1 - comes), away)):
            yield left * odd + 1e-6, Plan(turns, pace, after, free=free)


@lru_cache(maxsize=512)
def _options(actions: tuple[Action, ...], legs: Legs, has_guard: bool) -> tuple[list[Option], Plan]:
    walk, back = legs.walk, -legs.walk * legs.back
    rows = [
        (Option(0), Plan(0, 0, 0)),
        (Option(1), Plan(STEP_TICKS, walk, 0)),
        (Option(-1), Plan(0, back, back)),
    ]
    if has_guard:
        rows.append((Option(0, guard=True), Plan(0, 0, 0, guards_from=0)))
    if legs.dash:
        away = Plan(legs.dash_ticks, -legs.dash * legs.back, 0, free=legs.dash_ticks, cost=1.0)
        rows.append((Option(-1, wait=legs.dash_ticks, dash=True), away))
    for action in actions:
        ways = [(1, 0, walk)]
        if action.reach:
            ways += [(1, 7, walk), (1, 15, walk), (-1, 9, back)] + [(-1, 0, back)] * (not action.rooted)
            ways += [(1, 9, legs.dash)] * (legs.dash > 0)
        for toward, wait, pace in ways:
            plan = pressing(action, wait, pace, (walk if wait else pace) * legs.creep)
            option = Option(toward, action, wait, dash=pace == legs.dash)
            rows.append((option, plan._replace(cost=plan.cost + COST_PER_TICK * wait + option.dash)))
    return [option for option, _ in rows], table([plan for _, plan in rows], axis=0)
