"""The story's rules. `game.modes.adventure` lists them in order."""
