"""Draws again what has not changed since the last frame, without laying it out again."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, Concatenate, ParamSpec, TypeVar

from game.render.overlay import Overlay

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


def draw_cached(
    overlay: Overlay,
    draw: Callable[Concatenate[Overlay, Arguments], Result],
    *args: Arguments.args,
    **kwargs: Arguments.kwargs,
) -> Result:
    """Call `draw`, or repeat what it drew before. It may read only its arguments, which must be hashable."""
    drawn: Callable[..., tuple[Overlay, Result]] = _drawn
    part, result = drawn(draw, overlay.size, overlay.scale, overlay.opacity, *args, **kwargs)
    overlay.panels += part.panels
    overlay.pictures += part.pictures
    overlay.shapes += part.shapes
    overlay.labels += part.labels
    overlay.stencils += part.stencils
    return result


@lru_cache(maxsize=32)
def _drawn(
    draw: Callable[..., Any],
    size: tuple[int, int],
    scale: float,
    opacity: float,
    /,
    *args: Any,
    **kwargs: Any,
) -> tuple[Overlay, Any]:
    part = Overlay(*size)
    part.scale, part.opacity = scale, opacity
    return part, draw(part, *args, **kwargs)
