"""Sources of intents: people at the keyboard, and recordings."""
