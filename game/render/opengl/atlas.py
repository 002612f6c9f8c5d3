"""Lines of text and strokes of icons, drawn once and kept on the shelves of one texture."""

from collections.abc import Iterable

from game.render.opengl.objects import Texture, largest_side
from game.render.stencil import Stencil, cut
from game.render.typeface import Lettering, rasterise

FIRST_SIDE = 1024
MARGIN = 1  # blank pixels around each line, so that filtering never reads a neighbour

Region = tuple[float, float, float, float]


class Atlas:
    def __init__(self) -> None:
        self.texture = Texture(grey=True)
        self.regions: dict[Lettering | Stencil, Region] = {}
        """Where each line's ink lies, as shares of the texture."""
        self._empty(FIRST_SIDE)

    def hold(self, lines: Iterable[Lettering | Stencil]) -> None:
        """Make sure that it has all these. When full it starts afresh, and grows if that is not enough."""
        wanted = list(lines)
        side = self.texture.size[0]
        while not all(map(self._add, wanted)) and side <= largest_side():
            self._empty(side)
            side *= 2

    def _empty(self, side: int) -> None:
        self.texture.resize((side, side))
        self.regions = {}
        self._x = self._shelf_top = self._shelf_bottom = 0

    def _add(self, line: Lettering | Stencil) -> bool:
        if line in self.regions:
            return True
        image = cut(line, MARGIN) if isinstance(line, Stencil) else rasterise(line, MARGIN)
        side = self.texture.size[0]
        if self._x + image.width > side:
            self._x, self._shelf_top = 0, self._shelf_bottom
        if image.width > side or self._shelf_top + image.height > side:
            return False
        self.texture.paste(image, self._x, self._shelf_top)
        x, y, width, height = self._x, self._shelf_top, image.width - 2 * MARGIN, image.height - 2 * MARGIN
        self.regions[line] = ((x + MARGIN) / side, (y + MARGIN) / side, width / side, height / side)
        self._x += image.width
        self._shelf_bottom = max(self._shelf_bottom, self._shelf_top + image.height)
        return True
