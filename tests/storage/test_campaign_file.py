import json

import pytest
from msgspec.structs import replace

from game.app.campaign_scenes import fake_report
from game.app.doctor import _files
from game.app.scenes import perform, title_card
from game.engine.errors import UserError
from game.engine.home import Home
from game.modes.campaign.run import Choice, Run
from game.players.campaign.bots import SkilledPlayer
from game.storage import kept_file
from game.storage.campaign_file import CampaignFile
from game.storage.notices import Notices
from tests.support.campaign import CAMPAIGN_MENU, after_bout, run_with
from tests.support.desktop import ROOT
from tests.support.screens import shown

SAMPLE = (ROOT / "tests/samples/campaign-1.json").read_text()


@pytest.fixture
def path(home):
    home.mkdir()
    return home / "campaign.json"


def opened(path):
    file = CampaignFile(path, Notices())
    file.refresh()
    return file


def told(file):
    return [notice.text_key for notice in file.notices.waiting]


def findings(path):
    return [f"{found.topic}: {found.text}" for found in _files(Home.within(path.parent))]


def edited(**changes):
    table = json.loads(SAMPLE)
    return json.dumps(table | {"run": table["run"] | changes})


def with_first_member(**changes):
    first, *rest = json.loads(SAMPLE)["run"]["team"]
    return edited(team=[first | changes, *rest])


@pytest.mark.long
def test_a_run_saved_and_loaded_after_every_choice_ends_as_one_played_straight_through(path):
    def play(through):
        run = through(Run.start(3))
        while not run.is_over:
            if run.phase == "camp":
                run = through(run.after(SkilledPlayer().choose(run)))
            else:
                run = through(run.settled(run.lineup.play()))
        return run

    def saved_and_loaded(run):
        assert opened(path).keep(run)
        return opened(path).run

    straight = play(lambda run: run)
    assert straight.phase == "won"
    assert play(saved_and_loaded) == straight
    assert opened(path).best == [straight]


def test_the_sample_of_format_1_opens_whole_and_plays_on(path):
    path.write_text(SAMPLE)
    file = opened(path)
    assert (file.run.bout, file.run.lives, len(file.run.team)) == (4, 2, 5)
    assert [run.phase for run in file.best] == ["won"]
    assert file.keep(file.run)
    assert json.loads(path.read_text()) == json.loads(SAMPLE)
    assert after_bout(file.run, 0).bout == 5


@pytest.mark.parametrize(
    "content",
    [
        SAMPLE[:200],
        "[]",
        edited(bout=0),
        edited(lives=0),
        edited(gold=-1),
        edited(team=[], phase="fight"),
        edited(rival={"school": "nobody", "team": []}),
        with_first_member(cell=json.loads(SAMPLE)["run"]["team"][1]["cell"]),
        with_first_member(wound=1),
        with_first_member(name="\ud800"),
    ],
    ids=range(10),
)
def test_a_damaged_save_is_named_and_set_aside(path, content):
    path.write_text(content)
    assert any(line.startswith(f"Damaged: {path}") for line in findings(path))
    file = opened(path)
    assert (file.run, told(file)) == (None, ["notice.set_aside"])
    assert path.with_name("campaign.json.kept-1").read_text() == content


@pytest.mark.parametrize(
    "content",
    [
        edited(bout=11, lives=5),
        edited(rival={"school": "closed", "team": [{"name": "Ada", "kind": "tank"}]}),
        edited(team=[{"name": f"N{n}", "kind": "tank", "cell": [n, 9]} for n in range(7)]),
    ],
    ids=["more bouts and lives", "another school", "a larger team and grid"],
)
def test_a_run_saved_under_another_tuning_plays_on_and_its_file_is_kept(path, content):
    path.write_text(content)
    assert not any(line.startswith("Damaged") for line in findings(path))
    shell = perform(title_card(path.parent), f"{CAMPAIGN_MENU} >campaign.resume")
    assert shell.texts("campaign.offers") in shown(shell)
    assert shell.texts("campaign.fight") in shown(perform(shell, "l"))
    assert shell.texts("campaign.won") in shown(perform(shell, "verdict=won")) or opened(path).run.is_over
    assert len(opened(path).run.team) <= 6
    assert [each.read_text() for each in path.parent.glob("*.kept-*")] == [content]


def test_a_best_run_under_another_tuning_keeps_its_record(path):
    table = json.loads(SAMPLE)
    best = table["best"][0] | {"bout": 12, "lives": 4}
    path.write_text(json.dumps(table | {"run": best, "best": [best]}))
    file = opened(path)
    assert file.keep(Run.start(0))
    assert ([(run.bouts_won, run.lives) for run in opened(path).best], told(file)) == ([(12, 4)], [])


def test_a_newer_save_is_left_alone_and_play_goes_on(path):
    path.write_text(newer := '{"version": 2}')
    file = opened(path)
    assert file.keep(Run.start(0))
    assert (path.read_text(), told(file)) == (newer, ["notice.left_alone"])


def test_a_save_that_needs_a_missing_class_says_which_and_is_left_untouched(path):
    path.write_text(content := with_first_member(kind="vampire"))
    assert f"Cannot use: {path}: needs the class vampire" in findings(path)
    shell = perform(title_card(path.parent), f"{CAMPAIGN_MENU} >campaign.resume")
    assert "vampire" in " ".join(shown(shell))
    shell.store.flush()
    assert path.read_text() == content
    perform(shell, ">campaign.new >campaign.replace_yes")
    assert (opened(path).run.bout, path.with_name("campaign.json.kept-1").read_text()) == (1, content)


def test_a_best_run_with_a_missing_class_is_still_shown(path):
    table = json.loads(SAMPLE)
    table["best"][0]["team"][0]["kind"] = "vampire"
    path.write_text(json.dumps(table))
    shell = perform(title_card(path.parent), f"{CAMPAIGN_MENU} >campaign.best")
    assert {"?", shell.texts("campaign.best_won")} <= set(shown(shell))


def test_a_second_copy_cannot_undo_a_defeat(path):
    opened(path).keep(run := run_with("crit"))
    first, second = opened(path), opened(path)
    first.keep(lost := after_bout(run, 1))
    assert not second.keep(run.after(Choice("train")))
    assert (second.run, opened(path).run, told(second)) == (lost, lost, ["campaign.moved_on"])
    assert second.keep(lost.after(Choice("reroll")))


def test_progress_that_could_not_be_written_is_kept_along_with_the_other_copys(path, monkeypatch):
    def full_disk(*_):
        raise UserError("the disk is full")

    opened(path).keep(run := run_with("crit"))
    first, second = opened(path), opened(path)
    with monkeypatch.context() as patch:
        patch.setattr(kept_file, "write_atomically", full_disk)
        assert first.keep(won := after_bout(run, 0))
    assert opened(path).run == run
    second.keep(trained := run.after(Choice("train")))
    first.flush()
    assert (opened(path).run, opened(path.with_name("campaign.json.kept-1")).run) == (won, trained)


def test_the_five_best_runs_of_all_copies_are_kept(path):
    early = opened(path)
    for bout in (3, 9, 1, 5, 7, 2):
        run = replace(run_with("crit"), bout=bout, lives=1).after(Choice("fight"))
        opened(path).keep(run.settled(fake_report(run.lineup, 1)))
    early.keep(Run.start(1))
    assert (
        [run.bouts_won for run in early.best]
        == [run.bouts_won for run in opened(path).best]
        == [8, 6, 4, 2, 1]
    )
