"""What the story looks and sounds like."""
