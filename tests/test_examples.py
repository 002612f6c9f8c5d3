import re

import numpy as np
import pytest

from examples import second_wind, train_policy
from game import Duel
from game.app.scenes import perform
from game.components import Health
from game.env import MOVES, gym_env
from game.systems import DamageSystem
from game.ui.stages.duel import DuelStage, Setup
from tests.samples import second_wind_released
from tests.support.desktop import ROOT
from tests.support.fights import land, p2, run
from tests.support.screens import shown


@pytest.mark.parametrize("example", [second_wind, second_wind_released])
def test_second_wind_heals_five_hp_a_second_after_three_seconds(example):
    duel = example.new_duel()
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


def test_second_wind_waits_for_the_countdown():
    duel = Duel(rules="versus")
    duel.world.add_system(second_wind.SecondWindSystem(), after=DamageSystem)
    duel.world.attach(duel.fighters[1], second_wind.SecondWind(rested_ticks=300))
    duel.world.get(duel.fighters[1], Health).hp = 50
    run(duel, 290)
    assert p2(duel)["hp"] == 50
    run(duel, 110)
    assert p2(duel)["hp"] == pytest.approx(55, abs=0.1)


def test_the_released_second_winds_card_is_in_the_players_language(shell):
    shell.change(language="en")
    shell.show(DuelStage(shell, Setup(new_duel=second_wind_released.new_duel)))
    shell.stage.duel.world.get(shell.stage.duel.fighters[1], Health).hp = 1
    perform(shell, "w+down:19 d+left:39 l:250")
    assert "Player 1 wins" in shown(shell)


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


def test_the_storys_script_runs():
    script = (ROOT / "docs/adventure.md").read_text(encoding="utf-8").split("```python\n")[1].split("```")[0]
    names = {}
    exec(script, names)
    assert names["story"].place_name == "pomier"


def test_a_lesson_makes_what_was_rewarded_likelier():
    policy = train_policy.Policy(train_policy.Chooser(len(MOVES)), train_policy.Chooser(5))
    inputs = train_policy.inputs_of(gym_env().reset(seed=0)[0])
    won = train_policy.Fight([inputs], moves=[3], buttons=[2], rewards=[0.1], won=True)
    lost = train_policy.Fight([inputs], moves=[7], buttons=[4], rewards=[-0.1], won=False)
    train_policy.learn_from([won, lost], policy)
    for chooser, better, worse in ((policy.feet, 3, 7), (policy.hands, 2, 4)):
        scores = inputs @ chooser.weights
        assert (np.argmax(scores), np.argmin(scores)) == (better, worse)


def test_a_short_training_runs_to_its_exam(capsys):
    train_policy.main(lessons=1, exam_fights=1, seed=0)
    assert re.fullmatch(
        r"Untrained, it wins [01] of 1 .*\nTrained, it wins [01] of 1 .*\n", capsys.readouterr().out
    )
