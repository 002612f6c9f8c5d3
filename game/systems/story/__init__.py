"""These systems are the story's rules. `game.modes.adventure` lists them in order."""
