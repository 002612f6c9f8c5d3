"""These systems are the mini-games' rules."""
