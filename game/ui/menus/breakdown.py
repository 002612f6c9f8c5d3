"""The card that sums up a match."""

import itertools
from collections.abc import Sequence

from game.content.effects import effects
from game.content.families import FAMILIES
from game.content.figures import MOVE_NAMES, TICK_RATE
from game.modes.breakdown import Breakdown, Tally
from game.render.colour import Rgba, rgba
from game.render.overlay import LEFT, RIGHT, Box, Overlay
from game.ui import theme
from game.ui.menu import InfoCard
from game.ui.shell import Shell
from game.views.appearance import MARKERS, Appearance

WIDTH, HEIGHT, LINE = 680, 610, 31
BAR_ROOM, LABEL_ROOM = 180, 80


class BreakdownCard(InfoCard):
    def __init__(
        self, shell: Shell, breakdown: Breakdown, names: Sequence[str], appearance: Appearance
    ) -> None:
        super().__init__(shell)
        self._breakdown, self._names = breakdown, names
        self._colours = [rgba(palette.accent) for palette in appearance.palettes]

    def draw(self, overlay: Overlay, blend: float) -> None:
        texts, tallies = self.shell.texts, self._breakdown.tallies
        families = [name for name in FAMILIES if name in MOVE_NAMES or any(t.thrown[name] for t in tallies)]
        more = LINE * (len(families) - len(MOVE_NAMES))
        box = theme.draw_card(overlay, texts("menu.breakdown"), WIDTH, HEIGHT + more)
        x, inner = box.centre[0], box.inset(30)
        for side, (edge, align) in enumerate(((inner.x, LEFT), (inner.right, RIGHT))):
            name = f"{MARKERS[side]} {self._names[side]}"
            overlay.add_text(
                name, edge, box.y + 112, theme.STRONG, self._colours[side], align=align, room=200
            )
        overlay.add_text(texts("breakdown.hp"), x, box.y + 112, theme.SMALL, theme.MUTED, room=200)
        self._draw_chart(overlay, Box(inner.x + 30, box.y + 136, inner.width - 30, 150))

        overlay.add_text(texts("breakdown.damage"), x, box.y + 336, theme.SMALL, theme.MUTED)
        most = max(1.0, *(tally.damage[name] for tally in tallies for name in families))
        for number, name in enumerate(families):
            y = box.y + 366 + LINE * number
            ink = rgba(effects().moves[name].colour) if name in MOVE_NAMES else theme.TEXT
            overlay.add_text(texts(f"action.{name}"), x, y, theme.BODY, ink)
            for side, way in enumerate((-1, 1)):
                damage = tallies[side].damage[name]
                length = BAR_ROOM * damage / most
                bar = Box.around(x + way * (LABEL_ROOM + length / 2), y, length, 14)
                overlay.add_shape(bar, self._colours[side], radius=3)
                overlay.add_text(
                    f"{damage:.0f}",
                    x + way * (LABEL_ROOM + length + 8),
                    y,
                    theme.KEY,
                    theme.WHITE,
                    align=(RIGHT, LEFT)[side],
                )

        accuracy = [
            f"{texts.percent(100 * t.accuracy)}  ({t.landed.total()}/{t.thrown.total()})" for t in tallies
        ]
        for y, key, values in (
            (506 + more, "accuracy", accuracy),
            (506 + more + LINE, "best_combo", [t.best_combo for t in tallies]),
        ):
            overlay.add_text(
                texts(f"breakdown.{key}"), x, box.y + y, theme.BODY, theme.TEXT, room=2 * LABEL_ROOM - 16
            )
            overlay.add_text(
                str(values[0]), x - LABEL_ROOM, box.y + y, theme.STRONG, theme.WHITE, align=RIGHT
            )
            overlay.add_text(str(values[1]), x + LABEL_ROOM, box.y + y, theme.STRONG, theme.WHITE, align=LEFT)
        overlay.add_text(texts("breakdown.help"), x, box.bottom - 26, theme.TINY, theme.MUTED)

    def _draw_chart(self, overlay: Overlay, area: Box) -> None:
        overlay.add_shape(area.inset(-4), theme.WELL, radius=6)
        for share in (0.0, 0.5, 1.0):
            y = area.bottom - area.height * share
            overlay.add_shape(Box(area.x, y, area.width, 1), theme.EDGE)
            overlay.add_text(f"{share * 100:.0f}", area.x - 10, y, theme.TINY, theme.MUTED, align=RIGHT)
            seconds = self.shell.texts.number(share * self._breakdown.ticks / TICK_RATE, ".1f") + " s"
            overlay.add_text(
                seconds, area.x + area.width * share, area.bottom + 18, theme.TINY, theme.MUTED, align=share
            )
        for side, tally in enumerate(self._breakdown.tallies):
            # Player 1's line is the thicker, so that both show where they run together.
            self._draw_line(overlay, area, tally, self._colours[side], thickness=(5, 2)[side])

    def _draw_line(self, overlay: Overlay, area: Box, tally: Tally, colour: Rgba, thickness: float) -> None:
        length = max(1, self._breakdown.ticks)
        steps = [*tally.hp, (length, tally.hp[-1][1])]
        points = [
            (area.x + area.width * tick / length, area.bottom - area.height * share) for tick, share in steps
        ]
        for (x, y), (next_x, next_y) in itertools.pairwise(points):
            for line in (Box(x, y, next_x - x, 0), Box(next_x, min(y, next_y), 0, abs(next_y - y))):
                overlay.add_shape(line.inset(-thickness / 2), colour)
