"""The story's stage, its HUD and its cards."""
