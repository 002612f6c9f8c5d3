import re

import pytest

from game.content.story.book import place_of
from game.content.story.place import Place
from game.engine.data import parse
from game.engine.errors import DataError
from game.players.story import checker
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
    for real in (checker.course_of, checker.paths_in):
        monkeypatch.setattr(checker, real.__name__, lambda _, real=real: real("yard"))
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
