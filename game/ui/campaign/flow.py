"""What the campaign and the draft share: the way from placing a team, through its bout, to the result."""

from collections.abc import Callable

from game.content.campaign import Cell
from game.modes.campaign.lineup import Lineup, Report
from game.modes.coliseum import Coliseum
from game.render.overlay import Box, Overlay
from game.ui.menus.pause import PauseMenu
from game.ui.shell import Shell
from game.ui.stages.coliseum import ColiseumStage
from game.ui.widgets import Row, button
from game.views.coliseum import team_colour


class Flow:
    """It holds the state of the rules, takes the screens' choices, and shows the screen that is due."""

    leave_placing: Callable[[], None] | None = None
    """The way back from placing, if there is one."""

    def __init__(self, shell: Shell) -> None:
        self.shell, self.texts = shell, shell.texts
        self.speed: float = 1
        """The speed at which the last bout was watched."""

    @property
    def lineup(self) -> Lineup:
        raise NotImplementedError

    @property
    def side(self) -> int:
        """The side that is choosing."""
        return 0

    def colour(self, side: int) -> str:
        return team_colour(side, self.shell.appearance)

    def team_name(self, side: int) -> str:
        raise NotImplementedError

    def ready_words(self) -> tuple[str, str]:
        """The label and the hint of the button that ends the placing."""
        raise NotImplementedError

    def show(self) -> None:
        raise NotImplementedError

    def place(self, number: int, cell: Cell) -> None:
        raise NotImplementedError

    def ready(self) -> None:
        raise NotImplementedError

    def settle(self, report: Report) -> None:
        raise NotImplementedError

    def draw_status(self, overlay: Overlay, box: Box) -> None:
        raise NotImplementedError


class BoutStage(ColiseumStage):
    """A bout is watched like any fight, and may be skipped. It counts once its result is dismissed."""

    def __init__(self, flow: Flow) -> None:
        self.flow, self.lineup = flow, flow.lineup
        super().__init__(
            flow.shell,
            self.lineup.fight(),
            self._settle,
            names=[member.name for team in self.lineup.teams for member in team],
            team_names=[flow.team_name(0), flow.team_name(1)],
            onward="campaign.onward",
            speed=flow.speed,
        )

    def pause(self) -> None:
        self.shell.open(PauseMenu(self.shell, self._own_rows, restart=self.replay))

    def _own_rows(self) -> list[Row]:
        hint = self.texts("campaign.fixed")
        return [
            button(self.texts("campaign.skip"), self.skip, hint=hint),
            *self._menu_rows(),
        ]

    def _settle(self, fight: Coliseum) -> None:
        self.flow.speed = self.speed
        self.flow.settle(self.lineup.report(fight))
