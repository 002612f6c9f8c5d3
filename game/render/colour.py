"""Colours as written (#rrggbb), as displayed (0 to 1) and as linear light."""

from functools import lru_cache

Rgb = tuple[float, float, float]
Rgba = tuple[float, float, float, float]

BLACK: Rgb = (0.0, 0.0, 0.0)


@lru_cache(maxsize=512)
def displayed(colour: str) -> Rgb:
    red, green, blue = (value / 255 for value in bytes.fromhex(colour.removeprefix("#")))
    return red, green, blue


def rgba(colour: str, opacity: float = 1.0) -> Rgba:
    return (*displayed(colour), opacity)


def linear(colour: str, strength: float = 1.0) -> Rgb:
    red, green, blue = _decode(colour)
    return red * strength, green * strength, blue * strength


@lru_cache(maxsize=512)
def _decode(colour: str) -> tuple[float, ...]:
    return tuple(v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in displayed(colour))
