"""What installed packages offer. `importlib.metadata` is slow to load, so it is asked only if any might."""

import os
import sys
from importlib.machinery import PathFinder
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint


def entry_points(group: str) -> list["EntryPoint"]:
    """In order of name."""
    other_finders = any(
        hasattr(each, "find_distributions") for each in sys.meta_path if each is not PathFinder
    )
    if not other_finders and not any(_may_offer(Path(place), group) for place in sys.path):
        return []
    import importlib.metadata

    return sorted(importlib.metadata.entry_points(group=group), key=lambda entry: entry.name)


def _may_offer(place: Path, group: str) -> bool:
    try:
        names = os.listdir(place)  # noqa: PTH208 (a Path for each costs more than all the rest)
        lists = [place / name / "entry_points.txt" for name in names if name.lower().endswith("-info")]
        return any(path.is_file() and group.encode() in path.read_bytes() for path in lists)
    except FileNotFoundError:
        return False
    except OSError:  # such as an archive
        return True
