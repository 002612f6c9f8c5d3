"""Draws the light of a fight: bursts, and the trail and blast of an attack."""

import math
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from game.components import Burst
from game.content.figures import ticks
from game.render.colour import Rgb, linear
from game.render.scene import Glow, Scene
from game.render.triples import Triple, along, dot, minus, moved, unit
from game.render.vectors import Array, plane_of, rotation
from game.views.animator import Look
from game.views.blows import Impact
from game.views.choreography import Swing
from game.views.easing import ease_out, ramp

SLOWEST_TRAIL, FULL_TRAIL = 0.06, 0.13  # a limb's speed about its own body, in units a tick
SPRAY_TICKS = 20
RING_DELAY = 0.09  # between one ring and the next, as a share of the burst's life


def draw_burst(scene: Scene, burst: Burst, blend: float, flashing: float) -> None:
    life = min(1.0, (burst.age + blend) / burst.length)
    at, axis = burst.at, burst.axis
    if axis[1] > 0.5:
        _draw_rings(scene, burst, moved(at, axis, 0.03), axis, life)
        return
    # Seen from the side, rings that stood square to the blow would be lines; so they turn to the eye.
    to_eye = unit(minus(scene.camera.eye.tolist(), at))
    facing = unit(moved(to_eye, axis, math.copysign(0.75, dot(axis, to_eye) + 1e-6)))
    _draw_rings(scene, burst, at, facing, life)
    _draw_sparks(scene, burst, at, to_eye, life, flashing)
    flash = (1 - ramp(life, 0.0, 0.4)) ** 2 * flashing
    scene.add_orb(
        at, Glow(_vivid(burst.colour, 3.6 * flash), 0.11 * flash, 0.3 * burst.size + 0.4), nearer=0.7
    )
    scene.add_light(
        moved(at, to_eye, 0.5), linear(burst.colour, 11 * flashing * burst.size * (1 - life) ** 2), 5.0
    )


def _draw_rings(scene: Scene, burst: Burst, at: Triple, axis: Triple, life: float) -> None:
    for ring in range(burst.rings):
        spread = ramp(life, ring * RING_DELAY - 0.04, 1.0)
        if spread > 0:
            radius = burst.size * (1 - 0.13 * ring) * ease_out(spread)
            left = 1 - spread
            glow = Glow(
                _vivid(burst.colour, 2.6 * left**1.5),
                0.006 + 0.03 * left / (1 + ring / 2),
                0.16 + 0.1 * burst.size,
            )
            scene.add_ring(at, radius, glow, axis=axis, flat=True)


def _draw_sparks(
    scene: Scene, burst: Burst, at: Triple, to_eye: Triple, life: float, flashing: float
) -> None:
    glow = Glow(_vivid(burst.colour, (1.5 + 2.5 * flashing) * (1 - life) ** 1.5), 0.026, 0.16)
    head, tail = 0.25 + ease_out(life) * 1.1, 0.12 + life * 1.2
    for spark in range(burst.sparks):
        way, _ = plane_of(to_eye, spin=0.3 + at[0] + at[2] + math.tau * spark / burst.sparks)
        size = burst.size * (1.0, 0.8)[spark % 2]
        scene.add_beam(moved(at, way, size * tail), moved(at, way, size * head), glow, taper=1.0, nearer=0.6)


def draw_swing(scene: Scene, swing: Swing, colour: str, trail: Sequence[Array], look: Look) -> None:
    """The charge gathering on the striking limb, which is at the end of `trail`, and any blast."""
    if not trail:
        return
    tip = trail[-1]
    opens, closes = ticks(swing.move.active_from), ticks(swing.move.active_until)
    charge = ramp(swing.age, -1, opens) * (1 - 0.7 * ramp(swing.age, opens, closes))
    is_skill = swing.name == "skill" if swing.blast is None else swing.blast
    size = 2.0 if is_skill else 1.0
    scene.add_orb(tip, Glow(_vivid(colour, 1.9 * charge), 0.0, 0.38 * size), nearer=0.3)
    if is_skill:
        _draw_blast(scene, swing, colour, tip, look)


def draw_trails(scene: Scene, paths: Array, colour: str, flashing: float) -> None:
    """A fading streak behind each hand or foot that moves fast. See `Animator.paths`."""
    # Moving the whole body moves every limb alike, so the slowest limb's speed does not count.
    steps = paths[:, 1:] - paths[:, :-1]
    speeds = np.sqrt(np.vecdot(steps, steps))
    speeds -= speeds.min(axis=0)
    for limb, back in zip(*(each.tolist() for each in (speeds > SLOWEST_TRAIL).nonzero()), strict=True):
        left, fast = 1 - back / speeds.shape[1], ramp(speeds.item(limb, back), SLOWEST_TRAIL, FULL_TRAIL)
        glow = Glow(_vivid(colour, (0.5 + 0.6 * flashing) * fast * left), 0.07 * left, 0.1 + 0.2 * left)
        head, tail = paths[limb, back : back + 2].tolist()
        scene.add_beam(tail, head, glow, nearer=0.1)


def draw_spray(scene: Scene, impact: Impact, at: Array, age: float, flashing: float) -> None:
    """Splinters of light that a hit drives through its victim, and that a block throws back."""
    life = age / SPRAY_TICKS
    start, blow = at.tolist(), impact.way.tolist()
    onward, spread = (-0.35, 1.0) if impact.blocked else (1.0, 0.5)
    count, reach = 4 + round(7 * impact.weight), 0.8 + 1.8 * impact.weight
    glow = Glow(_vivid(impact.colour, (1.0 + 2.2 * flashing) * (1 - life)), 0.022, 0.1)
    for number in range(count):
        around = plane_of(blow, spin=start[0] + start[2] + math.tau * number / count)
        length = reach * (1.0, 0.65, 0.85)[number % 3]
        way = along((*around, blow), (spread * length, 0.0, onward * length))
        tail, head = moved(start, way, 0.08 + 0.92 * life), moved(start, way, 0.3 + 0.7 * ease_out(life))
        scene.add_beam(tail, head, glow, taper=1.0, nearer=0.6)


def _draw_blast(scene: Scene, swing: Swing, colour: str, hands: Array, look: Look) -> None:
    opens, closes = ticks(swing.move.active_from), ticks(swing.move.active_until)
    ahead = rotation(look.heading)[:, 2]
    if swing.age < opens:
        gathered = ramp(swing.age, -1, opens)
        to_eye = unit((scene.camera.eye - hands).tolist())
        closing = Glow(_vivid(colour, 2 * gathered), 0.012, 0.14)
        scene.add_ring(hands, 0.15 + 0.9 * (1 - gathered), closing, axis=to_eye, flat=True)
        scene.add_light(hands, linear(colour, 6 * gathered), 4.0)
        return
    left = 1 - ramp(swing.age, opens, closes) ** 2
    start = look.at + ahead * float((hands - look.at) @ ahead) + (0.0, hands[1] + 0.1, 0.0)
    end = look.at + ahead * min(swing.move.reach, swing.distance) + (0.0, start[1], 0.0)
    scene.add_beam(start, end, Glow(_vivid(colour, 2.4 * left), 0.07 * left, 0.5), nearer=0.2)


def draw_wake(scene: Scene, look: Look, start: Array, colour: str) -> None:
    """The streaks that a dash leaves."""
    glow = Glow(linear(colour, 1.2 * look.wake), 0.02, 0.2)
    for height, share in ((0.45, 0.75), (1.05, 1.0), (1.65, 0.6)):
        head = look.at + (0.0, height, 0.0)
        scene.add_beam(head + (start - look.at) * share, head, glow, taper=1.0)


def _vivid(colour: str, strength: float) -> Rgb:
    """More saturated than written, because bright light tone-maps toward white."""
    red, green, blue = _saturated(colour)
    return red * strength, green * strength, blue * strength


@lru_cache(maxsize=128)
def _saturated(colour: str) -> list[float]:
    channels = linear(colour)
    return [(channel / max(*channels, 1e-6)) ** 1.6 for channel in channels]
