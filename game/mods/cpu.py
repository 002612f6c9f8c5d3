"""The CPU levels, and two simple bots to measure them by."""

from functools import partial

from game.content.rivals import LEVELS
from game.mods import Mod
from game.players.bots import Masher, RandomKeys, new_cpu, seed_for

MOD = Mod("cpu")

for level in LEVELS:
    MOD.bot(level, text=f"who.{level}")(partial(new_cpu, level))
MOD.bot("masher", listed=False)(Masher)
MOD.bot("random", listed=False)(lambda duel, side: RandomKeys(seed_for(duel, side)))
