"""What a duel sounds like: the cues for its latest tick."""

from collections.abc import Iterator
from functools import partial

from game.audio.speaker import Cue
from game.components import AttackReleased, AttackStarted, Hit, Knockout, Match, MatchEnded, Transform
from game.components.moves import TargetHit
from game.content.figures import TICK_RATE
from game.engine.component import Entity
from game.modes.duel import Duel
from game.systems.moves import look_of
from game.views.ability_sounds import ability_cues
from game.views.mods import mod_cues

LAST_SECONDS = 10
WIDEST_PAN = 0.8


def pan_of(duel: Duel, x: float) -> float:
    return WIDEST_PAN * x / duel.figures.arena.radius


def cues_of(duel: Duel) -> Iterator[Cue]:
    match = duel.world.single(Match)

    pan_at = partial(pan_of, duel)

    def at(name: str, entity: Entity, step: int = 0) -> Cue:
        return Cue(name, pan_at(duel.world.get(entity, Transform).x), step)

    for event in duel.world.events:
        match event:
            case AttackStarted(attacker, move):
                yield at(look_of(duel.world, attacker, move).swing_sound, attacker)
            case AttackReleased(attacker, move) if look_of(duel.world, attacker, move).blast:
                yield at("skill_blast", attacker)
            case Hit(attacker, victim, move, combo):
                yield at(look_of(duel.world, attacker, move).hit_sound, victim, combo - 1)
            case TargetHit(attacker, _, move):
                yield at(look_of(duel.world, attacker, move).hit_sound, attacker)
            case Knockout(victim) if victim in duel.fighters:
                yield at("knockout", victim)
            case MatchEnded() if match.ticks_left == 0:
                yield Cue("time_up")

    yield from mod_cues(duel.world, pan_at)
    yield from ability_cues(duel.world, pan_at)
    seconds, spare = divmod(match.ticks_left, TICK_RATE)
    if not (spare or match.stopped) and 0 < seconds <= LAST_SECONDS:
        yield Cue("last_seconds", step=LAST_SECONDS - seconds)
