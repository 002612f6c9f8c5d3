"""The schemas of the mini-games' data files."""
