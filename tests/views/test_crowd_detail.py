"""A crowd is drawn with less detail only where that cannot be seen."""

import numpy as np
import pytest

from game import Coliseum
from game.components.gladiator import Gauge
from game.render.camera import Camera
from game.render.scene import Scene
from game.roster import roster
from game.views.coliseum import ColiseumView
from game.views.figurines import STAND, WALK, Detail, figurine_of, troop_of, upright
from game.views.level_of_detail import UNSEEN, details_at


def crowd(classes, size):
    team = [classes[number % len(classes)] for number in range(size // 2)]
    return ColiseumView(Coliseum([team, team]))


def solids_of(scene):
    return {mesh: sorted(np.concatenate(rows).round(4).tolist()) for mesh, rows in scene.solids.items()}


def test_a_larger_window_shows_more_of_each_body():
    view, counts = crowd(list(roster().classes), 200), []
    for view.pixel_height in (200, 480, 2160):
        counts.append(sum(map(len, solids_of(view.scene(16 / 9, 1.0, 1.0)).values())))
    assert counts[0] < counts[1] < counts[2] / 1.5


@pytest.mark.parametrize("lift", [-0.3, 0.0, 0.1])
def test_only_what_is_out_of_the_picture_is_left_out(lift):
    camera = Camera(np.array([3.0, 30.0, 25.0]), np.array([0.0, 1.0, 0.0]), 36, 16 / 9, lift)
    places = np.array([(x, 0.0, z) for x in range(-99, 99, 2) for z in range(-99, 30, 2)])
    is_left_out = details_at(places, camera, 720) == UNSEEN
    for height in (0.0, 2.5):
        spots = camera.project(places + (0, height, 0))
        assert not (is_left_out & ((spots > 0) & (spots < 1)).all(axis=1)).any()
    assert is_left_out.mean() > 0.5


@pytest.mark.parametrize("detail", Detail)
def test_a_troop_draws_each_of_its_members_as_that_would_draw_itself(detail):
    names, blank = ["tank", "star", "orb"], crowd(["tank"], 2).scene(1.0, 1.0, 1.0)
    together, apart = (Scene(blank.camera, blank.environment) for _ in range(2))
    members, frames = np.array([2, 0, 1, 0]), np.array([STAND, WALK + 0.5, WALK + 3, STAND + 7.25])
    paints, light = np.random.default_rng(1).random((2, 4, 3))
    places = upright(9 * paints, frames, 0.7)
    troop_of(names, detail).draw(together, members, places, frames, light, paints)
    for member, *own in zip(
        members, places[:, None], frames[:, None], light[:, None], paints[:, None], strict=True
    ):
        figurine_of(names[member], detail=detail).draw(apart, *own)
    assert solids_of(together) == solids_of(apart)


def test_both_teams_have_a_share_of_the_auras():
    view = crowd(["cube"], 200)
    for _, gauge in view.fight.world.query(Gauge):
        gauge.active = True
    view.follow()
    sides = [beam[0] > 0 for beam in view.scene(16 / 9, 1.0, 1.0).beams]
    assert 0.35 < np.mean(sides) < 0.65
