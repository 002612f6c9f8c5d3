"""Attacks, stun and combos, played through intents."""

import math

import pytest

from game import Intent
from game.components import AttackStarted, Transform
from tests.support.fights import face_off, land, p1, p2, run, spot, stand
from tests.support.spec import BY_NAME, each_attack


def starts(duel, ticks, p1=None, p2=None):
    """The ticks on which an attack starts while these are pressed on every tick."""
    found = []
    for _ in range(ticks):
        duel.step(Intent(attack=p1), Intent(attack=p2))
        found += [duel.tick - 1] * len(duel.world.events_of(AttackStarted))
    return found


def hurts(attack, tick, x, z):
    """Whether an attack along +X from the origin hits a rival that is at (x, z) on that tick alone."""
    duel = face_off()
    duel.place(0, 0.0, 0.0)
    duel.place(1, 5.0, 0.0)
    duel.step(Intent(attack=attack.name))
    run(duel, tick - 1)
    rival = duel.world.get(
        duel.fighters[1], Transform
    )  # moved directly, since `place` would turn the attacker
    rival.x, rival.z = x, z
    duel.step()
    return p2(duel)["hp"] < 100


@each_attack
def test_it_can_hit_only_on_its_active_ticks(attack):
    active = [tick for tick in range(1, attack.lasts + 2) if hurts(attack, tick, 1.4, 0)]
    assert active == list(range(attack.first, attack.last + 1))


@each_attack
def test_its_area(attack):
    diagonal = attack.reach * math.cos(0.3), attack.reach * math.sin(0.3)
    inside = [(attack.reach, 0), diagonal, (1.0, attack.radius), (1.0, -attack.radius)]
    outside = [(attack.reach + 0.001, 0), (attack.reach, 0.1), (1.0, attack.radius + 0.001), (-1.4, 0)]
    assert [hurts(attack, attack.first, *place) for place in inside + outside] == [True] * 4 + [False] * 4


@each_attack
def test_it_takes_its_hp_once_and_on_its_tick(attack):
    duel = face_off()
    land(duel, attack.name)
    assert p2(duel)["hp"] == 100 - attack.damage
    for _ in range(attack.lasts):
        stand(duel)
        duel.step()
    assert p2(duel)["hp"] == 100 - attack.damage


@each_attack
def test_another_attack_can_start_when_it_ends(attack):
    duel = face_off(5)
    duel.step(Intent(attack=attack.name))
    assert starts(duel, 70, p1="attack2" if attack.name != "attack2" else "attack1")[0] == attack.lasts


@each_attack
def test_its_cooldown_counts_from_its_start(attack):
    assert starts(face_off(5), 2 * attack.cooldown + 1, p1=attack.name) == [
        0,
        attack.cooldown,
        2 * attack.cooldown,
    ]


@each_attack
def test_it_pushes_straight_away_over_a_tenth_of_a_second(attack):
    duel = face_off()
    duel.place(0, 0.0, 0.0)
    duel.place(1, 0.9, 1.2)
    duel.step(Intent(attack=attack.name))
    run(duel, attack.first + 5)
    assert math.hypot(*spot(p2(duel))) == pytest.approx(1.5 + attack.push / 2)
    run(duel, 30)
    assert spot(p2(duel)) == pytest.approx((0.9 + 0.6 * attack.push, 1.2 + 0.8 * attack.push))
    assert spot(p1(duel)) == (0, 0)


@each_attack
def test_its_victim_acts_when_the_stun_ends(attack):
    duel = face_off()
    land(duel, attack.name)
    assert p2(duel)["stunned"]
    assert starts(duel, 40, p2="skill") == [attack.first + attack.stun]


def test_an_attack_holds_its_facing_and_the_next_one_aims_again():
    duel = face_off(1.3)
    duel.step(Intent(attack="attack1"))
    rival = duel.world.get(duel.fighters[1], Transform)
    rival.x = -2.0  # behind the attacker
    run(duel, 17, Intent(attack="attack1"))
    assert p2(duel)["hp"] == 100
    run(duel, 7)
    assert p2(duel)["hp"] == 92


def test_a_hit_cancels_an_attack_and_its_cooldown_stays_spent():
    duel = face_off()
    duel.step(Intent(attack="attack1"), Intent(attack="skill"))
    run(duel, 6)
    assert p2(duel)["attack"] is None
    assert starts(duel, 370, p2="skill") == [370]
    assert p1(duel)["hp"] == 100


@pytest.mark.parametrize(("early", "fires"), [(1, True), (10, True), (11, False)])
def test_a_press_is_buffered_for_a_tenth_of_a_second(early, fires):
    duel = face_off(5)
    duel.step(Intent(attack="attack3"))
    run(duel, 37 - early)
    duel.step(Intent(attack="attack1"))
    assert starts(duel, 100) == [38] * fires


def test_a_press_on_a_cooling_attack_does_not_erase_a_buffered_one():
    duel = face_off(5)
    for name, wait in (("skill", 57), ("attack1", 11), ("attack2", 1), ("skill", 0)):
        duel.step(Intent(attack=name))
        run(duel, wait)
    assert starts(duel, 20) == [58 + 18]


def land_at(duel, name, tick, side=0):
    run(duel, tick - BY_NAME[name].first - duel.tick)
    land(duel, name, side)


def stun_left(duel):
    """The stun that Player 2 has just been dealt, found by waiting it out."""
    ticks = 1
    while p2(duel)["stunned"]:
        duel.step()
        ticks += 1
    return ticks


def test_stun_wears_thin_down_to_four_ticks():
    duel, stuns = face_off(), []
    for number in range(7):
        land_at(duel, "attack1", 10 + 105 * number)
        stuns.append(stun_left(duel))
    assert stuns == [20, 16, 12, 8, 4, 4, 4]


def test_a_string_takes_any_kind_of_hit_and_ends_after_105_ticks():
    duel = face_off()
    land_at(duel, "attack1", 10)
    land_at(duel, "attack3", 115)
    assert stun_left(duel) == 20
    land_at(duel, "attack2", 221)
    assert stun_left(duel) == 22


def test_a_combo_scales_damage_up_to_its_cap_and_hp_keeps_hundredths():
    duel, seen = face_off(), []
    for number, name in enumerate(["attack1", "attack2"] * 3):
        land_at(duel, name, 20 + 50 * number)
        seen.append((p1(duel)["combo"], p2(duel)["hp"], duel.state()["hud"]["status"][0]))
    # 8, 12 × 1.14, 8 × 1.28, 12 × 1.42, 8 × 1.56, 12 × 1.56
    hp = [92, 78.32, 68.08, 51.04, 38.56, 19.84]
    assert seen == list(zip(range(1, 7), hp, ["", "2 HIT", "3 HIT", "4 HIT", "5 HIT", "6 HIT"], strict=True))


@pytest.mark.parametrize(
    ("third", "gap", "combo"), [("attack1", 105, 3), ("attack1", 106, 1), ("attack2", 40, 1)]
)
def test_a_combo_needs_another_attack_within_105_ticks(third, gap, combo):
    duel = face_off()
    land_at(duel, "attack1", 10)
    land_at(duel, "attack2", 50)
    land_at(duel, third, 50 + gap)
    assert p1(duel)["combo"] == combo


def test_a_combo_drops_when_its_window_passes():
    duel = face_off()
    land(duel, "attack1")
    run(duel, 105)
    assert p1(duel)["combo"] == 1
    duel.step()
    assert p1(duel)["combo"] == 0


def test_a_combo_drops_when_its_owner_is_hit():
    duel = face_off()
    land(duel, "attack1")
    land_at(duel, "attack1", 50, side=1)
    assert (p1(duel)["combo"], p2(duel)["combo"]) == (0, 1)


def test_hits_on_the_same_tick_both_land_and_then_both_combos_reset():
    duel = face_off()
    land(duel, "attack2")
    run(duel, 40)
    stand(duel)
    duel.step(Intent(attack="attack1"), Intent(attack="attack1"))
    run(duel, 6)
    assert [(fighter["hp"], fighter["combo"]) for fighter in (p1(duel), p2(duel))] == [(92, 0), (78.88, 0)]
