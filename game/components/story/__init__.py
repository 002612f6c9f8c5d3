"""These are the story's components and events. Times are in ticks."""
