"""Marks that tell the CPU about a mod's entities. They change nothing in the rules."""

from game.engine.component import Component, Entity


class Danger(Component):
    """This component tells the CPU to stay more than `radius` from this entity's `Transform`.

    The CPU sees it as late as it sees everything else, so attach it when the player gets a warning.
    The fighter that is its `owner` ignores it.
    """

    cosmetic = True

    radius: float
    owner: Entity | None = None


class Prize(Component):
    """This component tells the CPU that its entity's `Transform` is worth walking to."""

    cosmetic = True


class Pace(Component):
    """This component tells the CPU at what share of its speed a fighter walks `back` and `aside`."""

    cosmetic = True

    back: float = 1.0
    aside: float = 1.0

    def factor(self, forward: float) -> float:
        """This returns the share for a step whose cosine with the fighter's facing is `forward`."""
        return self.aside + ((1.0 if forward > 0 else self.back) - self.aside) * abs(forward)


class Boost(Component):
    """This component tells the CPU what a full aura does for a fighter's Skill.

    - `power`: the factor on its damage.
    - `breaks_guard_from`: the ticks of start-up from which it breaks a guard.
    """

    cosmetic = True

    power: float = 1.0
    breaks_guard_from: int = 0
