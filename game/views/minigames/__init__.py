"""What the mini-games look and sound like."""
