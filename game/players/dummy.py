"""The training dummy's memory: what was recorded for it, played back in a loop."""

import msgspec

from game.components import IDLE, Intent
from game.content.figures import TICK_RATE

LONGEST_TAKE = 10 * TICK_RATE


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
