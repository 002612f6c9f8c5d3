"""Turns sets and props, as written in data files, into models, and puts them in scenes."""
