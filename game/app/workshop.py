"""Writes a new fighter class into the plug-in folder."""

import os
import re
from pathlib import Path

from game.abilities.registration import ID
from game.engine.data import DATA_FOLDER
from game.engine.errors import UserError
from game.engine.plug_ins import NOT_PLUG_INS
from game.roster import roster
from game.storage.files import write_atomically

WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


def write_fighter(name: str, folder: Path) -> list[Path]:
    """The class and its test. Nothing is ever written over. Raises UserError."""
    name = name.strip().lower()
    if reason := _objection(name):
        raise UserError(f"{name!r} cannot name a class: {reason}")
    files = {folder / f"{name}.py": "fighter.txt", folder / f"test_{name}.py": "test_fighter.txt"}
    if name in roster().classes:
        raise UserError(f"There is already a class {name!r}.")
    for path in files:
        if os.path.lexists(path):
            raise UserError(f"{path} already exists.")
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise UserError(f"{folder}: cannot be created: {error.strerror}") from None
    for path, template in files.items():
        text = (DATA_FOLDER / "templates" / template).read_text(encoding="utf-8")
        write_atomically(
            path, text.replace("$id", name).replace("$Name", name.replace("_", " ").title()).encode()
        )
    return list(files)


def _objection(name: str) -> str | None:
    if not ID.fullmatch(name):
        return "use up to 24 letters from a to z, digits or _, starting with a letter"
    if prefix := next(filter(name.startswith, NOT_PLUG_INS), None):
        return f"a file whose name starts with {prefix!r} is pytest's, and is not loaded as a plug-in"
    if WINDOWS_DEVICE.fullmatch(name):
        return f"Windows keeps that name for a device, so it could not open {name}.py"
    return None
