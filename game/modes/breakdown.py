"""What a match came to, gathered from its events. It only watches."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from game.components import AttackStarted, Health, Hit
from game.components.gladiator import Dealt
from game.components.versus import Absorbed, Blocked
from game.content.families import FAMILIES, family_of, is_pro
from game.engine.component import Entity
from game.modes.duel import Duel


@dataclass
class Tally:
    """One fighter's. `hp` has a (tick, share of full HP) for each change. Moves go by their family."""

    hp: list[tuple[int, float]] = field(default_factory=lambda: [(0, 1.0)])
    thrown: Counter[str] = field(default_factory=Counter)
    landed: Counter[str] = field(default_factory=Counter)
    damage: defaultdict[str, float] = field(default_factory=lambda: defaultdict(float))
    best_combo: int = 0

    @property
    def accuracy(self) -> float:
        """The share of its attacks that landed unblocked."""
        return self.landed.total() / max(1, self.thrown.total())


class Breakdown:
    def __init__(self) -> None:
        self.tallies = (Tally(), Tally())
        self.ticks = 0
        self._hp: dict[Entity, float] = {}
        self._yet_to_land: set[tuple[Entity, str]] = set()

    def watch(self, duel: Duel) -> None:
        """Call after each tick."""
        self.ticks = duel.tick
        tallies = dict(zip(duel.fighters, self.tallies, strict=True))
        for start in duel.world.events_of(AttackStarted):
            if start.move in FAMILIES:
                tallies[start.attacker].thrown[start.move] += 1
                self._yet_to_land.add((start.attacker, start.move))
        for attacker, victim, move, damage, lands in _blows(duel):
            tally, family = tallies[attacker], family_of(move)
            tally.damage[family] += min(damage, self._hp.get(victim, damage))  # no overkill
            if lands and (attacker, family) in self._yet_to_land:  # once, however many hits it has
                self._yet_to_land.remove((attacker, family))
                tally.landed[family] += 1
        for hit in duel.world.events_of(Hit):
            tallies[hit.attacker].best_combo = max(tallies[hit.attacker].best_combo, hit.combo)
        for entity, tally in tallies.items():
            health = duel.world.get(entity, Health)
            self._hp[entity] = health.hp
            if (share := health.hp / health.max_hp) != tally.hp[-1][1]:
                tally.hp.append((duel.tick, share))


def _blows(duel: Duel) -> Iterator[tuple[Entity, Entity, str, float, bool]]:
    """Each of this tick's: its dealer, victim, move and damage, and whether it was unblocked."""
    world = duel.world
    for blow in world.events:
        if isinstance(blow, Hit | Blocked):
            yield blow.attacker, blow.victim, blow.move, blow.damage, isinstance(blow, Hit)
    for dealt in stings(duel) if is_pro(duel.figures) else ():
        yield dealt.dealer, dealt.victim, "skill", dealt.amount, Absorbed(dealt.victim) not in world.events


def stings(duel: Duel) -> list[Dealt]:
    """The damage that a fighter has dealt its rival on this tick with no strike, as by a pet or a cloud."""
    events, pairs = duel.world.events, (duel.fighters, duel.fighters[::-1])
    struck = {(each.victim, each.damage) for each in events if isinstance(each, Hit | Blocked)}
    return [
        dealt
        for dealt in duel.world.events_of(Dealt)
        if (dealt.dealer, dealt.victim) in pairs and (dealt.victim, dealt.amount) not in struck
    ]
