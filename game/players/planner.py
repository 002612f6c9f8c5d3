"""Lists what the CPU could do in the next half second, and weighs each against what its rival might."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.content.figures import TICK_RATE, DuelTuning, ticks
from game.content.rivals import CpuSkill
from game.engine.portable import total
from game.players.actions import Action
from game.players.exchange import Legs, Plan, Side, play, pressing, table
from game.players.forecast import Closing, Forecast
from game.players.mood import Mood
from game.players.prediction import Prediction
from game.players.sight import Seen

RIVALS_DELAY, RIVAL_REACTS = 20, 0.8  # ticks in which a person sees a move, and how often they then guard
AIM_MARGIN = 0.12  # units that it takes off its own reach, and adds to the rival's
STEP_TICKS, SOON, LATER = 16, 8, 15  # how long a step lasts, and by how much an attack can be put off
COST_PER_TICK, DASH_COST = 0.07, 1.0  # HP


class Option(NamedTuple):
    """To walk `toward` the rival (1), away (-1) or neither, and to use any `action` after `wait` ticks."""

    toward: int
    action: Action | None = None
    wait: int = 0
    guard: bool = False
    dash: bool = False


class Verdict(NamedTuple):
    """`value` is in HP, and `hits` is a probability."""

    option: Option
    value: float
    hits: float


class Planner:
    def __init__(self, figures: DuelTuning, skill: CpuSkill, belief: Prediction, forecast: Forecast) -> None:
        self._figures, self._skill, self._belief, self._forecast = figures, skill, belief, forecast

    def weigh(
        self, actions: tuple[Action, ...], answer: Action, closing: Closing, room: float, mood: Mood
    ) -> list[Verdict]:
        """`answer` is what it punishes with, and `room` the share of a step back that the ropes allow."""
        belief, forecast, skill, seen = self._belief, self._forecast, self._skill, self._belief.seen
        legs = self._legs(seen.own, room, mood.dashes and belief.now >= belief.dash_ready_at)
        options, plans = _options(actions, legs, mood.guards)
        is_patient = not forecast.is_restless
        reacts = skill.guards * skill.punishes * mood.guards
        own = Side(plans, belief.delay, reacts, answer, legs.walk, -AIM_MARGIN * is_patient, seen.own.hp)

        legs = self._legs(seen.rival, 1.0, forecast.rival.has_guard)
        guesses = forecast.guesses(closing, legs, mood.notices)
        # `zip(*guesses)` would make tuples of many lengths, which pile up in Python's free lists.
        odds, plans = [odds for odds, _ in guesses], table([plan for _, plan in guesses], axis=1)
        answer = forecast.actions()["attack2"]
        reacts = RIVAL_REACTS * (forecast.rival.has_guard and not seen.rival.guard_broken_for)
        margin = AIM_MARGIN if is_patient else min(AIM_MARGIN, skill.misjudges_by)
        rival = Side(plans, RIVALS_DELAY, reacts, answer, legs.walk, margin, seen.rival.hp)

        shares = np.array(odds) / total(odds)
        values, hits = play(own, rival, closing.gap, shares, skill.caution, minds_trades=skill.anticipates)
        return list(map(Verdict, options, values.tolist(), hits.tolist()))

    def _legs(self, fighter: Seen, room: float, dashes: bool) -> Legs:
        versus, creep = self._figures.versus, self._figures.control.speed_in_attack
        dash_ticks = ticks(versus.dash.lasts) if versus else 1
        dash = versus.dash.distance / dash_ticks if versus and dashes else 0.0
        walk = max(0.001, round(fighter.speed / TICK_RATE, 3))  # rounded, so that `_options` is cached
        return Legs(walk, dash, dash_ticks, creep, self._belief.pace.back * room)


@lru_cache(maxsize=32)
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
        away = Plan(legs.dash_ticks, -legs.dash * legs.back, 0, free=legs.dash_ticks, cost=DASH_COST)
        rows.append((Option(-1, wait=legs.dash_ticks, dash=True), away))
    for action in actions:
        ways = [(1, 0, walk)]
        if action.reach:
            ways += [(1, SOON, walk), (1, LATER, walk), (-1, SOON, back)]
            ways += [(-1, 0, back)] * (not action.rooted) + [(1, SOON, legs.dash)] * (legs.dash > 0)
        for toward, wait, pace in ways:
            plan = pressing(action, wait, pace, (walk if wait else pace) * legs.creep)
            option = Option(toward, action, wait, dash=pace == legs.dash)
            cost = plan.cost + COST_PER_TICK * wait + DASH_COST * option.dash
            rows.append((option, plan._replace(cost=cost)))
    return [option for option, _ in rows], table([plan for _, plan in rows], axis=0)
