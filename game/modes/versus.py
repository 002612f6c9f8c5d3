"""The versus rules: components and systems added to a classic duel."""

from collections.abc import Callable

from game.components import Fighter, Match
from game.components.versus import Dash, Guard, Rounds, Scoreboard
from game.content.figures import DuelTuning, VersusFigures, ticks
from game.content.texts import Texts
from game.engine.world import World
from game.modding.parts import ModError
from game.systems import AttackSystem, InputSystem, RefereeSystem
from game.systems.dash import DashSystem
from game.systems.guard import BlockSystem, GuardSystem
from game.systems.referee import standing_result as standing_result
from game.systems.rounds import RoundSystem, ScoreboardSystem
from game.systems.rounds import versus_state as versus_state


def add_guard_and_dash(world: World, figures: DuelTuning) -> None:
    versus = _versus_of(figures)
    world.add_system(DashSystem(versus.dash, ticks(figures.control.buffer)), before=InputSystem)
    world.add_system(GuardSystem(versus.guard), before=InputSystem)
    world.add_system(BlockSystem(figures, versus.guard), after=AttackSystem)
    for entity, _ in world.query(Fighter):
        world.attach(entity, Guard())
        world.attach(entity, Dash())


def add_rounds(world: World, figures: DuelTuning, texts: Texts, line_up: Callable[[World], None]) -> None:
    rounds, round_ticks = _versus_of(figures).rounds, ticks(figures.match.lasts)
    scoreboard = ScoreboardSystem(round_ticks, texts)
    world.add_system(RoundSystem(rounds, round_ticks, line_up), after=RefereeSystem)
    world.add_system(scoreboard)
    world.spawn(Rounds(ticks(rounds.countdown)), Scoreboard())
    world.single(Match).held = True
    scoreboard.process(world)  # so that tick 0 has its banner


def _versus_of(figures: DuelTuning) -> VersusFigures:
    if figures.versus is None:
        raise ModError("the versus rules need figures with a `versus` table")
    return figures.versus
