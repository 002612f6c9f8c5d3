"""Chooses whom the Coliseum's camera films. Each choice is the places of their feet, and a shot."""

import numpy as np
from numpy.typing import NDArray

from game.content.gladiators import FRAME_RATE
from game.render.vectors import Array
from game.views import coliseum_camera as shots
from game.views.coliseum_bodies import Bodies
from game.views.commentary import Commentary
from game.views.director import Shot
from game.views.pose import mix

CROWD = 40  # more gladiators than this are filmed as one mass, and drawn coarsely
LINGERS = FRAME_RATE  # ticks for which one that has fallen keeps its plate and the camera
STRAGGLERS = 0.04  # of a crowd, on each side, whom the camera leaves out

# In scene units.
NEAR = 3.0
ENGAGED = 5.0  # from an enemy, to be in the action
IN_THE_PICTURE = 8.0  # from the middle of the action, or from one that is followed

Subjects = tuple[Array, Shot]


def last_blow(bodies: Bodies, victim: int, tick: int) -> Subjects:
    """The victim, and its nearest enemy if that one is close."""
    apart = np.where(bodies.teams != bodies.teams[victim], bodies.distances_from(victim), np.inf)
    apart[tick - bodies.fell_at > LINGERS] = np.inf
    return bodies.at[[victim, int(apart.argmin())] if apart.min() < ENGAGED else [victim]], shots.LAST_BLOW


def winners(bodies: Bodies, dealers: list[int | None], ended_at: int) -> Subjects:
    """A hero and those near it: a dealer of the last blow, or else the healthiest or the last to fall."""
    healthiest = int(np.lexsort((bodies.fell_at, bodies.hp))[-1])
    hero = next((each for each in dealers if each is not None and bodies.standing[each]), healthiest)
    is_there = (bodies.fell_at >= min(ended_at, bodies.fell_at[hero])) & (bodies.distances_from(hero) < NEAR)
    return bodies.at[is_there], shots.WINNERS


def action(bodies: Bodies, commentary: Commentary, tick: int) -> Subjects:
    at, shown = bodies.at, np.flatnonzero(tick - bodies.fell_at < LINGERS)
    if len(shown) > CROWD:
        return _without_stragglers(at[shown]), shots.MELEE
    if len(shown) <= 2:
        return at[shown] if len(shown) else at, shots.PAIR
    return at[_engaged(bodies, commentary, shown)], shots.MELEE


def _without_stragglers(places: Array) -> Array:
    """Two corners of the box that holds the rest. `np.quantile` is several times slower."""
    ranked, (whole, share) = np.sort(places, axis=0), divmod(STRAGGLERS * (len(places) - 1), 1)
    ends = np.array([whole, -1 - whole], int)
    return mix(ranked[ends], ranked[ends + (1, -1)], share)


def _engaged(bodies: Bodies, commentary: Commentary, numbers: NDArray[np.intp]) -> list[int]:
    """Those who are near an enemy or have just traded blows, and any near them; if none is, all."""
    at, teams = bodies.at[numbers], bodies.teams[numbers]
    is_near = (np.linalg.norm(at - at[:, np.newaxis], axis=2) < ENGAGED) & (teams != teams[:, np.newaxis])
    engaged: list[int] = numbers[is_near.any(axis=1)].tolist()
    for blow in commentary.blows:
        if blow.kind != "lingering" and blow.victim in bodies.number_of:
            engaged += blow.dealer, bodies.number_of[blow.victim]
    if not engaged:
        return list(numbers)
    is_close = np.linalg.norm(at - bodies.at[engaged].mean(axis=0), axis=1) < IN_THE_PICTURE
    return [*engaged, *numbers[is_close]]
