import subprocess
import sys
import zipfile

import pytest

from game.storage.saves import read_save
from tests.support.desktop import ROOT, wait_for
from tests.support.playing import read_through_to_the_cave, start_a_new_story, wait_for_a_fresh_fight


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
def test_the_installed_wheel_plays_all_three_modes(wheel, desktop, home, tmp_path, monkeypatch):
    site = tmp_path / "site"
    subprocess.run(
        [sys.executable, "-m", "pip", "install", "--no-deps", "--no-index", "--target", site, wheel],
        check=True,
    )
    monkeypatch.setenv("PYTHONPATH", str(site))
    where = "import game.render.opengl as gl; print(gl.__file__)"
    assert str(site) in subprocess.check_output([sys.executable, "-c", where], cwd=tmp_path, text=True)
    installed = {"program": site / "bin/arena-doble", "cwd": tmp_path}
    desktop.launch(**installed)
    desktop.keys("enter")
    wait_for_a_fresh_fight(desktop)
    assert desktop.stop() == 0
    desktop.tidy()

    desktop.launch("coliseum", "--teams", "tank", "archer", **installed)
    first = desktop.picture()
    wait_for(lambda: abs(desktop.picture().astype(int) - first).mean() > 2, "the gladiators to move")
    assert desktop.stop() == 0
    desktop.tidy()

    desktop.launch("adventure", **installed)
    start_a_new_story(desktop)
    read_through_to_the_cave(desktop)
    assert desktop.stop() == 0
    assert read_save(home / "saves/1.json").bookmark.place == "pomier"
