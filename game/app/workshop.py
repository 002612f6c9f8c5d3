"""Writes a new fighter class or a new mod, with its test, from a template."""

import os
import re
import sys
from pathlib import Path

from game.abilities.registration import ID
from game.engine.data import DATA_FOLDER
from game.engine.errors import UserError
from game.engine.plug_ins import NOT_PLUG_INS
from game.modding.parts import Rule
from game.modding.registry import registry
from game.roster import roster
from game.storage.files import write_atomically

WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


def write_fighter(name: str, folder: Path) -> list[Path]:
    """The class and its test. Nothing is ever written over. Raises UserError."""
    name = name.strip().lower()
    if reason := _objection(name):
        raise UserError(f"{name!r} cannot name a class: {reason}")
    if name in roster().classes:
        raise UserError(f"There is already a class {name!r}.")
    return _write("fighter", name, folder)


def write_mod(name: str, folder: Path) -> list[Path]:
    """The mod and its test. Nothing is ever written over. Raises UserError."""
    name = name.strip().lower()
    if reason := _objection(name):
        raise UserError(f"{name!r} cannot name a mod: {reason}")
    if other := registry().mods.get(name):
        raise UserError(f"There is already a mod {name!r}: {other.source}")
    if rule := registry().all(Rule).get(name):
        raise UserError(f"The mod {rule.mod.id} already has a rule {name!r}: {rule.mod.source}")
    if name in (*sys.stdlib_module_names, *sys.modules, "pytest"):
        raise UserError(f"{name!r} cannot name a mod: in its test, it would hide Python's module {name}")
    return _write("mod", name, folder)


def _write(kind: str, name: str, folder: Path) -> list[Path]:
    files = {folder / f"{name}.py": f"{kind}.txt", folder / f"test_{name}.py": f"test_{kind}.txt"}
    for path in (*files, folder / name / "__init__.py"):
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
