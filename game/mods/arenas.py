"""Four arenas made only of data: the Coliseum, the batey at night, the Zona Colonial and the cenote."""

from pathlib import Path

from game.mods import Mod

MOD = Mod("arenas", data=Path(__file__).parents[1] / "data" / "arenas")
