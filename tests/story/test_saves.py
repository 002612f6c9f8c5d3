"""The three slots, and what happens when a file or a disk goes wrong."""

import json
import shutil
import subprocess
import sys

import pytest

from game.app.scenes import perform, title_card
from game.app.story_scenes import story_at
from game.components.story.attention import Talk
from game.components.story.progress import Progress
from game.modes.adventure import Adventure, Bookmark
from game.storage.notices import Notices
from game.storage.saves import Saves, read_save
from game.ui.story.stage import StoryStage
from tests.support.commands import command
from tests.support.desktop import ROOT
from tests.support.screens import choose, shown

SAMPLE = ROOT / "tests/samples/home-1/saves/1.json"


def mark(reputation):
    return Bookmark(Progress(80.0, "boy", reputation), "isla")


@pytest.fixture
def saves(home):
    """Slot 1 was saved at reputation 1, then at 2."""
    saves = Saves(home / "saves", Notices())
    for reputation in (1, 2):
        assert saves.write(1, mark(reputation), "es")
    return saves


def reputation_in(slot):
    return slot.state, slot.save and slot.save.bookmark.progress.reputation


def adventure_menu(home):
    return perform(title_card(home), "escape >main.adventure")


def test_a_save_of_format_1_opens_whole():
    save = read_save(SAMPLE)
    story, written = Adventure(bookmark=save.bookmark), json.loads(SAMPLE.read_text())["bookmark"]
    assert len(written["progress"]["levels_done"]) == 13
    assert {name: getattr(story.progress, name) for name in written["progress"]} == written["progress"]


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[: len(text) // 2],
        lambda text: "",
        lambda text: "[]",
        lambda text: text.replace('"isla"', '"../../duel"'),
        lambda text: text.replace('"items": []', '"items": ["excalibur"]'),
        lambda text: text.replace('"hp": 80.0', '"hp": NaN'),
        lambda text: text.replace('"met"', '"friends"'),
    ],
)
def test_a_damaged_save_is_named_and_set_aside_and_the_one_before_is_offered(saves, home, capsys, damage):
    latest = home / "saves/1.json"
    latest.write_text(damaged := damage(latest.read_text()))
    shell = perform(adventure_menu(home), ":30")
    assert str(latest) in capsys.readouterr().err
    assert (home / "saves/1.json.kept-1").read_text() == damaged
    assert any("1.json.kept-1" in line for line in shown(shell))
    assert "Esta es la anterior" in shell.top.rows()[0].hint
    assert choose(shell, "Continuar").stage.story.progress.reputation == 1


def test_a_newer_save_is_left_untouched(saves, home, capsys):
    latest = home / "saves/1.json"
    latest.write_text(newer := latest.read_text().replace('"version": 1', '"version": 2'))
    shell = choose(adventure_menu(home), "Nueva partida", "Ranura 1")
    assert not isinstance(shell.stage, StoryStage)
    assert not saves.write(1, mark(3), "es")
    assert latest.read_text() == newer
    assert "newer Arena Doble" in capsys.readouterr().err


def test_a_failed_write_is_shown_and_the_old_save_stays_whole(saves, home, monkeypatch):
    shell = perform(choose(adventure_menu(home), "Continuar"), ":20")

    def full_disk(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", full_disk)
    shell.open_main_menu()
    assert any("No se pudo guardar" in line for line in shown(perform(shell, ":30")))
    assert reputation_in(saves.look(1)) == ("saved", 2)


@pytest.mark.parametrize("call", ["fsync:1", "replace:1", "fsync:2", "replace:2"])
def test_a_process_killed_in_the_middle_of_a_save_loses_only_that_save(saves, home, call):
    name, count = call.split(":")
    program = f"""
import itertools, os, pathlib
from tests.story.test_saves import *
calls, real = itertools.count(1), os.{name}
os.{name} = lambda *given: os._exit(9) if next(calls) == {count} else real(*given)
Saves(pathlib.Path({str(home / "saves")!r}), Notices()).write(1, mark(3), "es")
"""
    assert subprocess.run([sys.executable, "-c", program], cwd=ROOT).returncode == 9
    assert reputation_in(saves.look(1)) == ("saved", 2)


def test_a_new_game_never_takes_a_slot_without_asking(saves, home):
    shell = choose(adventure_menu(home), "Nueva partida")
    assert shell.top.rows()[shell.top.selected].label == "Ranura 2"  # the first that is free
    perform(choose(shell, "Ranura 1"), "enter")
    assert not isinstance(shell.stage, StoryStage)
    choose(shell, "Ranura 1", "Sí, empezar de nuevo").open_main_menu()
    assert (saves.look(1).save.bookmark.place, read_save(home / "saves/1.before.json").bookmark) == (
        "intro",
        mark(2),
    )


def test_continuar_takes_the_latest_slot_with_its_hero_and_language(saves, home):
    saves.write(3, mark(9), "fr")
    shell = choose(adventure_menu(home), "Continuar")
    assert (shell.stage.story.progress, shell.settings.language) == (mark(9).progress, "fr")


def test_returning_to_the_island_saves(home):
    saves = Saves(home / "saves", Notices())
    saves.write(2, Bookmark(Progress(100.0), "pomier"), "es")
    shell = choose(adventure_menu(home), "Continuar")
    perform(shell, "e:3 " * 60 + ":30")
    perform(choose(perform(shell, "escape"), "Volver al mapa"), ":5")
    assert saves.look(2).save.bookmark.place == shell.stage.story.place_name == "isla"


def test_the_menu_shows_the_endings_seen_and_a_new_game_keeps_them(home):
    shutil.copytree(SAMPLE.parent, home / "saves")
    shell = adventure_menu(home)
    assert (
        next(row for row in shell.top.rows() if row.label == "Finales vistos").hint
        == "Completo · ? · ? · ? · ?"
    )
    assert choose(
        shell, "Nueva partida", "Ranura 1", "Sí, empezar de nuevo"
    ).stage.story.progress.endings_seen == ["completo"]


@pytest.mark.graphics
def test_the_doctor_names_a_damaged_save_and_leaves_it(saves, home):
    (home / "saves/1.json").write_text("{")
    assert f"{home / 'saves/1.json'}: is damaged" in command("doctor").stdout
    assert (home / "saves/1.json").read_text() == "{"


def test_a_mini_game_won_in_the_story_is_kept_though_the_window_is_closed_on_its_card(shell):
    kept, story = [], story_at("isabela")
    script, number = next(
        (name, number)
        for name, steps in story.place.scripts.items()
        for number, step in enumerate(steps)
        if "minigame espadas/force" in step.do
    )
    story.world.attach(story.hero, Talk(script, step=number))
    shell.show(StoryStage(shell, story, lambda now: kept.append(now.bookmark())))
    perform(shell, "e?playing skilled:end").stage.close()
    assert kept[-1].progress.settled == {"diego": "force"}
