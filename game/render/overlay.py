"""What to draw over the scene: glass panels, then pictures, then shapes, then icons and text.

Callers work in layout units, from the top left. The window is at least 720 units each way, whatever
its pixels, and everything is snapped to whole pixels here, so it stays sharp at any size.
"""

import contextlib
from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple, Protocol

from game.content.icons import Stroke, icons
from game.render.colour import Rgba, rgba
from game.render.scene import Scene
from game.render.stencil import Stencil
from game.render.typeface import CAP_HEIGHT, Face, Lettering, measure

LAYOUT_SIZE = 720
CLEAR: Rgba = (0.0, 0.0, 0.0, 0.0)
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0

# Each name is a vec4 attribute.
SHAPE_ATTRIBUTES = ("box", "form", "fill", "fill_end", "border")
PICTURE_ATTRIBUTES = ("box", "form", "tint", "border")
TEXT_ATTRIBUTES = ("box", "region", "ink", "ink_end")


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, x: float, y: float, width: float, height: float) -> "Box":
        return cls(x - width / 2, y - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def contains(self, x: float, y: float) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def scaled(self, factor: float) -> "Box":
        return Box(self.x * factor, self.y * factor, self.width * factor, self.height * factor)

    def inset(self, margin: float) -> "Box":
        return Box(self.x + margin, self.y + margin, self.width - 2 * margin, self.height - 2 * margin)


class Font(NamedTuple):
    face: Face
    size: float


class Label(NamedTuple):
    """`box` is the ink's, in pixels."""

    lettering: Lettering
    box: Box
    ink: Rgba
    ink_end: Rgba
    floating: bool = False
    shown: float = 1.0


class Still(Protocol):
    """A scene that never changes. It is hashable: the renderer draws it once, and keeps the pixels."""

    def scene(self, aspect: float) -> Scene: ...


class Picture(NamedTuple):
    """`box` is in pixels, and `style` is the rest of its `PICTURE_ATTRIBUTES`."""

    source: Path | Still
    box: Box
    style: tuple[float, ...]


class Overlay:
    def __init__(self, pixel_width: int, pixel_height: int) -> None:
        self.size = max(1, pixel_width), max(1, pixel_height)
        self.scale = min(self.size) / LAYOUT_SIZE
        """Pixels to a layout unit."""
        self.opacity = 1.0
        """Applies to whatever is added next."""
        self.panels: list[tuple[float, ...]] = []
        self.pictures: list[Picture] = []
        self.shapes: list[tuple[float, ...]] = []
        self.labels: list[Label] = []
        self.stencils: list[tuple[Stencil, Box, Rgba]] = []

    @property
    def width(self) -> float:
        return self.size[0] / self.scale

    @property
    def height(self) -> float:
        return self.size[1] / self.scale

    @contextlib.contextmanager
    def enlarged(self, factor: float) -> Iterator[None]:
        """Draw larger or smaller for a while, as far as leaves the width that layouts count on."""
        usual = self.scale
        self.scale = min(usual * factor, self.size[0] / LAYOUT_SIZE)
        try:
            yield
        finally:
            self.scale = usual

    @contextlib.contextmanager
    def narrowed(self, units: float) -> Iterator[None]:
        """Draw for a while as if the window ended this far short of its right edge."""
        usual = self.size, self.scale
        self.size = max(1, self.size[0] - round(units * self.scale)), self.size[1]
        self.scale = min(self.size) / LAYOUT_SIZE
        try:
            yield
            if units:  # the window's edge would have hidden these
                self.labels = [label for label in self.labels if label.box.right <= self.size[0]]
        finally:
            self.size, self.scale = usual

    def add_panel(self, box: Box, tint: Rgba, border: Rgba, radius: float) -> None:
        """Tinted glass that blurs the scene behind it."""
        form = (radius * self.scale, self._pixels(1), 0.0, 0.0)
        self.panels.append((*self._snap(box), *form, *self._faded(tint), *self._faded(tint), *border))

    def add_picture(
        self,
        source: Path | Still,
        box: Box,
        *,
        radius: float = 0.0,
        border: Rgba = CLEAR,
        border_width: float = 1.0,
        brightness: float = 1.0,
        caption: float = 0.0,
    ) -> None:
        """An image file, cropped to fill the box, or a still. Its foot darkens for a `caption` that high."""
        form = (radius * self.scale, self._pixels(border_width), caption * self.scale, 0.0)
        tint = self._faded((brightness, brightness, brightness, 1.0))
        self.pictures.append(Picture(source, self._snap(box), (*form, *tint, *border)))

    def add_shape(
        self,
        box: Box,
        fill: Rgba,
        fill_end: Rgba | None = None,
        *,
        radius: float = 0.0,
        border: Rgba = CLEAR,
        slant: float = 0.0,
        softness: float = 0.0,
    ) -> None:
        """A rounded box, shaded from `fill` on the left to `fill_end`. `softness` blurs it into a glow."""
        form = (radius * self.scale, self._pixels(1.3), slant, softness * self.scale)
        colours = (*self._faded(fill), *self._faded(fill_end or fill), *self._faded(border))
        self.shapes.append((*self._snap(box), *form, *colours))

    def add_text(
        self,
        text: str,
        x: float,
        y: float,
        font: Font,
        ink: Rgba,
        ink_end: Rgba | None = None,
        *,
        align: float = CENTRE,
        zoom: float = 1.0,
        room: float | None = None,
        floating: bool = False,
        shown: float = 1.0,
    ) -> None:
        """One line, its capitals centred on `y`. `zoom` stretches it, for a moment's emphasis.

        If it is wider than `room`, it is set in smaller type. `floating` text is on no panel.
        Only the share `shown` of it appears, from the left, as it is typed.
        """
        if text:
            lettering, box = _set_line(text, x, y, font, align, zoom, room, self.scale)
            ink = self._faded(ink)
            self.labels.append(
                Label(lettering, box, ink, self._faded(ink_end) if ink_end else ink, floating, shown)
            )

    def add_icon(
        self,
        name: str | Sequence[Stroke],
        x: float,
        y: float,
        size: float,
        ink: Rgba,
        *,
        turn: int = 0,
        zoom: float = 1.0,
    ) -> None:
        """Centred on a point, and turned clockwise by degrees. To animate its size, use `zoom`."""
        pixels = self._pixels(size)
        side = pixels * zoom
        box = Box(round(x * self.scale - side / 2), round(y * self.scale - side / 2), side, side)
        for stroke in icons()[name] if isinstance(name, str) else name:
            colour = rgba(stroke.colour, ink[3]) if stroke.colour else ink
            self.stencils.append((Stencil(stroke, pixels, turn), box, self._faded(colour)))

    def text_width(self, text: str, font: Font) -> float:
        return _advance(text, font, self.scale)

    def wrap(self, text: str, font: Font, width: float) -> list[str]:
        """The fewest lines that fit `width`, made about equally long."""
        lines = self.fill_lines(text, font, width)
        for share in (0.6, 0.7, 0.8, 0.9):
            narrower = self.fill_lines(text, font, width * share)
            if len(narrower) == len(lines):
                return narrower
        return lines

    def fill_lines(self, text: str, font: Font, width: float) -> list[str]:
        lines: list[str] = []
        for word in text.split(" "):
            if lines and self.text_width(f"{lines[-1]} {word}", font) <= width:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
        return lines

    def _pixels(self, units: float) -> int:
        return max(1, round(units * self.scale))

    def _snap(self, box: Box) -> Box:
        (x, y, width, height), scale = box, self.scale
        left, top = round(x * scale), round(y * scale)
        right, bottom = round((x + width) * scale), round((y + height) * scale)
        return Box(left, top, max(1, right - left), max(1, bottom - top))

    def _faded(self, colour: Rgba) -> Rgba:
        return colour if self.opacity == 1 else (*colour[:3], colour[3] * self.opacity)


@lru_cache(maxsize=1024)  # most text stands where it stood in the last frame
def _set_line(
    text: str, x: float, y: float, font: Font, align: float, zoom: float, room: float | None, scale: float
) -> tuple[Lettering, Box]:
    if room is not None and (width := _advance(text, font, scale)) > max(room, 0):
        font = Font(font.face, font.size * room / width - 0.5 / scale)
    lettering = _lettering(text, font, scale)
    extent = measure(lettering)
    left = round(x * scale + (extent.left - extent.advance * align) * zoom)
    top = round(y * scale + (extent.top + lettering.size * CAP_HEIGHT / 2) * zoom)
    return lettering, Box(left, top, extent.width * zoom, extent.height * zoom)


@lru_cache(maxsize=4096)
def _advance(text: str, font: Font, scale: float) -> float:
    return measure(_lettering(text, font, scale)).advance / scale


def _lettering(text: str, font: Font, scale: float) -> Lettering:
    return Lettering(text, font.face, max(2, round(font.size * scale)))
