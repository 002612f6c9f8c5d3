"""Each system by itself, in a world with only the components that it needs."""

import math

import pytest

from game import components as c
from game import systems as s
from game.content.effects import effects
from game.content.figures import classic_figures
from game.content.texts import Texts
from game.testing import run, two_fighters, world_with

FIGURES = classic_figures()


def controlled():
    return world_with(s.InputSystem(FIGURES), [c.Controller(), c.Walk(4.2), c.AttackState(), c.Stun()])


def test_input_steers_and_starts_an_attack():
    world, one = controlled()
    world.get(one, c.Controller).intent = c.Intent((0.0, -1.0), "attack2")
    world.step()
    assert world.get(one, c.Walk) == c.Walk(4.2, 0.0, -1.0)
    assert world.get(one, c.AttackState) == c.AttackState("attack2", 0, 27, {"attack2": 32})
    assert world.events == [c.AttackStarted(one, "attack2")]


def test_input_holds_a_press_while_stunned():
    world, one = controlled()
    world.get(one, c.Stun).ticks_left = 1
    world.get(one, c.Controller).intent = c.Intent(attack="skill")
    world.step()
    assert world.get(one, c.AttackState).move is None
    world.get(one, c.Stun).ticks_left = 0
    world.step()
    assert world.get(one, c.AttackState).move == "skill"


@pytest.mark.parametrize(("move", "stun", "step"), [(None, 0, 0.042), ("attack1", 0, 0.0147), (None, 5, 0)])
def test_movement_walks_at_the_speed_allowed(move, stun, step):
    parts = [c.Transform(), c.Walk(4.2, 1.0, 0.0), c.AttackState(move), c.Stun(stun)]
    world, one = world_with(s.MovementSystem(FIGURES), parts)
    world.step()
    assert world.get(one, c.Transform).x == pytest.approx(step)


def test_movement_spends_a_knockback():
    world, one = world_with(s.MovementSystem(FIGURES), [c.Transform(), c.Knockback(0.0, 0.1, ticks_left=2)])
    run(world, 5)
    assert world.get(one, c.Transform).z == pytest.approx(0.2)


@pytest.mark.parametrize(
    ("before", "after"), [((0.0, 0.3), (-0.5, 0.8)), ((5.5, 9.0), (4.7, 6.0)), ((-2.0, 2.0), (-2.0, 2.0))]
)
def test_separation_moves_both_no_more_than_it_must(before, after):
    world, one, two = two_fighters(s.SeparationSystem(FIGURES), *([c.Transform(x)] for x in before))
    world.step()
    assert (world.get(one, c.Transform).x, world.get(two, c.Transform).x) == pytest.approx(after)


@pytest.mark.parametrize(
    ("move", "age", "facing"), [(None, 0, (0, 1)), ("skill", 0, (0, 1)), ("skill", 1, (1, 0))]
)
def test_facing_follows_the_rival_except_during_an_attack(move, age, facing):
    world, one, _ = two_fighters(
        s.FacingSystem(), [c.Transform(), c.AttackState(move, age)], [c.Transform(z=3)]
    )
    world.step()
    body = world.get(one, c.Transform)
    assert (body.facing_x, body.facing_z) == facing


def test_attack_tells_one_contact_and_hurts_nobody():
    attacker = [c.Transform(), c.AttackState("attack1", age=6), c.Hitbox()]
    world, one, two = two_fighters(s.AttackSystem(FIGURES), attacker, [c.Transform(x=1.4)])
    assert run(world, 1) == [c.AttackReleased(one, "attack1"), c.Contact(one, two, "attack1")]
    world.get(one, c.AttackState).age = 7
    assert run(world, 1) == []


def test_combo_prices_a_contact_and_drops_the_victims_count():
    world, one, two = two_fighters(s.ComboSystem(FIGURES), [c.ComboCounter(2, "attack1", window_left=50)])
    world.step(c.Contact(one, two, "attack3"))
    assert world.events_of(c.Hit) == [c.Hit(one, two, "attack3", combo=3, damage=23.04)]
    assert world.get(two, c.ComboCounter).count == 0


def test_damage_hurts_cancels_stuns_and_pushes():
    victim = [c.Transform(z=2), c.Health(10, 100), c.AttackState("skill", 3), c.Stun(), c.Knockback()]
    world, one, two = two_fighters(s.DamageSystem(FIGURES), [c.Transform()], victim)
    world.step(c.Hit(one, two, "attack2", 1, 12.0))
    push = world.get(two, c.Knockback)
    assert world.get(two, c.Health).hp == 0
    assert world.get(two, c.AttackState).move is None
    assert world.get(two, c.Stun).ticks_left == 22
    assert (push.x, push.z * push.ticks_left) == pytest.approx((0, 0.38))
    assert world.events_of(c.Knockout) == [c.Knockout(two)]


def glowing():
    first, second = ([c.Transform(x), c.Aura(), c.AttackState(), c.ComboCounter()] for x in (0.0, 1.5))
    return two_fighters(s.VFXSystem(effects()), first, second)


def burst_of(move, combo):
    world, one, two = glowing()
    world.step(c.Hit(one, two, move, combo, 1.0))
    return world.single(c.Burst)


def test_vfx_bursts_grow_from_the_third_hit_and_with_the_skill():
    plain, second, third = (burst_of("attack1", combo) for combo in (1, 2, 3))
    skill = burst_of("skill", 1)
    assert plain == second
    assert (plain.sparks, third.sparks) == (0, 8)
    assert plain.size < third.size < skill.size
    assert 2 <= plain.rings <= third.rings < skill.rings
    assert 0.75 < plain.at[0] < 1.5  # on the victim's near side


@pytest.mark.parametrize(
    ("move", "hue"), [("attack1", 52), ("attack2", 200), ("attack3", 330), ("skill", 262)]
)
def test_vfx_bursts_are_yellow_light_blue_pink_and_violet(move, hue):
    import colorsys

    channels = [value / 255 for value in bytes.fromhex(burst_of(move, 1).colour[1:])]
    assert math.isclose(colorsys.rgb_to_hsv(*channels)[0] * 360, hue, abs_tol=15)


def test_vfx_bursts_end():
    world, one, two = glowing()
    world.step(c.Hit(one, two, "skill", 1, 1.0), c.AttackReleased(one, "skill"))
    assert len(world.query(c.Burst)) == 2
    run(world, 100)
    assert world.query(c.Burst) == []
    assert world.get(two, c.Aura).glow == 0


def test_vfx_auras_brighten_with_attacks_impacts_and_each_step_of_a_combo():
    def glow(move=None, combo=0, struck=False):
        world, one, two = glowing()
        world.get(one, c.AttackState).move = move
        world.get(one, c.ComboCounter).count = combo
        world.step(*[c.Hit(two, one, "attack1", 1, 8.0)] * struck)
        return world.get(one, c.Aura).glow

    assert glow() < glow("attack1") < glow("skill")
    assert glow() < glow(combo=1) < glow(combo=2) < glow(combo=3)
    assert glow() < glow(struck=True)


def test_timer_counts_everything_down():
    attack = c.AttackState("attack1", 17, 18, {"attack1": 1, "skill": 9})
    world, one = world_with(s.TimerSystem(), [attack, c.Stun(3, 1, 50)])
    world.step()
    assert world.single(c.Match).ticks_left == 5999
    assert world.get(one, c.AttackState) == c.AttackState(cooldowns={"skill": 8})
    assert world.get(one, c.Stun) == c.Stun(2, 1, 49)


@pytest.mark.parametrize(
    ("hp", "ticks_left", "result"),
    [
        ((5, 0.01), 1, None),
        ((5, 0), 9, "p1"),
        ((0, 5), 9, "p2"),
        ((0, 0), 9, "draw"),
        ((5, 5.01), 0, "p2"),
        ((5, 5), 0, "draw"),
    ],
)
def test_referee_decides(hp, ticks_left, result):
    world, _, _ = two_fighters(
        s.RefereeSystem(), *([c.Health(points, 100)] for points in hp), ticks_left=ticks_left
    )
    world.step()
    assert world.single(c.Match).result == result
    assert world.events == ([c.MatchEnded(result)] if result else [])


def hud(hp=100.0, combo=0, cooling=0, ticks_left=6000):
    attack = c.AttackState(cooldowns={"skill": cooling} if cooling else {})
    parts = [c.Meter(), c.Health(hp, 100.0), c.ComboCounter(combo), attack]
    world, one, _ = two_fighters(s.HUDSystem(FIGURES, Texts("es")), parts, ticks_left=ticks_left)
    world.spawn(c.Hud())
    world.step()
    return world, world.get(one, c.Meter)


@pytest.mark.parametrize(("left", "clock"), [(6000, "60"), (5901, "60"), (5900, "59"), (1, "01"), (0, "00")])
def test_hud_clock_rounds_up(left, clock):
    assert hud(ticks_left=left)[0].single(c.Hud).clock == clock


@pytest.mark.parametrize(
    ("combo", "cooling", "status"),
    [
        (0, 0, ""),
        (1, 0, ""),
        (2, 0, "2 HIT"),
        (3, 99, "3 HIT"),
        (1, 320, "SK 3.2s"),
        (0, 311, "SK 3.2s"),
        (0, 1, "SK 0.1s"),
    ],
)
def test_hud_status(combo, cooling, status):
    assert hud(combo=combo, cooling=cooling)[1].status == status


def test_hud_number_rounds_up_and_the_bar_eases():
    world, meter = hud(hp=40.01)
    assert meter.hp == "41"
    assert 0.5 < meter.bar < 1
    run(world, 200)
    assert (meter.bar, meter.trail) == pytest.approx((0.4001, 0.4001))
