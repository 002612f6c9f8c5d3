"""A batch is the duels of a vector environment that one process plays."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from game.engine.component import is_foreign
from game.env.episode import Episode, reward_for
from game.env.observations import Observation, seen_by
from game.env.options import Options
from game.env.sparring import Sparring
from game.systems import HUDSystem, VFXSystem
from game.systems.rounds import ScoreboardSystem

COSMETIC_SYSTEMS = (HUDSystem, ScoreboardSystem, VFXSystem)


class Steps(NamedTuple):
    """This is one step of each duel. `endings` has `(index, terminated, info)` for each that has ended."""

    observations: Observation
    rewards: list[float]
    endings: list[tuple[int, bool, dict[str, Any]]]


class Batch:
    """A batch plays the duels whose indices in the whole vector are `indices`. It trusts its arguments."""

    def __init__(self, indices: range, opponent: str, side: int, options: Options) -> None:
        self._indices, self._opponent, self._side, self._options = indices, opponent, side, options
        self._episodes: dict[int, Episode] = {}

    @cached_property
    def _duels(self) -> dict[int, Sparring]:
        """These are made late: sending much to a spawned process that fails to start blocks for ever."""
        return {index: Sparring(self._opponent, self._side, self._options) for index in self._indices}

    def answer(self, request: Callable[["Batch"], object]) -> object:
        return request(self)

    def reset(self, seeds: Mapping[int, int | None]) -> Observation:
        """This starts an episode in each of its duels that has an entry in `seeds`, and observes them all."""
        for index in self._duels:
            if index in seeds:
                self._begin(index, seeds[index])
        return self._observe()

    def step(self, actions: Sequence[int]) -> Steps:
        """This plays a step of each duel, or resets one that is over. `actions` are the whole vector's."""
        playing = []
        for index, duel in self._duels.items():
            episode = self._episodes[index]
            if episode.terminated or episode.truncated:
                self._begin(index, None)
            else:
                duel.joystick.push(actions[index])
                playing.append((episode, *duel.players))
        Episode.step_all(playing, self._options.ticks_per_step)
        rewards = [reward_for(self._side, episode.reward) for episode in self._episodes.values()]
        endings = [
            (index, episode.terminated, self._duels[index].info())
            for index, episode in self._episodes.items()
            if episode.terminated or episode.truncated
        ]
        return Steps(self._observe(), rewards, endings)

    def render(self) -> list[Any]:
        return [duel.render() for duel in self._duels.values()]

    def close(self) -> None:
        for duel in self._duels.values():
            duel.close()

    def _begin(self, index: int, seed: int | None) -> None:
        duel = self._duels[index]
        episode = self._episodes[index] = duel.begin(seed)
        world = episode.duel.world
        # Only a picture or a mod could read the HUD and the sparks, which are a third of a tick.
        has_mods = world.schedule.has_mods or any(is_foreign(type(player)) for player in duel.players)
        for kind in () if has_mods or self._options.render_mode else COSMETIC_SYSTEMS:
            world.switch_off(kind)

    def _observe(self) -> Observation:
        episodes = [*self._episodes.values()]
        return seen_by(self._side, episodes[0].observer.unpack_all([each.read() for each in episodes]))
