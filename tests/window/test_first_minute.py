"""From the title card to a fight against the CPU, a change of class and a rematch, with real keys."""

import pytest

pytestmark = pytest.mark.window

# The CPU and the keys are the game's own. Only the clock is short, so that the test need not wait for it.
SHORT_CLOCK = """
import runpy

from game.components import Match
from game.ui.stages.duel import DuelStage

usual = DuelStage.restart


def restart(stage):
    usual(stage)
    stage.world.single(Match).ticks_left = 120


DuelStage.restart = restart
runpy.run_module("game", run_name="__main__")
"""


def test_a_lone_player_fights_the_cpu_changes_class_and_has_a_rematch(desktop, tmp_path):
    def wait_for_the_result():
        return desktop.wait(lambda seen: seen.rows, "the result card")

    (tmp_path / "short.py").write_text(SHORT_CLOCK)
    desktop.launch(program=tmp_path / "short.py")
    desktop.keys("c")
    desktop.wait(lambda seen: "P2 · CPU fácil ▲" in seen.texts, "the CPU")
    desktop.wait(lambda seen: seen.duel["fighters"][1]["x"] != 2.4, "the CPU to move")
    wait_for_the_result()

    desktop.choose("front.change_class")
    desktop.wait_for_screen("RosterStage")
    x, y = map(round, desktop.wait_for_a_frame().texts["Púas"])
    red, green, _ = desktop.picture()[y - 70 : y - 20, x - 30 : x + 30].mean(axis=(0, 1))
    assert green > red + 10  # the portrait of Spike, who is green
    desktop.keys("a a j d j")  # round the edge to Cube, and one step from Speed to Spinner
    names = {"■ P1 Cubo", "P2 Giro · CPU fácil ▲"}
    desktop.wait(lambda seen: names <= set(seen.texts), "the new classes")
    wait_for_the_result()

    desktop.choose("front.rematch")
    desktop.wait(lambda seen: seen.sounds["fight"] == 3 and names <= set(seen.texts), "the third fight")
    assert desktop.stop() == 0
