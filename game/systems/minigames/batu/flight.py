"""These functions predict the ball's flight, for the rules, the rival and the aiming guide."""

import math
from typing import NamedTuple

from game.components.minigames.batu import Athlete, Ball
from game.content.minigames.batu import STROKES, StrokeName, batu_figures
from game.content.story_controls import STORY_RATE
from game.engine.portable import cos, sin


class Meeting(NamedTuple):
    """A meeting is a future stroke: the ticks until it, and the ball's position then."""

    stroke: StrokeName
    ticks: int
    x: float
    y: float


def ahead(ball: Ball, seconds: float) -> tuple[float, float, float]:
    """This returns the ball's x, y and vy after some of its own time."""
    vy = ball.vy - batu_figures().court.gravity * seconds
    return ball.x + ball.vx * seconds, ball.y + (ball.vy + vy) / 2 * seconds, vy


def time_to_fall(ball: Ball, height: float) -> float:
    """This returns the time until the ball falls to a height, or peaks below it. It is negative if past."""
    gravity = batu_figures().court.gravity
    return (ball.vy + math.sqrt(max(0.0, ball.vy * ball.vy + 2 * gravity * (ball.y - height)))) / gravity


def x_at(ball: Ball, height: float) -> float:
    return ball.x + ball.vx * time_to_fall(ball, height)


def landing(ball: Ball) -> float:
    return x_at(ball, batu_figures().ball.radius)


def is_in_half(x: float, side: int, margin: float = 0.0) -> bool:
    return margin <= x * side <= batu_figures().court.width / 2 - margin


def within_bounds(x: float, side: int) -> float:
    """This returns the nearest position where an athlete may stand."""
    court = batu_figures().court
    return side * min(max(x * side, court.line_gap), court.width / 2 + court.run_off)


def stroke_at(athlete: Athlete, x: float, y: float) -> StrokeName | None:
    """This returns the part of the body that a ball here touches. Below the knee there is none."""
    figures, in_front = batu_figures(), (athlete.x - x) * athlete.side
    if x * athlete.side >= 0 and in_front >= -figures.athlete.back:
        for name, stroke in figures.strokes.items():
            if stroke.low <= y - athlete.y < stroke.high and in_front <= stroke.reach:
                return name
    return None


def meeting(ball: Ball, athlete: Athlete) -> Meeting | None:
    """This predicts the stroke that happens if the athlete does not move."""
    strokes, tick = batu_figures().strokes, ball.pace / STORY_RATE
    first = math.ceil(time_to_fall(ball, athlete.y + strokes["head"].high) / tick)
    last = math.floor(time_to_fall(ball, athlete.y + strokes["knee"].low) / tick)
    for ticks in range(max(1, first, athlete.recovering - ball.clings), last + 1):
        x, y, _ = ahead(ball, ticks * tick)
        if stroke := stroke_at(athlete, x, y):
            return Meeting(stroke, ticks + ball.clings, x, y)
    return None


def rebound(name: StrokeName, side: int, x: float, y: float) -> Ball:
    """This returns the ball as it is just after a stroke."""
    stroke = batu_figures().strokes[name]
    angle = math.radians(stroke.angle)
    return Ball(x, y, -side * stroke.speed * cos(angle), stroke.speed * sin(angle))


def place_for(ball: Ball, side: int, name: StrokeName) -> float:
    """This returns the middle of the range of positions where the ball meets that part of the body."""
    figures, rank = batu_figures(), STROKES.index(name)
    stroke = figures.strokes[name]
    reach_above = figures.strokes[STROKES[rank - 1]].reach if rank else -figures.athlete.back
    nearest = x_at(ball, stroke.high) + side * reach_above
    farthest = x_at(ball, stroke.low) + side * stroke.reach
    return within_bounds((nearest + farthest) / 2, side)


def choices(ball: Ball, side: int) -> dict[float, Ball]:
    """This gives the position for each stroke above the knee, and the ball that it would return."""
    places = (place_for(ball, side, name) for name in STROKES if name != "knee")
    return {
        place: rebound(met.stroke, side, met.x, met.y)
        for place in places
        if (met := meeting(ball, Athlete(side, place, 0.0)))
    }
