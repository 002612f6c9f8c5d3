"""The CPU levels, and three simple bots to measure them by."""

from functools import partial

from game.content.rivals import LEVELS
from game.mods import Mod
from game.players.bots import Idle, Masher, RandomKeys, new_cpu, seed_for

MOD = Mod("cpu")

for level in LEVELS:
    MOD.bot(level, text=f"who.{level}")(partial(new_cpu, level))
MOD.bot("stands", listed=False, text="dummy.stands")(lambda _duel, _side: Idle())
MOD.bot("masher", listed=False)(Masher)
MOD.bot("random", listed=False)(lambda duel, side: RandomKeys(seed_for(duel, side)))
