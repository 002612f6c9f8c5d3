"""Sets up a fight in the coliseum."""

import random
from functools import partial

from game.modes.coliseum import Coliseum
from game.modes.tournament import Tournament
from game.roster import roster
from game.ui.campaign.draft_flow import DraftFlow
from game.ui.campaign.menu import CampaignMenu
from game.ui.menu import Menu
from game.ui.stages.bracket import BracketStage
from game.ui.stages.coliseum import ColiseumStage
from game.ui.stages.line_up import LineUpStage
from game.ui.stages.roster import RosterStage
from game.ui.widgets import Row, button, selector

# For each format, the numbers of gladiators that it offers.
SIZES = {
    "one": (2,),
    "teams": (6, 8, 10, 4),
    "free": (6, 8, 12, 19, 3, 4),
    "tournament": (8, 16, 4),
    "crowd": (200, 300, 500, 1000, 100),
}


class ColiseumMenu(Menu):
    title_key = "main.coliseum"

    def rows(self) -> list[Row]:
        shell, texts = self.shell, self.texts
        kind, size = shell.memory.get("coliseum", ("one", 2))
        about = texts(f"format.{kind}_hint")
        return [
            self.link("campaign.title", CampaignMenu, texts("campaign.about")),
            button(texts("campaign.draft"), self._draft, hint=texts("campaign.draft_about")),
            button(texts("coliseum.begin"), partial(self._begin, kind, size), hint=about),
            selector(
                texts("coliseum.format"),
                list(SIZES),
                kind,
                lambda name: texts(f"format.{name}"),
                self._choose,
                about,
            ),
            selector(texts("coliseum.size"), SIZES[kind], size, str, partial(self._choose, kind), about),
            button(texts("roster.title"), lambda: shell.show(RosterStage(shell)), hint=texts("roster.about")),
            button(
                texts("roster.line_up"),
                lambda: shell.show(LineUpStage(shell)),
                hint=texts("roster.line_up_hint"),
            ),
            self.back_row(),
        ]

    def _draft(self) -> None:
        DraftFlow(self.shell).show()

    def _choose(self, kind: str, size: int | None = None) -> None:
        self.shell.memory["coliseum"] = (kind, size or SIZES[kind][0])

    def _begin(self, kind: str, size: int) -> None:
        start = partial(self._start, kind)
        if kind == "crowd":
            start(random.Random(next(self.shell.seeds)).choices(list(roster().classes), k=size))
            return
        slots = [self.texts("coliseum.entrant", number=number + 1, total=size) for number in range(size)]
        if kind == "teams":
            half = size // 2
            slots = [
                self.texts("coliseum.member", team=n // half + 1, number=n % half + 1, total=half)
                for n in range(size)
            ]
        self.shell.show(RosterStage(self.shell, slots, start))

    def _start(self, kind: str, picks: list[str]) -> None:
        shell, half = self.shell, len(picks) // 2
        if kind == "tournament":
            shell.show(BracketStage(shell, Tournament(picks, next(shell.seeds))))
            return
        teams = [[name] for name in picks] if kind == "free" else [picks[:half], picks[half:]]
        shell.show(ColiseumStage(shell, Coliseum(teams, next(shell.seeds))))
