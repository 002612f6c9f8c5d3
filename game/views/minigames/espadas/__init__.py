"""How the sword duel looks and sounds."""
