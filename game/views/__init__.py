"""What each mode looks like. Views read the world and fill a `Scene`, and change nothing."""
