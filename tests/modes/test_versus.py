import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import Duel, Intent
from game.components import AttackState, ComboCounter, Contact, Health, Knockback, Transform
from game.components.versus import Guard
from game.content.figures import classic_figures
from game.players.bots import RandomKeys
from game.systems.guard import BlockSystem
from game.testing import two_fighters
from tests.support.fights import apart, land, p1, p2, run, spot, stand
from tests.support.spec import ATTACKS

GUARD = Intent(guard=True)


def fighting(distance=1.4):
    duel = Duel(rules="versus")
    run(duel, 300)
    stand(duel, distance)
    return duel


def versus(duel):
    return duel.state()["versus"]


def knock_out(duel, *sides):
    for side in sides:
        duel.world.get(duel.fighters[side], Health).hp = 1
    stand(duel)
    duel.step(*(Intent(attack="attack1" if 1 - side in sides else None) for side in (0, 1)))
    run(duel, 6)


def next_round(duel):
    while versus(duel)["banner"] != "¡Pelea!" or duel.state()["time_left"] < 60:
        duel.step()


def test_classic_rules_ignore_guard_and_dash():
    plain, pressing = Duel(), Duel()
    run(plain, 50, Intent((1, 0)))
    run(pressing, 50, Intent((1, 0), guard=True, dash=True))
    assert plain.checksum() == pressing.checksum()


def test_unknown_rules_are_refused():
    with pytest.raises(ValueError, match="classic, versus or pro"):
        Duel(rules="chess")


def test_nobody_acts_and_the_clock_waits_during_the_countdown():
    duel, banners = Duel(rules="versus"), []
    for _ in range(3):
        banners.append(versus(duel)["banner"])
        run(duel, 100, Intent((1, 0), "skill", dash=True))
    assert [*banners, versus(duel)["banner"]] == ["3", "2", "1", "¡Pelea!"]
    assert (spot(p1(duel)), p1(duel)["attack"], duel.state()["time_left"]) == ((-2.4, 0.8), None, 60)
    duel.step(Intent((1, 0)))
    assert p1(duel)["x"] > -2.4


def test_a_round_is_scored_and_the_next_starts_fresh():
    duel = fighting()
    land(duel, "skill")
    run(duel, 60)
    knock_out(duel, 0)
    assert (duel.result, versus(duel)["score"], versus(duel)["banner"]) == (None, "0 – 1", "Player 2 gana")
    next_round(duel)
    assert duel.state()["fighters"] == Duel().state()["fighters"]
    assert (versus(duel)["round"], duel.state()["hud"]["status"]) == (2, ["", ""])


@pytest.mark.parametrize(
    ("losers", "result", "score"),
    [
        ([[1], [1]], "p1", "2 – 0"),
        ([[1], [0], [0]], "p2", "1 – 2"),
        ([[0, 1], [1], [0, 1]], "p1", "1 – 0"),
        ([[1], [0], [0, 1]], "draw", "1 – 1"),
    ],
)
def test_best_of_three(losers, result, score):
    duel = fighting()
    for sides in losers:
        assert duel.result is None
        next_round(duel)
        knock_out(duel, *sides)
    run(duel, 700)
    assert (duel.result, versus(duel)["score"]) == (result, score)
    assert len(duel.state()["hud"]["card"]) == 2


@pytest.mark.parametrize("attack", ATTACKS[:3], ids=lambda attack: attack.name)
def test_a_guard_takes_80_percent_off_with_no_stun_or_combo(attack):
    duel = fighting()
    duel.step(Intent(attack=attack.name), GUARD)
    run(duel, attack.first, p2=GUARD)
    assert p2(duel)["hp"] == pytest.approx(100 - 0.2 * attack.damage)
    assert (p2(duel)["stunned"], p1(duel)["combo"]) == (False, 0)


def test_a_guard_does_nothing_against_a_hit_from_behind():
    figures = classic_figures()
    victim = [Transform(x=1.4), Guard(up=True), AttackState(), Health(9, 9), ComboCounter(), Knockback()]
    world, one, two = two_fighters(BlockSystem(figures, figures.versus.guard), [Transform()], victim)
    world.step(Contact(one, two, "attack1"))
    assert world.events == [Contact(one, two, "attack1")]


def test_the_skill_breaks_a_guard_for_a_second():
    duel = fighting()
    duel.step(Intent(attack="skill"), GUARD)
    run(duel, 16, p2=GUARD)
    assert (p2(duel)["hp"], p2(duel)["stunned"]) == (78, True)
    run(duel, 99, p2=GUARD)
    assert not versus(duel)["guarding"][1]
    duel.step(p2=GUARD)
    assert versus(duel)["guarding"][1]


def test_a_guard_slows_to_35_percent():
    duel = fighting(4)
    run(duel, 100, Intent((0, 1), guard=True))
    assert p1(duel)["z"] == pytest.approx(4.2 * 0.35)


def test_nobody_guards_while_attacking():
    duel = fighting()
    duel.step(Intent(attack="attack1"), Intent(attack="attack3", guard=True))
    run(duel, 6, p2=GUARD)
    assert p2(duel)["hp"] == 92


@pytest.mark.parametrize(("move", "end"), [((0, 0.3), (-2, 2)), ((0, 0), (-4, 0))])
def test_a_dash_covers_two_units_in_15_ticks(move, end):
    duel = fighting(4)
    duel.step(Intent(move, dash=True))
    run(duel, 14, Intent((1, 0)))
    assert spot(p1(duel)) == pytest.approx(end)


def test_a_dash_pressed_just_before_an_attack_ends_is_buffered():
    duel = fighting(4)
    duel.step(Intent(attack="attack1"))
    run(duel, 15)
    duel.step(Intent(dash=True))
    run(duel, 3)
    assert versus(duel)["dashing"][0]


def test_a_dash_comes_once_a_second():
    duel, dashing = fighting(4), []
    for tick in range(210):
        duel.step(Intent((0, 1 if tick < 50 else -1), dash=True))
        dashing.append(versus(duel)["dashing"][0])
    assert [tick for tick in range(210) if dashing[tick] and not (tick and dashing[tick - 1])] == [
        0,
        100,
        200,
    ]


@given(st.integers(0, 999))
@settings(max_examples=8)
def test_sides_are_equal_limits_hold_and_snapshots_cover_it(seed):
    duel, mirror = fighting(), fighting()
    players = RandomKeys(seed), RandomKeys(seed + 1000)
    for tick in range(1200):
        pair = [player.next_intent() for player in players]
        duel.step(*pair)
        mirror.step(*(Intent((-i.move[0], -i.move[1]), i.attack, i.guard, i.dash) for i in reversed(pair)))
        if tick % 97 == 0:
            mirror.restore(mirror.snapshot())
        assert {**p2(mirror), "x": -p2(mirror)["x"], "z": -p2(mirror)["z"]} == p1(duel)
        assert apart(duel) >= 1.3 - 1e-12
        assert abs(complex(*spot(p1(duel)))) <= 6
