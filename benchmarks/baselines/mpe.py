"""A two-agent PettingZoo environment in plain Python, for scale: MPE's simple_push."""

from typing import Any

from mpe2 import simple_push_v3


def simple_push() -> Any:
    return simple_push_v3.parallel_env(max_cycles=1000)
