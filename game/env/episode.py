"""An episode is one match, with steps, delayed observations and rewards, from Player 1's side."""

from collections import deque
from collections.abc import Callable, Sequence
from typing import Any

from game.components import Fighter, Health, Match, Result
from game.components.versus import LinedUp
from game.engine.world import step_together
from game.env.observations import Observation, Observer
from game.env.options import Options
from game.modes.duel import Duel
from game.players.bots import Player

RESULT_REWARDS: dict[Result, float] = {"p1": 1.0, "p2": -1.0, "draw": 0.0}


def reward_for(side: int, reward: float) -> float:
    """This converts Player 1's reward to the given side's."""
    return 0.0 - reward if side else reward  # never -0.0


class Episode:
    """Any result terminates an episode, even a time-out, which is a game rule. `max_steps` truncates it."""

    def __init__(self, options: Options, seed: int) -> None:
        self.duel = Duel(seed, options.classes, rules=options.rules, mods=options.mods, arena=options.arena)
        self.terminated = self.truncated = False
        self.reward = 0.0
        """This is the reward of the latest step."""
        self.after_each_tick: list[Callable[[], None]] = []
        self._options = options
        self._steps, self._lead = 0, 0.0
        self.observer = Observer(self.duel)
        self._recent = deque([self.observer.read()], maxlen=options.reaction_delay + 1)
        if options.reaction_delay:
            self.after_each_tick.append(self._remember)

    def step(self, first: Player, second: Player) -> float:
        """This plays one step, and returns its reward."""
        self.reward = 0.0
        for _ in range(self._options.ticks_per_step):
            self.duel.step(first.next_intent(), second.next_intent())
            if not self._end_tick():
                break
        self._end_step()
        return self.reward

    @staticmethod
    def step_all(playing: Sequence[tuple["Episode", Player, Player]], ticks_per_step: int) -> None:
        """This does what `step` does, in many episodes at once. Each has its `reward` afterwards."""
        for episode, _, _ in playing:
            episode.reward = 0.0
        running = playing
        for _ in range(ticks_per_step):
            for episode, first, second in running:
                episode.duel.set_intents(first.next_intent(), second.next_intent())
            step_together([episode.duel.world for episode, _, _ in running])
            running = [each for each in running if each[0]._end_tick()]
        for episode, _, _ in playing:
            episode._end_step()

    def observe(self) -> Observation:
        return self.observer.unpack(self.read())

    def read(self) -> bytes:
        """This returns the observation as `Observer.read` does."""
        return self._recent[0] if self._options.reaction_delay else self.observer.read()

    def info(self) -> dict[str, Any]:
        return {"result": self.duel.result} if self.terminated else {}

    def _remember(self) -> None:
        self._recent.append(self.observer.read())

    def _end_tick(self) -> bool:
        """This adds to the reward, and returns whether the match goes on."""
        for listener in self.after_each_tick:
            listener()
        world = self.duel.world
        (_, _, first), (_, _, second) = world.query(Fighter, Health)
        lead = first.hp / first.max_hp - second.hp / second.max_hp
        if lead != self._lead and not world.events_of(LinedUp):  # a new round's HP is not earned
            self.reward += lead - self._lead
        self._lead = lead
        if result := world.single(Match).result:
            self.reward += RESULT_REWARDS[result]
            self.terminated = True
        return result is None

    def _end_step(self) -> None:
        self._steps += 1
        self.truncated = self._steps == self._options.max_steps and not self.terminated
