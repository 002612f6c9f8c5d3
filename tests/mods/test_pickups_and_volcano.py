"""The two mods that ship as options. The figures are those of docs/playing.md."""

import math

import pytest

from game import Duel, Intent
from game.components.status import Statuses
from game.mods import Danger, Health, Mod, ModError, Prize, Ring, Transform
from game.mods.pickups import Pickup
from game.mods.volcano import Vent
from game.players.bots import new_bot, play_out
from game.render.overlay import Overlay
from game.storage.replay_file import verify
from tests.support.desktop import ROOT
from tests.support.fights import land, p1, p2, run, spot


def give(duel, kind, side=0):
    duel.world.spawn(Pickup(kind, age=100), Transform(*spot(duel.state()["fighters"][side])))
    duel.step()


@pytest.mark.parametrize("places", [(-2, 1, 3, 0), (5.9, 0, 4.6, 0), (0, 6, 0, -6), (4.2, 4.2, 5.2, 3)])
def test_a_prize_lands_in_the_ring_as_far_from_one_as_from_the_other(places):
    for seed in range(3):
        duel = Duel(seed, mods=["pickups"])
        duel.place(0, *places[:2])
        duel.place(1, *places[2:])
        run(duel, 199)
        assert duel.state()["pickups"] == []
        duel.step()
        (prize,) = map(spot, duel.state()["pickups"])
        assert math.dist(prize, spot(p1(duel))) == pytest.approx(math.dist(prize, spot(p2(duel))))
        assert math.hypot(*prize) < 6


@pytest.mark.parametrize(("kind", "side", "hp"), [("power", 0, 100 - 27), ("armour", 1, 100 - 9)])
def test_power_and_armour_change_a_kick_for_six_seconds(kind, side, hp):
    duel = Duel(mods=["pickups"])
    give(duel, kind, side)
    land(duel, "attack3")
    assert p2(duel)["hp"] == hp
    duel.place(0, -6, 0)  # out of the way of the next prize
    duel.place(1, 6, 0)
    run(duel, 570)
    assert duel.world.query(Statuses)
    run(duel, 30)
    assert not duel.world.query(Statuses)


def test_in_a_dead_heat_both_get_the_prize_once_it_has_landed():
    duel = Duel(mods=["pickups"])
    for side, fighter in enumerate(duel.fighters):
        duel.place(side, (-0.7, 0.7)[side], 0)
        duel.world.get(fighter, Health).hp = (50, 90)[side]
    duel.world.spawn(Pickup("health"), Transform(0, 0))
    run(duel, 99)
    assert (p1(duel)["hp"], p2(duel)["hp"]) == (50, 90)
    duel.step()
    assert (p1(duel)["hp"], p2(duel)["hp"], duel.state()["pickups"]) == (65, 100, [])


def test_an_eruption_hurts_who_stays_and_its_pool_burns_who_walks_in():
    duel = Duel(arena="volcano")
    run(duel, 300)
    crack = spot(p2(duel))
    run(duel, 40, p2=Intent((0, 1)))
    run(duel, 79)
    assert p1(duel)["hp"] == 100
    duel.step()
    assert (p1(duel)["hp"], p2(duel)["hp"]) == (90, 100)
    duel.place(1, *crack)
    run(duel, 201)
    assert (p1(duel)["hp"], p2(duel)["hp"]) == (90 - 4, 100 - 8)
    run(duel, 79)
    assert not duel.world.query(Vent)


def test_the_volcano_favours_neither_side():
    assert play_out("masher", "masher", Duel(arena="volcano")).result == "draw"


def test_nothing_falls_or_cracks_in_a_countdown():
    duel = Duel(rules="versus", mods=["pickups"], arena="volcano")
    run(duel, 300 + 190)
    assert not duel.world.query(Pickup)
    assert not duel.world.query(Vent)


def test_scenery_that_is_not_solid_is_refused():
    mod = Mod("marsh", data="[arenas.marsh]")
    with pytest.raises(ModError, match="the scenery of marsh must be made of Solids"):
        mod.scenery("marsh")(lambda: [Ring(1, "#ffffff")])


def walk_of_the_cpu(level, *components, at):
    """Where the CPU stands on each tick after something has appeared at this offset from it."""
    duel = Duel()
    duel.place(0, -6, 0)
    duel.place(1, 3, 0)
    cpu, places = new_bot(level, duel, 1), []
    for tick in range(150):
        if tick == 40:
            centre = p2(duel)["x"] + at[0], p2(duel)["z"] + at[1]
            duel.world.spawn(Transform(*centre), *components)
        duel.step(p2=cpu.next_intent())
        places.append(spot(p2(duel)))
    return [math.dist(place, centre) for place in places[40:]]


@pytest.mark.parametrize(("level", "delay"), [("easy", 32), ("normal", 25), ("hard", 19), ("expert", 15)])
def test_the_cpu_avoids_a_danger_and_goes_for_a_prize_but_sees_them_late(level, delay):
    unmarked, avoiding = (walk_of_the_cpu(level, *marks, at=(-2.5, 0)) for marks in ([], [Danger(1.2)]))
    assert avoiding[:delay] == unmarked[:delay]
    assert avoiding != unmarked
    assert min(avoiding[-30:]) > 1.1
    unmarked, seeking = (walk_of_the_cpu(level, *marks, at=(-1, 2)) for marks in ([], [Prize()]))
    assert seeking[:delay] == unmarked[:delay]
    assert min(seeking) < 0.9 < min(unmarked)


@pytest.mark.graphics
def test_the_lake_under_the_ring_casts_no_shadow_on_it(draw, staged):
    overlay = Overlay(320, 180)
    scene = staged("volcano").draw(overlay, 1.0)
    low, high = (draw(scene, overlay, quality)[160:175, 150:200].mean() for quality in ("low", "high"))
    assert low > 0.8 * high


def test_the_sample_of_format_2_still_verifies():
    recording, duel = verify(ROOT / "tests/samples/format-2.replay")
    assert (duel.mods, duel.arena) == (("pickups",), "volcano")
    assert duel.result == recording.result is not None
