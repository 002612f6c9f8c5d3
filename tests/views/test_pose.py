"""Blending poses, as programs written against the release do."""

import numpy as np
import pytest

from game.views.pose import mix


@pytest.mark.parametrize(
    ("end", "share", "expected"),
    [((2, 4), 1, [2, 4]), (4.0, 1, [4, 4]), (np.array([2, 4]), np.array([0.5, 1]), [1, 4])],
)
def test_mix_takes_whatever_numpy_can_broadcast(end, share, expected):
    assert mix(np.zeros(2), end, share).tolist() == expected
