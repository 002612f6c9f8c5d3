"""How the skilled players of the robotics lab use their hands."""

from collections import deque
from typing import ClassVar

from game.components.story_intent import STILL, StoryIntent, tap
from game.content.story_controls import Button
from game.players.minigames.bots import REACTION, Game, Sight, Skilled


class Typist(Skilled[Game, Sight]):
    """Plans some presses, makes them one by one, and waits to see what they did before it plans again."""

    gap: ClassVar[tuple[int, int]] = (8, 13)
    """The fewest and the most ticks between presses."""

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._ahead: deque[StoryIntent] = deque()

    def plan(self, sight: Sight) -> list[Button]:
        raise NotImplementedError

    def thinking_ticks(self, sight: Sight) -> int:
        return 0

    def decide(self, sight: Sight) -> StoryIntent:
        if not self._ahead and (buttons := self.plan(sight)):
            self._ahead += [STILL] * self.thinking_ticks(sight)
            for button in buttons:
                self._ahead += [STILL] * self.chance.randint(*self.gap) + [tap(button)]
            self._ahead += [STILL] * REACTION
        return self._ahead.popleft() if self._ahead else STILL


def shortest_way(start: int, end: int, count: int, back: Button, on: Button) -> list[Button]:
    """The presses from one of `count` places in a ring to another."""
    ahead = (end - start) % count
    return [on] * ahead if 2 * ahead <= count else [back] * (count - ahead)
