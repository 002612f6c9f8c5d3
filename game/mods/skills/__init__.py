"""How the classes' Skills look, one class to a file. Their poses and sounds are in the classes' sheets."""

import importlib
import pkgutil

from game.mods import Mod

MOD = Mod("skills")

for module in pkgutil.iter_modules(__path__):
    importlib.import_module(f"{__name__}.{module.name}")
