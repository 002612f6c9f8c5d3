"""The two-player draft as it is played."""

from functools import partial

from game.content.campaign import Cell, campaign
from game.modes.campaign.draft import Draft
from game.modes.campaign.lineup import Lineup, Report
from game.render.colour import rgba
from game.render.overlay import RIGHT, Box, Overlay
from game.ui import theme
from game.ui.campaign import pieces, reports
from game.ui.campaign.ceremony import CeremonyStage, Contents
from game.ui.campaign.flow import BoutStage, Flow
from game.ui.campaign.picking import PickingStage
from game.ui.campaign.placing import PlacingStage
from game.ui.screen import Stage
from game.ui.shell import Shell


class DraftFlow(Flow):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.draft = Draft.start(next(shell.seeds))
        self.first_pool = self.draft.pool

    @property
    def lineup(self) -> Lineup:
        return self.draft.lineup

    @property
    def side(self) -> int:
        return self.draft.side

    def team_name(self, side: int) -> str:
        return self.texts("player.name", number=side + 1)

    def ready_words(self) -> tuple[str, str]:
        if len(self.draft.turns) > 1:
            return self.texts("campaign.ready"), self.texts(
                "campaign.hint_ready", name=self.team_name(1 - self.side)
            )
        return self.texts("campaign.fight"), self.texts("campaign.hint_draft_fight")

    def pick(self, number: int) -> None:
        self.draft = self.draft.picked(number)
        if self.draft.phase != "pick":
            self.show()

    def place(self, number: int, cell: Cell) -> None:
        self.draft = self.draft.placed(number, cell)

    def ready(self) -> None:
        self.draft = self.draft.ready()
        self.show()

    def settle(self, report: Report) -> None:
        before, self.draft = self.lineup, self.draft.settled(report)
        self.shell.sound("story_level")
        self._open(CeremonyStage(self.shell, partial(self._result, before, report.winner)))

    def show(self) -> None:
        stages = {"pick": PickingStage, "place": PlacingStage, "fight": BoutStage}
        self._open(stages[self.draft.phase](self))

    def _open(self, stage: Stage) -> None:
        stage.at_stake = "" if self.draft.phase == "over" else "leave.draft"
        self.shell.show(stage)

    def _result(self, before: Lineup, winner: int | None) -> Contents:
        shell, texts, draft, side = self.shell, self.texts, self.draft, winner or 0
        verdict = "drawn" if winner is None else "series_won" if draft.phase == "over" else "bout_won"
        again = [
            (texts("campaign.draft_again"), lambda: DraftFlow(shell).show()),
            (texts("menu.main"), shell.open_main_menu),
        ]
        return Contents(
            texts(f"campaign.{verdict}", name=self.team_name(side)),
            f"{self.team_name(0)}   {draft.wins[0]} – {draft.wins[1]}   {self.team_name(1)}",
            self.colour(side),
            draft.teams[side],
            "fallen" if winner is None else "cheering",
            again if draft.phase == "over" else [(texts("campaign.next"), self.show)],
            reports.GAINS - 16,
            partial(reports.draw_gains, before.teams[side], draft.teams[side], before.level_limit, texts),
        )

    def draw_status(self, overlay: Overlay, box: Box) -> None:
        """The score fills in from each end, and the middle pip decides the series."""
        draft, texts, needed = self.draft, self.texts, campaign().draft.wins
        left, right = ([rgba(self.colour(side))] * draft.wins[side] for side in (0, 1))
        pips = [*left, *[theme.faint(theme.MUTED, 0.3)] * (2 * needed - 1 - sum(draft.wins)), *right]
        title = texts("campaign.bout", number=sum(draft.wins) + 1, total=len(pips))
        pieces.draw_status(overlay, box, title, pips, texts("campaign.limit", level=self.lineup.level_limit))
        turn = texts(f"campaign.turn_{draft.phase}", name=self.team_name(self.side))
        colour = rgba(self.colour(self.side))
        overlay.add_text(turn, box.right - 14, box.centre[1], theme.STRONG, colour, align=RIGHT, room=160)
