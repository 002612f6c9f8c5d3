import itertools

import pytest

from game import Duel, Intent
from game.app.simulate import play_all
from game.components import Health, Match
from game.components.gladiator import Gladiator, Minion
from game.players.bots import new_bot
from game.players.recording import Recorder
from game.roster import roster
from game.storage import replay_file
from tests.support.fights import land, p1, p2, run, spot, stand
from tests.support.pairings import duel_result


def test_classes_bring_their_hp_and_a_speed_that_is_good_to_play():
    duel = Duel(seed=0, classes=("Pyramid", "ninja"))
    run(duel, 50, Intent((0, 1)), Intent((0, -1)))
    assert [(fighter["hp"], fighter["max_hp"]) for fighter in (p1(duel), p2(duel))] == [(160, 160), (70, 70)]
    assert (p1(duel)["z"] - 0.8, -0.8 - p2(duel)["z"]) == pytest.approx((3 / 2, (3 + 2.5 * 1.5 / 2.2) / 2))


@pytest.mark.parametrize("classes", [("tank",), "ab", ("tank", "dragon")])
def test_bad_classes_are_refused(classes):
    with pytest.raises(ValueError, match="class"):
        Duel(classes=classes)


def test_damage_comes_from_the_table_grows_with_level_and_passes_through_abilities():
    duel = Duel(classes=("berserker", "hex"))
    duel.world.get(duel.fighters[0], Gladiator).xp = 100
    duel.world.get(duel.fighters[0], Health).hp = 75
    land(duel, "attack2")
    assert (p1(duel)["level"], p1(duel)["max_hp"]) == (2, 180)
    assert p2(duel)["hp"] == pytest.approx(120 - 12 * 1.1 * 1.55 * 0.8, abs=0.01)
    assert p2(duel)["stunned"]


def test_a_hit_that_is_avoided_neither_stuns_nor_counts():
    duel = Duel(classes=("berserker", "tank"))
    land(duel, "attack1")
    assert (p2(duel)["hp"], p2(duel)["stunned"], p1(duel)["combo"]) == (220, False, 0)


def test_an_amount_a_frame_is_an_amount_each_sixtieth_of_a_second():
    duel = Duel(classes=("pyramid", "berserker"))
    stand(duel, 1.3)
    run(duel, 50)
    assert duel.world.get(duel.fighters[0], Gladiator).xp == pytest.approx(2 * 30)


def test_the_higher_share_of_hp_wins_on_time():
    duel = Duel(classes=("tank", "crit"))
    duel.world.get(duel.fighters[0], Health).hp = 200
    duel.world.single(Match).ticks_left = 1
    duel.step()
    assert duel.result == "p2"
    assert duel.state()["hud"]["card"][1] == "Vida restante: P1 90.9% – P2 100.0%"


def test_the_player_steers_a_class_that_would_flee():
    duel = Duel(classes=("hex", "archer"))
    stand(duel, 1.5)
    run(duel, 100)
    assert (spot(p1(duel)), spot(p2(duel)), duel.world.query(Minion)) == ((-0.75, 0), (0.75, 0), [])


def test_the_skill_key_fires_the_archers_shot_once_a_second():
    duel, shots = Duel(classes=("archer", "berserker")), set()
    stand(duel, 2.5)
    for _ in range(290):
        duel.step(Intent(attack="skill"))
        shots |= {entity for entity, _ in duel.world.query(Minion)}
        assert p1(duel)["attack"] is None
    assert (len(shots), p2(duel)["hp"] < 150) == (3, True)


def test_the_lancers_charge_passes_through_the_rival():
    duel = Duel(classes=("lancer", "berserker"))
    stand(duel, 2)
    duel.step(Intent(attack="skill"))
    run(duel, 35)
    assert p1(duel)["x"] > p2(duel)["x"] + 1.29
    assert p2(duel)["hp"] < 150


def test_a_clone_draws_the_rivals_blows():
    duel = Duel(classes=("berserker", "illusion"))
    stand(duel)
    duel.world.get(duel.fighters[1], Health).hp = 20
    duel.step()
    duel.place(1, -0.7, 1.4)
    run(duel, 2)
    duel.step(Intent(attack="attack2"))
    run(duel, 20)
    assert (p2(duel)["stunned"], p2(duel)["hp"] > 20) == (False, True)


@pytest.mark.long
def test_all_190_pairings_end_with_finite_numbers():
    work = list(itertools.product(itertools.combinations_with_replacement(roster().classes, 2), range(2)))
    results = play_all(duel_result, work, jobs=2)
    assert (len(results), None in results) == (380, False)


def recorded(path, classes, rules="classic"):
    recorder = Recorder(Duel(3, classes, rules=rules), ("hard", "hard"))
    players = [new_bot("hard", recorder.duel, side) for side in (0, 1)]
    while recorder.duel.result is None:
        recorder.step(*(player.next_intent() for player in players))
    path.write_bytes(replay_file.encode(recorder.recording()))
    return recorder.duel


def test_a_class_duel_under_the_versus_rules_is_recorded_and_verifies(tmp_path):
    played = recorded(tmp_path / "match", ("summoner", "illusion"), "versus")
    assert replay_file.verify(tmp_path / "match")[1].state() == played.state()


def test_a_replay_that_needs_a_missing_class_says_which(tmp_path):
    recorded(tmp_path / "match", ("crit", "ninja"))
    (tmp_path / "match").write_bytes((tmp_path / "match").read_bytes().replace(b'"ninja"', b'"dragon"'))
    with pytest.raises(replay_file.RecordingError, match="needs the class 'dragon'"):
        replay_file.verify(tmp_path / "match")
