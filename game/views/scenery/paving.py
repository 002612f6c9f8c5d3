"""The triangles of a round, paved floor."""

import math
from collections.abc import Iterator, Sequence

import numpy as np

from game.content.scenery import Paving
from game.render import model
from game.render.colour import linear
from game.render.vectors import Array

TOP, BOTTOM = 0.01, 0.001  # each ring overlaps the next, and lies a little higher, between these heights
JOINT = 0.07  # units over which a stone darkens toward its edge
VARIETY = 0.06
FACE = [(0, 1, 2), (0, 2, 3)]
BORDER = [corners for n in range(4) for m in [(n + 1) % 4] for corners in ((n, 4 + n, 4 + m), (n, 4 + m, m))]


def paving_of(pavings: Sequence[Paving]) -> Array:
    rng, rings = np.random.default_rng(0), list(_rings(pavings))
    lifts = np.linspace(TOP, BOTTOM, len(rings))
    return np.concatenate([_stones(*ring, lift, rng) for ring, lift in zip(rings, lifts, strict=True)])


def _rings(pavings: Sequence[Paving]) -> Iterator[tuple[Paving, float, float]]:
    """Each with its inner and its outer radius."""
    start = 0.0
    for paving in pavings:
        count = max(1, round((paving.until - start) / paving.stone * 1.3))
        radii = np.linspace(start, paving.until, count + 1).tolist()
        yield from ((paving, radii[n], radii[n + 1]) for n in range(count))
        start = paving.until


def _stones(paving: Paving, inner: float, outer: float, lift: float, rng: np.random.Generator) -> Array:
    count = max(8, round(math.pi * (inner + outer) / paving.stone))
    steps = np.arange(count) + rng.random() + paving.rough * rng.uniform(-0.35, 0.35, count)
    left = math.tau * steps / count
    right = np.append(left[1:], left[0] + math.tau)
    # A straight edge must reach past the circle, or it would leave a gap.
    reach = outer / math.cos((right - left).max() / 2) + paving.rough * (outer - inner) * rng.uniform(
        0, 0.4, count
    )
    angles = np.column_stack([left, left, right, right])
    radii = np.column_stack([np.full(count, inner), reach, np.roll(reach, -1), np.full(count, inner)])
    corners = np.stack(
        [radii * np.sin(angles), np.full_like(radii, paving.height + lift), radii * np.cos(angles)], axis=-1
    )
    colours = np.array([linear(colour) for colour in paving.colours])[
        rng.integers(len(paving.colours), size=count)
    ]
    paint = np.repeat((colours * rng.uniform(1 - VARIETY, 1 + VARIETY, (count, 1)))[:, np.newaxis], 4, axis=1)
    faces = FACE
    if paving.joints:
        inward = corners.mean(axis=1, keepdims=True) - corners
        inset = corners + inward * np.minimum(
            0.5, 1.4 * JOINT / np.linalg.norm(inward, axis=2, keepdims=True)
        )
        corners = np.concatenate([inset, corners], axis=1)
        paint = np.concatenate([paint, paint * (1 - paving.joints)], axis=1)
        faces = FACE + BORDER
    return model.facets(corners[:, faces].reshape(-1, 3, 3), paint[:, faces].reshape(-1, 3, 3))
