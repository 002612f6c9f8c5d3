"""A gun on four anchored legs, and its bolts."""

from collections.abc import Iterator

from game.fighters.pyramid import Roots
from game.mods import Beam, Frame, Halo, KeyPose, Light, Minion, Shape, Shot, Solid
from game.mods.skills import MOD
from game.mods.skills.sketch import ahead, around, owner_of, progress

CYAN, BRASS, STEEL = "#22d3ee", "#d9a21b", "#475569"
MUZZLE_HEIGHT, KICKS_WITHIN = 1.3, 1.6  # a bolt nearer than this has just been fired
CROUCH = KeyPose(
    (0, 0.74, -0.05),
    (0, 4, 0),
    (0, 4, 0),
    (0, -6, 0),
    (0.3, 1.2, 0.6),
    (-0.3, 1.2, 0.6),
    (0.6, 0.12, 0.1),
    (-0.6, 0.12, -0.1),
)


@MOD.pose(Roots)
def crouch(roots: Roots, _: Frame) -> KeyPose | None:
    return CROUCH if roots.at else None


@MOD.look(Roots)
def draw_turret(roots: Roots, frame: Frame) -> Iterator[Shape]:
    wound = progress(frame, frame.entity)
    out = 1.0 if roots.at else wound if wound < 1 else 0.0
    if not out:
        return
    for turn in range(45, 360, 90):
        lift = 1.2 * (1 - out)
        yield Solid("box", BRASS, (0.2, 0.16, out), around(0.85 * out, turn, 0.5 + lift), (turn, 28, 0))
        yield Solid("pyramid", STEEL, (0.5 * out, 0.6, 0.5 * out), around(1.3 * out, turn, 0.3 + lift))
        yield Halo(0.25, CYAN, around(1.3 * out, turn, 0.62 + lift), 2 * out)
    if not roots.at:
        return
    bolts = [bolt for bolt, _, own in frame.world.query(Shot, Minion) if own.owner == frame.entity]
    flown = min((abs(complex(*frame.offset_to(bolt)[::2])) for bolt in bolts), default=9.0)
    kick = max(0.0, 1 - abs(flown - KICKS_WITHIN) / KICKS_WITHIN)
    for colour, width, length, forward in (
        (STEEL, 0.5, 0.6, 0.6),
        (BRASS, 0.3, 0.8, 1.1),
        (STEEL, 0.42, 0.2, 1.5),
    ):
        at = ahead(frame, forward - 0.2 * kick, MUZZLE_HEIGHT)
        yield Solid("cylinder", colour, (width, length, width), at, (frame.heading, 90, 0))
    yield Halo(0.3 + 0.6 * kick, CYAN, ahead(frame, 1.6, MUZZLE_HEIGHT), 0.8 + 2 * kick * frame.flashing)


@MOD.look(Shot)
def draw_bolt(_: Shot, frame: Frame) -> Iterator[Shape]:
    if frame.world.find(owner_of(frame), Roots):
        head = ahead(frame, 0.1, MUZZLE_HEIGHT)
        yield Solid("pyramid", CYAN, (0.3, 0.5, 0.3), head, (frame.heading, 90, 0), glow=1.6)
        yield Beam(ahead(frame, -1.1, MUZZLE_HEIGHT), head, CYAN, 2.2, 0.09, taper=1)
        yield Light(CYAN, (0, 0.8, 0), 4, 2.5)
