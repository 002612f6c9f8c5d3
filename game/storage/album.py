"""The folder that the album's pictures are exported to."""

import itertools
import os
from pathlib import Path

from game.engine.errors import UserError
from game.storage.files import write_atomically


def keep_picture(folder: Path, name: str, png: bytes) -> Path:
    """Never over another file. Returns where it went. Raises UserError."""
    paths = (folder / f"{name}-{number}.png" for number in itertools.count(1))
    try:
        folder.mkdir(parents=True, exist_ok=True)
        path = next(path for path in paths if not os.path.lexists(path))
    except OSError as error:
        raise UserError(f"{folder}: cannot be written: {error.strerror or error}") from None
    write_atomically(path, png)
    return path
