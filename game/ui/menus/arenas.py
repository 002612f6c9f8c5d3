"""Choosing an arena by looking at it."""

from collections.abc import Callable
from functools import partial

from game.content.figures import TICK_RATE
from game.modding.parts import ArenaPart
from game.modding.registry import registry
from game.render.overlay import Box, Overlay
from game.render.scene import Scene
from game.ui import theme
from game.ui.button_bar import ButtonBar
from game.ui.paragraphs import draw_centred
from game.ui.shell import Shell
from game.ui.widgets import Row, button
from game.views.preview import arena_tour

WIDEST, PADDING, HEAD, FOOT = 860, 18, 96, 38


class ArenaMenu(ButtonBar):
    """It opens on the arena `current`, and hands an id to `choose`."""

    def __init__(self, shell: Shell, current: str, choose: Callable[[str], None]) -> None:
        super().__init__(shell)
        self._choose = choose
        self._arenas = registry().listed(ArenaPart)
        self.selected = [*self._arenas].index(current) if current in self._arenas else 0

    def rows(self) -> list[Row]:
        return [
            button(arena.name(self.texts), partial(self._choose, id), hint=arena.hint(self.texts))
            for id, arena in self._arenas.items()
        ]

    def backdrop(self, aspect: float) -> Scene:
        arena, seconds = [*self._arenas][self.selected], self.shell.ticks / TICK_RATE
        return arena_tour(arena, aspect, seconds, self.shell.appearance, lift=0.14)

    def draw(self, overlay: Overlay, blend: float) -> None:
        row, width = self.rows()[self.selected], min(WIDEST, overlay.width - 2 * theme.MARGIN)
        x, room = overlay.width / 2, width - 2 * PADDING
        height = HEAD + self.height_in(overlay, room) + FOOT
        box = Box(x - width / 2, overlay.height - theme.FOOT - height, width, height)
        theme.draw_panel(overlay, box)
        overlay.add_text(row.label, x, box.y + 28, theme.CREDIT, theme.WHITE, room=room)
        lines = overlay.wrap(row.hint, theme.SMALL, room)[:2]
        draw_centred(overlay, lines, Box.around(x, box.y + 68, room, 0), theme.SMALL, theme.TEXT)
        self.draw_buttons(overlay, box.x + PADDING, box.y + HEAD, room)
        overlay.add_text(self.texts("choose.arena_help"), x, box.bottom - 19, theme.TINY, theme.MUTED)
