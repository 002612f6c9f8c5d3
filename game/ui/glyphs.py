"""Which characters the game's fonts have, for text that players have typed."""

from functools import lru_cache

from game.render.typeface import Face, Lettering, rasterise

NO_CHARACTER = "\uffff"  # no font has it, so it is drawn as the box that stands for a missing glyph


def drawable(text: str, face: Face = "Bold") -> str:
    """The text without the characters that this face lacks."""
    return "".join(each for each in text if each.isascii() or _has_glyph(each, face))


@lru_cache(maxsize=256)
def _has_glyph(character: str, face: Face) -> bool:
    own, box = (rasterise(Lettering(each, face, 24), margin=1) for each in (character, NO_CHARACTER))
    return own != box
