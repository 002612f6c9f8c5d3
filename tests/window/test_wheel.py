import subprocess
import sys
import zipfile

import pytest

from tests.support.desktop import ROOT
from tests.support.playing import wait_for_a_fresh_fight


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    subprocess.run([sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, ROOT], check=True)
    return next(folder.glob("*.whl"))


def test_the_wheel_has_every_shader_data_file_and_font(wheel):
    shaders = {f"game/shaders/{path.name}" for path in (ROOT / "shaders").iterdir()}
    data = {path.relative_to(ROOT).as_posix() for path in (ROOT / "game/data").rglob("*.*")}
    assert any(name.endswith(".ttf") for name in data)
    assert shaders | data <= set(zipfile.ZipFile(wheel).namelist())


@pytest.mark.window
def test_the_installed_wheel_plays_outside_the_checkout(wheel, desktop, tmp_path, monkeypatch):
    site = tmp_path / "site"
    subprocess.run(
        [sys.executable, "-m", "pip", "install", "--no-deps", "--no-index", "--target", site, wheel],
        check=True,
    )
    monkeypatch.setenv("PYTHONPATH", str(site))
    where = "import game.render.opengl as gl; print(gl.__file__)"
    assert str(site) in subprocess.check_output([sys.executable, "-c", where], cwd=tmp_path, text=True)
    desktop.launch(program=[site / "bin/arena-doble"], cwd=tmp_path)
    desktop.keys("enter")
    wait_for_a_fresh_fight(desktop)
    assert desktop.stop() == 0
