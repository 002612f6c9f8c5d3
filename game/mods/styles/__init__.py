"""The league's styles: simple players, each a bot of its own. `data/styles.toml` has their habits."""

from functools import partial
from pathlib import Path

from game import mods
from game.mods import Intent, Mod, Random
from game.mods.styles.eyes import Eyes
from game.mods.styles.habits import Habits
from game.mods.styles.hands import Hands, Keys
from game.mods.styles.player import Player

MOD = Mod("styles")
DELAY = (20, 24)  # ticks
FORESIGHT = 0.7


class Styles(mods.Record, frozen=True):
    styles: dict[str, Habits]


HABITS = mods.load(Path(__file__).parents[2] / "data" / "styles.toml", Styles)
STYLES = tuple(f"style_{name}" for name in (*HABITS.styles, "random"))
"""Their ids as bots."""


def new_style(name: str, duel: mods.Duel, side: int) -> Player:
    chance = Random(mods.seed_for(duel, side))
    return Player(
        duel, side, HABITS.styles[name], Eyes(duel, side, chance.randint(*DELAY), FORESIGHT), chance
    )


for style in HABITS.styles:
    MOD.bot(f"style_{style}", listed=False)(partial(new_style, style))


@MOD.bot("style_random", listed=False)
class RandomKeys:
    """It never looks at the screen."""

    def __init__(self, duel: mods.Duel, side: int) -> None:
        self._chance = Random(mods.seed_for(duel, side))
        self._hands = Hands(duel, self._chance)
        self._move: Keys = (0, 0)

    def next_intent(self) -> Intent:
        chance = self._chance
        if chance.random() < 0.04:
            self._move = chance.randint(-1, 1), chance.randint(-1, 1)
        return self._hands.press(chance.choice((*mods.MOVE_NAMES, "throw", "dash")), self._move)
