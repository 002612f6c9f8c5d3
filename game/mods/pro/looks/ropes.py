"""The ropes of light that close in, and a bounce off the ropes."""

from collections.abc import Iterator

from game import mods
from game.mods import (
    Beam,
    Bounced,
    Boundary,
    Effect,
    Frame,
    Halo,
    Ring,
    Ropes,
    RopesClosing,
    Shape,
    Solid,
    Sound,
    Sparks,
    cos,
    sin,
)
from game.mods.pro import MOD

AMBER, RED, POST = "#ffb020", "#ff3355", "#3a4766"
BODY = 0.55  # from a fighter's centre, which is what the boundary holds, to its back
ROPES = ((0.45, AMBER), (0.85, RED), (1.25, AMBER))
POSTS, BEHIND = 8, 225  # the degrees of the circle that cannot come between the camera and a fighter
RISE_OVER, WARN_OVER = 0.12, 0.7  # arena units closed


@MOD.look(Ropes)
def draw_ropes(ropes: Ropes, frame: Frame) -> Iterator[Shape]:
    """They rise out of the floor. On the camera's side they are faint, and their posts are only light."""
    closed, radius = ropes.closed_by, frame.world.single(Boundary).radius + BODY
    if closed <= 0:
        return
    risen = min(1.0, closed / RISE_OVER)
    yield Ring(radius, RED, (0, 0.03, 0), 1.4 * risen, 0.04)
    for n in range(3):  # the lost floor ripples inward
        life = (frame.seconds * 0.6 + n / 3) % 1
        out = min(closed, 1.8) * (1 - life)
        yield Ring(radius + out, RED, (0, 0.03, 0), 0.7 * life * risen, 0.05, dashes=40)
    for height, colour in ROPES:
        at = (0, height * risen, 0)
        yield Ring(radius, colour, at, 1.5 * risen, 0.025, spin=90 - BEHIND / 2, sweep=BEHIND)
        yield Ring(radius, colour, at, 0.22 * risen, 0.008, spin=90 + BEHIND / 2, sweep=360 - BEHIND)
    for n in range(POSTS):
        turn, tall = (n + 0.5) * 6.283 / POSTS, 1.45 * risen
        x, z = radius * sin(turn), radius * cos(turn)
        yield Solid("drum", POST, (0.42, 0.16 * risen, 0.42), (x, 0.06, z))
        if z < radius / 2:
            yield Solid("cylinder", POST, (0.16, tall, 0.16), (x, tall / 2, z))
            yield Solid("sphere", AMBER, 0.2 * risen, (x, tall, z), glow=2)
            yield Halo(0.45, AMBER, (x, tall, z), risen)
        else:
            yield Beam((x, tall, z), (x, 0.1, z), AMBER, 0.5 * risen, 0.02, taper=0.6)


@MOD.hud(Ropes)
def warn(ropes: Ropes, frame: Frame) -> Iterator[mods.HudItem]:
    if 0 < ropes.closed_by < WARN_OVER and not frame.world.single(mods.Match).stopped:
        yield mods.HudItem(frame.text("ropes"), colour=AMBER)


@MOD.on(RopesClosing)
def sound_the_alarm(_: RopesClosing, frame: Frame) -> Iterator[Effect]:
    bodies = [body for _, _, body in frame.world.query(mods.Fighter, mods.Transform)]
    middle = sum(body.x for body in bodies) / 2, sum(body.z for body in bodies) / 2
    yield mods.Popup(middle, frame.text("ropes_closing"))
    yield Sound("ropes_closing")


@MOD.on(Bounced)
def show_bounce(event: Bounced, frame: Frame) -> Iterator[Effect]:
    body = frame.world.get(event.victim, mods.Transform)
    out = 1 + BODY / mods.hypot(body.x, body.z)
    yield Sparks((body.x * out, body.z * out), AMBER, 1.5, height=1.0, rings=3, sparks=6, seconds=0.45)
    yield mods.Popup(event.victim, frame.text("bounced"))
    yield Sound("bounced", event.victim)
    yield mods.Shake(0.35)
