"""Marks that tell the CPU about a mod's entities. They change nothing in the rules."""

from game.engine.component import Component, Entity


class Danger(Component):
    """This component tells the CPU to stay more than `radius` from this entity's `Transform`.

    The CPU sees it as late as it sees everything else, so attach it when the player gets a warning.
    The fighter that is its `owner` ignores it.
    """

    radius: float
    owner: Entity | None = None


class Prize(Component):
    """This component tells the CPU that its entity's `Transform` is worth walking to."""
