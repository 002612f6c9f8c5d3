"""The campaign's bots: a sensible one, a random one, and three that each try one lazy trick."""

from collections.abc import Callable, Iterator
from functools import reduce
from typing import NamedTuple, Protocol

from game.content.campaign import Cell, campaign
from game.modes.campaign.matchups import matchups
from game.modes.campaign.rng import rng_for
from game.modes.campaign.run import Choice, Run
from game.players.campaign.evaluation import formation, strength

FIGHT = Choice("fight")
WOUND_WEIGHT = 0.5  # healing helps for one bout, and everything else for the rest of the run
LEAST_GAIN = 0.004  # of the team's strength, for each gold

Plan = tuple[Choice, ...]


class Player(Protocol):
    def choose(self, run: Run) -> Choice: ...


def allowed(run: Run) -> list[Choice]:
    """Every way to spend gold or to get some back."""
    choices = [Choice("recruit", number) for number in range(len(run.offers))] + [Choice("reroll")]
    for number in range(len(run.team)):
        choices += Choice("train", number), Choice("heal", number), Choice("dismiss", number)
    return [choice for choice in choices if not run.refusal(choice)]


class RandomPlayer:
    """It takes any allowed choice, with moving someone and fighting as two more."""

    def __init__(self, seed: int) -> None:
        self._rng = rng_for(seed, "random player")

    def choose(self, run: Run) -> Choice:
        rng, choices = self._rng, allowed(run)
        if run.team:
            choices += (
                FIGHT,
                Choice("place", rng.randint(0, len(run.team) - 1), rng.choice(campaign().grid.cells)),
            )
        return rng.choice(choices)


class SkilledPlayer:
    """It buys whatever adds most strength for its price, and then places its team."""

    def choose(self, run: Run) -> Choice:
        for offer in run.offers:
            matchups().measure(offer.kind)
        if purchase := self.purchase(run):
            return purchase
        moves = (
            Choice("place", n, cell) for n, cell in enumerate(self.cells(run)) if run.team[n].cell != cell
        )
        return next(moves, FIGHT)

    def cells(self, run: Run) -> list[Cell]:
        return formation(run.team, run.rival.team, run.lineup.marks[0])

    def wants(self, run: Run, choice: Choice) -> bool:
        return True

    def purchase(self, run: Run) -> Choice | None:
        is_decisive = run.lives == 1 or run.bout == len(campaign().bouts)
        weight = 1.0 if is_decisive else WOUND_WEIGHT
        now = strength(run.team, run.rival.team, weight)
        best, most = None, LEAST_GAIN * now
        for plan in self._plans(run):
            then = reduce(Run.after, plan, run)
            gain = (strength(then.team, run.rival.team, weight) - now) / max(1, run.gold - then.gold)
            if gain > most:
                best, most = plan[0], gain
        return best

    def _plans(self, run: Run) -> Iterator[Plan]:
        """One purchase, or in a full team a dismissal and a recruit."""
        for choice in allowed(run):
            if choice.act == "dismiss" and len(run.team) == campaign().team_size:
                fewer = run.after(choice)
                hires = [then for then in allowed(fewer) if then.act == "recruit" and self.wants(fewer, then)]
                yield from ((choice, hire) for hire in hires)
            elif choice.act in ("recruit", "train", "heal") and self.wants(run, choice):
                yield (choice,)


class Miser(SkilledPlayer):
    """It spends nothing after the first bout."""

    def wants(self, run: Run, choice: Choice) -> bool:
        return run.fights == 0


class Stacker(SkilledPlayer):
    """It recruits only the class of its first pick, and pays for new offers to find more."""

    def wants(self, run: Run, choice: Choice) -> bool:
        return choice.act != "recruit" or not run.team or run.offers[choice.number].kind == run.team[0].kind

    def purchase(self, run: Run) -> Choice | None:
        has_room = 0 < len(run.team) < campaign().team_size
        is_offered = has_room and any(offer.kind == run.team[0].kind for offer in run.offers)
        if has_room and not is_offered and run.rerolls < 3 and run.gold >= 8:
            return Choice("reroll")
        return super().purchase(run)


class Cornered(SkilledPlayer):
    """It buys with sense, but hides its whole team in a corner."""

    def cells(self, run: Run) -> list[Cell]:
        return sorted(campaign().grid.cells, key=lambda cell: cell[1] - cell[0])[: len(run.team)]


BOTS: dict[str, Callable[[int], Player]] = {
    "skilled": lambda _: SkilledPlayer(),
    "random": RandomPlayer,
    "miser": lambda _: Miser(),
    "stacker": lambda _: Stacker(),
    "cornered": lambda _: Cornered(),
}


class Played(NamedTuple):
    """A finished run, with how many choices it took and how many ticks its fights lasted."""

    run: Run
    choices: int
    ticks: int


def prepared(run: Run, player: Player) -> tuple[Run, int]:
    """The run once the player has chosen to fight, and the number of its choices."""
    choices = 0
    while run.phase == "camp":
        run, choices = run.after(player.choose(run)), choices + 1
    return run, choices


def play_run(bot: str, seed: int) -> Played:
    run, player, choices, ticks = Run.start(seed), BOTS[bot](seed), 0, 0
    while not run.is_over:
        run, made = prepared(run, player)
        fight = run.lineup.fight()
        run = run.settled(run.lineup.report(fight))
        choices, ticks = choices + made, ticks + fight.tick
    return Played(run, choices, ticks)
