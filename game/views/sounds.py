"""What a duel sounds like: the cues for its latest tick."""

from collections.abc import Iterator

from game.audio.speaker import Cue
from game.components import AttackReleased, AttackStarted, Hit, Knockout, Match, MatchEnded, Transform
from game.components.versus import Blocked, CountedDown, Dashed, GuardBroken, RoundEnded
from game.content.figures import TICK_RATE
from game.engine.component import Entity
from game.modes.duel import Duel
from game.views.ability_sounds import ability_cues

LAST_SECONDS = 10
WIDEST_PAN = 0.8


def cues_of(duel: Duel) -> Iterator[Cue]:
    match = duel.world.single(Match)

    def at(name: str, entity: Entity, step: int = 0) -> Cue:
        return Cue(name, WIDEST_PAN * duel.world.get(entity, Transform).x / duel.figures.arena.radius, step)

    for event in duel.world.events:
        match event:
            case AttackStarted(attacker, move):
                yield at(f"swing_{move}", attacker)
            case AttackReleased(attacker, "skill"):
                yield at("skill_blast", attacker)
            case Hit(_, victim, move, combo):
                yield at(f"hit_{move}", victim, combo - 1)
            case Blocked(_, victim):
                yield at("block", victim)
            case GuardBroken(victim):
                yield at("guard_break", victim)
            case Dashed(dasher):
                yield at("dash", dasher)
            case Knockout(victim):
                yield at("knockout", victim)
            case CountedDown(seconds):
                yield Cue("countdown" if seconds else "fight")
            case MatchEnded() | RoundEnded() if match.ticks_left == 0:
                yield Cue("time_up")

    yield from ability_cues(duel.world, lambda x: WIDEST_PAN * x / duel.figures.arena.radius)
    seconds, spare = divmod(match.ticks_left, TICK_RATE)
    if not (spare or match.stopped) and 0 < seconds <= LAST_SECONDS:
        yield Cue("last_seconds", step=LAST_SECONDS - seconds)
