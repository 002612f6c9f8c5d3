"""This module has many duels against a bot as one Gymnasium vector environment."""

import weakref
from collections.abc import Mapping
from contextlib import ExitStack
from itertools import pairwise
from operator import methodcaller
from typing import Any

import numpy as np
from gymnasium.error import ClosedEnvironmentError, ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from game.app.workers import Worker
from game.env.batch import Batch, Steps
from game.env.observations import Observation
from game.env.one_agent import GymDuel
from game.env.options import whole_number

Infos = dict[str, Any]
Flags = NDArray[np.bool_]


class VectorDuel(VectorEnv[Observation, Any, Any]):
    """This gives the results of `num_envs` of `gym_env(**options)` in a `SyncVectorEnv`, faster.

    `workers` is the number of processes that play, the caller's included. A call with a bad argument changes
    nothing. Any other exception, or Ctrl-C, leaves the duels out of step, so it closes the environment.
    """

    def __init__(
        self,
        num_envs: int,
        workers: int = 1,
        *,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        **options: Any,
    ) -> None:
        self.num_envs = whole_number("num_envs", num_envs, least=1)
        count = min(whole_number("workers", workers, least=1), self.num_envs)
        self.autoreset_mode = _mode_of(autoreset_mode)
        self._single = single = GymDuel(**options)  # it checks them
        self.metadata = {**single.metadata, "autoreset_mode": self.autoreset_mode}
        self.render_mode = single.render_mode
        self.single_observation_space, self.single_action_space = (
            single.observation_space,
            single.action_space,
        )
        self.observation_space = batch_space(single.observation_space, self.num_envs)
        self.action_space = batch_space(single.action_space, self.num_envs)
        self._has_begun = False
        self._ended: set[int] = set()

        shares = pairwise(self.num_envs * number // count for number in range(count + 1))
        self._batch, *others = (
            Batch(range(*share), single.opponent, single.side, single.options) for share in shares
        )
        with ExitStack() as stack:
            self._workers = [Worker(batch.answer, stack) for batch in others]
            self._stop_workers = weakref.finalize(self, stack.pop_all().close)

    def reset(self, *, seed: Any = None, options: Infos | None = None) -> tuple[Observation, Infos]:
        """This starts an episode in every duel, or in those that are True in `options["reset_mask"]`.

        `seed` is None, a number n for the seeds n, n + 1 and so on, or a list with a seed or None for each.
        """
        if not isinstance(options, Mapping | None):
            raise ValueError(f"options must be a dictionary or None, not {options!r:.80}")
        seeds, mask = self._checked_seeds(seed), (options or {}).get("reset_mask")
        if mask is not None:
            self._check_begun()
            seeds = {index: seeds[index] for index in self._checked_mask(mask)}
        super().reset(seed=seeds.get(0))
        return self._reset(seeds), {}

    def step(self, actions: Any) -> tuple[Observation, NDArray[np.float64], Flags, Flags, Infos]:
        """This plays one step of every duel. Bad actions raise ValueError."""
        self._check_begun()
        if self._ended and self.autoreset_mode is AutoresetMode.DISABLED:
            raise ResetNeeded(
                f"duel {min(self._ended)} is over: reset it, with options={{'reset_mask': ...}}"
            )
        batches: list[Steps] = self._ask_all("step", self._checked_actions(actions))
        observations = np.concatenate([batch.observations for batch in batches])
        rewards = np.array([reward for batch in batches for reward in batch.rewards], np.float64)
        terminations, truncations = np.zeros(self.num_envs, np.bool_), np.zeros(self.num_envs, np.bool_)
        infos: Infos = {}
        self._ended = set()
        for index, terminated, info in (ending for batch in batches for ending in batch.endings):
            terminations[index], truncations[index] = terminated, not terminated
            self._ended.add(index)
            if self.autoreset_mode is AutoresetMode.SAME_STEP:
                info = {"final_obs": observations[index].copy(), "final_info": info}
            infos = self._add_info(infos, info, index)
        if self._ended and self.autoreset_mode is AutoresetMode.SAME_STEP:
            observations = self._reset(dict.fromkeys(self._ended))
        return observations, rewards, terminations, truncations, infos

    def render(self) -> Any:
        """This returns a tuple with the picture of each duel."""
        if not self.render_mode:
            return self._single.render()  # which warns
        self._check_begun()
        return tuple(picture for batch in self._ask_all("render") for picture in batch)

    def close_extras(self, **_: Any) -> None:
        self._stop_workers()
        self._batch.close()

    def _reset(self, seeds: dict[int, int | None]) -> Observation:
        observations: Observation = np.concatenate(self._ask_all("reset", seeds))
        self._has_begun, self._ended = True, self._ended - seeds.keys()
        return observations

    def _ask_all(self, method: str, *arguments: object) -> list[Any]:
        """This calls a method of every `Batch` at once, and returns their answers in order."""
        if self.closed:
            raise ClosedEnvironmentError("this environment was closed, by close(), an error or Ctrl-C")
        request = methodcaller(method, *arguments)
        try:
            for worker in self._workers:
                worker.send(request)
            return [self._batch.answer(request), *(worker.receive() for worker in self._workers)]
        except BaseException:
            self.close()
            raise

    def _check_begun(self) -> None:
        if not (self._has_begun or self.closed):
            raise ResetNeeded("there is no episode yet: call reset() first")

    def _checked_seeds(self, seed: Any) -> dict[int, int | None]:
        if seed is None:
            return dict.fromkeys(range(self.num_envs))
        if not isinstance(seed, list | tuple | range | np.ndarray) or getattr(seed, "ndim", None) == 0:
            first = whole_number("seed", seed, least=0)
            return {index: first + index for index in range(self.num_envs)}
        if len(seed) != self.num_envs:
            raise ValueError(f"a list of seeds must have {self.num_envs}, one for each duel, not {len(seed)}")
        return dict(enumerate(None if each is None else whole_number("seed", each, least=0) for each in seed))

    def _checked_mask(self, mask: Any) -> list[int]:
        flags = _array_of(mask)
        if flags.shape != (self.num_envs,) or flags.dtype != np.bool_:
            raise ValueError(f"reset_mask must be {self.num_envs} booleans, not {mask!r:.80}")
        return [int(index) for index in np.flatnonzero(flags)]

    def _checked_actions(self, actions: Any) -> list[int]:
        count = int(self.single_action_space.n)  # type: ignore[attr-defined]
        array = _array_of(actions)
        if array.shape != (self.num_envs,) or array.dtype.kind not in "iu":
            raise ValueError(
                f"step takes {self.num_envs} whole numbers, one for each duel, not {actions!r:.80}"
            )
        numbers: list[int] = array.tolist()
        if min(numbers) < 0 or max(numbers) >= count:
            index = next(index for index, number in enumerate(numbers) if not 0 <= number < count)
            raise ValueError(
                f"the action of duel {index} must be from 0 to {count - 1} under the "
                f"{self._single.options.rules} rules, not {numbers[index]}"
            )
        return numbers


def _array_of(values: Any) -> NDArray[Any]:
    try:
        return np.asarray(values)
    except ValueError:  # its items differ in shape
        return np.empty(0)


def _mode_of(mode: AutoresetMode | str) -> AutoresetMode:
    if mode not in (*AutoresetMode, *(names := [each.value for each in AutoresetMode])):
        raise ValueError(
            f"autoreset_mode must be an AutoresetMode or one of {', '.join(names)}, not {mode!r}"
        )
    return AutoresetMode(mode)
