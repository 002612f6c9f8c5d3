"""A drawn-out frame costs no notes, grip or oxygen."""

import pytest

from game.app.scenes import perform
from game.app.session import Session
from game.components.minigames.arrows import Arrow, Tally
from game.components.minigames.buceo import Vitals
from game.ui.inputs import KeyEvent
from game.ui.minigames.menu import stage_alone

STALL = 5.0  # seconds


def playing(shell, name):
    shell.show(stage_alone(name, shell))
    return perform(shell, "e ?playing").stage.world


def first_arrow_in(ticks, shell, name):
    world = playing(shell, name)
    arrow = world.query(Arrow)[0][1]
    while arrow.due - world.tick > ticks:
        shell.tick()
    return arrow.way, world.single(Tally)


@pytest.mark.parametrize("name", ["areito", "rapel"])
@pytest.mark.parametrize(("gap", "mistakes"), [(STALL, 0), (0.06, 1)])
def test_no_arrow_passes_in_a_stall_and_a_press_made_blind_is_free(shell, name, gap, mistakes):
    way, tally = first_arrow_in(35, shell, name)
    Session(shell, 0.0).advance(gap, [KeyEvent(0.01, way, True)])
    assert (tally.missed + tally.strays, tally.perfect + tally.good) == (mistakes, 0)


@pytest.mark.parametrize("name", ["areito", "rapel"])
def test_a_press_on_the_beat_still_counts_in_a_stall(shell, name):
    way, tally = first_arrow_in(0, shell, name)
    Session(shell, 0.0).advance(STALL, [KeyEvent(0.01, way, True)])
    assert tally.perfect == 1


def test_a_stall_uses_no_oxygen_to_speak_of(shell):
    vitals = playing(shell, "buceo").single(Vitals)
    Session(shell, 0.0).advance(STALL)
    assert 119.9 < vitals.oxygen / 60 < 120
