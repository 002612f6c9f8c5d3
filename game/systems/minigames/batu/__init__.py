"""These systems are the rules of batú."""
