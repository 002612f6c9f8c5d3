import itertools
import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game import Duel, Intent
from game.components import Burst
from game.content.arena import arena
from game.content.body import fighter_body
from game.views.director import FIGHT
from game.views.duel import DuelView
from game.views.pose import LEAD_FOOT, REAR_FOOT
from game.views.skeleton import BONE_ROWS
from tests.support.fights import IDLE, face_off
from tests.support.spec import ATTACKS, each_attack

HEIGHT = 2.2
places = st.builds(lambda r, a: (r * math.cos(a), r * math.sin(a)), st.floats(0, 6), st.floats(0, math.tau))


class Watched:
    def __init__(self, duel):
        self.duel, self.view = duel, DuelView(duel, FIGHT)

    def run(self, ticks, p1=IDLE, p2=IDLE):
        for _ in range(ticks):
            self.duel.step(p1, p2)
            self.view.follow(FIGHT)
        return self

    def look(self, side=0, blend=1.0):
        return self.view.animators[side].look(blend)

    def joints(self, bone, side=0):
        return self.view.models[side].bones(self.look(side))[BONE_ROWS[bone], :3, 3]

    def camera(self, aspect=16 / 9):
        return self.view.scene(aspect, 1.0).camera

    def feet_and_head(self, side, aspect=16 / 9):
        feet = self.look(side).at
        return self.camera(aspect).project(np.array([feet, feet + (0, HEIGHT, 0)]))


def test_the_colours_of_the_design():
    first, second = fighter_body().palettes
    assert (first.body, first.accent, second.body, second.accent) == (
        "#14b8a6",
        "#2dd4bf",
        "#ef4444",
        "#fb7185",
    )
    ring = arena()
    assert (ring.air.background, ring.pillars.count) == ("#0b1020", 8)
    assert [rope.colour == ring.ropes[0].colour for rope in ring.ropes] == [True, False, True]
    assert ring.base.past_rim > ring.platform.past_rim


def test_fighters_start_a_fifth_of_the_window_tall_with_up_away_and_right_to_the_right():
    watched = Watched(Duel())
    (feet_1, head_1), (feet_2, head_2) = watched.feet_and_head(0), watched.feet_and_head(1)
    assert min(feet_1[1] - head_1[1], feet_2[1] - head_2[1]) >= 0.2
    assert feet_1[0] < feet_2[0]
    assert feet_2[1] < feet_1[1]


@given(places, places, st.sampled_from([0.2, 0.6, 1.0, 4 / 3, 16 / 9, 4.0]), st.sampled_from([1, 30, 120]))
def test_both_stay_in_frame_at_any_shape_even_while_the_camera_catches_up(first, second, aspect, ticks):
    watched = Watched(Duel())
    watched.duel.place(0, *first)
    watched.duel.place(1, *second)
    watched.run(ticks)
    points = np.vstack([watched.feet_and_head(side, aspect) for side in (0, 1)])
    assert points.min() > 0
    assert points.max() < 1


def test_the_camera_rises_and_backs_off_as_they_part():
    near, far = (Watched(face_off(distance)).camera().eye for distance in (1.4, 9))
    assert far[1] > near[1] > 2
    assert far[2] > near[2]


def test_the_near_fighter_does_not_hide_the_far_ones_chest():
    duel = Duel()
    duel.place(0, 0.0, 0.65)
    duel.place(1, 0.0, -0.65)
    near_head, far_chest = Watched(duel).camera().project(np.array([(0, HEIGHT, 0.65), (0, 1.4, -0.65)]))
    assert far_chest[1] < near_head[1]


def test_the_camera_eases_after_the_midpoint():
    watched = Watched(face_off(2))
    watched.duel.place(0, 2.0, 0.0)
    watched.duel.place(1, 4.0, 0.0)
    assert 0 < watched.run(1).camera().target[0] < 0.5
    assert watched.run(200).camera().target[0] == pytest.approx(3, abs=0.01)


def test_frames_fall_between_ticks():
    watched = Watched(face_off(6)).run(1, Intent((1, 0)))
    assert [watched.look(blend=blend).at[0] for blend in (0, 0.5, 1)] == pytest.approx([-3, -2.979, -2.958])


@each_attack
@pytest.mark.parametrize("side", [0, 1])
@pytest.mark.parametrize("share_of_reach", [0.0, 1.0])
def test_the_fist_or_boot_arrives_where_and_when_the_hit_does(attack, side, share_of_reach):
    reach = 2.0 if attack.name == "skill" else attack.reach  # farther off, the skill's blast arrives
    watched = Watched(face_off(1.3 + share_of_reach * (reach - 1.3))).run(20)
    watched.run(1, *[Intent(attack=attack.name), IDLE][:: 1 - 2 * side]).run(attack.first)
    impact = next(burst.at for _, burst in watched.duel.world.query(Burst) if burst.at[1] > 0)
    limbs = watched.joints("foot" if attack.name == "attack3" else "hand", side)
    assert np.linalg.norm(limbs - impact, axis=1).min() < 0.3


def strike(attack, watched=None):
    watched = watched or Watched(face_off(4))
    return watched.run(1, Intent(attack=attack.name)).run(attack.first).look().pose


def test_each_attack_has_a_pose_of_its_own():
    for first, second in itertools.combinations(map(strike, ATTACKS), 2):
        assert np.abs(first - second).max() > 0.5


def test_poses_grow_with_the_combo():
    fresh, in_combo = Watched(face_off(1.3)), Watched(face_off(1.3))
    in_combo.run(1, Intent(attack="attack1")).run(20)
    fresh.duel.place(1, 0.9, 0.0)
    guard = Watched(Duel()).look().pose
    plain, grown = (np.abs(strike(ATTACKS[1], watched) - guard)[2].sum() for watched in (fresh, in_combo))
    assert grown > plain * 1.05


def test_a_fighter_bobs_at_rest_and_steps_with_each_foot_in_turn():
    watched = Watched(face_off(10))
    assert np.ptp([watched.run(4).joints("hips")[0, 1] for _ in range(25)]) > 0.03
    feet = np.array(
        [watched.run(2, Intent((1, 0))).look().pose[[LEAD_FOOT, REAR_FOOT], 1] for _ in range(50)]
    )
    lifted = feet > 0.22
    assert lifted.any(axis=0).all()
    assert not lifted.all(axis=1).any()


def test_a_hit_flashes_and_shakes_for_a_moment():
    watched = Watched(face_off()).run(1, Intent(attack="attack3")).run(15)
    assert (watched.look(0).flash, watched.look(1).flash) == (0, 1)
    sways = [watched.run(1).look(1).shiver[0] for _ in range(8)]
    assert min(sways) < -0.02 < 0.02 < max(sways)
    assert watched.run(20).look(1).flash == 0


def test_the_loser_falls_and_the_winner_raises_a_fist():
    watched = Watched(face_off(hp=(100.0, 1.0))).run(1, Intent(attack="attack1")).run(250)
    assert watched.joints("head", side=1)[0, 1] < 0.5
    assert watched.joints("hand")[:, 1].max() > watched.joints("head")[0, 1] + 0.2


def test_the_ropes_pulse():
    watched = Watched(Duel())
    brightness = [
        max(ring[13] for ring in watched.run(30).view.scene(1, 1).rings if ring[1] == 0.5) for _ in range(10)
    ]
    assert 1.1 < max(brightness) / min(brightness) < 1.6


def test_drawing_changes_nothing():
    watched = Watched(face_off()).run(1, Intent(attack="skill")).run(20)
    before = watched.duel.snapshot()
    watched.view.follow(FIGHT)
    watched.view.scene(1.5, 0.5)
    assert watched.duel.snapshot() == before
