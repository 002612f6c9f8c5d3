"""The rules of batú."""
