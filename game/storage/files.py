"""Writes files so that a failure loses nothing."""

import contextlib
import itertools
import os
import re
import sys
import time
from collections.abc import Iterable, Iterator
from pathlib import Path

from game.engine.errors import UserError
from game.storage.sharing import BusyError, patiently

DRAFT_NAME = re.compile(r"\.arena-doble-(\d{1,9})(-\w+)?\.tmp")
STALE_AFTER = 60  # seconds


def read_up_to(path: Path, size: int = -1) -> bytes:
    """The file's first bytes, or all of them. Raises OSError."""
    with patiently("read", path, lambda: path.open("rb")) as file:
        return file.read(size)


def check_writable(path: Path) -> None:
    """Raises UserError now, rather than after the work that the file is for."""
    try:
        if path.exists() and not path.is_file():
            raise UserError(f"{path}: cannot be written: it is a folder or a device, not a file")
        if not path.parent.is_dir():
            raise UserError(f"{path}: cannot be written: there is no folder {path.parent}")
        probe = _draft_name(path)  # not TemporaryFile, which spins in a protected folder on Windows
        probe.touch(exist_ok=False)
        with contextlib.suppress(OSError):
            probe.unlink()
    except OSError as error:
        raise _unwritable(path, error) from None


def write_atomically(path: Path, content: bytes) -> None:
    """The file is either as it was or wholly new, whatever happens. Raises UserError."""
    real = Path(os.path.realpath(path))  # write through a link, not over it
    try:
        with _draft(real, content) as draft:
            _replace(draft, real)
    except OSError as error:
        raise _unwritable(path, error) from None


def write_new(names: Iterable[Path], content: bytes) -> Path:
    """Write to the first of these names, all in one folder, that is free, and return it. Raises UserError."""
    first = next(names := iter(names))
    try:
        first.parent.mkdir(parents=True, exist_ok=True)
        with _draft(first, content) as draft:
            return move_to_new(draft, itertools.chain([first], names))
    except OSError as error:
        raise _unwritable(first.parent, error) from None


def move_to_new(path: Path, names: Iterable[Path]) -> Path:
    """Move a file to the first of these names that is free, and return it. Raises OSError or BusyError."""
    name = next(name for name in names if _claim(name))
    try:
        _replace(path, name)
    except (OSError, BusyError):
        with contextlib.suppress(OSError):
            name.unlink()
        raise
    return name


def set_aside(path: Path) -> Path:
    """Rename a file out of the way, never over another. Returns its new name. Raises UserError."""
    try:
        return patiently("move", path, lambda: path.rename(spare_name(path)))
    except OSError as error:
        raise _unwritable(path, error) from None


def spare_name(path: Path) -> Path:
    """A name beside it that no file has."""
    names = (path.with_name(f"{path.name}.kept-{number}") for number in itertools.count(1))
    return next(name for name in names if not name.exists())


def clear_stale_drafts(folder: Path) -> None:
    """Delete the temporary files of copies of the game that were killed while writing."""
    with contextlib.suppress(OSError):
        for path in folder.glob(".arena-doble-*.tmp"):
            with contextlib.suppress(OSError):
                # The age protects a writer whose process cannot be seen from here, as in a container.
                is_old = time.time() - path.stat().st_mtime > STALE_AFTER
                if is_old and (named := DRAFT_NAME.fullmatch(path.name)) and not _is_running(int(named[1])):
                    path.unlink()


def _is_running(pid: int) -> bool:
    """Raises PermissionError for another user's process."""
    if sys.platform == "win32":
        return False  # `os.kill` cannot ask there, but a file that is being written cannot be deleted
    try:
        os.kill(pid, 0)
    except ProcessLookupError:
        return False
    return True


def _draft_name(beside: Path) -> Path:
    return beside.with_name(f".arena-doble-{os.getpid()}-{os.urandom(4).hex()}.tmp")


@contextlib.contextmanager
def _draft(beside: Path, content: bytes) -> Iterator[Path]:
    draft = _draft_name(beside)
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        yield draft
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()


def _claim(name: Path) -> bool:
    """Create it empty. Of several processes that try at once, only one succeeds."""
    try:
        name.touch(exist_ok=False)
    except OSError:
        if not os.path.lexists(name):
            raise
        return False
    return True


def _replace(source: Path, target: Path) -> None:
    try:
        patiently("replace", target, lambda: source.replace(target))
    except PermissionError as error:
        raise BusyError(target, error.strerror) from None


def _unwritable(path: Path, error: OSError) -> UserError:
    return UserError(f"{path}: cannot be written: {error.strerror or error}")


def check_picture(path: Path, suffix: str, signature: bytes) -> None:
    """A slip of the keyboard must not cost a file of another kind."""
    check_writable(path)
    if path.suffix.lower() != suffix and path.exists():
        with path.open("rb") as file:
            if file.read(len(signature)) not in (b"", signature):
                raise UserError(f"{path}: already holds something that is not a {suffix} picture")
