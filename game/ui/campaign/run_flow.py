"""The campaign as it is played. Each choice is saved before it is shown."""

from functools import partial

from game.content.campaign import Cell, campaign
from game.modes.campaign.lineup import Lineup, Report
from game.modes.campaign.run import Choice, Run
from game.render.overlay import LEFT, Box, Overlay
from game.ui import theme
from game.ui.campaign import pieces, reports
from game.ui.campaign.ceremony import CeremonyStage, Contents
from game.ui.campaign.flow import BoutStage, Flow
from game.ui.campaign.market import MarketStage
from game.ui.campaign.placing import PlacingStage
from game.ui.shell import Shell
from game.views.camp import CHAMPION_COLOUR


def begin(shell: Shell, seed: int | None = None) -> None:
    """Start a run, in place of the one that the player last saw."""
    flow = RunFlow(shell, Run.start(next(shell.seeds) if seed is None else seed))
    if flow.go_to(flow.run):
        flow.show()


class RunFlow(Flow):
    def __init__(self, shell: Shell, run: Run) -> None:
        super().__init__(shell)
        self.run, self.file = run, shell.store.campaign
        self.leave_placing = self.show

    @property
    def lineup(self) -> Lineup:
        return self.run.lineup

    def team_name(self, side: int) -> str:
        return self.texts(f"campaign.name_{self.run.rival.school}" if side else "campaign.your_team")

    def ready_words(self) -> tuple[str, str]:
        return self.texts("campaign.fight"), self.texts("campaign.hint_fight", purse=self.run.rules.purse)

    # Choices

    def go_to(self, run: Run) -> bool:
        """Returns False if another copy of the game has moved the run on, whose screen is then shown."""
        if self.file.keep(run):
            self.run = run
            return True
        if self.file.run and not self.file.run.missing_classes:
            RunFlow(self.shell, self.file.run).show()
        else:
            self.shell.show(CeremonyStage(self.shell, self._stopped))
        return False

    def choose(self, choice: Choice) -> bool:
        return self.go_to(self.run.after(choice))

    def place(self, number: int, cell: Cell) -> None:
        self.choose(Choice("place", number, cell))

    def ready(self) -> None:
        if self.choose(Choice("fight")):
            self.show()

    def settle(self, report: Report) -> None:
        before = self.run
        if not self.go_to(before.settled(report)):
            return
        has_risen = any(new.level > old.level for old, new in zip(before.team, self.run.team, strict=True))
        self.shell.sound(
            "fight_defeat" if report.winner == 1 else "story_level" if has_risen else "story_item"
        )
        if self.run.is_over:
            self.show()
        else:
            self.shell.show(CeremonyStage(self.shell, partial(self._result, before, report.winner)))

    # Screens

    def show(self) -> None:
        if self.run.is_over:
            self.shell.show(CeremonyStage(self.shell, self._ending))
        else:
            self.shell.show(BoutStage(self) if self.run.phase == "fight" else MarketStage(self))

    def show_placing(self) -> None:
        self.shell.show(PlacingStage(self))

    def show_champion(self) -> None:
        self.shell.sound("fight_start")
        self.shell.show(CeremonyStage(self.shell, self._champion))

    def _result(self, before: Run, winner: int | None) -> Contents:
        texts, run, income = self.texts, self.run, before.income(winner)
        verdict = {0: "won", 1: "lost", None: "drawn"}[winner]
        line = texts(f"campaign.line_{verdict}", purse=income.purse, count=run.lives)
        if income.interest:
            line += " " + texts("campaign.line_interest", interest=income.interest)
        meets_champion = winner == 0 and run.rival.team[0].is_champion
        return Contents(
            texts(f"campaign.{verdict}"),
            line,
            self.colour(winner or 0),
            run.team,
            "cheering" if winner == 0 else "fallen",
            [(texts("campaign.next"), self.show_champion if meets_champion else self.show)],
            reports.GAINS,
            partial(reports.draw_gains, before.team, run.team, before.rules.level_limit, texts),
        )

    def _champion(self) -> Contents:
        texts, school, (champion, *escort) = self.texts, self.run.rival.school, self.run.rival.team
        return Contents(
            texts(f"campaign.name_{school}"),
            texts(f"campaign.taunt_{school}"),
            CHAMPION_COLOUR,
            (*escort[:1], champion, *escort[1:2]),
            "ready",
            [(texts("campaign.prepare"), self.show)],
        )

    def _ending(self) -> Contents:
        shell, texts, run = self.shell, self.texts, self.run
        return Contents(
            texts(f"campaign.end_{run.phase}"),
            texts(f"campaign.end_{run.phase}_line", name=self.team_name(1), bout=run.bout, count=run.lives),
            CHAMPION_COLOUR if run.phase == "won" else self.colour(1),
            run.team,
            "cheering" if run.phase == "won" else "fallen",
            [
                (texts("campaign.new"), partial(begin, shell)),
                (texts("campaign.same_seed"), partial(begin, shell, run.seed)),
                (texts("menu.main"), shell.open_main_menu),
            ],
            reports.BEST_LINE * len(self.file.best) + 4,
            partial(reports.draw_best, self.file.best, run, texts),
        )

    def _stopped(self) -> Contents:
        texts, missing = self.texts, self.file.run.missing_classes if self.file.run else []
        line, leave = (
            texts("campaign.needs", name=", ".join(missing)),
            (texts("menu.main"), self.shell.open_main_menu),
        )
        return Contents(texts("campaign.title"), line, self.colour(1), (), "ready", [leave])

    def draw_status(self, overlay: Overlay, box: Box) -> None:
        run, bouts, y = self.run, len(campaign().bouts), box.centre[1]
        pips = [theme.GOOD] * run.bouts_won + [theme.WHITE] + [theme.faint(theme.MUTED, 0.3)] * bouts
        pips = [*pips[: bouts - 1], theme.GOLD if run.bout == bouts else theme.faint(theme.GOLD, 0.45)]
        title = self.texts("campaign.bout", number=run.bout, total=bouts)
        pieces.draw_status(
            overlay, box, title, pips, self.texts("campaign.limit", level=run.rules.level_limit)
        )
        reports.draw_hearts(overlay, box.right - 170, y, run.lives)
        overlay.add_icon("coin", box.right - 68, y, 24, theme.WHITE)
        font = theme.STRONG._replace(size=24)
        overlay.add_text(str(run.gold), box.right - 51, y, font, theme.GOLD, align=LEFT, room=44)
