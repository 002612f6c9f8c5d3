"""A batch is the duels of a vector environment that one process plays."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from game.env.episode import Episode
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
        self._side, self._is_watched = side, options.render_mode is not None
        self._duels = {index: Sparring(opponent, side, options) for index in indices}
        self._episodes: dict[int, Episode] = {}

    def answer(self, request: Callable[["Batch"], object]) -> object:
        return request(self)

    def reset(self, seeds: Mapping[int, int | None]) -> Observation:
        """This starts an episode in each of its duels that has an entry in `seeds`, and observes them all."""
        for index in self._duels:
            if index in seeds:
                self._begin(index, seeds[index])
        return self._unpack([episode.read() for episode in self._episodes.values()])

    def step(self, actions: Sequence[int]) -> Steps:
        """This plays a step of each duel, or resets one that is over. `actions` are the whole vector's."""
        readings, rewards, endings = [], [], []
        for index, duel in self._duels.items():
            episode = self._episodes[index]
            if episode.terminated or episode.truncated:
                episode = self._begin(index, None)
                rewards.append(0.0)
            else:
                rewards.append(duel.play(episode, actions[index]))
                if episode.terminated or episode.truncated:
                    endings.append((index, episode.terminated, duel.info()))
            readings.append(episode.read())
        return Steps(self._unpack(readings), rewards, endings)

    def render(self) -> list[Any]:
        return [duel.render() for duel in self._duels.values()]

    def close(self) -> None:
        for duel in self._duels.values():
            duel.close()

    def _begin(self, index: int, seed: int | None) -> Episode:
        duel = self._duels[index]
        episode = self._episodes[index] = duel.begin(seed)
        world = episode.duel.world
        # Only a picture or a mod could read the HUD and the sparks, which are a third of a tick.
        has_mods = any(not type(each).__module__.startswith("game.") for each in (duel.bot, *world.systems))
        for kind in () if self._is_watched or has_mods else COSMETIC_SYSTEMS:
            world.switch_off(kind)
        return episode

    def _unpack(self, readings: list[bytes]) -> Observation:
        observer = next(iter(self._episodes.values())).observer
        return seen_by(self._side, observer.unpack_all(readings))
