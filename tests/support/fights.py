"""Short ways to set up and play duels."""

import math
import random

from game import Duel, Intent
from game.components import Health
from tests.support.spec import BY_NAME

IDLE = Intent()


def face_off(distance=1.4, hp=(100.0, 100.0)):
    duel = Duel()
    stand(duel, distance)
    for entity, points in zip(duel.fighters, hp, strict=True):
        duel.world.get(entity, Health).hp = points
    return duel


def stand(duel, distance=1.4):
    duel.place(0, -distance / 2, 0.0)
    duel.place(1, distance / 2, 0.0)


def run(duel, ticks, p1=IDLE, p2=IDLE):
    for _ in range(ticks):
        duel.step(p1, p2)


def land(duel, name, side=0):
    """Bring the fighters together, press an attack and play up to and including its hit."""
    stand(duel)
    press = Intent(attack=name)
    duel.step(*((press, IDLE) if side == 0 else (IDLE, press)))
    run(duel, BY_NAME[name].first)


def p1(duel):
    return duel.state()["fighters"][0]


def p2(duel):
    return duel.state()["fighters"][1]


def spot(fighter):
    return fighter["x"], fighter["z"]


def apart(duel):
    return math.dist(spot(p1(duel)), spot(p2(duel)))


def brawl(seed, ticks, duel=None):
    """Pairs of intents from two players who mostly walk at each other and press at random."""
    chance, duel = random.Random(seed), duel or Duel()
    pairs = []
    for _ in range(ticks):
        fighters = duel.state()["fighters"]
        pair = [
            Intent(
                (
                    rival["x"] - own["x"] + chance.uniform(-2, 2),
                    rival["z"] - own["z"] + chance.uniform(-2, 2),
                ),
                chance.choice(list(BY_NAME)) if chance.random() < 0.04 else None,
            )
            for own, rival in (fighters, fighters[::-1])
        ]
        duel.step(*pair)
        pairs.append(pair)
    return pairs
