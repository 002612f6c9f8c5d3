"""The commands that write and check a mod."""

import sys
import textwrap
from argparse import Namespace
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from game.app.streams import printable
from game.engine.errors import nearest
from game.engine.home import Home
from game.modding.mod import Mod
from game.modding.parts import ModError
from game.modding.registry import registry

if TYPE_CHECKING:
    from game.app.checks import CheckResult


def new_mod(arguments: Namespace) -> int:
    from game.app.workshop import write_mod

    mod, test = write_mod(arguments.name, Home.usual().mods)
    print(f"Wrote {mod}\nWrote {test}\nPlay it with: arena-doble duel --p2 normal --with {mod.stem}")
    print(f"Edit it, then run: arena-doble check-mod {mod.stem}")
    return 0


def check_mod(arguments: Namespace) -> int:
    from game.app.checks import check_mod

    return report(check_mod(_mod_called(arguments.name)))


def report(results: Iterable["CheckResult"]) -> int:
    """Print each as it comes, and return the exit status."""
    if sys.stderr.isatty():
        print("Bots are playing it. This takes up to a minute.", file=sys.stderr)
    status = 0
    for check, faults, notes in results:
        lines = [f"FAILED: {fault}" for fault in faults] or ["passed"]
        text = textwrap.indent("\n".join([*lines, *(f"note: {note}" for note in notes)]), " " * 14)
        print(printable(f"{check:<13} {text.lstrip()}"), flush=True)
        status |= bool(faults)
    return status


def _mod_called(name: str) -> Mod:
    """By its id, or by the name of its file or folder."""
    wanted, mods = name.strip().lower().removesuffix(".py"), registry().mods
    if failure := registry().failure_of(wanted):
        raise ModError(f"The mod {name!r} could not be loaded from {failure}")
    by_file = {Path(mod.source.removesuffix("__init__.py")).stem.lower(): mod for mod in mods.values()}
    if mod := (by_file | mods).get(wanted):
        return mod
    raise ModError(f"There is no mod {name!r} in {Home.usual().mods} or installed. {nearest(wanted, mods)}")
