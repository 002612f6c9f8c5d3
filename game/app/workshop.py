"""Writes a new fighter class into the plug-in folder."""

from pathlib import Path

from game.abilities.registration import ID
from game.engine.data import DATA_FOLDER
from game.engine.errors import UserError
from game.roster import roster
from game.storage.files import write_atomically


def write_fighter(name: str, folder: Path) -> list[Path]:
    """The class and its test. Nothing is ever written over. Raises UserError."""
    name = name.strip().lower()
    if not ID.fullmatch(name) or name.startswith(("test_", "conftest")):
        raise UserError(
            f"{name!r} cannot name a class: use up to 24 letters, digits or _, starting with a letter"
        )
    files = {folder / f"{name}.py": "fighter.txt", folder / f"test_{name}.py": "test_fighter.txt"}
    if name in roster().classes:
        raise UserError(f"There is already a class {name!r}.")
    for path in files:
        if path.exists():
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
