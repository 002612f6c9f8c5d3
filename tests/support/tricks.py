"""Cheap routines that once beat the CPU, played with a person's limits."""

import cmath
import math
import random
from collections import deque

from game import Intent
from game.components import Match, Transform

WAYS = {"stand": 0, "in": 1, "back": -1, "spiral": 1 + 1j, "fade": -1 + 1j}


class Routine:
    """It does `waiting` until the rival seems `within` range, and then goes through its `steps`, blind.

    A step is ticks and keys, as in `30:in+attack2`. It sees the rival 0.2 s late, and allows for its walk.
    """

    def __init__(self, duel, waiting, within, steps):
        self.duel, self.waiting, self.within, self.steps = duel, waiting, within, steps.split()
        self.random, self.seen, self.left = random.Random(duel.seed), deque(maxlen=29), deque()

    def next_intent(self):
        world = self.duel.world
        own, rival = (complex(at.x, at.z) for at in (world.get(e, Transform) for e in self.duel.fighters))
        self.seen.append(rival)
        then, late = self.seen[0], self.seen[min(8, len(self.seen) - 1)]
        if world.single(Match).stopped:
            self.left.clear()
        elif not self.left and abs(late + (late - then) * 2.5 - own) < self.within:
            for ticks, keys in (step.split(":") for step in self.steps):
                held = [key for key in keys.split("+") if key in WAYS or key == "guard"]
                self.left += [keys.split("+")] + [held] * (int(ticks) + self.random.randint(-3, 1))
        keys = self.left.popleft() if self.left else self.waiting.split("+")
        way = (late - own) * WAYS[keys[0]]
        step = cmath.rect(bool(way), round(cmath.phase(way) / (math.pi / 4)) * math.pi / 4)
        attack = next((key for key in keys if key.startswith(("attack", "skill"))), None)
        return Intent((step.real, step.imag), attack, "guard" in keys, "dash" in keys)


TRICKS = {
    "dash and kick": ("versus", None, "stand+guard", 4.8, "14:in+dash 36:in+attack3 60:back"),
    "rock behind a guard": (
        "pro",
        None,
        "in+guard",
        2,
        "30:back+guard 25:in+guard 30:in+attack2 38:in+attack3",
    ),
    "spiral behind a guard": ("pro", None, "spiral+guard", 1.5, "30:spiral+attack2 20:back+attack3"),
    "kick, and blast on the retreat": (
        "classic",
        None,
        "in",
        3.2,
        "22:in+attack3 26:stand 42:fade+skill 26:back",
    ),
    "hit and run": ("classic", None, "in", 2.6, "18:in+attack3 40:back"),
    "hit and leave a bomb": ("classic", ("bomber", "bomber"), "in", 2.6, "18:in+attack3 40:back"),
}
