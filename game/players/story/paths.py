"""Finds ways through a place, on a grid."""

import heapq
import itertools
import math
from functools import cache

from game.content.story.book import book, place_of
from game.content.story.course import course_of
from game.engine.portable import dist, hypot

CELL = 0.5
CLEARANCE = 0.03  # beyond the hero's radius
HIGHEST_JUMP = 1.05
JUMP_COSTS, PERSON_COSTS = 3.0, 12.0  # cells
STEPS = [step for step in itertools.product((-1, 0, 1), repeat=2) if any(step)]

Cell = tuple[int, int]
Waypoint = tuple[float, float, float]


class Paths:
    def __init__(self, place: str) -> None:
        self._course, self._figures = course_of(place), book().figures.walking
        self._people = {
            (round(thing.at[0] / CELL) + x, round(thing.at[1] / CELL) + z)
            for thing in place_of(place).things.values()
            for x, z in (*STEPS, (0, 0))
            if thing.person
        }
        self._ground = cache(self._survey)

    def find(self, start: Waypoint, goal: Waypoint, reach: float) -> list[Waypoint] | None:
        """The shortest way to within `reach` of the goal, or None if there is none."""
        first, rise = self._cell_by(start), max(1.4, reach - 1)
        came_from: dict[Cell, Cell | None] = {first: None}
        costs, frontier = {first: 0.0}, [(0.0, first)]
        while frontier:
            _, cell = heapq.heappop(frontier)
            x, y, z = self._waypoint(cell)
            if hypot(x - goal[0], z - goal[2]) <= reach and abs(y - goal[1]) < rise:
                return self._way_to(cell, came_from)
            for across, deep in STEPS:
                onward = (cell[0] + across, cell[1] + deep)
                cost = costs[cell] + self._cost(cell, onward)
                if cost < costs.get(onward, math.inf):
                    costs[onward], came_from[onward] = cost, cell
                    left = hypot(onward[0] - goal[0] / CELL, onward[1] - goal[2] / CELL)
                    heapq.heappush(frontier, (cost + 1.2 * left, onward))
        return None

    def _cell_by(self, point: Waypoint) -> Cell:
        """Of the four round it, the nearest, counting height too."""
        column, line = math.floor(point[0] / CELL), math.floor(point[2] / CELL)
        corners = itertools.product((column, column + 1), (line, line + 1))
        return min(corners, key=lambda cell: dist(self._waypoint(cell), point))

    def _way_to(self, last: Cell, came_from: dict[Cell, Cell | None]) -> list[Waypoint]:
        way = [last]
        while before := came_from[way[-1]]:
            way.append(before)
        return [self._waypoint(cell) for cell in reversed(way)]

    def _waypoint(self, cell: Cell) -> Waypoint:
        return cell[0] * CELL, self._ground(cell)[0], cell[1] * CELL

    def _cost(self, cell: Cell, onward: Cell) -> float:
        here, (there, is_steep) = self._ground(cell)[0], self._ground(onward)
        diagonal = cell[0] != onward[0] and cell[1] != onward[1]
        corners = ((cell[0], onward[1]), (onward[0], cell[1])) if diagonal else ()
        rise = max(there, *(self._ground(corner)[0] for corner in corners), -math.inf) - here
        if not rise <= HIGHEST_JUMP or (is_steep and there >= here):
            return math.inf
        effort = JUMP_COSTS * (abs(there - here) > self._figures.step or is_steep)
        return (1.42 if diagonal else 1) + effort + PERSON_COSTS * (onward in self._people)

    def _survey(self, cell: Cell) -> tuple[float, bool]:
        """The height at which the hero would stand there, and whether that is too steep."""
        course, figures, x, z = self._course, self._figures, cell[0] * CELL, cell[1] * CELL
        if course.kept_inside(x, z) != (x, z):
            return math.inf, False
        floor = max(
            course.floor_at(x, z, math.inf, figures.radius + CLEARANCE),
            course.water_level - figures.floats_at,
        )
        on_the_ground = floor == course.terrain.height_at(x, z)
        return floor, on_the_ground and hypot(*course.uphill_at(x, z)) > 0.9 * figures.steepest


@cache
def paths_in(place: str) -> Paths:
    return Paths(place)
