"""The folder that the album's pictures are exported to."""

import itertools
from pathlib import Path

from game.storage.files import write_new


def keep_picture(folder: Path, name: str, png: bytes) -> Path:
    """Never over another file. Returns where it went. Raises UserError."""
    return write_new((folder / f"{name}-{number}.png" for number in itertools.count(1)), png)
