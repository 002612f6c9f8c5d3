# PyInstaller's recipe for the folder that scripts/package.py builds.

import re
import sys
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(SPECPATH).parents[1]
ICON = str(ROOT / "game/data/icon.png") if sys.platform == "win32" else None
UNUSED = ["game.env", "gymnasium", "pettingzoo", "pytest", "hypothesis", "mypy", "setuptools", "IPython"]
UNUSED += ["antigravity", "distutils", "ensurepip", "idlelib", "lib2to3", "this", "tkinter", "_tkinter"]
UNUSED += ["turtle", "turtledemo", "venv", "pydoc_data", "curses", "_curses", "nis", "readline"]
# The player's graphics and sound drivers need their own copies of these, which may be newer than ours.
SYSTEMS_OWN = re.compile(r"lib(stdc\+\+|gcc_s|GL|EGL|gbm|drm|X|xcb\.|xcb-|openal|pulse|asound|fontconfig)")


def modules_in(folder):
    """Both the game and pyglet import modules by name, which PyInstaller cannot follow."""
    files = (path.relative_to(folder.parent).with_suffix("") for path in folder.rglob("*.py"))
    return [".".join(file.parts).removesuffix(".__init__") for file in files]


modules = [*modules_in(ROOT / "game"), *modules_in(Path(find_spec("pyglet").origin).parent)]
analysis = Analysis(
    [str(ROOT / "scripts/frozen/launcher.py")],
    pathex=[str(ROOT)],
    datas=[(str(ROOT / "game/data"), "game/data"), (str(ROOT / "shaders"), "game/shaders")],
    # The standard library goes along for plug-ins, which may import any of it.
    hiddenimports=[name for name in [*modules, *sys.stdlib_module_names] if not name.startswith(tuple(UNUSED))],
    excludes=UNUSED,
)
binaries = [each for each in analysis.binaries if not (SYSTEMS_OWN.match(each[0]) and each[2] == "BINARY")]
code = PYZ(analysis.pure)
programs = {"arena-doble": True, "Arena Doble": False} if sys.platform == "win32" else {"arena-doble": True}
COLLECT(
    *(
        EXE(code, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=ICON)
        for name, console in programs.items()
    ),
    binaries,
    analysis.datas,
    name="arena-doble",
)
