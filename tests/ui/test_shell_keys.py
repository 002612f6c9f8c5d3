"""The keys that work on every screen."""

from game.app.scenes import perform
from tests.support.screens import shown


def test_f3_and_f11_work_in_a_menu(shell):
    perform(shell, "escape f3 f11")
    assert (shell.gauges.shown, shell.settings.fullscreen) == (True, True)


def test_the_rebinding_prompt_refuses_them_instead(shell):
    perform(shell, "escape >menu.options >options.controls >controls.p1 >action.skill f11 f3 :5")
    assert (shell.gauges.shown, shell.settings.fullscreen) == (False, False)
    assert {"F11 no se puede usar aquí", "Pulsa una tecla…"} <= set(shown(shell))
