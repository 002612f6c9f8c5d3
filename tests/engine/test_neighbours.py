"""The searches for neighbours, against looking at everything."""

import itertools
import math
import random

import pytest

from game.components import Transform
from game.engine.grid import Grid
from game.engine.nearest import NOBODY, nearest_enemies

# Each gives one point's x, z and team.
CROWDS = {
    "scattered": lambda chance: (chance.uniform(-900, 900), chance.uniform(-600, 600), chance.randrange(99)),
    "far camps": lambda chance: (
        chance.gauss(5000 * (team := chance.randrange(2)), 99),
        chance.gauss(0, 99),
        team,
    ),
    "ties": lambda chance: (20 * chance.randrange(-9, 9), 20 * chance.randrange(-9, 9), chance.randrange(3)),
    "tied camps": lambda chance: (
        (x := chance.randrange(-9, 9)),
        2 * chance.randrange(20) + (x > 0),
        int(x > 0),
    ),
    "few enemies": lambda chance: (chance.gauss(0, 500), chance.gauss(0, 500), int(chance.random() < 0.01)),
    "one spot": lambda chance: (7.0, 7.0, chance.randrange(2)),
    "one team": lambda chance: (chance.random(), chance.random(), 4),
}


def crowd(kind, size):
    chance = random.Random(size)
    return [CROWDS[kind](chance) for _ in range(size)]


@pytest.mark.parametrize("size", [0, 1, 2, 65, 270, 600])
@pytest.mark.parametrize("kind", CROWDS)
def test_the_nearest_enemy_is_found_and_the_first_wins_a_tie(kind, size):
    points = crowd(kind, size)

    def nearest(x, z, team):
        enemies = [
            ((x - a) * (x - a) + (z - b) * (z - b), i) for i, (a, b, t) in enumerate(points) if t != team
        ]
        return min(enemies, default=(0, NOBODY))[1]

    columns = ([point[axis] for point in points] for axis in range(3))
    assert nearest_enemies(*columns) == [nearest(*point) for point in points]


@pytest.mark.parametrize("size", [5, 30, 150])
@pytest.mark.parametrize("kind", ["scattered", "far camps", "ties"])
def test_the_grid_misses_no_neighbour_and_repeats_none(kind, size):
    places = [point[:2] for point in crowd(kind, size)]
    grid = Grid(40)
    grid.fill([(index, Transform(*place)) for index, place in enumerate(places)])

    pairs = [tuple(sorted((one[0], two[0]))) for one, two in grid.pairs()]
    close = {
        (a, b) for a, b in itertools.combinations(range(size), 2) if math.dist(places[a], places[b]) < 40
    }
    assert len(pairs) == len(set(pairs))
    assert close <= set(pairs)

    def touching(pairs):
        return [(one[0], two[0]) for one, two in pairs if math.dist(places[one[0]], places[two[0]]) <= 20]

    assert touching(grid.pairs_within(20)) == touching(grid.pairs())

    for centre, reach in zip(places, itertools.cycle([0, 25, 130])):
        found = [index for index, _ in grid.around(*centre, reach)]
        assert len(found) == len(set(found))
        assert {index for index in range(size) if math.dist(places[index], centre) <= reach} <= set(found)


@pytest.mark.parametrize("kind", ["far camps", "ties", "one spot"])
def test_numpy_gives_the_grids_pairs_and_rows_in_the_order_of_the_loops(kind, monkeypatch):
    """The order decides how pushes are rounded, and so a recorded fight's checksums."""
    rows = [(index, Transform(x, z)) for index, (x, z, _) in enumerate(crowd(kind, 150))]
    answers = []
    for many in (1, 1000):
        monkeypatch.setattr("game.engine.grid.MANY", many)
        grid = Grid(40)
        grid.fill(rows)
        answers.append((list(grid.pairs()), grid.around(0, 0, 90)))
    assert answers[0] == answers[1]
