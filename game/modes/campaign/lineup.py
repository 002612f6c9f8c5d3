"""The fight that two teams make, and what comes of it."""

import math
from typing import NamedTuple

from msgspec.structs import replace

from game.content.campaign import campaign
from game.modes.campaign.bonuses import Marks, starts_of
from game.modes.campaign.team import Team
from game.modes.coliseum import Coliseum
from game.modes.starts import Start


class Lineup(NamedTuple):
    """Everything that decides a bout. `teams` and `marks` are the left side's, then the right side's."""

    teams: tuple[Team, Team]
    marks: tuple[Marks, Marks]
    level_limit: int
    seed: int

    def starts(self, side: int) -> list[Start]:
        return starts_of(self.teams[side], side, self.marks[side])

    def fight(self) -> Coliseum:
        kinds = [[member.kind for member in team] for team in self.teams]
        return Coliseum(
            kinds, self.seed, starts=[self.starts(0), self.starts(1)], level_limit=self.level_limit
        )

    def report(self, fight: Coliseum) -> "Report":
        """What came of this line-up's fight, which is first played to its end if need be."""
        result, ends = fight.play_out(), iter(fight.state()["gladiators"])
        left, right = (
            tuple(
                replace(
                    member,
                    level=end["level"],
                    xp=round(end["xp"], 2) if end["level"] < self.level_limit else 0.0,
                    wound=wound_from(end["hp"] / end["max_hp"]),
                )
                for member, end in zip(team, ends, strict=False)
            )
            for team in self.teams
        )
        return Report(None if result == "draw" else result, (left, right))

    def play(self) -> "Report":
        return self.report(self.fight())


class Report(NamedTuple):
    """The winning side, or None for a draw, and both teams as the bout left them."""

    winner: int | None
    teams: tuple[Team, Team]


def wound_from(hp_share: float) -> float:
    """The wound of one who ends a bout with this fraction of its HP, in steps of 5%."""
    tuning = campaign()
    return math.ceil(20 * tuning.most_wounded * max(0.0, 1 - hp_share / tuning.wounded_below)) / 20
