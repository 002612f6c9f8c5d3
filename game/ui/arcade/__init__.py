"""The arcade's screens between fights, and their panels."""
