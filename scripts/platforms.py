"""Installs the wheel under other Pythons, Windows' among them, and runs `tests/platforms` against them.

It needs Linux and micromamba. Arguments go to pytest.
"""

import os
import platform
import shutil
import sys

import bootstrap

FOLDER = bootstrap.ROOT / "build" / "platforms"
# Folder: conda-forge's platform, the version of Python, where its packages go, and pip's options for it.
PYTHONS: dict[str, tuple[str | None, str, str, list[str]]] = {
    "newest": (None, "3.14", "lib/python3.14/site-packages", [])
}
if platform.machine() == "x86_64":  # Wine 8 lacks functions that Python 3.12 calls
    PYTHONS["windows"] = ("win-64", "3.11", "Lib/site-packages", ["--platform", "win_amd64", "colorama"])

if sys.platform != "linux" or not shutil.which("micromamba"):
    sys.exit("These tests need Linux, and micromamba to fetch other builds of Python from conda-forge.")
bootstrap.set_up("test")
tools = {"desktop": ["openbox", "wmctrl", "xprop"], "wine": ["wine"] * ("windows" in PYTHONS)}
bootstrap.install_system_packages([need for need in tools if not all(map(shutil.which, tools[need]))])

shutil.rmtree(FOLDER / "wheel", ignore_errors=True)
build = [str(bootstrap.PYTHON), "-m", "hatchling", "build", "-t", "wheel", "-d", str(FOLDER / "wheel")]
os.chdir(bootstrap.ROOT)
bootstrap.step(build, "build the wheel")
for name, (system, version, packages, options) in PYTHONS.items():
    prefix = FOLDER / name
    if not (prefix / "conda-meta").exists():
        create = ["micromamba", "create", "--yes", "--quiet", "-p", str(prefix), "-c", "conda-forge"]
        create += [f"python={version}", *(["--platform", system] if system else [])]
        bootstrap.step(create, f"fetch Python {version}")
    target = ["--upgrade", "--no-compile", "--only-binary=:all:", "--target", str(prefix / packages)]
    bootstrap.install([*target, "--python-version", version, *options, *map(str, FOLDER.glob("wheel/*.whl"))])
bootstrap.run("-m", "pytest", "-q", "tests/platforms", *sys.argv[1:])
