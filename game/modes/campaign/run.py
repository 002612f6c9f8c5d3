"""A run of the campaign. Its seed and its choices decide everything."""

from typing import Annotated, Literal, NamedTuple

from msgspec import Meta
from msgspec.structs import replace

from game.content.campaign import Bout, Cell, Whole, campaign
from game.engine.data import Record
from game.modes.campaign import market
from game.modes.campaign.bonuses import draw_marks
from game.modes.campaign.lineup import Lineup, Report
from game.modes.campaign.rivals import Rival, rival_in
from game.modes.campaign.rng import rng_for, seed_for
from game.modes.campaign.team import (
    ChoiceError,
    Member,
    Team,
    joined,
    on_the_grid,
    one_of,
    placed,
    with_member,
)
from game.roster import roster

Tally = Annotated[int, Meta(ge=0, le=9999)]
Phase = Literal["camp", "fight", "won", "lost"]


class Choice(NamedTuple):
    """`number` is an offer's for "recruit", and a member's otherwise. Only "place" takes a `cell`."""

    act: Literal["recruit", "dismiss", "train", "heal", "reroll", "place", "fight"]
    number: int = 0
    cell: Cell = (0, 0)


class Income(NamedTuple):
    purse: int
    interest: int


class Run(Record, frozen=True):
    """`after` and `settled` each return the next state.

    `bout` counts from 1, and a lost bout is fought again. `fights` counts those that have been settled, and
    `rerolls` those since. In the phase "fight", nothing more can be chosen, so the result is already fixed.
    """

    seed: int
    lives: Tally
    gold: Tally
    rival: Rival
    offers: Team = ()
    team: Team = ()
    bout: Whole = 1
    fights: Tally = 0
    rerolls: Tally = 0
    phase: Phase = "camp"

    @classmethod
    def start(cls, seed: int) -> "Run":
        return cls(seed, campaign().lives, campaign().gold.at_start, rival_in(seed, 1))._restocked()

    @property
    def rules(self) -> Bout:
        return campaign().bouts[self.bout - 1]

    @property
    def is_over(self) -> bool:
        return self.phase in ("won", "lost")

    @property
    def bouts_won(self) -> int:
        return self.bout - (self.phase != "won")

    @property
    def missing_classes(self) -> list[str]:
        """Those that it needs to go on, and that the roster lacks."""
        needed = () if self.is_over else (*self.team, *self.offers, *self.rival.team)
        return sorted({member.kind for member in needed} - set(roster().classes))

    @property
    def lineup(self) -> Lineup:
        marks = draw_marks(rng_for(self.seed, "marks", self.fights))
        seed = seed_for(self.seed, "fight", self.fights)
        return Lineup((self.team, self.rival.team), (marks, {}), self.rules.level_limit, seed)

    def price(self, choice: Choice) -> int:
        """In gold; a refund is negative. Raises ChoiceError if there is no such gladiator."""
        match choice.act:
            case "recruit":
                return market.recruit_price(one_of(self.offers, choice.number))
            case "dismiss":
                return -market.refund(one_of(self.team, choice.number))
            case "train":
                return market.training_price(one_of(self.team, choice.number))
            case "heal":
                return market.healing_price(one_of(self.team, choice.number))
            case "reroll":
                return campaign().market.reroll + self.rerolls
        return 0

    def refusal(self, choice: Choice) -> str | None:
        """The reason why a choice is not allowed, if any."""
        if self.phase != "camp":
            return "not_now"
        price, act = self.price(choice), choice.act
        reasons = {
            "team_full": act == "recruit" and len(self.team) >= campaign().team_size,
            "at_limit": act == "train" and self.team[choice.number].level >= self.rules.level_limit,
            "unhurt": act == "heal" and not price,
            "no_team": act == "fight" and not self.team,
            # These two keep a run from ending up with no team and no gold.
            "last_member": act == "dismiss" and len(self.team) == 1,
            "recruit_first": act == "reroll" and not self.team,
            "no_gold": price > self.gold,
        }
        return next((reason for reason, holds in reasons.items() if holds), None)

    def after(self, choice: Choice) -> "Run":
        """Raises ChoiceError."""
        if reason := self.refusal(choice):
            raise ChoiceError(reason)
        run, team, number = replace(self, gold=self.gold - self.price(choice)), self.team, choice.number
        match choice.act:
            case "recruit":
                return replace(
                    run, team=joined(team, run.offers[number]), offers=with_member(run.offers, number)
                )
            case "dismiss":
                return replace(run, team=with_member(team, number))
            case "train":
                return run._with(number, replace(team[number], level=team[number].level + 1))
            case "heal":
                return run._with(number, replace(team[number], wound=0.0))
            case "reroll":
                return replace(run, rerolls=run.rerolls + 1)._restocked()
            case "place":
                return replace(run, team=placed(team, number, choice.cell))
            case "fight":
                return replace(run, phase="fight")
        raise ChoiceError("no_such_act")

    def income(self, winner: int | None) -> Income:
        """What the bout pays. A draw pays nothing, and costs no life."""
        if winner is None:
            return Income(0, 0)
        gold = campaign().gold
        purse = round(self.rules.purse * (1 if winner == 0 else gold.after_defeat))
        return Income(purse, min(gold.most_interest, self.gold // gold.interest_every))

    def settled(self, report: Report) -> "Run":
        """The run after its bout, of which `lineup` gives the report. Raises ChoiceError if none is due."""
        if self.phase != "fight":
            raise ChoiceError("not_now")
        run = replace(
            self, team=report.teams[0], fights=self.fights + 1, lives=self.lives - (report.winner == 1)
        )
        if run.lives == 0 or (report.winner == 0 and run.bout == len(campaign().bouts)):
            return replace(run, phase="won" if run.lives else "lost", offers=())
        if report.winner == 0:
            rival = rival_in(run.seed, run.bout + 1, [member.name for member in run.team])
            run = replace(run, bout=run.bout + 1, rival=rival)
        return replace(
            run, gold=run.gold + sum(self.income(report.winner)), rerolls=0, phase="camp"
        )._restocked()

    def refitted(self) -> "Run":
        """The nearest run that the tuning allows. It differs only for one that was saved under another."""
        tuning, rival = campaign(), self.rival
        bout, team = min(self.bout, len(tuning.bouts)), on_the_grid(self.team[: tuning.team_size])
        if (
            rival.school not in (*tuning.schools, *tuning.champions)
            or len(rival.team) > max(tuning.team_size, tuning.bouts[bout - 1].size)
            or any(member.cell not in tuning.grid.cells for member in rival.team)
        ):
            rival = rival_in(self.seed, bout, [member.name for member in team])
        lives, offers = min(self.lives, tuning.lives), self.offers[: tuning.market.offers]
        return replace(self, bout=bout, lives=lives, team=team, rival=rival, offers=offers)

    def _with(self, number: int, member: Member) -> "Run":
        return replace(self, team=with_member(self.team, number, member))

    def _restocked(self) -> "Run":
        rng = rng_for(self.seed, "offers", self.fights, self.rerolls)
        names = [member.name for member in (*self.team, *self.rival.team)]
        return replace(self, offers=market.draw_offers(rng, self.bout, names))
