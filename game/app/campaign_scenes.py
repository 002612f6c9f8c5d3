"""The steps of a scene that jump ahead in the campaign or the draft, so that later screens need no fights."""

from msgspec.structs import replace

from game.content.campaign import campaign
from game.modes.campaign.lineup import Lineup, Report
from game.players.campaign.bots import SkilledPlayer, prepared
from game.ui.campaign.draft_flow import DraftFlow
from game.ui.campaign.run_flow import RunFlow
from game.ui.shell import Shell

WINNERS = {"won": 0, "lost": 1, "drawn": None}


def take_step(shell: Shell, name: str, value: str) -> str | None:
    """`bout=N` wins the bouts before that one, and `verdict=` ends the next. Returns any problem."""
    flow = getattr(shell.stage, "flow", None)
    if (
        name == "bout"
        and isinstance(flow, RunFlow)
        and value in map(str, range(1, len(campaign().bouts) + 1))
    ):
        run = flow.run
        while run.bout < int(value):
            run = prepared(run, SkilledPlayer())[0]
            run = run.settled(fake_report(run.lineup, 0))
        flow.go_to(run)
        flow.show()
    elif name == "verdict" and isinstance(flow, RunFlow | DraftFlow) and value in WINNERS:
        if isinstance(flow, RunFlow):
            flow.go_to(prepared(flow.run, SkilledPlayer())[0])
        while isinstance(flow, DraftFlow) and flow.draft.turns:
            flow.draft = flow.draft.picked(0) if flow.draft.phase == "pick" else flow.draft.ready()
        flow.settle(fake_report(flow.lineup, WINNERS[value]))
    else:
        return "in the campaign, `bout=` takes a bout's number, and `verdict=` takes won, lost or drawn"
    return None


def fake_report(lineup: Lineup, winner: int | None) -> Report:
    """A likely report, with no fight: half of each team gains a level, and a third is wounded."""
    left, right = (
        tuple(
            replace(
                member,
                level=min(lineup.level_limit, member.level + (lineup.seed + number) % 2),
                xp=min(99.0, member.xp + 15 + 5 * number),
                wound=campaign().most_wounded * (number % 3 == 1),
            )
            for number, member in enumerate(team)
        )
        for team in lineup.teams
    )
    return Report(winner, (left, right))
