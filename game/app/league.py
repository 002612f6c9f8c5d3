"""The league: every style against every other, or against one bot."""

import statistics
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.app.balance import Balance, Bout, round_robin, tally
from game.app.simulate import play_all
from game.components import Intent, Match, MatchEnded, Result
from game.components.versus import RoundEnded
from game.content.figures import TICK_RATE, Rules
from game.modes.duel import Duel
from game.mods.styles import HABITS
from game.mods.styles import STYLES as STYLES
from game.players.bots import play_out

PASSIVE = {"style_random", *(f"style_{name}" for name, habits in HABITS.styles.items() if habits.is_passive)}


class Round(NamedTuple):
    """`seconds` are the match clock's, which a hit-stop halts."""

    seconds: float
    on_time: bool


class League(NamedTuple):
    """`rounds` are those between players that attack."""

    table: Balance
    rounds: list[Round]

    @property
    def median_round(self) -> float:
        return statistics.median(each.seconds for each in self.rounds)

    @property
    def share_on_time(self) -> float:
        return statistics.mean(each.on_time for each in self.rounds)


def play_league(
    matches: int, seed: int, jobs: int, players: Sequence[str] = STYLES, rules: Rules = "pro"
) -> League:
    bouts = round_robin(matches, seed, players)
    played = play_all(partial(_play, rules), bouts, jobs)
    eager = (
        rounds for bout, (_, rounds) in zip(bouts, played, strict=True) if PASSIVE.isdisjoint(bout.classes)
    )
    table = tally(matches, bouts, [result for result, _ in played], players)
    return League(table, [each for rounds in eager for each in rounds])


def challenge(bot: str, matches: int, seed: int, jobs: int, players: Sequence[str], rules: Rules) -> Balance:
    """Only the matches of one bot, against each of the other players."""
    everyone = list(dict.fromkeys([*players, bot]))
    bouts = [bout for bout in round_robin(matches, seed, everyone) if bot in bout.classes]
    return tally(
        matches, bouts, [result for result, _ in play_all(partial(_play, rules), bouts, jobs)], everyone
    )


def _play(rules: Rules, bout: Bout) -> tuple[Result | None, list[Round]]:
    duel, rounds = Duel(bout.seed, rules=rules), []

    def step(first: Intent, second: Intent) -> None:
        duel.step(first, second)
        if any(isinstance(event, RoundEnded | MatchEnded) for event in duel.world.events):
            left = duel.world.single(Match).ticks_left
            rounds.append(Round(duel.figures.match.lasts - left / TICK_RATE, left <= 0))

    return play_out(*bout.classes, duel, step).result, rounds
