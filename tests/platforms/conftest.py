"""`scripts/platforms.py` installs the Pythons that these tests run, each with the wheel."""

import platform
import subprocess
from typing import NamedTuple

import pytest

from tests.support.desktop import ROOT, Desktop

PYTHONS = ROOT / "build/platforms"


class Python(NamedTuple):
    name: str
    command: tuple

    def run(self, *arguments, **options):
        """Returns its standard output. Under Wine, the standard streams must all be pipes."""
        command = list(map(str, [*self.command, *arguments]))
        done = subprocess.run(command, cwd=PYTHONS, input=b"", capture_output=True, timeout=300, **options)
        assert done.returncode == 0, (done.stdout + done.stderr).decode(errors="replace")
        return done.stdout.decode(errors="replace")


def set_dpi(dpi):
    """For the Windows programs that start after this. 96 is 100%."""
    value = [r"HKCU\Control Panel\Desktop", "/v", "LogPixels", "/t", "REG_DWORD", "/d", str(dpi), "/f"]
    subprocess.run(["wine", "reg", "add", *value], check=True, stdout=subprocess.DEVNULL)


@pytest.fixture(scope="session")
def _managed_screen():
    desktop = Desktop(window_manager="openbox")  # Wine's windows get no keys without one
    yield desktop
    desktop.close()


@pytest.fixture
def desktop(_managed_screen):
    yield _managed_screen
    _managed_screen.tidy()


@pytest.fixture(scope="session")
def windows(_managed_screen):
    if platform.machine() != "x86_64":
        pytest.skip("Windows' Python runs under Wine only on x86-64")
    with pytest.MonkeyPatch.context() as patch:
        for name, value in {
            "DISPLAY": _managed_screen.display,
            "WINEPREFIX": str(PYTHONS / "wine"),
            "WINEPATH": f"Z:{PYTHONS / 'windows/Library/bin'}",
            "WINEDEBUG": "-all",
            # No Mono, Gecko or debugger, and Python's own C runtime rather than Wine's.
            "WINEDLLOVERRIDES": "mscoree=;mshtml=;winedbg.exe=d;ucrtbase=n,b",
        }.items():
            patch.setenv(name, value)
        (PYTHONS / "wine").mkdir(exist_ok=True)
        # Started apart, or Wine's services would hold a test's pipes open, and start afresh for each.
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        subprocess.run(["wineserver", "--persistent=120"], check=False, **quiet)
        subprocess.run(["wine", "wineboot"], check=True, **quiet)
        set_dpi(96)  # an interrupted run may have left another
        yield Python("windows", ("wine", PYTHONS / "windows/python.exe"))
        subprocess.run(["wineserver", "--kill"], check=False)


@pytest.fixture(scope="session")
def newest():
    return Python("newest", (PYTHONS / "newest/bin/python",))


@pytest.fixture(params=["windows", "newest"])
def python(request):
    return request.getfixturevalue(request.param)
