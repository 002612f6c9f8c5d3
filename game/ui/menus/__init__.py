"""The cards that open over a stage."""
