"""What the game is measured against."""
