import pytest

from examples.second_wind import new_duel
from tests.support.desktop import ROOT
from tests.support.fights import land, p2, run


def test_second_wind_heals_five_hp_a_second_after_three_seconds():
    duel = new_duel()
    land(duel, "attack3")
    run(duel, 300)
    assert p2(duel)["hp"] == 82
    saved, checksum = duel.snapshot(), duel.checksum()
    run(duel, 100)
    assert p2(duel)["hp"] == 87
    duel.restore(saved)
    assert duel.checksum() == checksum
    run(duel, 100)
    assert p2(duel)["hp"] == 87


@pytest.mark.parametrize(("page", "script"), [("extending", "second_wind"), ("new-class", "vampire")])
def test_the_guide_quotes_the_example_as_it_is(page, script):
    example = (ROOT / f"examples/{script}.py").read_text(encoding="utf-8")
    guide = (ROOT / f"docs/{page}.md").read_text(encoding="utf-8")
    quotes = [block.split("```")[0] for block in guide.split("```python\n")[1:4]]
    assert len(quotes) == 3
    assert all(quote in example for quote in quotes)


def test_the_readmes_script_runs():
    script = (ROOT / "README.md").read_text(encoding="utf-8").split("```python\n")[1].split("```")[0]
    names = {}
    exec(script, names)
    assert names["duel"].tick == 7
