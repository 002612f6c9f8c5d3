"""A bubbling green cloud under a skull, and the sickly colour of whoever stands in it."""

import math
from collections.abc import Iterator

from game.engine.data import Point
from game.fighters.poison import Cloud, Flask
from game.mods import AuraMeter, Frame, Halo, Light, Minion, Shape, Solid, Tint
from game.mods.skills import MOD
from game.mods.skills.sketch import ahead, around, growth, moved, progress

LIME, MURK, PURPLE, BONE, SOCKET = "#8fe000", "#254d08", "#b026d9", "#d9f99d", "#0a1400"
THINS_FOR = 0.4  # seconds


@MOD.look(Flask)
def draw_breath(_: Flask, frame: Frame) -> Iterator[Shape]:
    wound = progress(frame, frame.entity)
    if wound < 1.8:
        for n in range(7):
            out = n / 6 * min(1.0, wound * wound)
            yield Halo(
                0.2 + 0.6 * out,
                LIME,
                ahead(frame, 0.7 + 1.2 * out, 1.55 - 0.8 * out * out),
                0.8 * min(wound, 1.8 - wound),
            )


@MOD.look(Cloud)
def draw_cloud(cloud: Cloud, frame: Frame) -> Iterator[Shape]:
    thick = growth(frame) * min(1.0, frame.world.get(frame.entity, Minion).seconds_left / THINS_FOR)
    radius, seconds = cloud.radius * growth(frame), frame.seconds
    yield Light(LIME, (0, 0.6, 0), 3 * thick, cloud.radius + 1)
    yield Solid("drum", MURK, (2 * radius * thick, 0.02, 2 * radius * thick), glow=0.1)
    for n in range(18):  # laid like the seeds of a sunflower
        out, life = (radius - 0.25) * math.sqrt((n + 1) / 18), (seconds * 0.45 + n * 0.29) % 1
        swell, turn = thick * math.sin(math.pi * life), 137.5 * n
        at = around(out, turn + 25 * life, 0.6 + 1.1 * life)
        yield Halo(0.8 + 0.4 * life, PURPLE if n % 5 == 2 else LIME, at, 0.6 * swell)
        yield Solid("sphere", MURK, (0.25 + 0.1 * (n % 3)) * swell, around(out, turn, 0), glow=0.6)
    for n in range(9):
        life = (seconds * 0.5 + n * 0.37) % 1
        at = around(radius * (0.3 + 0.07 * n), 100 * n, 0.2 + 1.9 * life)
        yield Solid("sphere", (LIME, PURPLE)[n % 2], 0.22 * thick * math.sin(math.pi * life), at, glow=0.6)
    yield from _skull((0, 2.3 + 0.08 * math.sin(seconds * 2.5), 0), 0.7 * thick)


def _skull(at: Point, size: float) -> Iterator[Shape]:
    yield Solid("sphere", BONE, (size, 0.9 * size, 0.8 * size), at, glow=0.45)
    yield Solid("pyramid", SOCKET, 0.15 * size, moved(at, y=-0.16 * size, z=0.4 * size))
    for side in (-1, 1):
        yield Solid("sphere", SOCKET, 0.3 * size, moved(at, 0.2 * side * size, 0.04 * size, 0.27 * size))
        bone = (1.7 * size, 0.13 * size, 0.13 * size)
        yield Solid("box", BONE, bone, moved(at, y=-0.3 * size, z=-0.2 * size), (0, 0, 32 * side), 0.3)
    for tooth in (-1, 0, 1):
        sides = (0.14 * size, 0.3 * size, 0.3 * size)
        yield Solid("box", BONE, sides, moved(at, 0.17 * tooth * size, -0.45 * size, 0.16 * size), glow=0.45)


@MOD.look(AuraMeter)  # which each fighter has under the pro rules
def draw_sickness(_: AuraMeter, frame: Frame) -> Iterator[Shape]:
    for entity, cloud, minion in frame.world.query(Cloud, Minion):
        if minion.owner != frame.entity and math.hypot(*frame.offset_to(entity)) <= cloud.radius:
            yield Tint(LIME, 0.04 + max(0.0, cloud.next_in - 0.3) * frame.flashing)  # a pulse at each sting
