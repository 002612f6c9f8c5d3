"""Apprentice: the policy that `examples/train_policy.py` trains, as a rival in the game."""

import json
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from game.env import FEATURES, MOVES, policy_bot
from game.mods import Mod

DATA = Path(__file__).with_name("data")
TRAINED = json.loads((DATA / "weights.json").read_text(encoding="utf-8"))
CUES = [FEATURES.index(name) for name in TRAINED["cues"]]
ARENA_WIDTH = 12  # units; the observed distance is a share of this


def act(observation: NDArray[np.float32]) -> int:
    """An action, drawn by the policy's odds. The observation seeds the draw, so a match can be repeated."""
    distance = observation[FEATURES.index("distance")] * ARENA_WIDTH
    nearness = np.exp(-(((distance - np.array(TRAINED["ranges"])) / 0.5) ** 2))
    inputs = np.concatenate([[1.0], observation[CUES], nearness])
    chance = np.random.default_rng(observation.view(np.uint32))
    scores = (inputs @ TRAINED[name] for name in ("feet", "hands"))
    move, button = (int(np.argmax(each + chance.gumbel(size=len(each)))) for each in scores)
    return button * len(MOVES) + move


MOD = Mod("apprentice", version="1.0", data=DATA)
MOD.bot("apprentice")(policy_bot(act, ticks_per_step=20))
