import pytest

from game.content.music import Music, Note, Part
from game.content.sounds import RecipeFile, load_recipes
from game.engine.data import DATA_FOLDER, load
from game.engine.errors import DataError

BEEP = '[sounds.{}]\nlevel = 0.3\nlayers = [{{ wave = "sine", pitch = [440], decay = 0.1 }}]\n'


@pytest.mark.parametrize(
    ("name", "old", "new", "complaint"),
    [
        ("sounds", "level = 0.7", "level = 1.5", "sounds.knockout.level"),
        ("sounds", "pitch = [520, 1100], ", "", r"swing_attack1.layers\[1\]: .*needs a `pitch`"),
        ("sounds", '"noise", attack', '"noise", pitch = [99], attack', "noise has no pitch"),
        ("sounds", "attack = 0.04,", "attack = 0,", r"swing_attack1.layers\[0\].attack"),
        ("sounds", "steps = [0, 1, 2", "steps = [0, 2, 1", "last_seconds: `steps` must climb"),
        ("music", "F3+A3+C4+E4", "F3+H3", "tracks.menu.parts.pad: `H3` is not a note"),
        ("music", '"F2 - - . |', '"- - - . |', "parts.bass: `-` must follow a note"),
        ("music", '"F2 - - . |', '"F2 - - . . |', "parts.bass: .* has 5 marks"),
        ("music", '"long a b a"', '"long a c a"', "parts.bass: `order` names `c`"),
        ("music", '"long a b a"', '"long a b"', "`bass` has 12 bars"),
        ("music", '"long a b a"', '""', "parts.bass: `order` plays no note"),
        ("music", 'instrument = "glass"', 'instrument = "harp"', "parts.melody: .*`harp`"),
    ],
)
def test_a_wrong_field_is_named_with_its_file(tmp_path, name, old, new, complaint):
    path = tmp_path / f"{name}.toml"
    path.write_text((DATA_FOLDER / path.name).read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    with pytest.raises(DataError, match=f"{name}.toml: .*{complaint}"):
        load(path, {"sounds": RecipeFile, "music": Music}[name])


def test_another_file_adds_sounds_but_replaces_none(tmp_path):
    more = tmp_path / "more.toml"
    more.write_text(BEEP.format("beep"))
    assert load_recipes("sounds.toml", more).keys() == {*load_recipes("sounds.toml"), "beep"}
    more.write_text(BEEP.format("dash"))
    with pytest.raises(DataError, match=r"more\.toml: sounds\.dash"):
        load_recipes("sounds.toml", more)


def test_the_notation():
    part = Part("any", 1, {"a": "A4 . C5+Eb5 - | - o"}, "_ a")
    assert part.notes() == [Note(4, 1, (0,), 1), Note(6, 4, (3, 6), 1), Note(10, 2, (0,), 0.5)]
