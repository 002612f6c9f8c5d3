"""Turns one player's keys into intents."""

from collections import deque

from game.components import Intent
from game.content.controls import Bindings
from game.content.figures import MOVE_NAMES, MoveName


class KeyboardPlayer:
    def __init__(self, bindings: Bindings) -> None:
        self.bindings = bindings
        self._held: set[str] = set()
        self._tapped: set[str] = set()  # pressed since the last tick, even if already released
        self._attacks: deque[MoveName] = deque()

    def press(self, key: str) -> None:
        self._held.add(key)
        self._tapped.add(key)
        action = self.bindings.action_of(key)
        if action in MOVE_NAMES:
            self._attacks.append(action)

    def release(self, key: str) -> None:
        self._held.discard(key)

    def forget_presses(self) -> None:
        """Drop the presses that no tick has taken. Keys that are still down stay down."""
        self._tapped.clear()
        self._attacks.clear()

    def next_intent(self) -> Intent:
        """The intent for one tick. Attacks pressed together come out on consecutive ticks."""
        keys, bound = self._held | self._tapped, self.bindings
        self._tapped.clear()
        left, right, up, down = (
            not keys.isdisjoint(way) for way in (bound.left, bound.right, bound.up, bound.down)
        )
        return Intent((right - left, down - up), self._attacks.popleft() if self._attacks else None)
