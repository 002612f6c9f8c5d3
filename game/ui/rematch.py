"""The result card of a free duel: the tally of the sitting, and what to do next."""

from collections import Counter
from collections.abc import Callable, Sequence

from game.components import Result
from game.content.figures import MOVE_NAMES
from game.content.rivals import Who
from game.render.colour import Rgba, rgba
from game.render.overlay import Box, Overlay
from game.ui import theme
from game.ui.button_bar import ButtonBar
from game.ui.cached import draw_cached
from game.ui.cards import LINE, draw_result_panel
from game.ui.inputs import Debounce, Press
from game.ui.shell import Shell
from game.ui.widgets import Row
from game.views.appearance import MARKERS

WIDTH, PADDING, FLANK, HEAD, FOOT = 680, 14, 124, 94, 34


def tally_of(shell: Shell, players: tuple[Who, Who]) -> Counter[Result]:
    """The results between these two players since the game opened."""
    tally: Counter[Result] = shell.memory.setdefault("tallies", {}).setdefault(players, Counter())
    return tally


class RematchBar(ButtonBar):
    """No attack key works it, and a pad's A only once the attack buttons have been left alone."""

    def __init__(self, shell: Shell, own_rows: Callable[[], list[Row]]) -> None:
        super().__init__(shell)
        self._own_rows = own_rows
        self._attacks = Debounce()

    def rows(self) -> list[Row]:
        return self._own_rows()

    def is_mashing(self, press: Press) -> bool:
        """Call for every press of the match. Whether it is a fight key, too soon after an attack."""
        is_soon = self._attacks.is_on(self.shell.ticks)
        if press.action in MOVE_NAMES:
            self._attacks.since = self.shell.ticks
        return is_soon and (press.action is not None or press.side is not None)

    def draw_card(
        self,
        overlay: Overlay,
        card: Sequence[str],
        hint: str,
        colours: Sequence[Rgba],
        shown: float,
        tally: Counter[Result],
    ) -> None:
        """The arguments are those of `draw_result`."""
        room, top = WIDTH - 2 * PADDING, HEAD + LINE * (len(card) - 1) - 8
        overlay.opacity = shown
        height = top + self.height_in(overlay, room) + FOOT
        size, head_room = (WIDTH, height), WIDTH - 2 * FLANK
        box = draw_cached(
            overlay, draw_result_panel, tuple(card), tuple(colours), shown, size, head_room, HEAD
        )
        for side, wins in enumerate((tally["p1"], tally["p2"])):
            who = f"{MARKERS[side]} {self.texts('player.short', number=side + 1)}"
            colour, unit = self.shell.appearance.palettes[side].accent, self.texts("front.wins", count=wins)
            x = (box.x + FLANK / 2, box.right - FLANK / 2)[side]
            draw_cached(overlay, _draw_wins, x, box.y + 56, colour, who, wins, unit)
        self.draw_buttons(overlay, box.x + PADDING, box.y + top, room)
        draws = [self.texts("front.draws", count=tally["draw"])] * bool(tally["draw"])
        line = "  ·  ".join([*draws, hint])
        overlay.add_text(line, box.centre[0], box.bottom - 17, theme.TINY, theme.MUTED, room=room)
        overlay.opacity = 1.0


def _draw_wins(overlay: Overlay, x: float, y: float, colour: str, who: str, wins: int, unit: str) -> None:
    plate = Box.around(x, y, FLANK - 2 * PADDING, 84)
    overlay.add_shape(plate, rgba(colour, 0.13), radius=9)
    overlay.add_text(who, x, plate.y + 14, theme.TINY_KEY, rgba(colour))
    overlay.add_text(str(wins), x, plate.y + 42, theme.CARD_TITLE, theme.WHITE, room=plate.width - 8)
    overlay.add_text(unit, x, plate.y + 71, theme.TINY, theme.MUTED)
