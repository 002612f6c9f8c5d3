import shutil

import pytest

from game.app.scenes import perform, title_card
from game.modes.campaign import matchups as measuring
from game.modes.campaign.run import Run
from game.storage.campaign_file import read_campaign
from game.ui.campaign.run_flow import RunFlow
from game.ui.inputs import PointerEvent
from tests.support.campaign import CAMPAIGN_MENU, NEW_RUN
from tests.support.desktop import ROOT
from tests.support.screens import drawn, point_at, shown, tap


def saved(home):
    return read_campaign(home / "campaign.json").run


def screen(shell):
    return type(shell.top).__name__


def point(shell, key, act):
    drawn(shell)
    shell.handle(PointerEvent(0.0, *shell.stage.boxes[key].centre, act))


def test_a_pad_recruits_trains_places_and_fights(shell, home):
    tap(perform(shell, NEW_RUN), "pad_a pad_up pad_up pad_a pad_y pad_a pad_right pad_up pad_a pad_y")
    run = saved(home)
    assert ([(member.level, member.cell) for member in run.team], run.phase) == ([(2, (2, 1))], "fight")
    assert screen(shell) == "BoutStage"


def test_the_mouse_does_too_and_a_double_click_buys_only_one(shell, home):
    name = perform(shell, NEW_RUN).stage.run.offers[2].name
    point_at(shell, name)
    point(shell, ("offer", 2), "click")
    point_at(shell, shell.texts("campaign.place"))
    for cell, act in (((3, 2), "click"), ((2, 2), "drag"), ((0, 4), "drag"), ((0, 4), "move")):
        point(shell, (0, cell), act)
    assert [(member.name, member.cell) for member in saved(home).team] == [(name, (0, 4))]
    for cell in ((0, 4), (1, 0)):
        point(shell, (0, cell), "click")
    point_at(shell, shell.texts("campaign.fight"))
    assert (saved(home).team[0].cell, saved(home).phase) == ((1, 0), "fight")


def test_a_refusal_says_why_and_changes_nothing(shell, home):
    before = perform(shell, NEW_RUN).stage.run
    assert shell.texts("campaign.refused_no_team") in shown(perform(shell, "l enter"))
    assert (screen(shell), saved(home)) == ("MarketStage", before)


def test_a_dismissal_and_a_new_run_ask_first(shell, home):
    perform(shell, f"{NEW_RUN} enter right enter up up up enter enter")
    assert len(saved(home).team) == 2
    assert screen(perform(shell, "enter down enter")) == "MarketStage"
    assert len((run := saved(home)).team) == 1
    perform(shell, "escape >menu.main >main.coliseum >campaign.title >campaign.new enter")
    assert saved(home) == run


def test_esc_puts_a_gladiator_back_and_then_returns_to_the_market(shell, home):
    perform(shell, f"{NEW_RUN} enter l enter right escape")
    assert (screen(shell), saved(home).team[0].cell) == ("PlacingStage", (3, 2))
    assert screen(perform(shell, "escape")) == "MarketStage"


def test_quitting_in_the_middle_of_a_bout_does_not_dodge_its_result(shell, home, tmp_path):
    watched = perform(
        title_card(tmp_path / "other"), f"{NEW_RUN} enter l l enter ?over enter"
    ).stage.contents()
    assert watched.title == shell.texts("campaign.lost")
    perform(shell, f"{NEW_RUN} enter l l enter :50")
    again = perform(title_card(home), f"{CAMPAIGN_MENU} >campaign.resume")
    assert screen(again) == "BoutStage"
    perform(again, "escape >campaign.skip")
    assert (saved(home).lives, saved(home)) == (2, saved(tmp_path / "other"))


def test_a_copy_that_is_behind_shows_the_run_as_it_now_is(shell, home):
    perform(shell, NEW_RUN)
    perform(title_card(home), f"{CAMPAIGN_MENU} >campaign.resume enter l l")
    assert screen(perform(shell, "right enter")) == "BoutStage"


def test_the_end_lists_the_run_and_offers_the_same_rivals(shell, home):
    first = perform(shell, NEW_RUN).stage.run
    perform(shell, "verdict=won enter" + " verdict=lost enter" * 2 + " verdict=lost")
    assert shell.texts("campaign.best_lost", count=1) in shown(shell)
    perform(shell, "right enter")
    assert saved(home) == first


def test_two_people_draft_place_and_fight_to_three_wins(shell):
    flow = perform(shell, "escape >main.coliseum >campaign.draft enter enter").stage.flow
    assert len(flow.draft.pool) == 13, "a second press must not pick for the other player"
    perform(shell, "d j right 1 " * 2 + "right enter enter w enter l l")
    assert (screen(shell), [len(team) for team in flow.draft.teams]) == ("BoutStage", [3, 3])
    perform(shell, "verdict=lost enter verdict=lost enter verdict=lost")
    assert shell.texts("campaign.series_won", name=flow.team_name(1)) in shown(shell)


@pytest.fixture
def vampire(home, monkeypatch):
    """A new class, to be measured against two others only."""
    (home / "fighters").mkdir(parents=True)
    shutil.copy(ROOT / "examples/vampire.py", home / "fighters")
    monkeypatch.setattr(measuring, "measured", lambda: {"speed": {}, "crit": {}})


def test_a_mods_class_is_offered_gets_a_measured_card_and_fights(vampire, shell, home):
    run = next(run for run in map(Run.start, range(200)) if run.offers[0].kind == "vampire")
    RunFlow(shell, run).show()
    assert shell.texts("campaign.measuring") in shown(shell)
    words = shown(perform(shell, ":150"))
    assert shell.texts("campaign.measuring") not in words
    assert {"Veloz", "Crítico"} & set(words)
    perform(shell, "enter l l escape >campaign.skip")
    assert (saved(home).fights, saved(home).team[0].kind) == (1, "vampire")


def test_a_bout_that_is_quit_at_its_result_and_fought_again_is_kept_once(shell):
    perform(shell, f"{NEW_RUN} enter l l w w w ?over escape >menu.main >main.coliseum >campaign.title")
    assert len(shell.store.replays.paths()) == 1
    perform(shell, ">campaign.resume escape >campaign.skip")
    assert (screen(shell), len(shell.store.replays.paths())) == ("CeremonyStage", 1)
