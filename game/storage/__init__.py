"""The player's files: settings, replays and arcade results. No trouble with them ever stops the game."""
