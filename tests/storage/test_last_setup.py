"""The last set-up outlasts the game, and whatever it names."""

import json

import pytest

from game.app.doctor import _files
from game.app.scenes import perform, title_card
from game.engine.errors import DataError
from game.engine.home import Home
from game.ui.stages.duel import Setup
from game.views import preview
from game.views.arena import ArenaView
from tests.support.desktop import ROOT
from tests.support.screens import shown

SAMPLE = json.loads((ROOT / "tests/samples/setup-1.json").read_text())
FIGHT = "escape >main.duel >setup.fight"


def opened_with(home, content):
    home.mkdir(exist_ok=True)
    (home / "setup.json").write_text(content if isinstance(content, str) else json.dumps(content))
    return title_card(home)


def test_what_is_set_up_is_written_as_in_the_sample(shell, home):
    players = "@player.name,1=who.hard @player.name,2=who.human"
    rest = (
        "@setup.rules=rules.pro @setup.classes=menu.on @setup.arena=volcano/volcano @pickups/pickups=menu.on"
    )
    perform(shell, f"escape >main.duel {players} {rest} >setup.fight >ninja >archer")
    assert json.loads((home / "setup.json").read_text()) == SAMPLE


def test_the_arcades_set_up_is_remembered_too(shell, home):
    perform(shell, "escape >main.arcade @setup.rules=rules.pro @arcade.difficulty=arcade.legend")
    duel = perform(title_card(home), "escape >main.arcade >arcade.climb enter").stage
    assert (duel.setup.rules, duel.setup.players) == ("pro", ("human", "hard"))


def test_the_sample_of_format_1_opens_whole(home):
    setup = perform(opened_with(home, SAMPLE), f"{FIGHT} enter enter").stage.setup
    assert setup == Setup(("hard", "human"), "pro", ("ninja", "archer"), mods=("pickups",), arena="volcano")


@pytest.mark.parametrize(("key", "players"), [("enter", ("human", "human")), ("c", ("human", "hard"))])
def test_the_title_card_takes_only_the_cpus_level_from_it(home, key, players):
    assert perform(opened_with(home, SAMPLE), key).stage.setup == Setup(players)


def test_what_is_gone_falls_back_quietly_and_stays_in_the_file(home, capsys):
    gone = {"players": ["human", "x"], "rules": "x", "picks": ["x", "orb"], "arena": "x", "cpu": "x"}
    shell = opened_with(home, SAMPLE | gone | {"mods": ["x", "pickups"]})
    setup = perform(shell, f"{FIGHT} enter enter").stage.setup
    assert setup == Setup(("human", "normal"), "classic", ("crit", "orb"), mods=("pickups",))
    assert (capsys.readouterr().err, json.loads((home / "setup.json").read_text())["arena"]) == ("", "x")


@pytest.mark.parametrize("content", ["{", "[]", '{"players": ["human"]}', '{"rules": 3}'])
def test_a_damaged_file_is_named_and_set_aside(home, capsys, content):
    assert perform(opened_with(home, content), FIGHT).stage.setup == Setup(("human", "normal"))
    assert "setup.json: is damaged" in capsys.readouterr().err
    assert (home / "setup.json.kept-1").read_text() == content


def test_a_newer_file_is_left_alone_and_the_doctor_says_so(home):
    shell = perform(opened_with(home, newer := '{"version": 2}'), "escape >main.duel @setup.rules=rules.pro")
    assert perform(shell, ">setup.fight").stage.duel.rules == "pro"
    assert (home / "setup.json").read_text() == newer
    assert any("setup.json: is from a newer" in finding.text for finding in _files(Home.within(home)))


def test_a_remembered_arena_that_cannot_be_built_does_not_shut_the_menu(home, monkeypatch):
    def only_the_default(place, radius):
        if place.scenery:
            raise DataError("the arena's set is missing")
        return ArenaView(place.look, radius)

    monkeypatch.setattr(preview, "arena_view", only_the_default)
    monkeypatch.setattr(preview, "_view_of", preview._view_of.__wrapped__)
    assert "Volcán" in shown(perform(opened_with(home, SAMPLE), "escape >main.duel"))
