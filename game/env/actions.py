"""An action is one integer that encodes a direction and a button. Player 2's directions are rotated 180°."""

import operator
from functools import cache
from typing import Any, NamedTuple

from gymnasium.spaces import Discrete

from game.components import IDLE, Intent
from game.content.figures import MOVE_NAMES, Rules
from game.modding.parts import RuleSet
from game.modding.registry import find

MOVES = {
    "stand": (0, 0),
    "right": (1, 0),
    "up_right": (1, -1),
    "up": (0, -1),
    "up_left": (-1, -1),
    "left": (-1, 0),
    "down_left": (-1, 1),
    "down": (0, 1),
    "down_right": (1, 1),
}
"""This maps each walking direction to its (x, z)."""

CLASSIC_BUTTONS = ("none", *MOVE_NAMES)
BUTTONS = (*CLASSIC_BUTTONS, "guard", "dash")
PRO_BUTTONS = (*BUTTONS, "throw")


def action_of(move: str = "stand", button: str = "none") -> int:
    """This returns the action for a direction and a button. It raises ValueError for an unknown name."""
    if move not in MOVES:
        raise ValueError(f"unknown move {move!r}: use {', '.join(MOVES)}")
    if button not in PRO_BUTTONS:
        raise ValueError(f"unknown button {button!r}: use {', '.join(PRO_BUTTONS)}")
    return PRO_BUTTONS.index(button) * len(MOVES) + list(MOVES).index(move)


def is_pro(rules: Rules) -> bool:
    """This returns whether a rule set is the pro rules, or is built on them."""
    return "pro_fighting" in find(RuleSet, rules).rules


def action_space(rules: Rules) -> "Discrete[Any]":
    return Discrete(len(_step_intents(rules, side=0)))


class StepIntents(NamedTuple):
    """These are an action's intents: `pressed` on the first tick of a step, and `held` on the rest."""

    pressed: Intent
    held: Intent


class Joystick:
    """A joystick is the player that an agent controls."""

    def __init__(self, rules: Rules, side: int) -> None:
        self._rules, self._side = rules, side
        self._step_intents = _step_intents(rules, side)
        self._next = self._held = IDLE

    def push(self, action: Any) -> None:
        """This sets the intents of the next step. It raises ValueError for an invalid action."""
        try:
            number = operator.index(action)
        except TypeError:
            number = -1
        if not 0 <= number < len(self._step_intents) or type(action) is bool:
            raise ValueError(
                f"the action of p{self._side + 1} must be a whole number from 0 to "
                f"{len(self._step_intents) - 1} under the {self._rules} rules, not {action!r}"
            )
        self._next, self._held = self._step_intents[number]

    def next_intent(self) -> Intent:
        intent, self._next = self._next, self._held
        return intent


@cache
def _step_intents(rules: Rules, side: int) -> tuple[StepIntents, ...]:
    has_guard = "guard_and_dash" in find(RuleSet, rules).rules
    buttons = PRO_BUTTONS if is_pro(rules) else BUTTONS if has_guard else CLASSIC_BUTTONS
    turn = -1 if side else 1
    return tuple(_intents_of((x * turn, z * turn), button) for button in buttons for x, z in MOVES.values())


def _intents_of(move: tuple[float, float], button: str) -> StepIntents:
    if button == "throw":
        return StepIntents(Intent(move, "attack1", guard=True), Intent(move))
    attack = next((name for name in MOVE_NAMES if name == button), None)
    guard = button == "guard"
    return StepIntents(Intent(move, attack, guard, dash=button == "dash"), Intent(move, guard=guard))


Stroke = StepIntents  # its name in 0.1
