"""Mirror: the network that `self_play.py` trains, as a rival. It needs numpy, but neither Ray nor torch.

Copy this file to your mods folder, with the trained `mirror.json` beside it. It is then `--p2 mirror`.
"""

import json
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from game.env import FEATURES, policy_bot
from game.mods import Mod

DATA = """
[text]
es = { mirror = "Espejo", mirror_hint = "Aprendió peleando contra sí mismo." }
fr = { mirror = "Miroir", mirror_hint = "Il a appris en se battant contre lui-même." }
en = { mirror = "Mirror", mirror_hint = "It learnt by fighting itself." }
"""

TRAINED = json.loads(Path(__file__).with_suffix(".json").read_text(encoding="utf-8"))
LAYERS = [(np.array(layer["weight"]), np.array(layer["bias"])) for layer in TRAINED["layers"]]


def act(observation: NDArray[np.float32]) -> int:
    """This draws an action by the network's odds. The observation seeds the draw, so a match can repeat."""
    signal = observation[: len(FEATURES)]  # the pro rules add features that it has never seen
    for weight, bias in LAYERS:
        scores = weight @ signal + bias
        signal = np.tanh(scores)  # as in RLlib's default network
    chance = np.random.default_rng(observation.view(np.uint32))
    return int(np.argmax(scores + chance.gumbel(size=len(scores))))


MOD = Mod("mirror", version="1.0", data=DATA)
MOD.bot("mirror")(policy_bot(act, TRAINED["ticks_per_step"], TRAINED["reaction_delay"]))
