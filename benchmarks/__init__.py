"""The game beside its baselines. Each module here has a `measure()` that yields `Figure`s."""
