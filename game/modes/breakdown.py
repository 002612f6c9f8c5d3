"""What a match came to, gathered from its events. It only watches."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from game.components import AttackStarted, Health, Hit
from game.components.versus import Blocked
from game.engine.component import Entity
from game.modes.duel import Duel


@dataclass
class Tally:
    """One fighter's. `hp` has a (tick, share of full HP) for each change."""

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

    def watch(self, duel: Duel) -> None:
        """Call after each tick."""
        self.ticks = duel.tick
        tallies = dict(zip(duel.fighters, self.tallies, strict=True))
        for start in duel.world.events_of(AttackStarted):
            tallies[start.attacker].thrown[start.move] += 1
        for block in duel.world.events_of(Blocked):
            tallies[block.attacker].damage[block.move] += min(
                block.damage, self._hp.get(block.victim, block.damage)
            )
        for hit in duel.world.events_of(Hit):
            tally = tallies[hit.attacker]
            tally.damage[hit.move] += min(hit.damage, self._hp.get(hit.victim, hit.damage))  # no overkill
            tally.landed[hit.move] += 1
            tally.best_combo = max(tally.best_combo, hit.combo)
        for entity, tally in tallies.items():
            health = duel.world.get(entity, Health)
            self._hp[entity] = health.hp
            if (share := health.hp / health.max_hp) != tally.hp[-1][1]:
                tally.hp.append((duel.tick, share))
