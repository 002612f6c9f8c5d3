"""A frame is what a view passes to a mod's hook."""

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
    """A frame is the second argument of every `look`, `hud`, `pose` and `on` hook."""

    world: World
    """This is the `World` being shown. A hook may read it, but must never change it."""
    entity: Entity
    """This is the entity that has the hook's component. In an `on` hook it is `NOBODY`."""
    blend: float
    """This is how far the picture lies between the last two ticks, from 0 to 1."""
    flashing: float
    """This is 1, or less if the player has asked for less flashing. Multiply sudden light by it."""
    texts: Texts
    """This holds the game's translations. `texts.language` is "es", "en" or "fr"."""
    _mod: Mod
    _locate: Callable[[Entity], tuple[float, float]]

    @property
    def seconds(self) -> float:
        """This is the fight's age in seconds. It is smooth between ticks, so use it for animation."""
        return (self.world.tick + self.blend) / self.world.tick_rate

    @property
    def heading(self) -> float:
        """This is the yaw, in degrees, that points a shape's +Z where the entity's `Transform` faces."""
        body = self.world.get(self.entity, Transform)
        return math.degrees(math.atan2(body.facing_x, body.facing_z))

    def text(self, key: str, /, **values: object) -> str:
        """This returns the mod's text `key` in the player's language, filled in with `values`.

        See `Mod.text` for placeholders and plurals.
        """
        return self._mod.text(key, self.texts, **values)

    def offset_to(self, other: Entity, height: float = 0.0) -> tuple[float, float, float]:
        """This returns the (x, y, z) offset from this entity to where the entity `other` is drawn.

        y is `height`, and all three are arena units. Use it as a shape's point, such as a beam's end.
        """
        (x, z), (other_x, other_z) = self._locate(self.entity), self._locate(other)
        return other_x - x, height, other_z - z
