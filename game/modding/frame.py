"""What a view tells a mod's hook."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from game.components import Transform
from game.content.texts import Texts
from game.engine.component import Entity
from game.engine.world import World
from game.modding.mod import Mod


@dataclass(frozen=True, slots=True)
class Frame:
    """The second argument of every `look`, `hud`, `pose` and `on` hook.

    `world` is there to be read, never changed. `entity` is the one that has the component; in an `on` hook
    it is `NOBODY`. `blend`, from 0 to 1, is how far this picture lies between the last two ticks, and
    `seconds` is the fight's age with that added, for animation. `flashing` is 1, or less if the player has
    asked for less: multiply sudden light by it.
    """

    world: World
    entity: Entity
    blend: float
    flashing: float
    texts: Texts
    _mod: Mod
    _locate: Callable[[Entity], tuple[float, float]]

    @property
    def seconds(self) -> float:
        """How long the fight has run, in seconds, smooth between ticks."""
        return (self.world.tick + self.blend) / self.world.tick_rate

    @property
    def heading(self) -> float:
        """The yaw, in degrees, that turns a shape's +Z the way that the entity's `Transform` faces."""
        body = self.world.get(self.entity, Transform)
        return math.degrees(math.atan2(body.facing_x, body.facing_z))

    def text(self, key: str, /, **values: object) -> str:
        """A line of this mod's texts in the player's language, with its `{placeholders}` filled in."""
        return self._mod.text(key, self.texts, **values)

    def offset_to(self, other: Entity, height: float = 0.0) -> tuple[float, float, float]:
        """Where another entity is drawn, as a point for this entity's shapes, such as a beam's end."""
        (x, z), (other_x, other_z) = self._locate(self.entity), self._locate(other)
        return other_x - x, height, other_z - z
