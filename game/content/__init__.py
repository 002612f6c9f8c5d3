"""The schema of each file under `game/data/`, and the function that loads it."""
