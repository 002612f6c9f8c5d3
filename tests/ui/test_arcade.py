"""The arcade, through a player's inputs. Most fights are cut short by the scene step `fells=`."""

import json
import shutil

import pytest

from game.app.scenes import perform, title_card
from game.components import AttackStarted
from game.content.arcade import arcade
from game.content.controls import Slot
from game.content.texts import LANGUAGES
from game.modding.mod import Mod
from game.modding.registry import install
from game.players.bots import new_bot
from game.storage.arcade_results import Best, Results, Win
from game.ui.inputs import KeyEvent, PointerEvent, StickEvent
from game.ui.stages.arcade import ArcadeStage
from tests.support.desktop import ROOT
from tests.support.screens import shown, tap
from tests.ui.test_layout import check

BUTTONS = {"attack1": "pad_x", "attack2": "pad_y", "attack3": "pad_b", "skill": "pad_a"}
MENU, WIN, LOSE = "escape >main.arcade", "enter fells=2 :180", "enter fells=1 :180"
CLIMB = f"{MENU} >arcade.climb"


def screen(shell):
    return type(shell.top).__name__


def words(shell):
    return " ".join(shown(shell))


def test_a_fight_won_on_a_pad_is_tallied_and_on_disk_before_its_card_is_left(shell, home):
    shell.change(dead_zone=5)
    duel = perform(shell, f"{CLIMB} enter :120").stage.duel
    coach = new_bot("hard", duel, 0)
    while shell.stage.is_playing:
        intent = coach.next_intent()
        shell.handle(StickEvent(0, 0, *intent.move))
        for down in (True, False) * bool(intent.attack):
            shell.handle(KeyEvent(0, BUTTONS[intent.attack], down, 0))
        shell.tick()
    kept, score = title_card(home).store.results, shell.stage.run.score
    assert (list(kept.wins), kept.scores) == (["chispa"], {"classic/plain/normal": Best(score, 1)})
    assert {"Venciste a Chispa", "Vida restante", "×2", str(score)} <= set(shown(perform(shell, ":400")))
    assert "Me quedé sin gasolina" in words(shell)


def test_the_whole_ladder_leads_to_the_ending_and_every_rivals_cards_fit(shell, home):
    def check_in_every_language():
        for language in reversed(LANGUAGES):
            shell.texts.language = language
            check(shell, (720, 720))

    perform(shell, f"{MENU} @arcade.difficulty=arcade.easy >arcade.climb")
    for rival in arcade().ladder:
        assert shell.texts(f"rival.{rival.id}_title") in shown(shell)
        check_in_every_language()
        perform(shell, WIN)
        check_in_every_language()
        score = shell.stage.run.score
        perform(shell, "enter")
    assert "Huracán recoge sus nubes" in words(shell)
    assert f"{score} puntos  ·  ¡Nuevo récord!" in shown(perform(shell, "enter enter enter enter"))
    assert screen(perform(shell, ":60 enter")) == "MainMenu"

    again = perform(title_card(home), MENU)
    assert f"Récord {score} · 9/9" in shown(again)
    assert "Récord" not in words(perform(again, "@arcade.difficulty=arcade.normal"))
    assert "Bloqueado" not in shown(perform(again, ">arcade.rivals"))
    assert again.store.results.wins == {}  # the quickest wins are those on Normal


@pytest.mark.parametrize("ending", ["defeat", "draw"])
def test_a_defeat_or_a_draw_hints_at_the_habit_and_costs_a_continue_until_the_game_is_over(shell, ending):
    perform(shell, f"{MENU} @arcade.difficulty=arcade.legend >arcade.climb")
    fight = LOSE if ending == "defeat" else "enter fells=1 fells=2 :180"
    assert "tres golpes cortos" in words(perform(shell, fight))
    assert ("Son cien pesos" if ending == "defeat" else "un empate cuenta") in words(shell)
    assert "Te queda 1 continuación" in words(perform(shell, "r"))
    assert "tres golpes cortos" in words(perform(shell, ">arcade.try_again"))
    assert screen(perform(shell, f"{fight} enter")) == "GameOverMenu"
    assert screen(perform(shell, "escape r escape escape >arcade.next")) == "GameOverMenu"
    assert shell.store.results == Results()
    assert perform(shell, ">arcade.again").stage.run.continues == 1


def test_a_restart_asks_and_costs_a_continue_and_cannot_undo_a_win(shell):
    run = perform(shell, f"{MENU} @arcade.difficulty=arcade.legend >arcade.climb enter :150 r").stage.run
    assert "Gasta una continuación" in words(shell)
    assert (perform(shell, ">restart.no").stage.duel.tick > 0, run.continues) == (True, 1)
    assert (perform(shell, "escape >menu.restart >restart.yes").stage.duel.tick, run.continues) == (0, 0)
    duel = shell.stage.duel
    assert "No te quedan continuaciones." in shown(perform(shell, "r :20"))
    perform(shell, "escape >menu.restart r >menu.resume fells=2 :180 r escape r")
    assert (shell.stage.duel, run.score) == (duel, 5000)


def test_leaving_ends_the_run_and_opens_practice_against_the_beaten_only(shell):
    perform(
        shell, f"{CLIMB} {WIN} enter escape >menu.main >leave.yes >main.arcade >arcade.rivals >rival.garza"
    )
    assert screen(shell) == "RivalsMenu"
    kept = shell.store.results.scores
    perform(shell, f">rival.chispa {LOSE} enter r r fells=2 :180")
    assert ("Venciste a Chispa" in shown(shell), shell.store.results.scores) == (True, kept)
    run = perform(shell, "enter >main.arcade >arcade.climb").stage.run
    assert (run.rung, run.score, run.continues) == (0, 0, 3)


@pytest.mark.parametrize("rules", ["versus", "pro"])
def test_the_rules_classes_and_difficulty_reach_the_fight_and_name_its_board(shell, rules):
    choices = f"@setup.rules=rules.{rules} @setup.classes=menu.on @arcade.difficulty=arcade.hard"
    stage = perform(shell, f"{MENU} {choices} >arcade.climb >tank rival=yunque enter").stage
    assert (stage.duel.rules, stage.duel.classes, stage.duel.arena) == (rules, ("tank", "cube"), "volcano")
    assert stage.setup.players == ("human", "normal")  # on Normal he is `easy`
    perform(shell, "?round fells=2 :5 ?round fells=2 ?over")
    assert list(shell.store.results.scores) == [f"{rules}/classes/hard"]


def test_a_mods_rules_are_offered(shell):
    mod = Mod("sprint")
    mod.rule_set("sprint", [], tuning={"match": {"lasts": 10}})
    install(mod)
    perform(shell, f"{MENU} @setup.rules=sprint >arcade.climb enter :218 fells=2 :1")
    assert (shell.stage.run.tally["time"], list(shell.store.results.scores)) == (
        1800,
        ["sprint/plain/normal"],
    )


def test_mashing_a_pads_skill_neither_skips_the_card_nor_spends_a_continue(shell):
    run = tap(perform(shell, f"{CLIMB} enter fells=1"), "pad_a " * 20, ticks=20).stage.run
    assert (screen(shell), run.phase, run.continues) == ("ArcadeStage", "lost", 3)
    assert screen(tap(perform(shell, ":50"), "pad_a")) == "ContinueMenu"


def test_a_pad_whose_guard_is_on_a_gets_past_the_introduction(shell):
    shell.change(keys=shell.settings.keys.rebound(Slot("pad", "guard"), "pad_a"))
    assert screen(tap(perform(shell, CLIMB), "pad_a")) == "ArcadeStage"


def test_the_class_of_the_last_run_is_remembered(shell, home):
    perform(shell, f"{MENU} @setup.classes=menu.on >arcade.climb >orb")
    assert perform(title_card(home), CLIMB).stage.current == "orb"


def test_under_the_pro_rules_centella_lets_her_skill_charge_and_fights_meanwhile(shell):
    perform(shell, f"{MENU} @setup.rules=rules.pro @setup.classes=menu.on >arcade.climb >tank")
    duel, moves = perform(shell, "rival=centella enter ?round").stage.duel, []
    for _ in range(1000):
        shell.tick()
        moves += [started.move for started in duel.world.events_of(AttackStarted)]
    assert 1 <= moves.count("skill") <= 2  # it charges in 6 s
    assert set(moves) > {"skill"}


def test_the_mouse_goes_on(shell):
    def click():
        shell.handle(PointerEvent(0.0, 5, 5, "click"))
        return shell

    perform(shell, CLIMB)
    perform(click(), "fells=2 :180")
    assert (screen(click()), shell.stage.run.rung) == ("VersusStage", 1)


def test_a_stage_made_as_in_the_first_release_plays(shell):
    shell.show(ArcadeStage(shell, 5, 0, "tank"))
    assert (shell.stage.names()[1], shell.stage.duel.classes) == ("Eclipse", ("tank", "berserker"))
    assert list(perform(shell, "fells=2 :1").store.results.ladder(True).wins) == ["eclipse"]


def test_results_of_format_1_are_shown_and_outlast_a_new_run(home):
    shutil.copytree(ROOT / "tests/samples/home-1", home, ignore=shutil.ignore_patterns("*.toml"))
    shell = perform(title_card(home), f"{MENU} >arcade.rivals")
    assert {"12.50 s · 65 de vida", "301.25 s"} <= set(shown(shell))
    perform(shell, f"escape >arcade.climb rival=garza {WIN}")
    kept = title_card(home).store.results
    assert (kept.wins["chispa"], kept.ladder_seconds, len(kept.scores)) == (Win(12.5, 64.32), 301.25, 1)
    assert json.loads((home / "arcade.json").read_text())["version"] == 2


def test_the_sample_of_format_2_opens_whole(home):
    shutil.copytree(ROOT / "tests/samples/home-2", home)
    assert title_card(home).store.results == Results(
        {"chispa": Win(12.5, 64.32)},
        301.25,
        Results({"garza": Win(20.75, 31.5)}),
        {"classic/plain/normal": Best(48210, 5), "pro/classes/legend": Best(391405, 9)},
    )


def test_a_replay_shows_the_rival_by_its_name_and_in_its_costume(shell):
    fight = perform(shell, f"{CLIMB} enter :130 d:520").stage
    perform(shell, "escape >menu.main >main.replays")
    assert "Chispa" in words(shell)
    replay = perform(shell, "enter >replay.watch right :5").stage
    assert "Chispa" in words(shell)
    assert replay.appearance().palettes[1].body == arcade().ladder[0].body
    worn = [each.view.models[1]._class_look.parts for each in (fight, replay)]
    assert worn == [arcade().ladder[0].costume] * 2
