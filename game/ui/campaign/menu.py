"""The campaign's menu: go on with the saved run, start another, or see the best."""

from functools import partial

from game.content.campaign import campaign
from game.ui.campaign import reports
from game.ui.campaign.ceremony import CeremonyStage, Contents
from game.ui.campaign.run_flow import RunFlow, begin
from game.ui.menu import Menu
from game.ui.menus.confirm import ConfirmMenu
from game.ui.shell import Shell
from game.ui.widgets import Row, button, shortened
from game.views.camp import CHAMPION_COLOUR


class CampaignMenu(Menu):
    title_key = "campaign.title"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._file = shell.store.campaign
        self._file.refresh()

    def rows(self) -> list[Row]:
        shell, texts, run = self.shell, self.texts, self._file.run
        start, rows = partial(begin, shell), []
        if run and run.missing_classes:
            names = shortened(", ".join(run.missing_classes), 40)
            rows = [button(texts("campaign.resume"), None, hint=texts("campaign.needs", name=names))]
            start = partial(self._confirm, "replace")
        elif run and not run.is_over:
            bout = texts("campaign.bout", number=run.bout, total=len(campaign().bouts))
            hint = texts("campaign.resume_hint", bout=bout, count=run.lives, gold=run.gold)
            rows = [button(texts("campaign.resume"), self._resume, hint=hint)]
            start = partial(self._confirm, "abandon")
        best = self._show_best if self._file.best else None
        return [
            *rows,
            button(texts("campaign.new"), start, hint=texts("campaign.about")),
            button(
                texts("campaign.best"),
                best,
                hint=texts("campaign.best_hint" if best else "campaign.best_none"),
            ),
            self.back_row(),
        ]

    def _confirm(self, topic: str) -> None:
        self.shell.open(ConfirmMenu(self.shell, f"campaign.{topic}_title", partial(begin, self.shell)))

    def _resume(self) -> None:
        self._file.refresh()
        if (run := self._file.run) and not run.missing_classes:
            RunFlow(self.shell, run).show()

    def _show_best(self) -> None:
        back = self.shell.way_back()
        best, texts = self._file.best, self.texts

        def contents() -> Contents:
            return Contents(
                texts("campaign.best"),
                texts("campaign.best_hint"),
                CHAMPION_COLOUR,
                best[0].team,
                "cheering" if best[0].phase == "won" else "ready",
                [(texts("menu.back"), back)],
                reports.BEST_LINE * len(best) + 4,
                partial(reports.draw_best, best, None, texts),
            )

        self.shell.show(CeremonyStage(self.shell, contents, back))
