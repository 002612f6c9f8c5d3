"""The engine is what every mode is built on: the world, its RNG, checksums, the clock and data loading."""
