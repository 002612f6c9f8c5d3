"""What installed packages offer."""

import importlib.metadata


def entry_points(group: str) -> list[importlib.metadata.EntryPoint]:
    """The group's entry points, in order of name."""
    return sorted(importlib.metadata.entry_points(group=group), key=lambda entry: entry.name)
