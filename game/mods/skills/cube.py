"""Cube's ram: a block of armour closes round it, and a piston of blocks drives the rival away."""

from collections.abc import Iterator

from game.components import Fighter, Stun
from game.fighters.cube import Mass
from game.mods import Beam, Frame, Shape, Solid
from game.mods.skills import MOD
from game.mods.skills.moment import FLOOR, Moment, flare, lines, moment_of, ramp, rival_offset

AMBER, BRONZE = "#fbbf24", "#c2620a"
SQUARE = ((1, 1), (1, -1), (-1, -1), (-1, 1), (1, 1))
BLOCKS = 4


@MOD.look(Mass)
def draw_ram(mass: Mass, frame: Frame) -> Iterator[Shape]:
    if not (now := moment_of(frame, "cube")):
        return
    if now.active < 1:
        yield from _armour(
            now, 0.95 + 0.5 * (1 - ramp(now.wound, 0, 0.4)), flare(frame) * ramp(now.age, 0, 6)
        )
    if now.wound < 1:
        yield _block(now, 0.75, 0.75 * now.wound, AMBER, 90 * now.wound)
        return
    # The piston follows a rival whom it has sent flying.
    rival = frame.world.get(frame.entity, Fighter).rival
    stun = frame.world.find(rival, Stun) if frame.world.exists(rival) else None
    (x, _, z), (ahead_x, _, ahead_z) = rival_offset(frame, 0), now.at(0, 0, 1)
    stroke = max(0.0, x * ahead_x + z * ahead_z - 2.0) if stun and stun.ticks_left else 0.0
    for number in range(BLOCKS + 1):
        share = number / BLOCKS
        size = (0.35 + share * min(1.0, 0.45 + stroke / 2)) * (
            1 - ramp(now.recovered, 0.6 + 0.2 * share, 0.8 + 0.2 * share)
        )
        yield _block(now, 1.0 + stroke * share, size, (AMBER, BRONZE)[number % 2], 0)
    yield Beam(now.at(0, 1.25, 0.8), now.at(0, 1.25, 1 + stroke), AMBER, 2 * (1 - now.recovered), 0.08)
    for aside in (-0.6, 0.6):
        yield Beam(
            now.at(aside, FLOOR, 1),
            now.at(aside, FLOOR, 1.5 + stroke),
            AMBER,
            1 - now.recovered,
            0.04,
            taper=1,
        )


def _block(now: Moment, ahead: float, size: float, colour: str, roll: float) -> Solid:
    return Solid("box", colour, size, now.at(0, 1.25, ahead), (now.heading, 0, roll), 0.25)


def _armour(now: Moment, half: float, glow: float) -> Iterator[Shape]:
    low, high = ([now.at(half * x, up, half * z) for x, z in SQUARE] for up in (FLOOR, 2.4 * half))
    for edge in (low, high, *zip(low[1:], high[1:], strict=True)):
        yield from lines(edge, AMBER, 1.1 * glow, 0.03)
