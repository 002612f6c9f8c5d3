"""The league's styles: simple players, each a bot of its own. `data/styles.toml` has their habits."""

from functools import partial

from game import mods
from game.mods import Intent, Random
from game.mods.pro import DATA, MOD
from game.mods.pro.eyes import Eyes
from game.mods.pro.habits import Habits
from game.mods.pro.hands import Hands, Keys
from game.mods.pro.player import Player

DELAY = (20, 24)  # ticks
FORESIGHT = 0.7


class Styles(mods.Record, frozen=True):
    cpu: Habits
    styles: dict[str, Habits]


HABITS = mods.load(DATA / "styles.toml", Styles)
STYLES = tuple(f"pro_{name}" for name in (*HABITS.styles, "random"))
"""Their ids as bots."""


def new_style(name: str, duel: mods.Duel, side: int) -> Player:
    chance = Random(mods.seed_for(duel, side))
    return Player(
        duel, side, HABITS.styles[name], Eyes(duel, side, chance.randint(*DELAY), FORESIGHT), chance
    )


for style in HABITS.styles:
    MOD.bot(f"pro_{style}", listed=False, rules="pro")(partial(new_style, style))


@MOD.bot("pro_random", listed=False, rules="pro")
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
