"""Two players draft in turn from one pool, and fight a best of five."""

from typing import Literal

from msgspec.structs import replace

from game.content.campaign import Cell, campaign
from game.engine.data import Record
from game.modes.campaign.bonuses import draw_marks
from game.modes.campaign.lineup import Lineup, Report
from game.modes.campaign.market import level_for
from game.modes.campaign.rng import free_names, rng_for, seed_for, shuffled
from game.modes.campaign.team import ChoiceError, Member, Team, joined, one_of, placed, with_member
from game.roster import roster

Phase = Literal["pick", "place", "fight", "over"]
Turn = tuple[Phase, int]


class Draft(Record, frozen=True):
    """Each method returns the next state, or raises ChoiceError out of its phase.

    `turns` has what is still to do before the next bout, each with the side that does it.
    """

    seed: int
    pool: Team
    turns: tuple[Turn, ...]
    teams: tuple[Team, Team] = ((), ())
    wins: tuple[int, int] = (0, 0)
    fights: int = 0

    @classmethod
    def start(cls, seed: int) -> "Draft":
        """The first pick goes by lot. Then each picks twice in turn, which evens that out."""
        tuning, rng = campaign().draft, rng_for(seed, "draft")
        kinds = shuffled(rng, roster().classes)[: tuning.pool]
        kinds.sort(key=list(roster().classes).index)
        pool = tuple(
            Member(name, kind, level_for(kind, tuning.level, tuning.level_limit))
            for name, kind in zip(free_names(rng, ()), kinds, strict=False)
        )
        first = rng.randint(0, 1)
        picks: list[Turn] = [("pick", (first + (n + 1) // 2) % 2) for n in range(2 * tuning.first_picks)]
        return cls(seed, pool, (*picks, ("place", first), ("place", 1 - first)))

    @property
    def winner(self) -> int | None:
        return next((side for side in (0, 1) if self.wins[side] >= campaign().draft.wins), None)

    @property
    def phase(self) -> Phase:
        return self.turns[0][0] if self.turns else "fight" if self.winner is None else "over"

    @property
    def side(self) -> int:
        """Whose turn it is to pick or to place."""
        return self.turns[0][1]

    @property
    def lineup(self) -> Lineup:
        marks = draw_marks(rng_for(self.seed, "marks", self.fights))
        level_limit = campaign().draft.level_limit + sum(self.wins)
        return Lineup(self.teams, (marks, marks), level_limit, seed_for(self.seed, "fight", self.fights))

    def picked(self, number: int) -> "Draft":
        self._expect("pick")
        draft = self._with_team(joined(self.teams[self.side], one_of(self.pool, number)))
        return replace(draft, pool=with_member(self.pool, number), turns=self.turns[1:])

    def placed(self, number: int, cell: Cell) -> "Draft":
        self._expect("place")
        return self._with_team(placed(self.teams[self.side], number, cell))

    def ready(self) -> "Draft":
        """The side that is placing has finished."""
        self._expect("place")
        return replace(self, turns=self.turns[1:])

    def settled(self, report: Report) -> "Draft":
        """Levels are kept and wounds are not. The loser picks first and places last."""
        self._expect("fight")
        left, right = (tuple(replace(member, wound=0.0) for member in team) for team in report.teams)
        wins = self.wins[0] + (report.winner == 0), self.wins[1] + (report.winner == 1)
        draft = replace(self, teams=(left, right), wins=wins, fights=self.fights + 1)
        if draft.winner is not None:
            return draft
        ahead = self.fights % 2 if report.winner is None else report.winner
        grows = report.winner is not None and len(left) < campaign().team_size
        picks: list[Turn] = [("pick", 1 - ahead), ("pick", ahead)] if grows else []
        return replace(draft, turns=(*picks, ("place", ahead), ("place", 1 - ahead)))

    def _expect(self, phase: Phase) -> None:
        if self.phase != phase:
            raise ChoiceError("not_now")

    def _with_team(self, team: Team) -> "Draft":
        return replace(self, teams=(self.teams[0], team) if self.side else (team, self.teams[1]))
