"""These systems take an exercise of the robotics lab through its stages, against one clock."""

from collections.abc import Callable

from game.components.minigames.attempt import Attempt
from game.components.minigames.lab import LastSeconds, Progress, StageBegan, StageCleared, TimeRanOut
from game.content.minigames.lab import Exercise
from game.content.story_controls import STORY_RATE, story_ticks
from game.engine.world import System, World

WARNS_FROM = 5  # seconds


def is_at_work(world: World) -> bool:
    return not world.single(Progress).cleared and world.single(Attempt).result is None


def begin_stage(world: World, exercise: Exercise, stage: int) -> None:
    progress = world.single(Progress)
    progress.stage, progress.age, progress.cleared = stage, 0, False
    progress.ticks_left += story_ticks(exercise.stages[stage].seconds * progress.allowance)


class ClearingSystem(System):
    """This system scores a cleared stage. Clearing the last one wins, with a bonus for the time left."""

    def __init__(self, exercise: Exercise) -> None:
        self._exercise = exercise

    def process(self, world: World) -> None:
        for cleared in world.events_of(StageCleared):
            progress, attempt = world.single(Progress), world.single(Attempt)
            progress.cleared, progress.age = True, 0
            attempt.score += self._exercise.stage_points + cleared.bonus
            if progress.stage == len(self._exercise.stages) - 1:
                attempt.score += self._exercise.second_points * progress.ticks_left // STORY_RATE
                attempt.end("won")


class ClockSystem(System):
    def process(self, world: World) -> None:
        progress = world.single(Progress)
        progress.age += 1
        if not is_at_work(world):
            return
        progress.ticks_left = max(0, progress.ticks_left - 1)
        seconds, ticks = divmod(progress.ticks_left, STORY_RATE)
        if not progress.ticks_left:
            world.single(Attempt).end("lost")
            world.emit(TimeRanOut())
        elif not ticks and seconds <= WARNS_FROM:
            world.emit(LastSeconds(seconds))


class NextStageSystem(System):
    """After the pause, this system calls `set_up` to build the next stage."""

    def __init__(self, exercise: Exercise, set_up: Callable[[World], None]) -> None:
        self._exercise, self._set_up = exercise, set_up

    def process(self, world: World) -> None:
        progress = world.single(Progress)
        is_due = progress.cleared and progress.age >= story_ticks(self._exercise.pause)
        if is_due and world.single(Attempt).result is None:
            begin_stage(world, self._exercise, progress.stage + 1)
            self._set_up(world)
            world.emit(StageBegan())
