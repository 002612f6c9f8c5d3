"""The game's fonts, measured and drawn by Pillow, so that text is the same on every platform."""

from functools import lru_cache
from typing import Literal, NamedTuple

from PIL import Image, ImageDraw, ImageFont

from game.engine.data import DATA_FOLDER
from game.engine.errors import DataError

Face = Literal["Semibold", "Bold", "BlackIt"]

CAP_HEIGHT = 0.66  # of the font size


class Lettering(NamedTuple):
    """A line of text at a size in pixels."""

    text: str
    face: Face
    size: int


class Extent(NamedTuple):
    """The ink's box, from the start of the baseline, and how far the pen moves."""

    left: int
    top: int
    width: int
    height: int
    advance: float


@lru_cache(maxsize=4096)
def measure(lettering: Lettering) -> Extent:
    font = font_of(lettering.face, lettering.size)
    left, top, right, bottom = map(int, font.getbbox(lettering.text, anchor="ls"))
    return Extent(left, top, right - left, bottom - top, font.getlength(lettering.text))


def rasterise(lettering: Lettering, margin: int = 0) -> Image.Image:
    """The ink's coverage, cropped to its extent and a margin."""
    extent = measure(lettering)
    image = Image.new("L", (extent.width + 2 * margin, extent.height + 2 * margin))
    origin = (margin - extent.left, margin - extent.top)
    ImageDraw.Draw(image).text(
        origin, lettering.text, 255, font_of(lettering.face, lettering.size), anchor="ls"
    )
    return image


@lru_cache(maxsize=64)
def font_of(face: Face, size: int) -> ImageFont.FreeTypeFont:
    path = DATA_FOLDER / "fonts" / f"SourceSansPro-{face}.ttf"
    try:
        return ImageFont.FreeTypeFont(path, size, layout_engine=ImageFont.Layout.BASIC)
    except OSError:
        raise DataError(f"{path}: this font is missing or damaged; install Arena Doble again") from None
