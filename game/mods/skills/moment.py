"""What the Skills' looks share: how far a move has got, and points about the fighter who makes it."""

import itertools
import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.components import AttackState, Fighter, Transform
from game.components.moves import MoveLooks, Moveset
from game.engine.data import Point
from game.mods import Beam, Frame, ticks
from game.roster import roster

FLOOR = 0.04
GOLDEN_ANGLE = 2.39996  # radians; its multiples scatter evenly and never line up


class Moment(NamedTuple):
    """A move at one instant. `age` is in ticks. Each of the next three goes from 0 to 1 in its own phase."""

    name: str
    age: float
    wound: float
    active: float
    recovered: float
    heading: float
    """In degrees, as `Frame.heading`."""

    @property
    def left(self) -> float:
        """1 until the recovery, and 0 from half-way through it: an effect must not hide an opening."""
        return max(0.0, 1 - 2 * self.recovered)

    def at(self, aside: float, up: float, ahead: float) -> Point:
        """The offset of a point that is given in the fighter's own space."""
        sin, cos = math.sin(math.radians(self.heading)), math.cos(math.radians(self.heading))
        return aside * cos + ahead * sin, up, ahead * cos - aside * sin


def moment_of(frame: Frame, kind: str) -> Moment | None:
    """The move of the class `kind`'s Skill that the frame's fighter is making, if any."""
    world = frame.world
    attack, looks = world.get(frame.entity, AttackState), world.find(frame.entity, MoveLooks)
    own = roster()[kind].skill_moves.get(attack.move or "")
    # A rule may have put a move of its own on the Skill key.
    if not (attack.move and own and looks and looks.looks.get(attack.move) == own.look):
        return None
    move = world.get(frame.entity, Moveset).moves[attack.move]
    age = max(0.0, attack.age - 2 + (1.0 if world.frozen else frame.blend))  # as the body's pose has it
    marks = (0, ticks(move.active_from), ticks(move.active_until), attack.length)
    wound, active, recovered = (ramp(age, start, end) for start, end in itertools.pairwise(marks))
    return Moment(attack.move, age, wound, active, recovered, frame.heading)


def rival_offset(frame: Frame, height: float) -> Point:
    """The offset of the rival, or of the decoy that the fighter takes for it."""
    aim = frame.world.get(frame.entity, Fighter).rival
    is_there = frame.world.exists(aim) and frame.world.find(aim, Transform)
    return frame.offset_to(aim if is_there else frame.entity, height)


def ramp(value: float, start: float, end: float) -> float:
    return 1.0 if value >= end else 0.0 if value <= start else (value - start) / (end - start)


def flare(frame: Frame) -> float:
    """The factor on lines that appear suddenly. With less flashing they dim, but can still be read."""
    return 0.3 + 0.7 * frame.flashing


def plus(first: Point, second: Point, times: float = 1.0) -> Point:
    return first[0] + second[0] * times, first[1] + second[1] * times, first[2] + second[2] * times


def upright(centre: Point, across: float, up: float) -> Point:
    """A point of a flat sign that faces the camera, which looks along -Z."""
    return plus(centre, (across, 0.92 * up, -0.4 * up))


def lines(points: Iterable[Point], colour: str, glow: float, width: float = 0.02) -> Iterator[Beam]:
    for start, end in itertools.pairwise(points):
        yield Beam(start, end, colour, glow, width)


def circle(count: int, turned: float = 0.0) -> list[tuple[float, float]]:
    """The corners of a regular polygon of radius 1, with the first again at the end."""
    angles = (turned + math.tau * corner / count for corner in range(count + 1))
    return [(math.cos(angle), math.sin(angle)) for angle in angles]
