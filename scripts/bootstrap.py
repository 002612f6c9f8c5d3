"""Sets up what the game and its tests need. It uses only the standard library, so it runs first."""

from __future__ import annotations

import ctypes
import hashlib
import importlib.util
import os
import shlex
import shutil
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)

# For each package manager: how to install, then the packages for each need.
INSTALL = {
    "apt-get": "apt-get update && apt-get install -y",
    "dnf": "dnf install -y",
    "pacman": "pacman -S --needed --noconfirm",
}
PACKAGES = {
    "apt-get": {
        "venv": "python3-venv",
        "opengl": "libgl1 libglx-mesa0 libgl1-mesa-dri libegl1 libegl-mesa0",
        "sound": "libopenal1",
        "screen": "xvfb xdotool x11-xkb-utils",
        "desktop": "openbox wmctrl x11-utils",
        "wine": "--no-install-recommends wine wine64",
    },
    "dnf": {
        "venv": "python3-pip",
        "opengl": "mesa-libGL mesa-libEGL mesa-dri-drivers",
        "sound": "openal-soft",
        "screen": "xorg-x11-server-Xvfb xdotool setxkbmap",
        "desktop": "openbox wmctrl xprop",
        "wine": "wine",
    },
    "pacman": {
        "venv": "python",
        "opengl": "mesa libglvnd",
        "sound": "openal",
        "screen": "xorg-server-xvfb xdotool xorg-setxkbmap",
        "desktop": "openbox wmctrl xorg-xprop",
        "wine": "wine",
    },
}
DESCRIPTIONS = {
    "venv": "Python's venv module",
    "opengl": "OpenGL",
    "sound": "OpenAL, for sound",
    "screen": "Xvfb, xdotool and setxkbmap",
    "desktop": "openbox, wmctrl and xprop",
    "wine": "Wine",
}


def set_up(*extras: str) -> None:
    """Make `.venv` with the game and these extras in it, or exit with what to do."""
    if tuple(sys.version_info) < OLDEST_PYTHON:
        sys.exit(f"Arena Doble needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    if sys.platform == "linux":
        install_system_packages(missing_on_linux(testing="test" in extras))
    _install_game(extras)


def run(*arguments: str, cwd: Path | None = None) -> None:
    """Hand over to the virtual environment's Python."""
    command = [str(PYTHON), *arguments]
    if os.name == "nt":  # where exec would return to the prompt at once
        child = subprocess.Popen(command, cwd=cwd)
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # the child hears Ctrl-C too, and ends in its own time
        sys.exit(child.wait())
    os.chdir(cwd or Path.cwd())
    os.execv(PYTHON, command)


def install(arguments: list[str]) -> None:
    """Run `pip install` in the virtual environment, or exit."""
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    step([*pip, *arguments], "install the Python packages; check the network")


def missing_on_linux(testing: bool) -> list[str]:
    present = {
        "venv": importlib.util.find_spec("ensurepip") is not None,
        "opengl": _loads("libGL.so.1") and (not testing or _loads("libEGL_mesa.so.0")),
        "screen": not testing or all(map(shutil.which, ("Xvfb", "xdotool", "setxkbmap"))),
    }
    return [need for need, found in present.items() if not found]


def offer_sound() -> None:
    """Install the sound library as OpenGL is installed, but never keep the game from starting over it."""
    if sys.platform == "linux" and not _loads("libopenal.so.1"):
        try:
            install_system_packages(["sound"])
        except SystemExit as advice:
            print(advice.code, file=sys.stderr)


def install_system_packages(needs: list[str]) -> None:
    """As root, or through a sudo that asks for no password. Otherwise exit with the line to run."""
    if not needs:
        return
    missing = "; ".join(DESCRIPTIONS[need] for need in needs)
    manager = next((name for name in INSTALL if shutil.which(name)), None)
    if manager is None:
        sys.exit(f"Missing: {missing}. Install with your package manager, then run this again.")
    line = " ".join([INSTALL[manager], *(PACKAGES[manager][need] for need in needs)])
    prefix = _administrator()
    if prefix is not None:
        print(f"Installing {missing}...", file=sys.stderr)
        command = [*prefix, "env", "DEBIAN_FRONTEND=noninteractive", "sh", "-c", line]
        if subprocess.call(command, stdout=sys.stderr) == 0:
            return
    sys.exit(f"Missing: {missing}. Run this line, then try again:\n\n    sudo sh -c {shlex.quote(line)}\n")


def _administrator() -> list[str] | None:
    """What to put before a command to run it as root, if that is allowed without asking."""
    if os.geteuid() == 0:
        return []
    if shutil.which("sudo") and subprocess.call(["sudo", "-n", "true"], stderr=subprocess.DEVNULL) == 0:
        return ["sudo", "-n"]
    return None


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def _install_game(extras: tuple[str, ...]) -> None:
    # The stamp lists what is installed, so later runs start at once and need no network.
    stamp = VENV / "installed.txt"
    project = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    installed = set(stamp.read_text().split()) if stamp.exists() and PYTHON.exists() else set()
    if {project, *extras} <= installed:
        return
    print(f"Setting up {VENV} (only the first time)...", file=sys.stderr)
    if not installed:
        step([sys.executable, "-m", "venv", str(VENV)], "create the virtual environment")
    target = f"{ROOT}[{','.join(extras)}]" if extras else str(ROOT)
    install(["--editable", target])
    link_by_relative_path(ROOT)
    stamp.write_text("\n".join({project, *extras} | (installed if project in installed else set())))


def link_by_relative_path(root: Path) -> None:
    """On Windows, Python 3.11 misreads the path that pip has noted if it has a letter such as é."""
    for link in (root / ".venv").glob("Lib/site-packages/*arena_doble.pth"):
        link.write_text(os.path.relpath(root, link.parent), encoding="ascii")


def step(command: list[str], purpose: str) -> None:
    if subprocess.call(command, stdout=sys.stderr) != 0:
        sys.exit(f"Could not {purpose}. The cause is above.")
