"""The match, movement and the public interface."""

import json
import math
import subprocess
import sys

import pytest

from game import Duel, Intent
from game.components import Burst, Transform
from tests.support.fights import IDLE, apart, face_off, land, p1, p2, run, spot

RESTART = "Pulsa R para reiniciar el combate."


def test_the_opening_state():
    fighter = {"hp": 100, "max_hp": 100, "level": 1, "attack": None, "combo": 0, "stunned": False}
    assert json.loads(json.dumps(Duel(seed=0).state())) == {
        "tick": 0,
        "time_left": 60,
        "result": None,
        "fighters": [{**fighter, "x": -2.4, "z": 0.8}, {**fighter, "x": 2.4, "z": -0.8}],
        "hud": {"clock": "60", "status": ["", ""], "card": []},
    }


def test_the_required_systems_run_in_order():
    required = ["Input", "Movement", "Separation", "Attack", "Combo", "VFX", "Timer", "HUD"]
    names = [type(system).__name__.removesuffix("System") for system in Duel().world.systems]
    assert [name for name in names if name in required] == required


def test_the_game_plays_without_pyglet():
    code = "import sys, game; game.Duel().step(); sys.exit('pyglet' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


@pytest.mark.parametrize(
    "fields",
    [
        {"attack": "kick"},
        {"attack": ""},
        {"move": (math.nan, 0)},
        {"move": (0, math.inf)},
        {"move": (1,)},
        {"move": "ab"},
    ],
)
def test_a_bad_intent_is_refused(fields):
    with pytest.raises(ValueError, match=next(iter(fields))):
        Intent(**fields)


def test_a_refused_call_changes_nothing():
    duel = Duel()
    before = duel.checksum()
    with pytest.raises(TypeError):
        duel.step(Intent(attack="skill"), "attack1")
    with pytest.raises(ValueError, match="finite"):
        duel.place(0, x=1.0, z=math.nan)
    with pytest.raises(ValueError, match="index"):
        duel.place(2, x=0.0, z=0.0)
    assert duel.checksum() == before


@pytest.mark.parametrize(
    ("move", "walked"),
    [
        ((0, -1), (0, -4.2)),
        ((0.5, 0), (2.1, 0)),
        ((1, 1), (2.9698, 2.9698)),
        ((1e300, -1e300), (2.9698, -2.9698)),
    ],
)
def test_a_second_of_walking(move, walked):
    duel = Duel()
    duel.place(0, -2.0, 0.0)
    duel.place(1, -5.0, 0.0)
    run(duel, 100, Intent(move))
    assert (p1(duel)["x"] + 2, p1(duel)["z"]) == pytest.approx(walked, abs=1e-4)


def test_an_attack_slows_its_whole_length():
    duel = Duel()
    duel.step(Intent((0, 1), "attack1"))
    run(duel, 18, Intent((0, 1)))
    assert p1(duel)["z"] == pytest.approx(0.8 + 18 * 0.042 * 0.35 + 0.042)


def test_a_stunned_fighter_cannot_walk():
    duel = face_off()
    land(duel, "attack1")
    run(duel, 19, p2=Intent((0, 1)))
    assert p2(duel)["z"] == 0
    duel.step(p2=Intent((0, 1)))
    assert p2(duel)["z"] == pytest.approx(0.042)


def test_placing_turns_both():
    duel = Duel()
    duel.place(0, x=2.4, z=3.0)
    bodies = [duel.world.get(entity, Transform) for entity in duel.fighters]
    assert [(body.facing_x, body.facing_z) for body in bodies] == [(0, -1), (0, 1)]


def test_walkers_stop_at_the_rim_and_at_each_other():
    duel = face_off(3)
    run(duel, 400, Intent((1, 0)))
    assert (p2(duel)["x"], apart(duel)) == pytest.approx((6, 1.3))


def test_equal_hp_at_the_bell_is_a_draw():
    duel = Duel()
    run(duel, 5999)
    assert (duel.result, duel.state()["hud"]["clock"]) == (None, "01")
    duel.step()
    state = duel.state()
    assert (state["result"], state["time_left"]) == ("draw", 0)
    assert state["hud"] == {"clock": "00", "status": ["", ""], "card": ["Empate", RESTART]}


@pytest.mark.parametrize(
    ("hp", "card"),
    [
        ((50.0, 49.0), ["Player 1 gana", RESTART]),
        ((49.12, 49.88), ["Player 2 gana", "Vida exacta: P1 49.12 – P2 49.88", RESTART]),
    ],
)
def test_more_hp_wins_at_the_bell(hp, card):
    duel = face_off(hp=hp)
    run(duel, 6000)
    assert duel.state()["hud"]["card"] == card


def test_a_knockout_ends_the_match_on_its_tick_at_no_less_than_zero():
    duel = face_off(hp=(3.0, 100.0))
    land(duel, "attack3", side=1)
    assert (duel.result, p1(duel)["hp"]) == ("p2", 0)
    assert duel.state()["hud"]["card"] == ["Player 2 gana", RESTART]


def test_a_double_knockout_is_a_draw():
    duel = face_off(hp=(8.0, 1.0))
    duel.step(Intent(attack="attack1"), Intent(attack="attack1"))
    run(duel, 6)
    assert duel.result == "draw"


def test_after_the_result_only_effects_play_on():
    duel = face_off(hp=(100.0, 5.0))
    land(duel, "attack1")

    def frozen():
        state = duel.state()
        return state["time_left"], state["result"], [(f["hp"], spot(f)) for f in state["fighters"]]

    before = frozen()
    assert duel.world.query(Burst)
    run(duel, 200, Intent((1, 1), "attack2"), Intent((-1, 0), "skill"))
    assert frozen() == before
    assert not duel.world.query(Burst)


def test_an_attack_under_way_at_the_bell_does_not_land():
    duel = face_off()
    run(duel, 5995)
    duel.step(Intent(attack="skill"), IDLE)
    run(duel, 40)
    assert (duel.result, p2(duel)["hp"]) == ("draw", 100)
