"""The rules of the sword duel. `game.modes.minigames.espadas` puts them in order."""
