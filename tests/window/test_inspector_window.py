import shutil

import pytest

from tests.support.desktop import ROOT, wait_for

pytestmark = pytest.mark.window


def replace(path, old, new):
    assert old in path.read_text("utf-8")
    path.write_text(path.read_text("utf-8").replace(old, new, 1), "utf-8")


def test_a_developer_edits_steps_back_and_reloads(desktop, tmp_path):
    for folder in ("game", "shaders"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    desktop.launch("duel", "--dev", cwd=tmp_path)

    def wait_for_words(words):
        return desktop.wait(lambda seen: words in " ".join(seen.texts), repr(words))

    desktop.keys(":10 f7 down enter down minus 1 period 3 enter")  # Player 1's first field is its x
    edited = wait_for_words(desktop.text("inspector.edited")).duel
    assert edited["fighters"][0]["x"] == -1.3
    desktop.keys("comma comma")
    earlier = desktop.seen.duel
    assert earlier["tick"] == edited["tick"] - 2
    assert earlier["fighters"][0]["x"] != -1.3

    figures = tmp_path / "game/data/duel.toml"
    replace(figures, "\nhp = ", "\nhp = 250 # ")
    reloaded = wait_for_words(desktop.text("inspector.carried_on", name="duel.toml")).duel
    assert (reloaded["tick"], reloaded["fighters"][0]["max_hp"]) == (earlier["tick"], 250)
    replace(figures, "250 #", "-1 #")
    wait_for_words("duel.toml: match.hp")
    desktop.keys("r")
    assert (desktop.seen.duel["tick"], desktop.seen.duel["fighters"][0]["max_hp"]) == (0, 250)

    shader = tmp_path / "shaders/dither.glsl"
    good = shader.read_text("utf-8")
    shader.write_text(f"\n\nmistake;\n{good}", "utf-8")
    wait_for_words("dither.glsl, line 3")
    shader.write_text(good, "utf-8")
    wait_for_words(desktop.text("inspector.reloaded", name="dither.glsl"))
    replace(tmp_path / "shaders/panel.frag", "void main()", "void usual()")
    with (tmp_path / "shaders/panel.frag").open("a") as panel:
        panel.write("void main() { usual(); colour = vec4(1, 0, 1, 1); }\n")
    wait_for(lambda: (desktop.picture() == (255, 0, 255)).all(axis=2).sum() > 1000, "magenta panels")
    assert desktop.stop() == 0
