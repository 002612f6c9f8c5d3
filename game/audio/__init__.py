"""Sound: synthesised with numpy from the recipes in `game/data/`, and played through pyglet."""
