"""This module wraps a trained policy as a bot, which can play in the window or anywhere else."""

from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Any

from game.components import Intent
from game.env.actions import Joystick
from game.env.observations import Observation, Observer, seen_by
from game.env.options import whole_number
from game.modes.duel import Duel
from game.players.bots import Player

Policy = Callable[[Observation], Any]


def policy_bot(
    policy: Policy, ticks_per_step: int = 1, reaction_delay: int = 0
) -> Callable[[Duel, int], Player]:
    """This turns a function from an observation to an action into a factory for `Mod.bot`.

    Give it the `ticks_per_step` and `reaction_delay` that the policy was trained with.
    """
    ticks_per_step = whole_number("ticks_per_step", ticks_per_step, least=1)
    reaction_delay = whole_number("reaction_delay", reaction_delay, least=0)
    return partial(_PolicyPlayer, policy, ticks_per_step, reaction_delay)


class _PolicyPlayer:
    def __init__(
        self, policy: Policy, ticks_per_step: int, reaction_delay: int, duel: Duel, side: int
    ) -> None:
        self._policy, self._ticks_per_step, self._side = policy, ticks_per_step, side
        self._observer = Observer(duel)
        self._joystick = Joystick("pro", side)  # whose actions include those of all other rules
        self._recent: deque[bytes] = deque(maxlen=reaction_delay + 1)
        self._ticks = 0

    def next_intent(self) -> Intent:
        self._recent.append(self._observer.read())
        if self._ticks % self._ticks_per_step == 0:
            self._joystick.push(self._policy(seen_by(self._side, self._observer.unpack(self._recent[0]))))
        self._ticks += 1
        return self._joystick.next_intent()
