"""The environments use this module to start episodes and to render them."""

import warnings
from typing import TYPE_CHECKING, Any

import numpy as np
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from game.content.figures import TICK_RATE
from game.env.episode import Episode
from game.env.options import Options, whole_number

if TYPE_CHECKING:
    from game.env.duel_renderer import DuelRenderer

METADATA = {"name": "arena_doble_v0", "render_modes": ["rgb_array"], "render_fps": TICK_RATE}


class EpisodeRunner:
    """The runner owns an environment's current episode, its seeds and its renderer."""

    def __init__(self, options: Options) -> None:
        self._options = options
        self._episode: Episode | None = None
        self._renderer: DuelRenderer | None = None
        # This is created at the first reset, so that the copies in a vector environment play different duels.
        self._seeds: np.random.Generator | None = None

    def metadata(self) -> dict[str, Any]:
        return {**METADATA, "render_fps": TICK_RATE / self._options.ticks_per_step}

    def begin(self, seed: int | None) -> Episode:
        """This starts an episode. `seed` also decides the seeds of the unseeded episodes after it.

        It raises ValueError for a bad seed.
        """
        if seed is None:
            self._seeds = self._seeds or np.random.default_rng()
            seed = int(self._seeds.integers(2**63))
        else:
            seed = whole_number("seed", seed, least=0)
            self._seeds = np.random.default_rng(seed)
        self._episode = episode = Episode(self._options, seed)
        if self._options.render_mode:
            from game.env.duel_renderer import DuelRenderer  # the views are slow to import

            self._renderer = self._renderer or DuelRenderer(self._options.render_size)
            episode.after_each_tick.append(self._renderer.watch(episode.duel))
        return episode

    def latest(self) -> Episode:
        if self._episode is None:
            raise ResetNeeded("there is no episode yet: call reset() first")
        return self._episode

    def running(self) -> Episode:
        episode = self.latest()
        if episode.terminated or episode.truncated:
            raise ResetNeeded("the episode is over: call reset() before the next step()")
        return episode

    def render(self) -> NDArray[np.uint8] | None:
        if not self._options.render_mode:
            warnings.warn("render() draws nothing without render_mode='rgb_array'", stacklevel=3)
            return None
        self.latest()
        assert self._renderer is not None
        return self._renderer.shoot()

    def close(self) -> None:
        if self._renderer:
            self._renderer.close()
