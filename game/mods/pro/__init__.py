"""The pro rules: a fighting game to study, built on `game.mods` alone. See docs/pro.md."""

from pathlib import Path

from game.mods import Mod

DATA = Path(__file__).parents[2] / "data"
MOD = Mod("pro", data=DATA / "pro")

from game.mods.pro import looks, rules  # noqa: E402, F401  # each registers its part with MOD
