"""This module chooses where gladiators start. No team or place in a team has an advantage."""

import math
from collections.abc import Sequence

from game.abilities.ground import Rectangle, in_a_disc
from game.engine.portable import cos, sin
from game.engine.rng import SplitMix64

CAMP_RING = 0.62  # how far out the teams' camps lie, as a share of the way to the walls
ROOM_EACH = 19  # px of a camp's radius, for the root of its head count
SCATTERED_FROM = 9  # teams: so many have no camps, and start anywhere


def starting_places(sizes: Sequence[int], ground: Rectangle, chance: SplitMix64) -> list[list[complex]]:
    if len(sizes) >= SCATTERED_FROM:
        camps = [_stretched(complex(2 * chance.random() - 1, 2 * chance.random() - 1), ground) for _ in sizes]
    else:
        turns = sorted(range(len(sizes)), key=lambda _: chance.random())  # the camps are drawn by lot
        camps = [_stretched(_round_the_ring(turn / len(sizes)) * CAMP_RING, ground) for turn in turns]
    return [
        [ground.inside(camp + in_a_disc(chance) * ROOM_EACH * math.sqrt(size)) for _ in range(size)]
        for camp, size in zip(camps, sizes, strict=True)
    ]


def _round_the_ring(turn: float) -> complex:
    # Every recorded fight starts from these rounded places.
    return complex(round(cos(math.tau * turn), 6), round(sin(math.tau * turn), 6))


def _stretched(place: complex, ground: Rectangle) -> complex:
    return complex(place.real * ground.half_width, place.imag * ground.half_depth)
