"""The mini-games' components and events."""
