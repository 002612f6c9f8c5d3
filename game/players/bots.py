"""Every kind of player that is not a person, by name."""

from collections.abc import Callable, Sequence
from typing import Protocol

from game.components import IDLE, Intent
from game.content.figures import LONGEST_MATCH, MOVE_NAMES, ticks
from game.content.rivals import LEVELS, Level, Style, rivals
from game.engine.portable import Random, length
from game.modding.parts import Bot, ModError
from game.modding.registry import find
from game.modes.duel import Duel
from game.players.sight import place_of

BOTS = (*LEVELS, "masher", "random")


class Player(Protocol):
    def next_intent(self) -> Intent:
        """Called once before each tick."""


class Masher:
    """Walks in and repeats Attack 1."""

    STARTS_AT = 2.5  # units from the rival

    def __init__(self, duel: Duel, side: int) -> None:
        self._world, self._own, self._rival = duel.world, duel.fighters[side], duel.fighters[1 - side]

    def next_intent(self) -> Intent:
        way = place_of(self._world, self._rival) - place_of(self._world, self._own)
        return Intent((way.real, way.imag), "attack1" if length(way) <= self.STARTS_AT else None)


class Idle:
    """Presses nothing."""

    def next_intent(self) -> Intent:
        return IDLE


class RandomKeys:
    """Changes direction, and presses something, a few times a second."""

    CHANCE_A_TICK = 0.04

    def __init__(self, seed: int) -> None:
        self._chance = Random(seed)
        self._move, self._guard = (0.0, 0.0), False

    def next_intent(self) -> Intent:
        chance = self._chance
        if chance.random() < self.CHANCE_A_TICK:
            self._move, self._guard = (chance.randint(-1, 1), chance.randint(-1, 1)), chance.random() < 0.2
        attack = chance.choice(MOVE_NAMES) if chance.random() < self.CHANCE_A_TICK else None
        return Intent(self._move, attack, self._guard, dash=chance.random() < self.CHANCE_A_TICK / 4)


def seed_for(duel: Duel, side: int) -> int:
    """This returns a seed for a bot's own `Random`, from the seed and tick of `duel`, and `side`."""
    return (duel.seed * 1_000_003 + duel.tick) * 2 + side


def new_cpu(level: Level, duel: Duel, side: int, style: Style | None = None) -> Player:
    from game.players.cpu import Cpu  # only now, so that a duel between people need not import numpy

    return Cpu(duel, side, rivals().wits(level), style or rivals().style, seed_for(duel, side))


def new_bot(name: str, duel: Duel, side: int, style: Style | None = None) -> Player:
    """The game's or a mod's. `style` is for a CPU level. Raises ValueError for an unknown name."""
    if style and name in LEVELS:
        return new_cpu(name, duel, side, style)
    bot = find(Bot, name)
    if bot.rules not in (None, duel.rules):
        raise ModError(f"The bot {bot.id} plays only under the {bot.rules} rules: add --rules {bot.rules}.")
    player: Player = bot.make(duel, side)
    if not hasattr(player, "next_intent"):
        raise ModError(f"The bot {bot.id} ({bot.mod.source}) must return an object with `next_intent()`.")
    return player


def play_out(
    first: str, second: str, duel: Duel, step: Callable[[Intent, Intent], None] | None = None
) -> Duel:
    """Let two bots fight to the result. `step` takes the place of `duel.step`, as a recorder's does."""
    return play_to_the_end((new_bot(first, duel, 0), new_bot(second, duel, 1)), duel, step)


def play_to_the_end(
    players: Sequence[Player], duel: Duel, step: Callable[[Intent, Intent], None] | None = None
) -> Duel:
    while duel.result is None:
        if duel.tick > ticks(LONGEST_MATCH):
            raise ModError(f"A match had no result after {LONGEST_MATCH} s: do its rules ever end it?")
        (step or duel.step)(players[0].next_intent(), players[1].next_intent())
    return duel
