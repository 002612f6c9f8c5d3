"""What each quality level draws. All keep the glow, the fog, soft shadows and blurred panels."""

from typing import NamedTuple


class Level(NamedTuple):
    name: str
    light_per_pixel: bool = False
    """Otherwise light is worked out at the vertices, and a crowd's smallest solids are dots."""
    fins: bool = False
    """Whether silhouettes are smoothed, where there is no multisampling to do it."""
    multisample: bool = False
    shadow_map: bool = False
    bloom: bool = False


LOW = Level("low")
LOW_WITH_FINS = Level("low", fins=True)
MEDIUM = Level("medium", light_per_pixel=True, fins=True)
HIGH = Level("high", light_per_pixel=True, fins=True, multisample=True, shadow_map=True, bloom=True)
LEVELS = {level.name: level for level in (LOW, MEDIUM, HIGH)}
