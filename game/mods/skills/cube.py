"""Cube's ram: a block of armour closes round it, and a wall of blocks carries the rival away."""

from collections.abc import Iterator

from game.components import Fighter, Stun
from game.fighters.cube import Mass
from game.mods import Beam, Frame, Shape, Solid, Tint
from game.mods.skills import MOD
from game.mods.skills._moves import FLOOR, Moment, flare, lines, moment_of, ramp, rival_offset

AMBER, BRONZE = "#fcd34d", "#d97706"
SQUARE = ((1, 1), (1, -1), (-1, -1), (-1, 1), (1, 1))
BRICK = 0.52


@MOD.look(Mass)
def draw_ram(mass: Mass, frame: Frame) -> Iterator[Shape]:
    if not (now := moment_of(frame, "cube")):
        return
    if now.active < 1:
        yield from _armour(
            now, 0.95 + 0.5 * (1 - ramp(now.wound, 0, 0.4)), flare(frame) * ramp(now.age, 0, 6)
        )
    # The wall follows a rival whom it has sent flying.
    rival = frame.world.get(frame.entity, Fighter).rival
    stun = frame.world.find(rival, Stun) if frame.world.exists(rival) else None
    (x, _, z), (ahead_x, _, ahead_z) = rival_offset(frame, 0), now.at(0, 0, 1)
    is_shoving = now.wound == 1 and stun and stun.ticks_left
    ahead = max(1.05, x * ahead_x + z * ahead_z - 0.75) if is_shoving else 1.05
    size = BRICK * (1 - ramp(now.recovered, 0.6, 0.9))
    for number in range(12):
        row, column = divmod(number, 3)
        laid = ramp(now.wound, 0.2 + number / 20, 0.4 + number / 20)
        at = now.at((column - 1) * BRICK * 1.08, (row + 0.5) * BRICK * 1.08 + 0.8 * (1 - laid), ahead)
        yield Solid(
            "slab",
            (BRONZE, AMBER)[number % 2],
            (size * laid, size * laid, 0.7 * size * laid),
            at,
            (now.heading, 0, 0),
            0.25,
        )
    for aside in (-0.7, 0.0, 0.7) if ahead > 1.05 else ():
        for up in (FLOOR, 1.2):
            yield Beam(now.at(aside, up, 0.8), now.at(aside, up, ahead), AMBER, size * 2, 0.035, taper=1)


def _armour(now: Moment, half: float, glow: float) -> Iterator[Shape]:
    low, high = ([now.at(half * x, up, half * z) for x, z in SQUARE] for up in (FLOOR, 2.4 * half))
    for edge in (low, high, *zip(low[1:], high[1:], strict=True)):
        yield from lines(edge, AMBER, 1.1 * glow, 0.03)
    yield Tint(AMBER, 0.08 * glow)
