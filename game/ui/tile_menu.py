"""A menu of pictures, in columns."""

from typing import NamedTuple

from game.engine.data import DATA_FOLDER
from game.render.overlay import LEFT, RIGHT, Box, Overlay
from game.ui import theme
from game.ui.inputs import Press
from game.ui.menu import Menu
from game.ui.widgets import Row

POSTERS = DATA_FOLDER / "posters"
WIDEST, TALLEST = 1240, 820
HEAD, HEADINGS, FOOT, GAP, PADDING = 52, 28, 42, 10, 13


class Tile(NamedTuple):
    """A row, shown with the poster that is named `picture`, or with that icon if it has no `tagline`.

    `share` is its height, against the others in its column.
    """

    row: Row
    picture: str
    tagline: str = ""
    share: float = 1.0


class Column(NamedTuple):
    heading: str
    tiles: list[Tile]
    share: float = 1.0


class TileMenu(Menu):
    """Subclasses give `columns`. Up and down go through every tile, one column after another."""

    def columns(self) -> list[Column]:
        raise NotImplementedError

    def rows(self) -> list[Row]:
        return [tile.row for column in self.columns() for tile in column.tiles]

    def press(self, press: Press) -> None:
        if press.command not in ("left", "right"):
            super().press(press)
            return
        columns = self.columns()
        places = [
            (n, span) for n, column in enumerate(columns) for span in _spans([t.share for t in column.tiles])
        ]
        column, (top, height) = places[self.selected]
        column, y = (column + (1 if press.command == "right" else -1)) % len(columns), top + 0.3 * height
        self._select(max(n for n, (own, span) in enumerate(places) if own == column and span[0] <= y))

    def draw(self, overlay: Overlay, blend: float) -> None:
        width = min(WIDEST, overlay.width - 2 * theme.MARGIN)
        height = min(TALLEST, overlay.height - theme.MARGIN - theme.FOOT)
        whole = Box.around(overlay.width / 2, (overlay.height + theme.MARGIN - theme.FOOT) / 2, width, height)
        self._draw_head(overlay, whole)
        columns, top = self.columns(), whole.y + HEAD + HEADINGS
        tall = whole.bottom - FOOT - top
        tiles: list[tuple[Tile, Box]] = []
        for column, (left, across) in zip(columns, _spans([each.share for each in columns]), strict=True):
            x, wide = whole.x + left * (width + GAP), across * (width + GAP) - GAP
            overlay.add_text(
                column.heading.upper(),
                x + 4,
                top - 15,
                theme.TINY_KEY,
                theme.MUTED,
                align=LEFT,
                floating=True,
            )
            for tile, (y, share) in zip(column.tiles, _spans([t.share for t in column.tiles]), strict=True):
                tiles.append((tile, Box(x, top + y * tall, wide, share * tall - GAP)))
        self._boxes = {number: box for number, (_, box) in enumerate(tiles)}
        has_room = all(
            overlay.text_width(tile.tagline, theme.TINY) <= box.width - 2 * PADDING for tile, box in tiles
        )
        for number, (tile, box) in enumerate(tiles):
            if tile.tagline:
                _draw_poster(overlay, tile, box, selected=number == self.selected, tagline=has_room)
            else:
                _draw_plain(overlay, tile, box, selected=number == self.selected)
        self._draw_foot(overlay, Box(whole.x, whole.bottom - FOOT, width, FOOT), tiles[self.selected][0].row)

    def _draw_head(self, overlay: Overlay, box: Box) -> None:
        title = self.texts(self.title_key)
        width = overlay.text_width(title, theme.CARD_TITLE)
        overlay.add_text(
            title, box.x + 4, box.y + 20, theme.CARD_TITLE, theme.WHITE, align=LEFT, floating=True
        )
        theme.draw_rule(overlay, box.x + 4 + width / 2, box.y + 48, width, *theme.BRAND)
        overlay.add_text(
            self.help_line(), box.right - 4, box.y + 30, theme.TINY, theme.MUTED, align=RIGHT, floating=True
        )

    def _draw_foot(self, overlay: Overlay, box: Box, row: Row) -> None:
        theme.draw_panel(overlay, box)
        overlay.add_text(row.hint, *box.centre, theme.BODY, theme.WHITE, room=box.width - 2 * PADDING)


def _spans(shares: list[float]) -> list[tuple[float, float]]:
    """Where each starts and how long it is, when together they are 1 long."""
    return [(sum(shares[:number]) / sum(shares), share / sum(shares)) for number, share in enumerate(shares)]


def _draw_poster(overlay: Overlay, tile: Tile, box: Box, *, selected: bool, tagline: bool) -> None:
    overlay.add_picture(
        POSTERS / f"{tile.picture}.jpg",
        box,
        radius=theme.RADIUS,
        border=theme.GOLD if selected else theme.EDGE,
        border_width=3.5 if selected else 1,
        brightness=1.12 if selected else 0.95,
        caption=48 if tagline else 34,
    )
    x, y, room = box.x + PADDING, box.bottom - 20, box.width - 2 * PADDING
    font, ink = theme.CREDIT._replace(size=23), theme.GOLD if selected else theme.WHITE
    overlay.add_text(tile.row.label, x, y - 17 * tagline, font, ink, align=LEFT, room=room)
    if tagline:
        overlay.add_text(tile.tagline, x, y + 4, theme.SMALL, theme.TEXT, align=LEFT, room=room)


def _draw_plain(overlay: Overlay, tile: Tile, box: Box, *, selected: bool) -> None:
    theme.draw_panel(overlay, box)
    ink, (x, y) = theme.GOLD if selected else theme.TEXT, box.centre
    if selected:
        for step in (0, 1, 2):  # as thick as a poster's border
            overlay.add_shape(box.inset(step), theme.faint(ink, 0.03), radius=theme.RADIUS - step, border=ink)
    overlay.add_icon(tile.picture, x, y - 15, 44, ink)
    overlay.add_text(tile.row.label, x, y + 28, theme.ROW, ink, room=box.width - 2 * PADDING)
