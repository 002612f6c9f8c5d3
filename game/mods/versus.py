"""The versus rules: guard, dash and rounds."""

from collections.abc import Iterator

from game.components.versus import (
    Absorbed,
    Blocked,
    CountedDown,
    Dash,
    Dashed,
    Guard,
    GuardBroken,
    RoundEnded,
    Scoreboard,
)
from game.modes.versus import add_guard_and_dash, add_rounds
from game.mods import Banner, Duel, Frame, HudItem, Match, Mod, Sound, Sparks

MOD = Mod("versus")
MOD.rule_set("versus", ["guard_and_dash", "rounds"], text="rules.versus")


@MOD.rule("guard_and_dash", listed=False, runs_while_stopped=True)
def guard_and_dash(duel: Duel) -> None:
    add_guard_and_dash(duel.world, duel.figures)


@MOD.rule("rounds", listed=False, runs_while_stopped=True)
def rounds(duel: Duel) -> None:
    add_rounds(duel.world, duel.figures, duel.texts, duel.new_round)


@MOD.pose(Dash)
def dashing(dash: Dash, _: Frame) -> str | None:
    return "dash" if dash.ticks_left else None


@MOD.pose(Guard)
def guarding(guard: Guard, _: Frame) -> str | None:
    return "block" if guard.up else None


@MOD.hud(Scoreboard)
def show_score(board: Scoreboard, _: Frame) -> Iterator[HudItem | Banner]:
    yield HudItem(board.score, colour="#ffffff")
    if board.banner:
        yield Banner(board.banner, board.heading, board.banner_age)


MOD.on(Blocked)(lambda event, _: Sound("block", event.victim))
MOD.on(Absorbed)(lambda event, _: [Sound("block", event.victim), Sparks(event.victim, "#dbe8ff", size=0.5)])
MOD.on(GuardBroken)(lambda event, _: Sound("guard_break", event.victim))
MOD.on(Dashed)(lambda event, _: Sound("dash", event.dasher))
MOD.on(CountedDown)(lambda event, _: Sound("countdown" if event.seconds else "fight"))
MOD.on(RoundEnded)(lambda _, frame: None if frame.world.single(Match).ticks_left else Sound("time_up"))
