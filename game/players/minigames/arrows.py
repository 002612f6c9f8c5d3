"""A good player of any game of rising arrows."""

from typing import NamedTuple

from game.components.story_intent import StoryIntent, tap
from game.content.minigames.arrows import Way
from game.modes.minigames.base import MiniGame
from game.players.minigames.bots import REACTION, Skilled
from game.systems.minigames.arrows import arrows_in_sight, tick_on_screen

UNSTEADINESS = 2.4  # ticks: a standard deviation of 40 ms

Seen = tuple[Way, int]
"""An arrow, and the tick at which it will reach the mark, as its height and speed tell."""


class Sight(NamedTuple):
    tick: int
    arrows: list[Seen]


class ArrowReader(Skilled[MiniGame, Sight]):
    def __init__(self, game: MiniGame) -> None:
        super().__init__(game)
        self._presses_at: dict[Seen, int] = {}

    def look(self, game: MiniGame) -> Sight:
        arrows = [(arrow.way, arrow.due) for _, arrow in arrows_in_sight(game.world)]
        return Sight(tick_on_screen(game.world), arrows)

    def decide(self, sight: Sight) -> StoryIntent:
        for way, due in sight.arrows:
            if (way, due) not in self._presses_at:
                self._presses_at[way, due] = due + round(self.chance.gauss(0, UNSTEADINESS))
        now = sight.tick + REACTION
        return tap(*(way for way, due in sight.arrows if self._presses_at[way, due] == now))
