"""The training dummy: its habits, and what was recorded for it, played back in a loop."""

import msgspec

from game.components import IDLE, AttackState, Intent, Stun, Transform
from game.content.figures import TICK_RATE, MoveName
from game.content.lesson import Habit
from game.modes.duel import Duel
from game.systems.geometry import direction

LONGEST_TAKE = 10 * TICK_RATE
GUARDS_FOR = 60  # ticks after a stun
BEAT = 110  # ticks of rest before each attack, always the same so that it can be learned
LEAVES = 0.15  # arena units between it and its rival, so that a blocked attack can be punished
OPENERS: dict[Habit, MoveName] = {"kicks": "attack3", "chains": "attack1", "throws": "attack1"}
LINKS: dict[str | None, MoveName] = {"attack1": "attack2", "attack2": "attack3"}
THROW = Intent(attack="attack1", guard=True)


class Partner:
    """Player 2, with one habit."""

    def __init__(self, duel: Duel, habit: Habit) -> None:
        self._duel, self._habit = duel, habit
        self._since_stun, self._rested = GUARDS_FOR, 0

    @property
    def attacks_in(self) -> int:
        """The ticks of rest that are left, if its habit is to attack."""
        return BEAT - self._rested

    def next_intent(self) -> Intent:
        world, (rival, own), habit = self._duel.world, self._duel.fighters, self._habit
        is_stunned, move = world.get(own, Stun).ticks_left > 0, world.get(own, AttackState).move
        self._since_stun = 0 if is_stunned else self._since_stun + 1
        self._rested = 0 if is_stunned or move else self._rested + 1
        if habit == "breaks_throws" and is_stunned and world.get(rival, AttackState).move == "heave":
            return THROW
        if habit == "guards_after_hit":
            return Intent(guard=self._since_stun < GUARDS_FOR)
        if habit not in OPENERS:
            return Intent(guard=habit != "stands")
        x, z, distance = direction(world.get(own, Transform), world.get(rival, Transform))
        if habit == "chains" and move in LINKS:
            return Intent((x, z), LINKS[move])
        if not move and distance > self._duel.figures.arena.min_distance + LEAVES:
            return Intent((x, z))
        if self.attacks_in > 0:
            return IDLE
        return THROW if habit == "throws" else Intent(attack=OPENERS[habit])


class Tape:
    """Kept as if the dummy faced right, so that a step toward the rival is one from either side."""

    def __init__(self) -> None:
        self._intents: list[Intent] = []
        self._position = 0

    def __len__(self) -> int:
        return len(self._intents)

    @property
    def is_blank(self) -> bool:
        return all(intent == IDLE for intent in self._intents)

    def record(self, intent: Intent, facing_left: bool) -> None:
        self._intents.append(_mirrored(intent) if facing_left else intent)

    def rewind(self) -> None:
        self._position = 0

    def play(self, facing_left: bool) -> Intent:
        if not self._intents:
            return IDLE
        intent = self._intents[self._position]
        self._position = (self._position + 1) % len(self._intents)
        return _mirrored(intent) if facing_left else intent


def _mirrored(intent: Intent) -> Intent:
    return msgspec.structs.replace(intent, move=(-intent.move[0], intent.move[1]))
