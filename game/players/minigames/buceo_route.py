"""Plans a dive from what the map shows: the passages, the currents, the finds and the air."""

import heapq
import itertools
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from game.content.minigames.buceo import Place, cenote, stretches
from game.engine.portable import dist

RESERVE = 18.0  # seconds of oxygen that a plan never touches


class Route(NamedTuple):
    seconds: float
    places: tuple[Place, ...]


@cache
def _links() -> dict[Place, list[Place]]:
    """Where one can swim straight to from each bend of the cave, and from each find."""
    pairs = [(each.start, each.end) for each in stretches()]
    bends = sorted({place for pair in pairs for place in pair})
    for artefact in cenote().artefacts:
        pairs.append((artefact.at, min((dist(bend, artefact.at), bend) for bend in bends)[1]))
    links: dict[Place, list[Place]] = {}
    for one, other in pairs:
        links.setdefault(one, []).append(other)
        links.setdefault(other, []).append(one)
    return links


@cache
def _leg(start: Place, end: Place, carried: int) -> Route:
    """The quickest way, by Dijkstra's search."""
    speed, seen, frontier = cenote().diver.speed_with(carried), set(), [Route(0.0, (start,))]
    while (route := heapq.heappop(frontier)).places[-1] != end:
        if (here := route.places[-1]) not in seen:
            seen.add(here)
            for there in _links()[here]:
                length = dist(here, there)
                push = cenote().push_at((here[0] + there[0]) / 2, (here[1] + there[1]) / 2)
                seconds = length / (speed + push * (there[0] - here[0]) / length)
                heapq.heappush(frontier, Route(route.seconds + seconds, (*route.places, there)))
    return route


def route_by(stops: tuple[Place, ...]) -> tuple[Route, float]:
    """From the basket, by these stops, and back; and the least oxygen that is left on the way."""
    cave, route, carried = cenote(), Route(0.0, ()), 0
    oxygen = least = cave.air.tank
    for start, end in itertools.pairwise((cave.basket, *stops, cave.basket)):
        leg = _leg(start, end, carried)
        route = Route(route.seconds + leg.seconds, route.places + leg.places[1:])
        oxygen -= leg.seconds
        least = min(least, oxygen)
        if end in cave.pockets:
            oxygen = min(cave.air.tank, oxygen + cave.air.pocket)
        else:
            carried += 1
    return route, least


def _orders(pockets: int) -> Iterator[tuple[Place, ...]]:
    finds = [artefact.at for artefact in cenote().artefacts]
    for chosen in itertools.combinations(cenote().pockets, pockets):
        yield from itertools.permutations([*finds, *chosen])


@cache
def planned_route() -> Route:
    """The quickest of those with the fewest pockets that keep the reserve. Raises ValueError if none does."""
    for pockets in range(len(cenote().pockets) + 1):
        if safe := [route for route, least in map(route_by, _orders(pockets)) if least >= RESERVE]:
            return min(safe)
    raise ValueError("the cenote has too little air for any route")
