"""How a scripted player plays. `data/styles.toml` explains each field."""

from typing import Literal

import msgspec

from game.mods import Amount, Record, Share, total

Plan = Literal["attack1", "attack2", "attack3", "skill", "throw", "guard", "wait", "dash"]
QUICK_SKILL = 2.0  # the least weight of a Skill that is too quick to guard on sight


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

    def adapted(self, *, has_guard: bool) -> "Habits":
        """The same player, under rules with no throw and a quick Skill, and perhaps no guard or dash."""
        instead: dict[Plan, Plan] = {"throw": "attack1"}
        if not has_guard:
            instead |= {"guard": "wait", "dash": "attack2"}
        plans: dict[Plan, float] = {}
        for plan, weight in self.plans.items():
            plan = instead.get(plan, plan)
            plans[plan] = plans.get(plan, 0.0) + (max(weight, QUICK_SKILL) if plan == "skill" else weight)
        return msgspec.structs.replace(self, plans=plans, covers=self.covers * has_guard, bursts=False)

    @property
    def is_passive(self) -> bool:
        """Whether it mostly runs, guards or waits, and leaves the attacking to its rival."""
        idle = self.plans.get("guard", 0) + self.plans.get("wait", 0)
        return self.flees != "never" or 3 * idle > 2 * total(self.plans.values())
