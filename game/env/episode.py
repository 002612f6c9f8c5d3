"""An episode is one match, with steps, delayed observations and rewards, from Player 1's side."""

from collections import deque
from collections.abc import Callable
from typing import Any

from game.components import Fighter, Health, Result
from game.components.versus import LinedUp
from game.env.observations import Observation, Observer
from game.env.options import Options
from game.modes.duel import Duel
from game.players.bots import Player

RESULT_REWARDS: dict[Result, float] = {"p1": 1.0, "p2": -1.0, "draw": 0.0}


class Episode:
    """Any result terminates an episode, even a time-out, which is a game rule. `max_steps` truncates it."""

    def __init__(self, options: Options, seed: int) -> None:
        self.duel = Duel(seed, options.classes, rules=options.rules, mods=options.mods, arena=options.arena)
        self.terminated = self.truncated = False
        self.after_each_tick: list[Callable[[], None]] = []
        self._options = options
        self._steps, self._lead = 0, 0.0
        self.observer = Observer(self.duel)
        self._recent = deque([self.observer.read()], maxlen=options.reaction_delay + 1)
        if options.reaction_delay:
            self.after_each_tick.append(self._remember)

    def step(self, first: Player, second: Player) -> float:
        """This plays one step, and returns its reward."""
        duel, reward = self.duel, 0.0
        for _ in range(self._options.ticks_per_step):
            duel.step(first.next_intent(), second.next_intent())
            for listener in self.after_each_tick:
                listener()
            lead = self._measure_lead()
            if lead != self._lead and not duel.world.events_of(LinedUp):  # a new round's HP is not earned
                reward += lead - self._lead
            self._lead = lead
            if result := duel.result:
                self.terminated = True
                return reward + RESULT_REWARDS[result]
        self._steps += 1
        self.truncated = self._steps == self._options.max_steps
        return reward

    def observe(self) -> Observation:
        return self.observer.unpack(self.read())

    def read(self) -> bytes:
        """This returns the observation as `Observer.read` does."""
        return self._recent[0] if self._options.reaction_delay else self.observer.read()

    def info(self) -> dict[str, Any]:
        return {"result": self.duel.result} if self.terminated else {}

    def _remember(self) -> None:
        self._recent.append(self.observer.read())

    def _measure_lead(self) -> float:
        """This returns Player 1's fraction of its HP, minus Player 2's."""
        (_, _, first), (_, _, second) = self.duel.world.query(Fighter, Health)
        return first.hp / first.max_hp - second.hp / second.max_hp
