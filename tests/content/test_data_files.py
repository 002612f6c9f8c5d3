import pytest

from game import Duel
from game.content.arena import Arena
from game.content.body import Body
from game.content.controls import Presets
from game.content.effects import Effects
from game.content.figures import DuelTuning, classic_figures, load_figures
from game.content.keys import KEY_NAMES, MACOS_KEYS, WINDOWS_KEYS
from game.content.poses import Poses
from game.content.texts import Texts
from game.engine.data import DATA_FOLDER, load
from game.engine.errors import DataError

SCHEMAS = {
    "duel": DuelTuning,
    "arena": Arena,
    "body": Body,
    "controls": Presets,
    "effects": Effects,
    "poses": Poses,
}
DUEL = (DATA_FOLDER / "duel.toml").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("name", "old", "new", "field"),
    [
        ("duel", "damage = 12", 'damage = "12"', "moves.attack2.damage"),
        ("duel", "damage = 18", "damage = -1", "moves.attack3.damage"),
        ("duel", "reach = 2.75", "reach = nan", "moves.skill.reach"),
        ("duel", "speed = 4.2", "speed = inf", "control.speed"),
        ("duel", "speed = 4.2", "sped = 4.2", "sped"),
        ("duel", "push = 0.38\n", "", "moves.attack2: .*push"),
        ("duel", "lasts = 0.27", "lasts = 0.275", "moves.attack2: `lasts`"),
        ("duel", "active_until = 0.12", "active_until = 0.5", "moves.attack1: `active_until`"),
        ("duel", "start = [-2.4, 0.8]", "start = [-9, 0]", "arena: `start`"),
        ("duel", "[moves.skill]", "[moves.skil]", "`moves` must have .*skill"),
        ("duel", "hp = 100", "hp = = 100", "line 5"),
        ("arena", '"#fb4d6d"', '"pink"', r"ropes\[1\].colour"),
        ("body", 'mesh = "sphere"', 'mesh = "ball"', r"parts\[8\].mesh"),
        ("controls", '["j"]', '["jj"]', "p1.attack1"),
        ("controls", '["j"]', '["r"]', "p1.attack1.*reserved"),
        ("controls", '["j"]', '["up"]', "p1.attack1` and `p2.up"),
        ("arena", "fog_from = 8.0", "fog_from = 80", "air: `fog_until`"),
        ("effects", "height = 1.42", "height = true", "moves.attack2.height"),
        ("poses", 'limb = "lead_foot"', 'limb = "tail"', "attacks.attack3.limb"),
    ],
)
def test_a_wrong_field_is_named_with_its_file(tmp_path, name, old, new, field):
    path = tmp_path / f"{name}.toml"
    path.write_text((DATA_FOLDER / path.name).read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    with pytest.raises(DataError, match=f"{name}.toml: .*{field}"):
        load(path, SCHEMAS[name])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_saved_on_windows_read_the_same(tmp_path, encoding):
    (tmp_path / "duel.toml").write_bytes(DUEL.replace("\n", "\r\n").encode(encoding))
    assert load_figures(tmp_path / "duel.toml") == classic_figures()


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(DataError, match=r"gone\.toml: cannot be read"):
        load_figures(tmp_path / "gone.toml")


def test_the_duel_plays_by_the_file(tmp_path):
    (tmp_path / "duel.toml").write_text(
        DUEL.replace("hp = 100", "hp = 30").replace("lasts = 60", "lasts = 9")
    )
    state = Duel(figures=load_figures(tmp_path / "duel.toml")).state()
    assert (state["fighters"][0]["hp"], state["hud"]["clock"]) == (30, "09")


def test_a_missing_text_or_wrong_placeholder_is_named():
    with pytest.raises(DataError, match=r"es\.toml: hud\.nothing"):
        Texts("es")("hud.nothing")
    with pytest.raises(DataError, match=r"es\.toml: hud\.combo: wrong placeholder"):
        Texts("es")("hud.combo", hits=2)


def test_every_platform_knows_the_same_keys():
    assert set(WINDOWS_KEYS.values()) == set(MACOS_KEYS.values()) == KEY_NAMES
