"""These are the mini-games' components and events."""
