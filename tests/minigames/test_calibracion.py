import pytest

from game.components.minigames.calibracion import DialStuck, Lock, Magnetometer, Reference
from game.components.story_intent import STILL, StoryIntent, tap
from game.modes.minigames.calibracion import Calibracion
from game.systems.minigames.lab import begin_stage

TARGET = {"frequency": 10, "amplitude": 8, "phase": 0}


def console(stage=1, **off_by):
    game = Calibracion()
    begin_stage(game.world, game.exercise, stage)
    game.world.single(Reference).wave = dict(TARGET)
    game.world.single(Magnetometer).wave = {
        name: notch + off_by.get(name, 0) for name, notch in TARGET.items()
    }
    return game


def play(game, *buttons, then=0, intent=STILL):
    for button in buttons:
        game.step(tap(button))
    for _ in range(then):
        game.step(intent)
    return game


@pytest.mark.parametrize(("downs", "dial"), [(0, "frequency"), (1, "amplitude"), (2, "phase")])
def test_each_of_the_three_must_match(downs, dial):
    game = play(console(**{dial: 3}), then=120)
    assert not game.progress.cleared
    assert play(game, *["down"] * downs, "left", "left", then=60).progress.cleared


def test_phase_goes_round_and_is_matched_across_the_join():
    game = play(console(phase=2), "up", "left", "left", "left", then=60)
    assert game.world.single(Magnetometer).wave["phase"] == 23
    assert game.progress.cleared


def test_the_other_dials_stop_at_their_ends():
    game = play(console(frequency=-10), "left")
    assert game.world.events_of(DialStuck)
    assert game.world.single(Magnetometer).wave["frequency"] == 0


def test_a_tap_turns_one_notch_and_a_held_key_sweeps_past_without_locking():
    game, holding = console(frequency=-10), StoryIntent(held=("right",))
    wave = game.world.single(Magnetometer).wave
    play(game, "right", then=10, intent=holding)
    assert wave["frequency"] == 1
    play(game, then=130, intent=holding)
    assert (wave["frequency"], game.progress.cleared, game.world.single(Lock).ticks) == (20, False, 0)


def test_the_last_signal_drifts_and_must_be_followed():
    assert not play(console(stage=3), then=400).outcome
    game = console(stage=3)
    way = "right" if game.world.single(Reference).drift > 0 else "left"
    play(game, "up", then=70)
    play(game, way, then=70)
    assert play(game, way, then=70).outcome.result == "won"


def test_no_signal_starts_matched():
    assert not any(play(Calibracion(seed), then=1).world.single(Lock).is_matching for seed in range(100))
