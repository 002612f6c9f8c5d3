"""This module filters all the pairs of a crowded grid at once, with numpy."""

from collections.abc import Mapping, Sequence
from itertools import chain
from typing import Any

import numpy as np


def close_pairs(
    cells: Mapping[int, Sequence[Any]], ahead: Sequence[int], reach: float
) -> list[tuple[Any, Any]]:
    """This returns the pairs of `Grid.pairs` that are within reach on both axes, in the same order."""
    rows = list(chain.from_iterable(cells.values()))
    keys, counts = np.fromiter(cells, np.int64), np.fromiter(map(len, cells.values()), np.intp)
    starts = counts.cumsum() - counts

    # Each cell is matched with itself, and then with its occupied neighbours in `ahead`.
    by_key, wanted = keys.argsort(kind="stable"), keys[:, None] + (0, *ahead)
    found = by_key.take(keys[by_key].searchsorted(wanted), mode="clip")
    own, step = np.nonzero(keys[found] == wanted)
    other = found[own, step]

    # Each match pairs every row of one cell with every row of the other.
    sizes = counts[own] * counts[other]
    own, other = own.repeat(sizes), other.repeat(sizes)
    first, second = np.divmod(np.arange(len(own)) - (sizes.cumsum() - sizes).repeat(sizes), counts[other])
    first, second = first + starts[own], second + starts[other]

    x, z = np.array([row[1].x for row in rows], float), np.array([row[1].z for row in rows], float)
    kept = (abs(x[first] - x[second]) <= reach) & (abs(z[first] - z[second]) <= reach)
    kept &= (own != other) | (first < second)
    return [(rows[i], rows[j]) for i, j in zip(first[kept].tolist(), second[kept].tolist(), strict=True)]
