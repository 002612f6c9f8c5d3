from collections.abc import Callable
from typing import Any

from game.components import Match, MatchEnded
from game.components.match import Verdict
from game.components.versus import CountedDown, Dash, Guard, LinedUp, RoundEnded, Rounds, Scoreboard
from game.content.figures import TICK_RATE, RoundFigures, ticks
from game.content.texts import Texts
from game.engine.world import System, World
from game.systems.referee import verdict

FIGHT_SHOWS = 60  # ticks


class RoundSystem(System):
    """This system scores each result as one round, and holds the match during pauses and countdowns."""

    def __init__(self, figures: RoundFigures, round_ticks: int, line_up: Callable[[World], None]) -> None:
        self._figures = figures
        self._round_ticks = round_ticks
        self._line_up = line_up

    def process(self, world: World) -> None:
        match, rounds = world.single(Match), world.single(Rounds)
        if rounds.countdown:
            self._count_down(world, match, rounds)
        elif rounds.pause:
            rounds.pause -= 1
            if not rounds.pause:
                self._next_round(world, match, rounds)
        for ended in world.events_of(MatchEnded):
            world.withdraw(ended)
            self._score(world, match, rounds, ended)

    def _count_down(self, world: World, match: Match, rounds: Rounds) -> None:
        if rounds.countdown % TICK_RATE == 0:
            world.emit(CountedDown(rounds.countdown // TICK_RATE))
        rounds.countdown -= 1
        if not rounds.countdown:
            match.held = False
            world.emit(CountedDown(0))

    def _score(self, world: World, match: Match, rounds: Rounds, ended: MatchEnded) -> None:
        rounds.wins = (rounds.wins[0] + (ended.result == "p1"), rounds.wins[1] + (ended.result == "p2"))
        if max(rounds.wins) >= self._figures.to_win or rounds.number >= self._figures.most:
            match.result = verdict(*rounds.wins)
            world.emit(MatchEnded(match.result))
        else:
            match.result, match.held = None, True
            rounds.verdict, rounds.pause = ended.result, ticks(self._figures.pause)
            world.attach(world.query(Match)[0][0], Verdict(ended.result))
            world.emit(RoundEnded(ended.result))

    def _next_round(self, world: World, match: Match, rounds: Rounds) -> None:
        rounds.number, rounds.verdict, rounds.countdown = (
            rounds.number + 1,
            None,
            ticks(self._figures.countdown),
        )
        match.ticks_left = self._round_ticks
        world.detach(world.query(Match)[0][0], Verdict)
        self._line_up(world)
        world.emit(LinedUp())


class ScoreboardSystem(System):
    """This system computes the texts of the score and the banner."""

    def __init__(self, round_ticks: int, texts: Texts) -> None:
        self._round_ticks = round_ticks
        self._texts = texts
        self._worded: dict[tuple[object, ...], tuple[str, str, str]] = {}

    def process(self, world: World) -> None:
        match, rounds, board = world.single(Match), world.single(Rounds), world.single(Scoreboard)
        just_begun = self._round_ticks - match.ticks_left < FIGHT_SHOWS and not match.result
        seconds = (rounds.countdown + TICK_RATE - 1) // TICK_RATE
        key = self._texts.language, rounds.number, rounds.wins, rounds.verdict, seconds, just_begun
        if (words := self._worded.get(key)) is None:  # wording is slow, and the same few lines repeat
            score = f"{rounds.wins[0]} – {rounds.wins[1]}"
            words = self._worded[key] = score, *self._banner(rounds, seconds, just_begun)
        board.banner_age = board.banner_age + 1 if words[2] == board.banner else 0
        board.score, board.heading, board.banner = words

    def report(self, world: World) -> dict[str, Any]:
        return {"versus": versus_state(world)}

    def _banner(self, rounds: Rounds, seconds: int, just_begun: bool) -> tuple[str, str]:
        """This returns the banner's heading and its text."""
        if not (seconds or rounds.verdict):
            return "", self._texts("versus.fight") if just_begun else ""
        this_round = self._texts("versus.round", number=rounds.number)
        if seconds:
            return this_round, str(seconds)
        if rounds.verdict == "draw":
            return this_round, self._texts("result.draw")
        return this_round, self._texts.winner(str(rounds.verdict))


def versus_state(world: World) -> dict[str, Any]:
    rounds, board = world.single(Rounds), world.single(Scoreboard)
    return {
        "round": rounds.number,
        "wins": list(rounds.wins),
        "score": board.score,
        "banner": board.banner,
        "guarding": [guard.up for _, guard in world.query(Guard)],
        "dashing": [dash.ticks_left > 0 for _, dash in world.query(Dash)],
    }
