"""Fights for worker processes. Each raises if a number is not finite."""

import json

from game import Coliseum, Duel
from game.players.bots import play_out


def coliseum_result(job):
    (first, second), seed = job
    fight = Coliseum([[first], [second]], seed)
    while fight.result is None and fight.tick < 60 * 150:
        fight.step()
    json.dumps(fight.state(), allow_nan=False)
    return fight.result


def duel_result(job):
    classes, seed = job
    duel = play_out(*[("masher", "hard"), ("hard", "masher")][seed % 2], Duel(seed, classes))
    json.dumps(duel.state(), allow_nan=False)
    return duel.result
