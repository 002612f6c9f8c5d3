"""Runs of the campaign for tests. Most need no fights, which are slow."""

from msgspec.structs import replace

from game.app.campaign_scenes import fake_report
from game.modes.campaign.run import Choice, Run
from game.modes.campaign.team import Member

NEW_RUN = "escape >main.coliseum >campaign.title >campaign.new"
CAMPAIGN_MENU = "escape >main.coliseum >campaign.title"


def team_of(*kinds, **fields):
    return tuple(Member(f"N{n}", kind, **{"cell": (n % 4, n // 4), **fields}) for n, kind in enumerate(kinds))


def run_with(*kinds, gold=20, **fields):
    return replace(Run.start(0), team=team_of(*kinds, **fields), gold=gold)


def after_bout(run, winner):
    run = run.after(Choice("fight"))
    return run.settled(fake_report(run.lineup, winner))
