"""These systems run the practice rally, in which the ball waits for the player and nobody scores."""

from game.components.minigames.batu import PLAYER, RIVAL, Ball, Bounced, Learned, Lesson, Match, Struck
from game.content.minigames.batu import Drill, batu_figures, practice
from game.content.story_controls import story_ticks
from game.engine.world import System, World
from game.systems.minigames.batu.athletes import athlete_on, head_for
from game.systems.minigames.batu.flight import landing, meeting, place_for
from game.systems.minigames.batu.rival import place_to_miss

SMASH_WAITS_AT = 0.6  # of the window, so that a press made then is sure to be in time


def drill_of(world: World) -> Drill | None:
    """This returns the drill that is being learned, or None after the last."""
    return next(iter(practice().drills[world.single(Lesson).learned :]), None)


class CoachSystem(System):
    """The rival runs to every ball at once, but lets the last one by."""

    def process(self, world: World) -> None:
        ball, rival = world.single(Ball), athlete_on(world, RIVAL)
        if world.single(Match).phase != "rally" or landing(ball) * RIVAL < 0:
            head_for(rival, RIVAL * batu_figures().athlete.home)
        else:
            head_for(rival, place_for(ball, RIVAL, "shoulder") if drill_of(world) else place_to_miss(world))


class WaitingSystem(System):
    """A ball that falls toward the player hangs there until they have stopped where the drill asks."""

    def process(self, world: World) -> None:
        ball, lesson, drill = world.single(Ball), world.single(Lesson), drill_of(world)
        player, figures = athlete_on(world, PLAYER), batu_figures()
        lesson.waits_for = None
        is_overhead = ball.vy < 0 and figures.strokes["head"].high < ball.y < practice().waits_at
        if not (drill and is_overhead and ball.vx * PLAYER > 0):
            return
        met, window = meeting(ball, player), story_ticks(figures.smash.window)
        if not (met and met.stroke in drill.strokes) or player.vx or player.y:
            lesson.waits_for = "place"
        elif drill.smash and met.ticks <= SMASH_WAITS_AT * window and player.braced <= met.ticks:
            lesson.waits_for = "smash"
        ball.clings = int(lesson.waits_for is not None)


class DrillSystem(System):
    """This system counts the drills, and sends each ball of the rival's where the next one needs it."""

    def process(self, world: World) -> None:
        lesson, match = world.single(Lesson), world.single(Match)
        lesson.age += 1
        for struck in world.events_of(Struck):
            match.rally += 1
            if not (drill := drill_of(world)):
                continue
            if struck.side == RIVAL:
                self._send(world.single(Ball), drill.x)
            elif struck.stroke in drill.strokes and (struck.is_smash or not drill.smash):
                lesson.learned, lesson.age = lesson.learned + 1, 0
                world.emit(Learned())
        if match.phase == "rally" and world.events_of(Bounced):
            match.phase, match.age = "point", 0

    def _send(self, ball: Ball, x: float) -> None:
        figures, seconds = batu_figures(), practice().flight
        ball.vx, ball.pace = (x - ball.x) / seconds, 1.0
        ball.vy = (figures.strokes["shoulder"].high - ball.y) / seconds + figures.court.gravity * seconds / 2
