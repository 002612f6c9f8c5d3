import re
import shutil
import tomllib
from typing import get_args

import pytest

from game.content import texts
from game.content.arcade import arcade
from game.content.families import FAMILIES
from game.content.lesson import Deed, lesson_steps, pro_lessons
from game.content.texts import LANGUAGES, Texts, all_lines_in, lines_in, placeholders
from game.engine.data import DATA_FOLDER
from game.engine.errors import DataError
from tests.support.desktop import ROOT


@pytest.mark.parametrize("language", ["fr", "en"])
def test_it_has_the_keys_and_placeholders_of_spanish_and_its_own_words(language):
    spanish, other = all_lines_in("es"), all_lines_in(language)
    assert {key: placeholders(line) for key, line in other.items()} == {
        key: placeholders(line) for key, line in spanish.items()
    }
    assert [key for key, line in other.items() if line == spanish[key] and len(line) > 22] == []


def test_every_key_that_code_or_data_names_is_there():
    sections = "|".join({key.split(".")[0] for key in all_lines_in("es")})
    source = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "game").rglob("*.py"))
    named = set(re.findall(rf'"((?:{sections})\.(?!toml|json)\w+)"', source))
    named |= {step.text for step in lesson_steps()}
    named |= {step.text for steps in pro_lessons().values() for step in steps}
    named |= {f"deed.{deed}" for deed in get_args(Deed) if deed not in (*FAMILIES, "cast")}
    endings = ("", "_title", "_style", "_before", "_beaten", "_wins", "_habit")
    named |= {f"rival.{rival.id}{ending}" for rival in arcade().ladder for ending in endings}
    named |= {f"arcade.{difficulty}" for difficulty in arcade().difficulties}
    assert len(named) > 100
    assert named <= set(all_lines_in("es"))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("old", "new", "key"), [("winner =", "victor =", "result.winner"), ("{count} H", "{n} H", "hud.combo")]
)
def test_a_missing_key_or_a_mismatched_placeholder_is_refused_on_load(
    tmp_path, monkeypatch, language, old, new, key
):
    path = shutil.copytree(texts.TEXT_FOLDER, tmp_path / "text") / f"{language}.toml"
    path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    monkeypatch.setattr(texts, "TEXT_FOLDER", path.parent)
    with pytest.raises(DataError, match=rf"{language}\.toml: {key}"):
        lines_in.__wrapped__(language)


def lines_of(data, language):
    """Each string, with the language of the nearest key or file that names one."""
    if isinstance(data, str):
        yield language, data
    elif isinstance(data, dict | list):
        for key, value in data.items() if isinstance(data, dict) else enumerate(data):
            yield from lines_of(value, key if key in LANGUAGES else language)


@pytest.mark.parametrize(("language", "written"), [("es", "12.5%"), ("en", "12.5%"), ("fr", "12,5\u00a0%")])
def test_a_percentage_is_written_as_the_language_writes_it(language, written):
    assert Texts(language).percent(12.5, ".1f") == written


def test_every_per_cent_sign_in_the_data_is_spaced_as_its_language_asks():
    gaps = set()
    for path in DATA_FOLDER.rglob("*.toml"):
        if "%" in (content := path.read_text(encoding="utf-8")):
            of_file = next((name for name in (path.stem, path.parent.name) if name in LANGUAGES), None)
            for language, line in lines_of(tomllib.loads(content), of_file):
                gaps |= {(language, gap) for gap in re.findall(r"(\s*)%", line) if language}
    assert gaps == {("es", ""), ("en", ""), ("fr", "\u00a0")}
