"""The Skills that are made with the body, as the view shows and sounds them with no window."""

import math
from functools import cache
from itertools import combinations, pairwise
from typing import NamedTuple

import numpy as np
import pytest

from game.components import AttackState
from game.content.figures import ticks
from game.content.moves import usual_look
from game.content.shapes import Beam, Ghost, Halo, Light, Ring, Unseen
from game.render.scene import Scene
from game.roster import roster
from game.storage.replay_file import verify
from game.views.ability_sounds import ability_recipes
from game.views.animator import Look
from game.views.appearance import Appearance
from game.views.director import FIGHT
from game.views.duel import DuelView
from game.views.hooks import Hooks
from game.views.pose import HIPS, LEAD_FOOT, REAR_FOOT
from game.views.shapes import draw_shape
from game.views.sounds import cues_of
from tests.support.pro import RECORDED, Script, pro_duel

KINDS = ("crit", "speed", "spinner", "tank", "spike", "ninja", "prism", "cube", "star", "lancer", "berserker")


class Shown(NamedTuple):
    """Player 1 on one tick. `between` is its look half-way from the tick before."""

    move: str | None
    look: Look
    between: Look
    shapes: list
    gentle_shapes: list
    sounds: list[str]
    scene: Scene | None


def follow(duel, pairs):
    view = DuelView(duel, FIGHT)
    for pair in pairs:
        duel.step(*pair)
        view.follow(FIGHT)
        yield view


def shapes_of(duel, flashing):
    results = Hooks(duel.world, duel.texts).for_components("look", object, 1.0, flashing)
    return [shape for hook, owner, shape in results if (hook.mod.id, owner) == ("skills", duel.fighters[0])]


@cache
def watch(kind):
    recording, _ = verify(next(RECORDED.glob(f"{kind}-*.replay")))
    duel, shown = recording.new_duel(), []
    for view in follow(duel, recording.each_tick()):
        move, animator = duel.world.get(duel.fighters[0], AttackState).move, view.animators[0]
        scene = view.scene(1.5, 0.5) if move or duel.tick == 1 else None
        sounds = [cue.name for cue in cues_of(duel)]
        shown.append(
            Shown(
                move,
                animator.look(1),
                animator.look(0.5),
                shapes_of(duel, 1),
                shapes_of(duel, 0.2),
                sounds,
                scene,
            )
        )
    return shown


def during(kind, move):
    return [shown for shown in watch(kind) if shown.move == move]


def pieces_in(scene):
    return sum(len(rows) for batches in scene.solids.values() for rows in batches)


@pytest.mark.parametrize("kind", KINDS)
def test_each_move_has_a_pose_of_its_own_and_something_drawn(kind):
    usual = [usual_look(name).poses for name in ("attack1", "attack2", "attack3", "skill")]
    for name, move in roster()[kind].skill_moves.items():
        assert move.look.poses not in usual
        assert during(kind, name)[-1].look.swing.poses == move.look.poses
        assert any(shown.shapes for shown in during(kind, name))


@pytest.mark.parametrize("kind", KINDS)
def test_the_wind_up_is_drawn(kind):
    last = ticks(roster()[kind].skill_moves["skill"].frames.active_from) - 1
    assert during(kind, "skill")[last].shapes


def test_no_two_skills_are_posed_alike():
    poses = {kind: during(kind, "skill")[15].look.pose for kind in KINDS}
    assert [(a, b) for a, b in combinations(KINDS, 2) if np.abs(poses[a] - poses[b]).max() < 0.3] == []


@pytest.mark.parametrize("kind", KINDS)
def test_every_sound_of_a_skill_is_its_own_and_is_heard(kind):
    heard = {name for shown in watch(kind) for name in shown.sounds}
    moves, cues = roster()[kind].skill_moves.values(), roster()[kind].sheet.skill.cues
    own = {move.look.swing_sound for move in moves} | {f"cue.{kind}.{name}" for name in cues}
    own |= {move.look.hit_sound for move in moves if move.frames.hits}
    assert own <= heard & ability_recipes().keys()


@pytest.mark.parametrize("kind", KINDS)
def test_less_flashing_dims_it(kind):
    def light(shapes):
        return sum(shape.glow for shape in shapes if isinstance(shape, Beam | Ring | Halo | Light))

    usual, gentle = (
        max(light(getattr(each, name)) for each in watch(kind)) for name in ("shapes", "gentle_shapes")
    )
    assert gentle < 0.75 * usual


def test_an_unseen_body_leaves_only_its_ring_and_its_marker():
    before = watch("ninja")[0].scene
    unseen = [shown.scene for shown in watch("ninja") if Unseen() in shown.shapes]
    smoke = len([shown for shown in watch("ninja") if Unseen() in shown.shapes][-1].shapes) - 1
    assert pieces_in(unseen[-1]) - smoke < pieces_in(before) - 20
    x, _, z = watch("ninja")[0].look.at
    assert any(math.dist(ring[:4], (x, 0, z, 0.73)) < 0.1 for ring in unseen[-1].rings)
    assert Appearance.usual().markers
    assert sum(abs(beam[0] - x) < 0.5 and beam[1] > 1.7 for beam in unseen[-1].beams) >= 4
    assert all(Unseen() not in shown.shapes for shown in during("ninja", "backstab"))


def test_a_ghost_stands_where_the_fighter_stood():
    def pieces_near(scene, at):
        rows = np.concatenate([rows for batches in scene.solids.values() for rows in batches])
        return np.sum(np.hypot(rows[:, 3] - at[0], rows[:, 11] - at[2]) < 0.8)

    left, arrival = during("prism", "skill")[-1].look.at, during("prism", "arrival")
    assert any(isinstance(shape, Ghost) for shape in arrival[3].shapes)
    assert pieces_near(arrival[3].scene, left) > 20 + pieces_near(arrival[-1].scene, left)


@pytest.mark.parametrize(("kind", "move"), [("prism", "arrival"), ("ninja", "backstab")])
def test_a_teleport_is_not_smoothed(kind, move):
    arrived = during(kind, move)[0]
    assert math.dist(arrived.look.at, during(kind, "skill")[-1].look.at) > 2
    assert arrived.between.at == pytest.approx(arrived.look.at)
    assert arrived.between.heading == arrived.look.heading


def test_a_spin_turns_the_body_one_way_between_ticks_too():
    looks = [look for shown in during("spinner", "spin") for look in (shown.between, shown.look)]
    steps = [math.remainder(after.heading - before.heading, math.tau) for before, after in pairwise(looks)]
    assert sum(steps) > 2.5 * math.tau
    assert -0.01 < min(steps) <= max(steps) < 0.5


def test_a_leap_leaves_the_floor_and_lands_with_the_blow():
    leap = [shown.look for shown in during("berserker", "skill")]
    feet = [(look.swing.age, look.pose[[LEAD_FOOT, REAR_FOOT], 1].min()) for look in leap]
    assert max(height for _, height in feet) > 1
    assert dict(feet)[ticks(leap[0].swing.move.active_from)] < 0.2


def pose_on_release(script):
    duel = pro_duel(script.apart, script.classes)
    side = 0 if script.first else 1
    for view in follow(duel, script.pairs()):
        look = view.animators[side].look(1)
        if look.swing and look.swing.age == ticks(look.swing.move.active_from):
            return look.pose
    raise AssertionError("it was never released")


def test_a_stance_does_not_move_with_the_rival():
    near, far = (pose_on_release(Script("0:skill", "", apart, ("tank", "cube"))) for apart in (1.4, 5.0))
    assert near[HIPS] == pytest.approx(far[HIPS])


@pytest.mark.parametrize("kind", ["crit", "ninja"])
def test_only_a_handed_move_is_not_mirrored_when_it_faces_left(kind):
    script = Script("0:skill", "", 4.0, (kind, "cube"))
    facing_right, facing_left = pose_on_release(script), pose_on_release(script.swapped())
    assert np.allclose(facing_right, facing_left) == (kind == "crit")


def test_a_ring_faces_along_its_axis():
    scene = DuelView(pro_duel(), FIGHT).scene(1.5, 1)
    draw_shape(scene, Ring(1, "#ffffff", (0, 1, 0), axis=(0, 0, 3)), np.zeros(3))
    start, onward = scene.rings[-1][4:7], scene.rings[-1][8:11]
    assert np.cross(start, onward) == pytest.approx((0, 0, 1))
    with pytest.raises(ValueError, match="`axis` must be a direction"):
        Ring(1, "#ffffff", axis=(0, 0, 0))
