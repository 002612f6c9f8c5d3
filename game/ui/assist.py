"""The assist option's row, and the card that offers it to a player who keeps losing."""

from collections import Counter
from collections.abc import Callable

from game.render.overlay import Overlay
from game.ui import theme
from game.ui.button_bar import HEIGHT, ButtonBar
from game.ui.inputs import Debounce, Press
from game.ui.shell import Shell
from game.ui.widgets import Row, button, switch

OFFERED_AFTER = 3  # losses in a row
WIDTH, PADDING, LINE, SMALL_LINE = 580, 36, 25, 20


def assist_row(shell: Shell, hint: str) -> Row:
    return switch(shell.texts, "assist.name", shell.settings.assist, lambda on: shell.change(assist=on), hint)


class Losses:
    """The losses in a row at each challenge, by any name for it, since the game was opened."""

    def __init__(self) -> None:
        self._in_a_row: Counter[str] = Counter()
        self._offered: set[str] = set()

    @classmethod
    def of(cls, shell: Shell) -> "Losses":
        losses: Losses = shell.memory.setdefault("losses", cls())
        return losses

    def count(self, challenge: str, *, won: bool) -> None:
        self._in_a_row[challenge] = 0 if won else self._in_a_row[challenge] + 1

    def take_offer(self, challenge: str) -> bool:
        """Whether the assist is due to be offered there. This is true only once."""
        if self._in_a_row[challenge] < OFFERED_AFTER or challenge in self._offered:
            return False
        self._offered.add(challenge)
        return True


def offer_assist(
    shell: Shell, challenge: str, eases: str, accepted: Callable[[], None] = lambda: None
) -> None:
    """Opens the card if it is due. `eases` is the key of a text that says what the assist does there."""
    if not (shell.settings.assist or shell.cards) and Losses.of(shell).take_offer(challenge):
        shell.open(AssistOffer(shell, eases, accepted))


class AssistOffer(ButtonBar):
    """It opens by itself, so it listens only once the player has stopped pressing to read on."""

    title_key = "assist.offer"

    def __init__(self, shell: Shell, eases: str, accepted: Callable[[], None]) -> None:
        super().__init__(shell)
        self._eases, self._accepted = eases, accepted
        self._accepts = Debounce(shell.ticks)

    def rows(self) -> list[Row]:
        return [
            button(self.texts("assist.yes"), self._accept),
            button(self.texts("assist.no"), self.shell.back),
        ]

    def help_line(self) -> str:
        return self.texts("assist.help")

    def _accept(self) -> None:
        self.shell.change(assist=True)
        self.shell.back()
        self._accepted()

    def press(self, press: Press) -> None:
        if not (press.command == "accept" and self._accepts.swallows(self.shell.ticks)):
            super().press(press)

    def draw(self, overlay: Overlay, blend: float) -> None:
        texts, room = self.texts, WIDTH - 2 * PADDING
        said = [(line, theme.WHITE) for line in overlay.wrap(texts("assist.why"), theme.BODY, room)]
        said += [(line, theme.GOOD) for line in overlay.wrap(texts(self._eases), theme.BODY, room)]
        terms = overlay.wrap(texts("assist.terms"), theme.SMALL, room)
        height = 178 + HEIGHT + LINE * len(said) + SMALL_LINE * len(terms)
        box = theme.draw_card(overlay, texts(self.title_key), WIDTH, height)
        x, y = box.centre[0], box.y + 114
        for line, ink in said:
            overlay.add_text(line, x, y, theme.BODY, ink)
            y += LINE
        for line in terms:
            overlay.add_text(line, x, y + 10, theme.SMALL, theme.MUTED)
            y += SMALL_LINE
        self.draw_buttons(overlay, box.x + PADDING, y + 20, room)
        overlay.add_text(self.help_line(), x, box.bottom - 21, theme.TINY, theme.MUTED)
