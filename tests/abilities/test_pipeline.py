import re

import pytest

from game.abilities import Ability
from game.abilities.upkeep import LevelSystem
from game.components import Health
from game.components.gladiator import Gladiator, LevelGained
from game.content.gladiators import shared_figures
from game.engine.world import World
from game.roster import roster
from tests.support.desktop import ROOT
from tests.support.gladiators import Pit


def test_the_stages_run_in_order(monkeypatch):
    pit, seen = Pit("crit", speed=0), []
    for ability in pit.world.systems:
        for stage, answer in (
            ("outgoing", None),
            ("avoid", False),
            ("reduce", 0.5),
            ("dealt", None),
            ("hurt", None),
        ):

            def hook(me, state, blow, stage=stage, answer=answer):
                seen.append((stage, blow.amount, pit.health.hp))
                return answer

            if isinstance(ability, Ability):
                monkeypatch.setattr(ability, stage, hook)
    pit.takes(10)
    assert seen == [
        ("outgoing", 10, 80),
        ("avoid", 10, 80),
        ("reduce", 10, 80),
        ("dealt", 5, 75),
        ("hurt", 5, 75),
    ]


@pytest.mark.parametrize(
    ("xp", "level", "spare"),
    [(99.9, 1, 99.9), (100, 2, 0), (364 + 172.7, 4, 172.7), (536.8, 5, 0), (1e9, 30, None)],
)
def test_levels(xp, level, spare):
    world = World([LevelSystem(shared_figures().levels)])
    gladiator, health = Gladiator("any", 0, 1.0, xp=xp), Health(25.0, 100.0)
    world.spawn(gladiator, health)
    world.step()
    assert (gladiator.level, len(world.events_of(LevelGained))) == (level, level - 1)
    assert (health.max_hp, health.hp / health.max_hp) == pytest.approx((100 * 1.2 ** (level - 1), 0.25))
    assert spare is None or gladiator.xp == pytest.approx(spare, abs=1e-6)


def test_no_shared_code_names_a_class():
    names = "|".join(set(roster().classes) - {"speed"})  # which is also a figure's name
    quoted = re.compile(rf"""["']({names})["']|game\.fighters\.({names})""")
    meshes = {
        "body.py",
        "meshes.py",
        "figurines.py",
        "sands.py",
        "pickups.py",
        "volcano.py",
        "duel_minions.py",
    }  # "pyramid" is also a mesh
    guilty = [
        path.name
        for path in (ROOT / "game").rglob("*.py")
        for found in quoted.finditer(path.read_text(encoding="utf-8"))
        if not {"fighters", "story", "minigames", "looks", "arcade"}
        & {*path.parts[-3:]}  # some have an icon "star"
        and not (path.parent.name == "skills" and path.stem == (found[1] or found[2]))  # a class's own looks
        and not (found[1] == "pyramid" and (path.name in meshes or path.parent.name == "skills"))
    ]
    assert guilty == []
