from game.app.scenes import perform
from game.ui.gauges import FrameReport
from tests.support.screens import choose, shown


def test_f3_shows_frame_time_draw_calls_and_every_system(shell):
    shell.gauges.note(FrameReport(0.02, 0.0125, 17, "low", 0.5))
    words = shown(perform(shell, "enter f3:60"))
    assert {"20.0 ms · 50 fps", "12.5 ms", "17", "Baja · 50%"} <= set(words)
    for system in ("Input", "Movement", "Separation", "Attack", "Combo", "VFX", "Timer", "HUD"):
        assert float(words[words.index(system) + 1].removesuffix(" µs")) > 0


def test_systems_are_timed_only_while_it_shows_and_the_fight_is_the_same(shell):
    world = perform(shell, "enter f3 d+j:58 f3").stage.world
    assert world.timings is None
    assert "Input" not in shown(shell)
    timed = world.checksum()
    assert perform(shell, "r :1 d+j:58 :1").stage.world.checksum() == timed


def test_the_quality_is_chosen_in_the_options_and_kept(shell, home):
    choose(perform(shell, "escape"), "Opciones", "Calidad")
    assert shell.settings.quality == "low"
    assert 'quality = "low"' in (home / "settings.toml").read_text()
