"""A team on parade under a headline: a bout's result, the champion's entrance, or the end of a run."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.modes.campaign.team import Team
from game.render.colour import rgba
from game.render.overlay import Box, Overlay
from game.render.scene import Scene
from game.ui import theme
from game.ui.campaign import pieces
from game.ui.campaign.camp import CampStage, Layout, Spot
from game.ui.shell import Shell
from game.views.camp import Mood, parade
from game.views.easing import ease_out, ramp

WIDTH, HEAD, BUTTONS = 860, 96, 54
FILLS_IN = (20, 130)  # ticks


class Contents(NamedTuple):
    """`draw` fills a box `height` high, and is told how far its animation has got, from 0 to 1."""

    title: str
    line: str
    colour: str
    team: Team
    mood: Mood
    buttons: Sequence[tuple[str, Callable[[], None]]]
    height: float = 0
    draw: Callable[[Overlay, Box, float], None] | None = None


class CeremonyStage(CampStage):
    """`contents` is called for each frame, to follow a change of language. Esc calls any `leave`."""

    def __init__(
        self, shell: Shell, contents: Callable[[], Contents], leave: Callable[[], None] | None = None
    ) -> None:
        super().__init__(shell)
        self.contents, self._leave = contents, leave

    def back(self) -> None:
        (self._leave or self.pause)()

    def spots(self) -> list[list[Spot]]:
        return [[Spot((n,), n, "", act) for n, (_, act) in enumerate(self.contents().buttons)]]

    def go_on(self) -> None:
        self.contents().buttons[0][1]()

    def scene(self, aspect: float, blend: float) -> Scene:
        shown = self.contents()
        return parade(shown.team, shown.colour, shown.mood, self.stand, aspect, self.seconds(blend), None)

    def draw(self, overlay: Overlay, blend: float) -> None:
        layout, shown = Layout.of(overlay), self.contents()
        width, height, x = min(WIDTH, layout.foot.width), HEAD + shown.height + BUTTONS, overlay.width / 2
        box, colour = Box(x - width / 2, layout.foot.bottom - height, width, height), rgba(shown.colour)
        theme.draw_panel(overlay, box, theme.faint(colour, 0.6))
        overlay.add_text(shown.title, x, box.y + 33, theme.CARD_TITLE, theme.WHITE, room=width - 40)
        theme.draw_rule(overlay, x, box.y + 61, 280, colour, colour)
        overlay.add_text(shown.line, x, box.y + 80, theme.BODY, theme.TEXT, room=width - 30)
        if shown.draw:
            filled = ease_out(ramp(self.shell.ticks - self.opened_at + blend, *FILLS_IN))
            shown.draw(overlay, Box(box.x + 12, box.y + HEAD + 4, width - 24, shown.height - 4), filled)
        count, focus = len(shown.buttons), self.focus.key
        row = Box.around(x, box.bottom - BUTTONS / 2 - 2, min(width - 24, 230 * count), 38)
        for number, button in enumerate(pieces.columns(row, count)):
            self.boxes[number,] = button
            pieces.draw_action(overlay, button, shown.buttons[number][0], lit=focus == (number,))
        across, top = (
            min(layout.foot.width, (190 if shown.draw else 290) * max(2, len(shown.team))),
            layout.status.y + 16,
        )
        self.set_stand(overlay, Box(x - across / 2, top, across, box.y - 20 - top))
