"""These systems are the rules of the sword duel. `game.modes.minigames.espadas` lists them in order."""
