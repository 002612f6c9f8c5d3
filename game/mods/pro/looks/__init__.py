"""How the pro rules look and sound. The moves' poses and sounds are in `data/pro/moves.toml`."""

from game.mods.pro.looks import aura, ropes, strikes, throws

__all__ = ["aura", "ropes", "strikes", "throws"]
