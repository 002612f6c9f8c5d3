import sys

import pytest

from scripts import bootstrap

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="system packages are installed only on Linux")


@pytest.fixture
def apt_log(tmp_path, monkeypatch):
    """A machine whose only package manager is a stand-in for apt-get, which notes its arguments."""
    fake = tmp_path / "apt-get"
    fake.write_text(f'#!/bin/sh\necho "$@" >> {tmp_path}/log\n')
    fake.chmod(0o755)
    for tool in ("env", "sh"):
        (tmp_path / tool).symlink_to(bootstrap.shutil.which(tool))
    monkeypatch.setenv("PATH", str(tmp_path))
    return tmp_path / "log"


def test_root_gets_what_is_missing_installed(apt_log, monkeypatch):
    monkeypatch.setattr("os.geteuid", lambda: 0)
    bootstrap.install_system_packages(bootstrap.missing_on_linux(testing=True))
    assert "xvfb xdotool" in apt_log.read_text()


def test_anyone_else_gets_the_exact_line(apt_log, monkeypatch):
    monkeypatch.setattr("os.geteuid", lambda: 1000)
    with pytest.raises(SystemExit, match="sudo sh -c 'apt-get update && apt-get install -y libgl1 "):
        bootstrap.install_system_packages(["opengl"])
    assert not apt_log.exists()


@pytest.mark.parametrize("user", [0, 1000])
def test_the_sound_library_is_offered_and_play_goes_on_without_it(apt_log, monkeypatch, capfd, user):
    monkeypatch.setattr("os.geteuid", lambda: user)
    monkeypatch.setattr(bootstrap, "_loads", lambda _: False)
    bootstrap.offer_sound()
    assert "libopenal1" in (capfd.readouterr().err if user else apt_log.read_text())
