"""Writes files so that a failure loses nothing."""

import itertools
import os
import tempfile
from pathlib import Path

from game.engine.errors import UserError


def check_writable(path: Path) -> None:
    """Raises UserError now, rather than after the work that the file is for."""
    try:
        if path.exists() and not path.is_file():
            raise UserError(f"{path}: cannot be written: it is a folder or a device, not a file")
        if not path.parent.is_dir():
            raise UserError(f"{path}: cannot be written: there is no folder {path.parent}")
        tempfile.TemporaryFile(dir=path.parent).close()
    except OSError as error:
        raise _unwritable(path, error) from None


def write_atomically(path: Path, content: bytes) -> None:
    """The file is either as it was or wholly new, whatever happens. Raises UserError."""
    real = Path(os.path.realpath(path))  # write through a link, not over it
    draft = real.with_name(f".arena-doble-{os.getpid()}.tmp")
    try:
        try:
            with draft.open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(real)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise _unwritable(path, error) from None


def set_aside(path: Path) -> Path:
    """Rename a file out of the way, never over another. Returns its new name. Raises UserError."""
    try:
        return path.rename(spare_name(path))
    except OSError as error:
        raise _unwritable(path, error) from None


def spare_name(path: Path) -> Path:
    """A name beside it that no file has."""
    names = (path.with_name(f"{path.name}.kept-{number}") for number in itertools.count(1))
    return next(name for name in names if not name.exists())


def _unwritable(path: Path, error: OSError) -> UserError:
    return UserError(f"{path}: cannot be written: {error.strerror or error}")


def check_picture(path: Path, suffix: str, signature: bytes) -> None:
    """A slip of the keyboard must not cost a file of another kind."""
    check_writable(path)
    if path.suffix.lower() != suffix and path.exists():
        with path.open("rb") as file:
            if file.read(len(signature)) not in (b"", signature):
                raise UserError(f"{path}: already holds something that is not a {suffix} picture")
