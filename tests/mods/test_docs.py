"""The pages for mod authors are true."""

import re
import runpy
from functools import partial

from game.app.cli import main
from game.content.figures import classic_figures
from game.engine.esper_bridge import WORLD_CALLS
from game.modes.duel import Duel
from game.mods import Mod, install
from game.views.director import FIGHT
from game.views.duel import DuelView
from tests.support.desktop import ROOT
from tests.support.mods import write_mod

GUIDE = (ROOT / "docs/mods.md").read_text(encoding="utf-8")


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", GUIDE, re.DOTALL)


def test_the_reference_is_what_the_docstrings_say():
    script = runpy.run_path(ROOT / "scripts/api_reference.py")
    assert script["PAGE"].read_text(encoding="utf-8") == script["page"](), "run scripts/api_reference.py"


def test_the_tutorials_mod_passes_its_tests_and_the_checker(home, monkeypatch):
    *mod, tests = blocks("python")
    (home / "mods").mkdir(parents=True)
    (home / "mods/hill.py").write_text("\n\n".join(mod), encoding="utf-8")
    names = {}
    exec(tests, names)
    names["test_lightning_strikes_after_two_seconds"]()
    names["check_determinism"] = partial(names["check_determinism"], seconds=3)
    names["test_it_is_deterministic"]()
    monkeypatch.setattr("game.app.trials.LONGEST", 4)
    assert main(["check-mod", "hill"]) == 0


def test_the_guides_data_loads():
    move, arena, _, _ = blocks("toml")
    mod = Mod("guide", data=move + arena + "[icons]\n" + re.search(r"`(NAME = .*?)`", GUIDE)[1])
    assert (mod.move("uppercut").frames.damage, mod.parts[0].look.pillars.count) == (20, 6)


def test_the_guides_sets_are_drawn():
    install(mod := Mod("guide", data=blocks("toml")[2]))
    assert [part.track for part in mod.parts] == ["areito", "fight"]
    assert all(DuelView(Duel(arena=part.id), FIGHT).scene(1.5, 1.0).models for part in mod.parts)


def test_the_guides_tables_are_the_games():
    for key, move in classic_figures().moves.items():
        row = re.search(rf"\| `{key}` \|(.*)", GUIDE)[1]
        assert tuple(map(float, re.findall(r"[\d.]+", row))) == tuple(
            getattr(move, name) for name in move.__struct_fields__[:9]
        )
    assert ", ".join(type(system).__name__.removesuffix("System") for system in Duel().world.systems) in GUIDE
    assert [name for name in WORLD_CALLS if f"`{name}`" not in GUIDE] == []


def test_the_class_in_a_mod_fights_and_a_missing_language_is_only_a_note(home, monkeypatch, capsys):
    page = (ROOT / "docs/new-class.md").read_text(encoding="utf-8")
    write_mod(home, "monk", re.findall(r"```python\n(.*?)```", page, re.DOTALL)[-1])
    monkeypatch.setattr("game.app.trials.LONGEST", 1)
    assert main(["check-mod", "monk"]) == 0
    assert "note: [fighters.monk.text.fr] is missing" in capsys.readouterr().out
