import subprocess
import sys

import pytest

from game import components as c
from game import systems as s
from game.content.figures import classic_figures
from game.testing import run, two_fighters, world_with
from tests.support.desktop import ROOT


def test_each_entity_has_just_the_components_given():
    world, walker, post = world_with([], [c.Transform(1.0), c.Walk(2.0)], [c.Transform(3.0)])
    assert world.query(c.Transform) == [(walker, c.Transform(1.0)), (post, c.Transform(3.0))]
    assert world.components_of(post) == (c.Transform(3.0),)


def test_fighters_are_rivals_and_share_nothing():
    given = c.AttackState(cooldowns={"skill": 5})
    world, one, two = two_fighters([], [given])
    assert world.query(c.Fighter) == [(one, c.Fighter(0, rival=two)), (two, c.Fighter(1, rival=one))]
    world.get(one, c.AttackState).cooldowns.clear()
    assert world.get(two, c.AttackState).cooldowns == given.cooldowns == {"skill": 5}


@pytest.mark.parametrize(("order", "ends_on"), [(1, 3), (-1, 4)])
def test_systems_run_in_the_order_given_and_run_keeps_every_event(order, ends_on):
    systems = [s.TimerSystem(), s.RefereeSystem()][::order]
    world, _, _ = two_fighters(systems, [c.Health(9, 9)], [c.Health(1, 9)], ticks_left=3)
    assert run(world, ends_on - 1) == []
    assert run(world, 5) == [c.MatchEnded("p1")]


def test_the_seed_decides_the_worlds_chance():
    first, again, other = (two_fighters([], seed=seed)[0].chance.random() for seed in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((s.TimerSystem,), r"write TimerSystem\(...\)"),
        ((s.MovementSystem(classic_figures()), [c.Transform]), r"write Transform\(...\)"),
        (([], c.Transform()), "a list of components"),
    ],
)
def test_a_slip_is_named(arguments, message):
    with pytest.raises(TypeError, match=message):
        world_with(*arguments)


def test_it_needs_no_window_test_framework_or_extra():
    absent = "import sys; sys.modules.update(dict.fromkeys(['pyglet', 'pytest', 'gymnasium', 'pettingzoo']))"
    script = f"{absent}; import game; game.testing.world_with([])"
    subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=True, timeout=60)


def test_the_guides_test_passes():
    guide = (ROOT / "docs/extending.md").read_text(encoding="utf-8")
    exec(guide.split("## Testing it")[1].split("```python\n")[1].split("```")[0], {})
