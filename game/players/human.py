"""Turns what a person presses into intents."""

from collections import deque

from game.components import IDLE, Intent
from game.content.figures import MOVE_NAMES, MoveName


class Human:
    """One player's keys and pad."""

    def __init__(self) -> None:
        self.stick = (0.0, 0.0)
        self._held: dict[str, str] = {}  # key: action
        self._tapped: set[str] = set()  # actions pressed since the last tick, even if already released
        self._attacks: deque[MoveName] = deque()

    def hold(self, key: str, action: str) -> None:
        """The key counts only if it is still down at the next tick, and starts no attack or dash."""
        self._held[key] = action

    def press(self, key: str, action: str) -> None:
        self.hold(key, action)
        self._tapped.add(action)
        if action in MOVE_NAMES:
            self._attacks.append(action)

    def release(self, key: str) -> None:
        self._held.pop(key, None)

    def forget_presses(self) -> None:
        """Drop the presses that no tick has taken. Keys that are still down stay down."""
        self._tapped.clear()
        self._attacks.clear()

    def keep_last_attack(self) -> None:
        """While time stands still, presses must not pile up."""
        while len(self._attacks) > 1:
            self._attacks.popleft()

    def next_intent(self) -> Intent:
        """The intent for one tick. Attacks pressed together come out on consecutive ticks."""
        active, dash = {*self._held.values(), *self._tapped}, "dash" in self._tapped
        self._tapped.clear()
        x = ("right" in active) - ("left" in active) + self.stick[0]
        z = ("down" in active) - ("up" in active) + self.stick[1]
        return Intent((x, z), self._attacks.popleft() if self._attacks else None, "guard" in active, dash)


class Either:
    """A person playing alone, who may use either player's keys or pad."""

    def __init__(self, first: Human, second: Human) -> None:
        self._humans = first, second

    def next_intent(self) -> Intent:
        first, second = (human.next_intent() for human in self._humans)
        if second == IDLE:
            return first
        move = (first.move[0] + second.move[0], first.move[1] + second.move[1])
        return Intent(
            move, first.attack or second.attack, first.guard or second.guard, first.dash or second.dash
        )
