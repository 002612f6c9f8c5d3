"""Mods for tests: written into the data folder, as a player would install them."""

import textwrap

from game.mods import Mod, install

IMPORTS = "from game.mods import *\n"


def write_mod(home, name, source):
    """Before anything has asked for the mods of this home."""
    path = home / "mods" / f"{name}.py"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(IMPORTS + textwrap.dedent(source), encoding="utf-8")
    return path


def rule_of(*systems, name="trial", data="", **options):
    """Installs a mod with one rule of that name, which adds one of each of these classes of system."""
    mod = Mod(name, data=data)
    mod.rule(name, **options)(lambda duel: [duel.world.add_system(system()) for system in systems])
    install(mod)
    return mod
