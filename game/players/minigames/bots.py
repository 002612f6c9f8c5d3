"""Players for any mini-game, and the base of each game's skilled one."""

import importlib
from collections import deque
from typing import Any, Generic, Literal, Protocol, TypeVar

from game.components.minigames.attempt import Outcome
from game.components.story_intent import STILL, StoryIntent
from game.content.story_controls import STORY_RATE, WAYS, Button
from game.engine.portable import Random
from game.modes.minigames.base import MiniGame

Game = TypeVar("Game", bound=MiniGame)
Sight = TypeVar("Sight")
Kind = Literal["skilled", "clumsy", "idle", "random"]

REACTION = 15  # ticks: a quarter of a second
LONGEST_ATTEMPT = 600 * STORY_RATE


class StoryPlayer(Protocol):
    def next_intent(self) -> StoryIntent: ...


class Skilled(Generic[Game, Sight]):
    """It acts on what it saw `REACTION` ticks ago, so it must anticipate, as a person does."""

    def __init__(self, game: Game) -> None:
        self.chance = Random(game.seed)
        """For its own unsteadiness; never the game's chance."""
        self.__game = game
        self.__sights: deque[Sight] = deque(maxlen=REACTION + 1)

    def look(self, game: Game) -> Sight:
        """This returns a copy of the game's exact state, even of what a person must judge by eye."""
        raise NotImplementedError

    def decide(self, sight: Sight) -> StoryIntent:
        raise NotImplementedError

    def next_intent(self) -> StoryIntent:
        self.__sights.append(self.look(self.__game))
        return self.decide(self.__sights[0]) if len(self.__sights) > REACTION else STILL


class Clumsy:
    """Another player, whose keys come late, and now and then not at all. Both change from spell to spell."""

    SPELL, LATE_BY, DROPS = (6, 30), (0, 18), 0.2  # ticks, ticks, and a share of the spells

    def __init__(self, player: StoryPlayer, seed: int) -> None:
        self._player, self._chance = player, Random(seed + 1)  # not the skilled player's own numbers
        self._now = self._spell_ends = self._late_by = 0
        self._drops = False
        self._on_the_way: deque[tuple[int, StoryIntent]] = deque()
        self._latest = STILL

    def next_intent(self) -> StoryIntent:
        if self._now == self._spell_ends:
            self._spell_ends += self._chance.randint(*self.SPELL)
            self._late_by = self._chance.randint(*self.LATE_BY)
            self._drops = self._chance.random() < self.DROPS
        meant = self._player.next_intent()
        self._on_the_way.append((self._now + self._late_by, STILL if self._drops else meant))
        pressed: tuple[Button, ...] = ()
        while self._on_the_way and self._on_the_way[0][0] <= self._now:
            self._latest = self._on_the_way.popleft()[1]
            pressed += self._latest.pressed
        self._now += 1
        return StoryIntent(self._latest.move, pressed, self._latest.held)


class Idle:
    def next_intent(self) -> StoryIntent:
        return STILL


class RandomKeys:
    """About six presses a second, each held for a moment."""

    def __init__(
        self, seed: int, buttons: tuple[Button, ...] = (*WAYS, "act", "jump", "guard", "detect")
    ) -> None:
        self._chance, self._buttons = Random(seed), buttons
        self._held_for: dict[Button, int] = {}

    def next_intent(self) -> StoryIntent:
        self._held_for = {button: left - 1 for button, left in self._held_for.items() if left > 1}
        pressed: tuple[Button, ...] = ()
        if (
            self._chance.random() < 0.12
            and (button := self._chance.choice(self._buttons)) not in self._held_for
        ):
            self._held_for[button], pressed = self._chance.randint(2, 30), (button,)
        x, y = (sum(way[axis] for button, way in WAYS.items() if button in self._held_for) for axis in (0, 1))
        return StoryIntent((x, y), pressed, tuple(self._held_for))


def new_player(kind: Kind, game: MiniGame) -> StoryPlayer:
    if kind in ("skilled", "clumsy"):
        skilled: Skilled[Any, Any] = importlib.import_module(f"game.players.minigames.{game.id}").BOT(game)
        return skilled if kind == "skilled" else Clumsy(skilled, game.seed)
    return Idle() if kind == "idle" else RandomKeys(game.seed)


def attempt(game: MiniGame, player: StoryPlayer, most_ticks: int = LONGEST_ATTEMPT) -> Outcome | None:
    """Play to the outcome; None if it is cut off first."""
    while game.outcome is None and game.tick < most_ticks:
        game.step(player.next_intent())
    return game.outcome
