"""The mini-games' rules."""
