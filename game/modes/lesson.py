"""A short guided lesson. It only watches."""

from collections.abc import Collection

from game.components import Hit, Walk
from game.content.figures import TICK_RATE
from game.content.lesson import Deed, Step, lesson_steps, pro_lessons
from game.engine.portable import hypot
from game.modes.duel import Duel


class Lesson:
    """One of the pro lessons, or with no name the one from the first steps to a five-hit combo."""

    def __init__(self, name: str | None = None) -> None:
        self.name = name
        self.steps = pro_lessons()[name] if name else lesson_steps()
        self.done = self.times = 0
        self._walked = 0.0

    @property
    def step(self) -> Step | None:
        """What Player 1 is asked to do, or None once it is all done."""
        return self.steps[self.done] if self.done < len(self.steps) else None

    def watch(self, duel: Duel, deeds: Collection[Deed] = ()) -> bool:
        """Call after each tick. Returns whether that tick completed a step."""
        step, pupil = self.step, duel.fighters[0]
        if step is None:
            return False
        walk = duel.world.get(pupil, Walk)
        self._walked += hypot(walk.x, walk.z) * walk.speed / TICK_RATE
        landed = any(
            hit.attacker == pupil and hit.combo >= step.combo and step.attack in (None, hit.move)
            for hit in duel.world.events_of(Hit)
        )
        self.times += step.deed in deeds
        if self._walked < step.walk or (step.combo and not landed) or (step.deed and self.times < step.times):
            return False
        self.done, self.times, self._walked = self.done + 1, 0, 0.0
        return True
