"""The campaign in the real window, with keys from xdotool."""

import pytest

from game.engine.home import Home
from game.modes.campaign.run import Run
from game.storage.campaign_file import read_campaign
from game.storage.store import Store

pytestmark = pytest.mark.window


def test_recruit_place_fight_quit_and_continue(desktop, home):
    Store(Home.within(home)).campaign.keep(Run.start(0))  # a known seed, for a short bout
    desktop.launch("coliseum")
    desktop.choose("campaign.title", "campaign.resume")
    desktop.keys("enter l enter right right right enter")
    (recruit,) = read_campaign(home / "campaign.json").run.team
    assert recruit.cell == (0, 2)
    desktop.keys("l enter up up up")
    desktop.wait(lambda seen: seen.screen == "BoutStage" and not seen.is_playing, "the result")
    desktop.keys("enter")
    desktop.wait_for_screen("CeremonyStage")
    desktop.keys("escape")
    desktop.choose("menu.quit")
    assert desktop.wait_for_exit() == 0
    run = read_campaign(home / "campaign.json").run
    assert (run.bout, run.lives) in ((2, 3), (1, 2))

    desktop.tidy()
    desktop.launch("coliseum")
    desktop.choose("campaign.title", "campaign.resume")
    bout = desktop.text("campaign.bout", number=run.bout, total=10)
    desktop.wait(
        lambda seen: {bout, recruit.name, str(run.gold)} <= set(seen.texts), "the run as it was left"
    )
