"""Scenes find rows by their labels and wait for what they need, so they outlast changes to the menus."""

import pytest

from game.app import scene_script
from game.app.scene_script import ScriptError
from game.app.scenes import SCENES, perform
from game.ui.menu import Menu
from game.ui.stages import gallery
from game.ui.widgets import button
from tests.support.screens import every_screen, kinds_of

CHOOSING = [name for name, script in SCENES.items() if "escape" in script and "?playing" not in script]


def rearrange_the_menus(monkeypatch):
    """Rows, options and classes go the other way round, and new rows come first and in the middle."""

    def rearranged(usual):
        def rows(menu):
            old = [
                row._replace(adjust=lambda step, row=row: row.adjust(-step)) if row.adjust else row
                for row in reversed(usual(menu))
            ]
            new = button("A new row", lambda: pytest.fail("the new row was chosen"))
            return [new, new, *old[:2], new, *old[2:]]

        return rows

    for kind in every_screen() | kinds_of(Menu):
        if issubclass(kind, Menu) and "rows" in vars(kind):
            monkeypatch.setattr(kind, "rows", rearranged(kind.rows))
    classes = [line[::-1] for line in reversed(gallery.roster_rows())]
    monkeypatch.setattr(gallery, "roster_rows", lambda: classes)


def moment_of(shell, script):
    top, world = shell.top, shell.stage.world
    has_selected = isinstance(top, Menu) and script.split()[-1].startswith("@")
    return {
        "screens": [type(screen) for screen in (shell.stage, *shell.cards)],
        "row": has_selected and top.rows()[top.selected][:2],
        "class": "@" in script and getattr(top, "current", None),
        "picks": getattr(top, "picks", None),
        "settings": shell.settings,
        "world": world and world.checksum(),
        "ticks": shell.ticks,
    }


@pytest.mark.parametrize("scene", CHOOSING)
@pytest.mark.long
def test_a_scene_is_the_same_with_the_menus_rearranged(staged, shell, monkeypatch, scene):
    usual = moment_of(staged(scene), SCENES[scene])
    rearrange_the_menus(monkeypatch)
    assert moment_of(perform(shell, SCENES[scene]), SCENES[scene]) == usual


def test_a_row_is_selected_and_set_without_being_accepted_or_taking_a_tick(shell):
    ticks = perform(shell, "escape >menu.options").ticks
    perform(shell, "@options.music=20% @options.effects=100% @options.language=English @options.controls")
    settings, menu = shell.settings, shell.top
    assert (settings.music, settings.effects, settings.language) == (20, 100, "en")
    assert (menu.rows()[menu.selected].label, shell.ticks) == ("Controls", ticks)


def test_a_wait_ends_on_the_tick_when_its_condition_holds(shell):
    stage = perform(shell, "escape >main.minigames >minigame.cables e ?playing").stage
    assert (stage.phase, stage.phase_age) == ("playing", 0)


@pytest.mark.parametrize(
    ("script", "words"),
    [
        (">main.duel", "'>main.duel', on DuelStage: it has no rows"),
        ("escape >setup.fight", "on MainMenu: 0 rows show '¡A pelear!', among .*'Duelo'"),
        ("escape >main.arcade >arcade.rivals >arcade.locked", "9 rows show 'Bloqueado'"),
        ("escape >main.duel @setup.rules=who.hard", "offers only .*'Versus'"),
        ("escape >main.coliseum >roster.title @dragon", "no class 'dragon'"),
        ("?lunch", "no such condition: use one of .*playing"),
        ("?line", "did not happen in 50 ticks"),
        ("skilled:5", "only mini-games"),
        ("rival=garza", "in the arcade"),
        ("near=lemba", "needs the story"),
    ],
)
def test_a_step_that_cannot_be_taken_is_named_with_the_cause(shell, monkeypatch, script, words):
    monkeypatch.setattr(scene_script, "LONGEST_WAIT", 50)
    with pytest.raises(ScriptError, match=words):
        perform(shell, script)


def test_a_percentage_is_found_in_any_language(shell):
    shell.texts.language = "fr"
    perform(shell, "escape >menu.options @options.music=20%")
    assert shell.settings.music == 20
