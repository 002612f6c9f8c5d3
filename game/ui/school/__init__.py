"""Teaches the pro rules, with lessons and combo trials."""
