"""Each mode's simulation: its schedule of systems, the entities that it starts with, and its state."""
