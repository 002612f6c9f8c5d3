"""Holds, kicks, trails and knockouts, and telling the two fighters apart."""

import math

import numpy as np
import pytest

from game import Duel, Intent
from game.components import AttackState, Stun
from game.components.moves import MoveLooks, Moveset
from game.components.versus import Guard
from game.content.moves import MoveSheet
from game.content.settings import Settings
from game.render.colour import linear
from game.roster import roster
from game.systems.moves import give_move
from game.views.appearance import Appearance
from game.views.director import FIGHT
from game.views.pose import CHEST_TURN, HANDS
from tests.support.fights import IDLE, face_off, stand
from tests.support.spec import ATTACKS, each_attack
from tests.views.test_duel_view import Watched

USUAL = Appearance.usual()
STEADY = Appearance.chosen_in(Settings(less_shake=True))
GENTLE = Appearance.chosen_in(Settings(less_flashing=True))
JAB, CROSS, KICK, SKILL = ATTACKS
GUARD = Intent(guard=True)


def struck(attack, duel=None, answer=IDLE):
    """On the tick on which Player 1's attack arrives."""
    watched = Watched(duel or face_off()).run(200, IDLE, answer)
    return watched.run(1, Intent(attack=attack.name), answer).run(attack.first, IDLE, answer)


def versus():
    duel = Duel(rules="versus")
    Watched(duel).run(300)
    stand(duel)
    return duel


def postures(watched):
    return np.array([[*watched.look(side).pose.flat, *watched.look(side).at] for side in (0, 1)])


def ticks_held(watched):
    first = postures(watched)
    return next(tick for tick in range(99) if (postures(watched.run(1)) != first).any())


def scene_of(watched, appearance=USUAL):
    return watched.view.scene(16 / 9, 1.0, appearance)


def solids_of(scene):
    return np.concatenate([rows for mesh in scene.solids.values() for rows in mesh])


def freeze(watched, ticks):
    """Ticks as rules with a hit stop play them: only the count goes on."""
    world = watched.duel.world
    for event in list(world.events):
        world.withdraw(event)
    world.frozen = True
    for _ in range(ticks):
        watched.view.follow(FIGHT)
        yield
    world.frozen = False


# Blows


def test_a_heavier_blow_holds_both_fighters_for_longer():
    holds = []
    for damage in (1, 8, 22, 45, 99):
        duel = face_off()
        move = MoveSheet(damage=damage).build("own", "attack3", "test", {})
        give_move(duel.world, duel.fighters[0], "attack3", move)
        holds.append(ticks_held(struck(KICK, duel)))
    assert 0 < holds[0] < holds[1] < holds[2] < holds[3] == holds[4] <= 14


@each_attack
def test_the_picture_has_caught_up_by_the_end_of_the_attack(attack):
    watched = struck(attack)
    while watched.duel.state()["fighters"][0]["attack"]:
        watched.run(1)
    assert watched.look(1).at[0] == pytest.approx(watched.duel.state()["fighters"][1]["x"])


def test_a_hold_never_hides_the_start_of_an_attack():
    watched = struck(KICK, versus(), GUARD).run(1, IDLE, Intent(attack="attack1"))
    assert watched.look(1).swing.name == "attack1"


@pytest.mark.parametrize("hp", [100.0, 1.0])
@pytest.mark.parametrize("ticks", [6, 14])
def test_a_freeze_of_the_rules_is_the_only_hold(ticks, hp):
    watched = struck(SKILL, face_off(hp=(100.0, hp)))
    first, shivers = postures(watched), []
    for _ in freeze(watched, ticks):
        assert (postures(watched) == first).all()
        assert (watched.look(1, blend=0.3).pose == watched.look(1).pose).all()
        shivers.append(watched.look(1).shiver[0])
    assert min(shivers) < 0 < max(shivers)
    assert ticks_held(watched) == 0


def test_a_stunned_fighter_with_its_guard_up_shows_the_block():
    def hands(stun, up):
        watched = Watched(versus())
        world, entity = watched.duel.world, watched.duel.fighters[1]
        world.get(entity, Guard).up, world.get(entity, Stun).ticks_left = up, stun
        for _ in range(30):
            watched.view.wait(FIGHT)
        return watched.look(1).pose[HANDS]

    assert hands(9, up=True) == pytest.approx(hands(0, up=True))
    assert hands(9, up=True) != pytest.approx(hands(9, up=False), abs=0.1)


def test_a_block_looks_unlike_a_hit():
    hit, block = struck(KICK, versus()).look(1), struck(KICK, versus(), GUARD).look(1)
    assert (hit.flash, hit.parry, block.flash, block.parry) == (1, 0, 0, 1)
    assert hit.pose[CHEST_TURN, 1] < 0 < block.pose[CHEST_TURN, 1]


def test_a_blow_to_the_head_throws_it_back_and_one_to_the_body_folds_it():
    high, low = (struck(attack).look(1).pose[CHEST_TURN, 1] for attack in (JAB, CROSS))
    assert high < 0 < low


@pytest.mark.parametrize("way", [(1, 0), (-1, 0), (0, 1)])
def test_the_camera_is_kicked_along_the_blow_and_comes_back(way):
    duel = Duel()
    duel.place(0, 0.0, 0.0)
    duel.place(1, 1.4 * way[0], 1.4 * way[1])
    watched = struck(KICK, duel).run(3)

    def jolt():
        return (scene_of(watched).camera.target - scene_of(watched, STEADY).camera.target)[::2]

    assert jolt() @ way > 0.8 * np.linalg.norm(jolt()) > 0.1
    watched.run(50)
    assert np.linalg.norm(jolt()) < 0.005


def test_with_less_shake_nothing_solid_moves_during_a_hold():
    def places(appearance):
        watched = struck(KICK)
        return [solids_of(scene_of(watched.run(1), appearance))[:, :12] for _ in range(3)]

    assert np.ptp(places(STEADY), axis=0).max() == 0
    assert np.ptp(places(USUAL), axis=0).max() > 0.05


@pytest.mark.parametrize("answer", [IDLE, GUARD])
def test_less_flashing_dims_the_light_of_a_blow(answer):
    watched = struck(KICK, versus(), answer).run(2, IDLE, answer)
    at_rest = Watched(versus()).run(200, IDLE, answer)

    def light(of, appearance):
        return np.array(scene_of(of, appearance).beams)[:, 8:11].sum()

    usual, gentle = (light(watched, each) - light(at_rest, each) for each in (USUAL, GENTLE))
    assert 0 < gentle < 0.65 * usual


def test_a_move_of_any_name_is_drawn_from_its_look():
    duel, move = face_off(), MoveSheet(colour="#00ff00").build("throw", "attack2", "test", {})
    world, thrower = duel.world, duel.fighters[0]
    world.attach(thrower, Moveset({"throw": move.frames}))
    world.attach(thrower, MoveLooks({"throw": move.look}))
    attack = world.get(thrower, AttackState)
    attack.move, attack.length = "throw", 27
    watched = Watched(duel).run(CROSS.first + 2)
    assert watched.look(1).flash > 0
    assert any(red == blue == 0 < green for red, green, blue in np.array(scene_of(watched).beams)[:, 8:11])


def test_a_kick_leaves_a_trail_to_the_boot_and_walking_leaves_none():
    def streaks(watched):
        beams = np.array(scene_of(watched, USUAL._replace(markers=False)).beams)
        return beams[(beams[:, :3] != beams[:, 4:7]).any(axis=1) & (np.abs(beams[:, 2]) < 1.5)]

    standing = len(streaks(Watched(face_off(4))))
    assert len(streaks(Watched(face_off(4)).run(20, Intent((1, 0))))) == standing
    kicking = struck(KICK, face_off(4))
    assert len(streaks(kicking)) >= standing + 3
    heads = streaks(kicking)[:, 4:7]
    assert min(np.linalg.norm(heads - boot, axis=1).min() for boot in kicking.joints("foot")) < 0.2


# Knockouts


def test_the_loser_is_held_flies_in_slow_motion_and_lands_once_further_off():
    watched = struck(KICK, face_off(hp=(100.0, 1.0)))
    assert ticks_held(watched) >= 10
    path, swinging, landings = [], 0, []
    for tick in range(180):
        path.append(watched.run(1).look(1).at)
        swinging += watched.look(0).swing is not None
        landings += [tick] * len(watched.view.landings())
    x, height, _ = np.array(path).T
    assert swinging > 2 * 23  # the kick had 0.23 s to go
    assert height.max() > 0.5
    assert landings == [np.flatnonzero(height)[-1] + 1]
    assert x[-1] > 2
    assert (np.diff(x) >= 0).all()


def test_the_loser_is_not_thrown_out_of_the_ring():
    duel = face_off(hp=(100.0, 1.0))
    duel.place(0, 4.4, 0.0)
    duel.place(1, 5.8, 0.0)
    assert math.hypot(*struck(SKILL, duel).run(200).look(1).at) <= 6


def test_both_fly_in_a_double_knockout():
    jab = Intent(attack="attack1")
    watched = Watched(face_off(hp=(1.0, 1.0))).run(1, jab, jab).run(200)
    assert watched.look(0).at[0] < -2 < 2 < watched.look(1).at[0]


# Telling them apart


@pytest.mark.parametrize("degrees", [0, 8, -8, 20, 172, 180, -160])
@pytest.mark.parametrize("distance", [1.3, 2.2])
def test_in_line_both_show_and_each_marker_is_over_its_own_head(degrees, distance):
    duel = Duel()
    duel.place(0, 0.0, 0.0)
    duel.place(1, distance * math.sin(math.radians(degrees)), distance * math.cos(math.radians(degrees)))
    watched = Watched(duel).run(200)
    camera = watched.camera(aspect=1.0)
    bones = [watched.view.models[side].bones(watched.look(side)) for side in (0, 1)]
    heads = camera.project(np.array([each[2, :3, 3] for each in bones]))
    markers = camera.project(
        np.array([watched.view.models[side].marker(bones[side], camera) for side in (0, 1)])
    )
    head_width = 0.45 / (2 * math.tan(math.radians(camera.fov / 2)) * math.dist(camera.eye, camera.target))
    assert abs(heads[0, 0] - heads[1, 0]) > head_width
    assert (np.abs(markers - heads)[:, 0] < head_width / 2).all()
    assert (markers[:, 1] < heads[:, 1]).all()


def test_a_small_step_across_the_line_does_not_swing_the_camera_round():
    duel = Duel()
    duel.place(0, 0.0, 0.0)
    duel.place(1, 0.05, -1.4)
    watched = Watched(duel).run(100)
    before = watched.camera().eye
    duel.place(1, -0.05, -1.4)
    assert math.dist(before, watched.run(200).camera().eye) < 0.6


@pytest.mark.parametrize("colour_blind", [False, True])
@pytest.mark.parametrize("name", roster().classes)
def test_each_of_two_of_a_class_wears_its_players_colour(name, colour_blind):
    appearance = Appearance.chosen_in(Settings(colour_blind=colour_blind))
    watched = Watched(Duel(classes=(name, name)))
    solids = solids_of(scene_of(watched, appearance))
    bulk = np.abs(np.linalg.det(solids[:, :12].reshape(-1, 3, 4)[:, :, :3]))

    def bulk_in(colour, side):
        near = np.abs(solids[:, 3] - watched.look(side).at[0]) < 2
        return bulk[near & np.isclose(solids[:, 12:15], linear(colour), atol=1e-4).all(axis=1)].sum()

    chest = 0.70 * 0.48 * 0.46
    for side, palette in enumerate(appearance.palettes):
        assert bulk_in(palette.body, side) > chest
        if not colour_blind and (name, side) in {("crit", 0), ("berserker", 0), ("hex", 1), ("spinner", 1)}:
            assert bulk_in(roster()[name].sheet.look.body, side) == 0  # it is the rival's colour
        elif name == "summoner" and not colour_blind:
            assert bulk_in(roster()[name].sheet.look.body, side) > 0
