"""Each mechanic and each Skill: played by today's figures, from either side, and from its recording."""

import pytest

from game.roster import roster
from game.storage.replay_file import verify
from tests.support.pro import FIGHTS, RECORDED, Trace

pytest.register_assert_rewrite("tests.pro.mechanics", "tests.pro.skills")
import tests.pro.mechanics  # noqa: E402
import tests.pro.skills  # noqa: E402, F401


@pytest.mark.parametrize("name", FIGHTS)
def test_the_script_shows_what_it_is_named_for(name):
    script, check = FIGHTS[name]
    check(script.play())


@pytest.mark.parametrize("name", FIGHTS)
def test_its_recording_verifies_and_shows_the_same(name):
    recording, _ = verify(RECORDED / f"{name}.replay")
    FIGHTS[name][1](Trace(recording.new_duel(), recording.each_tick()))


@pytest.mark.parametrize("name", FIGHTS)
def test_neither_side_has_an_edge(name):
    script = FIGHTS[name][0]
    for first, second in zip(script.play(), script.swapped().play(), strict=True):
        assert first.hp == second.hp[::-1]
        assert first.places == pytest.approx([-place for place in second.places[::-1]], abs=1e-6)


def test_every_class_has_a_fight():
    assert set(roster().classes) <= {name.partition("-")[0] for name in FIGHTS}
