"""How a scripted player plays. `data/styles.toml` explains each field."""

from typing import Literal

from game.mods import Amount, Record, Share, total

Plan = Literal["attack1", "attack2", "attack3", "skill", "throw", "guard", "wait", "dash"]


class Habits(Record, frozen=True):
    plans: dict[Plan, Amount]
    chains: Share = 0.0
    confirms: bool = False
    reacts: Share = 0.0
    punishes: Share = 0.0
    covers: Share = 0.0
    adapts: Share = 0.0
    breaks: Share = 0.0
    bursts: bool = False
    flees: Literal["never", "leading", "cooling"] = "never"
    distance: Amount = 2.9
    patience: Amount = 0.7
    circles: Share = 0.0
    misjudges_by: Amount = 0.15
    overreaches_by: Amount = 0.0
    hesitates: Amount = 0.0

    @property
    def is_passive(self) -> bool:
        """Whether it mostly runs, guards or waits, and leaves the attacking to its rival."""
        idle = self.plans.get("guard", 0) + self.plans.get("wait", 0)
        return self.flees != "never" or 3 * idle > 2 * total(self.plans.values())
