"""Finding mods, and refusing what is wrong with a message."""

import importlib
import json

import pytest

from game import Duel
from game.app.cli import main
from game.env import action_of, gym_env, policy_bot
from game.modding.registry import registry
from game.mods import Mod, ModError, install
from game.players.bots import new_bot, play_out
from game.roster import roster
from tests.support.commands import command
from tests.support.mods import write_mod

STILL = """
    MOD = Mod("still")
    class Still:
        def next_intent(self): return IDLE
    MOD.bot("still")(lambda duel, side: Still())
"""


def test_a_bot_is_taken_wherever_a_cpu_level_is(home, capsys):
    write_mod(home, "still", STILL)
    assert main(["simulate", "duel", "--p1", "masher", "--p2", "Still", "--matches", "1", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["p1_wins"] == 1
    env = gym_env("still", mods=["pickups"], arena="volcano")
    env.reset(seed=0)
    env.step(0)
    assert (env.duel.mods, env.duel.arena, env.duel.state()["fighters"][1]["x"]) == (
        ("pickups",),
        "volcano",
        2.4,
    )


@pytest.mark.parametrize("side", [0, 1])
def test_a_policy_is_a_bot_on_either_side(side):
    mod = Mod("learned")
    mod.bot("learned")(policy_bot(lambda _: action_of("right"), ticks_per_step=5))
    install(mod)
    assert new_bot("learned", Duel(), side).next_intent().move == ((1, 0), (-1, 0))[side]


def test_a_package_has_its_own_modules_and_data_folder(home):
    package = home / "mods/pit"
    (package / "data").mkdir(parents=True)
    (package / "data/arena.toml").write_text("[arenas.pit]\nradius = 4")
    (package / "data/text.toml").write_bytes('[text.fr]\npit = "Fossé"'.encode("utf-16"))
    (package / "facts.py").write_text("VERSION = '2.1'")
    (package / "__init__.py").write_text(
        "from pathlib import Path\nfrom game.mods import Mod\nfrom .facts import VERSION\n"
        "MOD = Mod('pit', VERSION, Path(__file__).with_name('data'))"
    )
    mod = registry().mods["pit"]
    assert (Duel(arena="pit").figures.arena.radius, mod.version) == (4, "2.1")
    assert (mod.text("pit"), mod.text("nowhere")) == ("Fossé", "nowhere")


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("x = 1", ["no `MOD"]),
        ("1 / 0", ["line 2", "ZeroDivisionError"]),
        ("MOD = Mod('Two Words')", ["cannot be an id"]),
        ("MOD = Mod('pickups')", ["two mods have the id 'pickups'", "pickups.py", "broken.py"]),
        ("MOD = Mod('b', data='[arenas.volcano]')", ["the arena 'volcano'", "volcano.py", "broken.py"]),
        ("MOD = Mod('b', needs='99.1')", ["needs Arena Doble 99.1"]),
        ("MOD = Mod('b', data='[sounds.x]\\nlevel = 7')", ["broken.py", "sounds.x.level"]),
        ("MOD = Mod('b', data='[arenas.x.look.disc]\\ncolor = 1')", ["arenas.x.look", "disc", "color"]),
        ("MOD = Mod('b', data='[arenas.x]\\nradius = 1.5')", ["arenas.x", "`start` must be inside"]),
        ("MOD = Mod('b', data='[moves.x]\\nactive_until = 9')", ["moves.x", "active_until"]),
        ("MOD = Mod('b', data='[moves.x]\\nhit_sound = \"blok\"')", ["moves.x.hit_sound", "block"]),
        ("MOD = Mod('b'); MOD.status('s', 1, sped=2)", ["status s", "sped"]),
        ("MOD = Mod('b'); MOD.move('jab')", ["[moves.jab]"]),
    ],
)
def test_a_broken_mod_is_named_and_left_out(home, source, words):
    path = write_mod(home, "broken", source)
    write_mod(home, "still", STILL)
    assert all(word in roster().failures[str(path)] for word in words), roster().failures
    assert play_out("masher", "still", Duel()).result == "p1"
    with pytest.raises(ModError, match="could not be loaded"):
        Duel(mods=["broken"])


@pytest.mark.parametrize(
    ("option", "wrong", "nearest"),
    [
        ("--with", "pikups", "pickups"),
        ("--arena", "vulcano", "volcano"),
        ("--p2", "hart", "hard"),
        ("--rules", "verses", "versus"),
    ],
)
def test_an_unknown_name_gets_the_nearest(capsys, option, wrong, nearest):
    with pytest.raises(SystemExit):
        main(["simulate", "duel", option, wrong])
    assert f"Did you mean {nearest}?" in capsys.readouterr().err


def test_an_error_in_a_match_names_the_mod_its_file_and_its_line(home, capsys):
    path = write_mod(
        home,
        "file",
        """\
        MOD = Mod("boom")
        class Boom(System):
            def process(self, world): 1 / 0
        MOD.rule("boom")(lambda duel: duel.world.add_system(Boom()))
    """,
    )
    assert main(["simulate", "duel", "--with", "boom"]) == 1
    assert f"boom ({path}, line 4), raised ZeroDivisionError" in capsys.readouterr().err


def test_a_plain_duel_runs_nobodys_mod_and_the_api_needs_no_display(home):
    write_mod(home, "loud", "print('loaded')\nMOD = Mod('loud')")
    check = "import sys, game.mods as m; m.Duel(rules='versus'); print({'pyglet', 'numpy'} & {*sys.modules})"
    assert command(before=f"{check}; sys.exit()").stdout == "set()\n"


@pytest.mark.parametrize("game_first", [False, True])
def test_a_test_that_imports_its_mod_gets_the_games_own_copy(home, monkeypatch, game_first):
    name = f"shared_{game_first}".lower()
    monkeypatch.syspath_prepend(write_mod(home, name, "MOD = Mod('shared')").parent)
    if game_first:
        registry()
    assert importlib.import_module(name).MOD is registry().mods["shared"]


def test_a_mod_named_like_a_library_does_not_replace_it(home):
    write_mod(home, "wave", "MOD = Mod('wave')")
    assert "wave" in registry().mods
    assert hasattr(importlib.import_module("wave"), "Wave_read")
