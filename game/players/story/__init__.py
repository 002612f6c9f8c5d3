"""A bot that plays the story by a player's intents, and the checker of the story's data."""
