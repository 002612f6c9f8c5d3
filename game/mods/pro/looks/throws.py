"""A throw: the reach, the grip with its moment to break free, and the break."""

from collections.abc import Iterator

from game import mods
from game.mods import (
    AttackState,
    AuraMeter,
    Beam,
    Effect,
    Frame,
    Grabbed,
    Held,
    Popup,
    Ring,
    Shape,
    Sound,
    Sparks,
    ThrowBroken,
    Transform,
    cos,
    sin,
)
from game.mods.pro import MOD

GRIP, FREE = MOD.move("heave").look.colour, "#7df9ff"
HOLDS_FOR, REACH = mods.ticks(MOD.move("heave").frames.active_from), MOD.move("throw").frames


@MOD.look(AuraMeter)
def draw_reach(_: AuraMeter, frame: Frame) -> Iterator[Shape]:
    """Pincers of light, which close in front of the thrower."""
    attack, body = frame.world.get(frame.entity, AttackState), frame.world.get(frame.entity, Transform)
    if attack.move != "throw":
        return
    closed = min(1.0, (attack.age + frame.blend) / mods.ticks(REACH.active_from))
    sweep, glow = 140 + 200 * closed, 1.5 * (1 - attack.age / attack.length) ** 2
    for height in (1.15, 1.45):
        at = (body.facing_x * 0.8 * REACH.reach, height, body.facing_z * 0.8 * REACH.reach)
        yield Ring(
            0.85 - 0.25 * closed, GRIP, at, glow, 0.035, spin=frame.heading + 90 - sweep / 2, sweep=sweep
        )


@MOD.look(Held)
def draw_grip(held: Held, frame: Frame) -> Iterator[Shape]:
    """Bands round the body. Overhead is a "!", in a dial that runs out with the time to break free."""
    left = max(0.0, 1 - frame.world.get(held.by, AttackState).age / HOLDS_FOR)
    yield mods.Tint(GRIP, 0.08)
    for height in (0.95, 1.25, 1.55):
        yield Ring(0.7, GRIP, (0, height, 0), 1.6, 0.03)
    x, y, glow = 0.0, 3.0, 1.2 + frame.flashing
    yield Beam((x, y - 0.04, 0), (x, y + 0.2, 0), FREE, glow, 0.045, taper=0.5)
    yield Beam((x, y - 0.19, 0), (x, y - 0.18, 0), FREE, glow, 0.04)
    for n in range(round(12 * left)):
        start, end = (
            (x + 0.42 * sin(turn), y + 0.42 * cos(turn), 0) for turn in (n * 0.524, n * 0.524 + 0.4)
        )
        yield Beam(start, end, FREE, glow / 2, 0.025)


@MOD.on(Grabbed)
def show_grab(event: Grabbed, frame: Frame) -> Iterator[Effect]:
    yield Sound("grabbed", event.victim)
    yield Sparks(event.victim, GRIP, 1.2, height=0, rings=1, seconds=0.25)


@MOD.on(ThrowBroken)
def show_break(event: ThrowBroken, frame: Frame) -> Iterator[Effect]:
    one, other = (frame.world.get(entity, Transform) for entity in (event.thrower, event.victim))
    between = (one.x + other.x) / 2, (one.z + other.z) / 2
    yield Popup(between, frame.text("throw_broken"), FREE)
    yield Sparks(between, FREE, 1.2, height=1.35, rings=1, sparks=10)
    yield Sparks(between, GRIP, 2.2, height=0)
    yield Sound("throw_broken", between)
