"""What the CPU does without weighing it, under rules with chains: links, throw breaks and bursts."""

from collections.abc import Callable
from itertools import pairwise

from game.components import Intent
from game.content.figures import MOVE_NAMES, MoveName, ticks
from game.content.rivals import CpuSkill
from game.engine.portable import Random, length
from game.players.actions import Repertoire
from game.players.prediction import Prediction

BREAKS = 0.6  # of its chance to guard
BURSTS_WITHIN, BURST_NEEDS = 2.6, 6  # units; ticks of stun that must be left
HIT_STOP = 8  # ticks, roughly
EARLY = 8  # ticks before a move is active from which the next link would be buffered


class Reflexes:
    def __init__(self, belief: Prediction, own: Repertoire, skill: CpuSkill, chance: Random) -> None:
        self._belief, self._own, self._skill, self._chance = belief, own, skill, chance
        self._links: list[tuple[int, MoveName]] = []
        self._done_with: str | None = None

    def opened_with(self, name: str) -> None:
        """Attack 2 is safe on block, so it follows blind. Attack 3 does if seeing would take too long."""
        belief, self._links = self._belief, []
        moves, due = belief.seen.own.moves, belief.now - HIT_STOP
        for last, link in pairwise(MOVE_NAMES[:-1]):
            if last == name or self._links:
                due += HIT_STOP + ticks(moves[last].active_from)
                is_slow = belief.delay + ticks(moves[link].active_from) > ticks(moves[last].stun) + HIT_STOP
                if (link == "attack2" or is_slow) and belief.ready_at[link] <= due + EARLY:
                    self._links += [(due, link)] * self._happens(self._skill.combos)

    def _happens(self, chance: float) -> bool:
        return self._chance.random() < chance

    def press(self, move: tuple[float, float], has_skill: Callable[[], bool]) -> Intent | None:
        seen = self._belief.seen
        if seen.own.is_reeling or (self._links and self._links[0][0] < self._belief.now - EARLY):
            self._links = []
        if self._links and self._belief.now >= self._links[0][0]:
            return Intent(move, self._links.pop(0)[1])
        occasion = seen.rival.attack if seen.own.is_reeling else seen.own.attack
        if occasion is None or not (seen.own.is_reeling or seen.rival.is_reeling):
            self._done_with = None
        elif occasion != self._done_with:
            return self._escape(occasion) if seen.own.is_reeling else self._chain(occasion, move, has_skill())
        return None

    def _escape(self, attack: str) -> Intent | None:
        belief, seen = self._belief, self._belief.seen
        self._done_with = attack
        if attack == "heave":
            is_quick = self._happens(BREAKS * self._skill.guards)
            return Intent(attack="attack1", guard=True) if is_quick else None
        is_near = length(seen.rival.at - seen.own.at) < BURSTS_WITHIN and attack != "skill"
        is_caught = belief.free_at - belief.now > BURST_NEEDS
        if seen.own.has_aura and is_near and is_caught and self._happens(self._skill.dashes):
            return Intent(dash=True)
        return None

    def _chain(self, attack: str, move: tuple[float, float], has_skill: bool) -> Intent | None:
        belief, seen = self._belief, self._belief.seen
        if attack not in MOVE_NAMES[1:-1]:
            return None
        name = MOVE_NAMES[MOVE_NAMES.index(attack) + 1]
        lands_in = ticks(seen.own.moves[attack].active_from) - seen.own.attack_age
        if not seen.rival.stunned_for > lands_in or lands_in > belief.delay - seen.frozen_for + EARLY:
            return None
        self._done_with = attack
        link = self._own.actions(seen.own.moves, has_skill, seen.own.has_aura).get(name)
        if link is None or (name == "skill" and not (has_skill and self._own.advice.ends_combos)):
            return None
        is_true = belief.ready_at[name] <= belief.now + EARLY and (
            lands_in >= 0 or link.first < belief.rival_free_in()
        )
        return Intent(move, name) if is_true and self._happens(self._skill.combos) else None
