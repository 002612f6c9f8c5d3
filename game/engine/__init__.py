"""What every mode stands on: the world around esper, chance, checksums, the clock and data loading."""
