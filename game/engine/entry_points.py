"""This module finds the entry points of installed packages."""

import importlib.metadata


def entry_points(group: str) -> list[importlib.metadata.EntryPoint]:
    """This returns a group's entry points, sorted by name."""
    return sorted(importlib.metadata.entry_points(group=group), key=lambda entry: entry.name)
