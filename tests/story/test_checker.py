import re

import pytest
from msgspec.structs import replace

from game.content.story.book import book, place_of
from game.content.story.place import Place
from game.engine.data import parse
from game.engine.errors import DataError
from game.players.story import checker, missables, reachability
from tests.support.commands import command
from tests.support.desktop import ROOT


def test_nothing_is_wrong_in_the_story():
    done = command("check-story")
    assert (done.stdout, done.returncode) == ("Nothing is wrong.\n", 0)


def example(old="", new=""):
    text = re.search(r"```toml\n(.*?)```", (ROOT / "docs/writing-the-story.md").read_text("utf-8"), re.S)[1]
    assert old in text
    return parse(text.replace(old, new, 1), Place, "faro.toml")


def problems_with(place, monkeypatch):
    """It stands in for a real place, on the tests' own ground."""
    monkeypatch.setattr(checker, "place_of", lambda name: place if name == "liceo" else place_of(name))
    for real in (reachability.course_of, reachability.paths_in):
        monkeypatch.setattr(reachability, real.__name__, lambda _, real=real: real("yard"))
    return list(checker.problems_in_the_story(only=["liceo"]))


@pytest.mark.usefixtures("yard")
@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("", "", None),
        ('script = "keeper"', 'script = "keper"', "things.keeper: there is no script 'keper'"),
        ('"set faro_lit"', '"set faro_lite"', "there is no flag 'faro_lit'"),
        ('"flash"', '"give lamp"', "scripts.keeper[2]: there is no item 'lamp'"),
        ('who = "keeper"', 'who = "ghost"', "there is no speaker 'ghost'"),
        ('when = ["flag faro_lit"], ', "", "scripts.keeper[1]: it can never be reached"),
        ("[scripts]", "[scripts]\nlost = []", "scripts.lost: nothing leads to it"),
        ("at = [2, -3]", "at = [12, -12]", "things.keeper: there is no way to it"),
    ],
)
def test_the_checker_passes_the_manuals_example_and_finds_each_kind_of_slip(monkeypatch, old, new, problem):
    problems = problems_with(example(old, new), monkeypatch)
    assert any(problem in each for each in problems) if problem else problems == []


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        (', fr = "Merci !"', "", r"scripts.keeper\[0\]: this line has no `fr`"),
        ('"flash"', '"explode"', "is no effect"),
        ('"flash"', '"heal lots"', "should read `heal NUMBER`"),
        ('"flag faro_lit"', '"__import__(1)"', "is no condition"),
        ("List{o|a}", "List{o}", "braces must hold two forms"),
    ],
)
def test_a_missing_translation_or_an_unknown_term_is_refused_on_load(old, new, problem):
    with pytest.raises(DataError, match=problem):
        example(old, new)


@pytest.mark.parametrize(
    ("place", "thing", "when", "problem"),
    [
        ("pomier", "evidence", ["!done atarazanas"], "things.scar: the album can miss it"),
        ("naufragio", "caught", ["peace pez_leon"], "things.caught: the album can miss it"),
        ("marien", "jar", ["flag marien_bija"], "things.jar: the album can miss it"),
        ("palenque", "bag", ["!settled cazador"], "the page bag can be missed"),
        ("pomier", "spoon", ["!done pomier"], "the secret cuchara can be missed"),
        ("zona_colonial", "yokasta", ["force mendez"], "the quest good_vibrations can be missed"),
    ],
)
def test_the_checker_finds_what_could_be_missed_for_good(place, thing, when, problem):
    places = {name: place_of(name) for name in book().atlas}
    places[place] = with_thing(places[place], thing, when=tuple(when))
    assert any(problem in each for each in missables.missable_content(places, {"marien_bija"}))


def with_thing(place, name, **fields):
    return replace(place, things={**place.things, name: replace(place.things[name], **fields)})


@pytest.mark.parametrize(
    ("fields", "problem"),
    [
        ({"script": "hen"}, "using bag does not bring about `flag palenque_bag`"),
        ({"when": ("settled cazador",)}, "answers.negotiate.clue: it cannot be found before the fight"),
    ],
)
def test_the_checker_follows_a_clue_to_its_page_and_its_thing(fields, problem):
    places = {name: place_of(name) for name in book().atlas}
    places["palenque"] = with_thing(places["palenque"], "bag", **fields)
    assert any(problem in each for each in checker._in_the_notebook(places, checker._names(places)))


def test_the_checker_finds_a_clue_that_nothing_sets():
    places = {name: place_of(name) for name in book().atlas if name != "pomier"}
    problems = checker._in_the_notebook(places, checker._names(places))
    assert "enemies/torres.toml: answers.forense.clue: there is no flag 'pomier_blade'" in problems


def test_the_checker_finds_a_dead_end_in_a_maze():
    isabela = place_of("isabela")
    maze = replace(isabela.things["pig"].maze, plan=("  .......", "* ......."))
    problems = checker._in_the_puzzles(
        with_thing(isabela, "pig", maze=maze), checker._names({"isabela": isabela})
    )
    assert "things.pig: from column 8 of row 1, no run leads to `*`" in problems
