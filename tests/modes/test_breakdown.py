import pytest

from game.components import Health
from game.modes.breakdown import Breakdown
from tests.support.pro import Script, pro_duel


@pytest.mark.parametrize(
    ("keys", "own_class", "family"),
    [
        ("0:throw", "tank", "throw"),
        *(
            ("0:skill", name, "skill")
            for name in ("speed", "spinner", "archer", "bomber", "poison", "summoner")
        ),
    ],
)
def test_a_move_counts_once_with_the_damage_of_all_its_parts(keys, own_class, family):
    duel, breakdown = pro_duel(classes=(own_class, "lancer")), Breakdown()
    for pair in Script(keys, ticks=300).pairs():
        duel.step(*pair)
        breakdown.watch(duel)
    tally, health = breakdown.tallies[0], duel.world.get(duel.fighters[1], Health)
    assert tally.thrown == tally.landed == {family: 1}
    assert tally.damage == {family: pytest.approx(health.max_hp - health.hp, abs=0.1)}
