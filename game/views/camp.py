"""Gladiators between bouts: on parade, or on their cells of the floor."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

import numpy as np

from game.content.campaign import BonusKind, Cell, campaign
from game.content.gladiators import shared_figures
from game.modes.campaign.lineup import Lineup
from game.modes.campaign.team import Member
from game.modes.coliseum import floor_size
from game.render.camera import Camera
from game.render.colour import linear
from game.render.overlay import Box
from game.render.scene import Glow, Scene
from game.render.vectors import Array, placement, rotation
from game.roster import roster
from game.views import figurines as frames
from game.views.auras import draw_aura
from game.views.sands import ColiseumSceneryView

BONUS_COLOURS: dict[BonusKind, str] = {"damage": "#fb923c", "hp": "#5eead4", "life_steal": "#d8a0ff"}
CHAMPION_COLOUR, CHAMPION_SIZE = "#fde047", 1.22
PARADE_PITCH, PARADE_DISTANCE, PARADE_HEIGHT = 13.0, 11.0, 3.15  # degrees, and units of the scene
PARADE_DEPTH = -2.0  # behind the centre, so that the near wall stays out of the picture
FLOOR_PITCH, FLOOR_DISTANCE = 52.0, 44.0
ON_THE_FLOOR = 0.85  # a figure's size there
CELL_RADIUS = 0.9

Mood = Literal["ready", "cheering", "fallen"]


def looking_at(
    target: Array, pitch: float, distance: float, span: float, stand: Box, aspect: float
) -> Camera:
    """It shows `target` at the centre of `stand`, in a window `span` units of the scene high.

    `stand` is in window heights from the window's centre.
    """
    eye = target + rotation(0.0, -math.radians(pitch))[:, 2] * distance
    fov, (x, y) = 2 * math.degrees(math.atan(span / 2 / distance)), stand.centre
    return Camera(eye, target, fov, aspect, lift=-2 * y, pan=2 * x / aspect)


def parade(
    members: Sequence[Member],
    colour: str,
    mood: Mood,
    stand: Box,
    aspect: float,
    seconds: float,
    lit: int | None,
) -> Scene:
    """They stand side by side across `stand`, each in the middle of an equal share of it."""
    pitch = stand.width / max(1, len(members))
    tallest = CHAMPION_SIZE if any(member.is_champion for member in members) else 1.0
    span = max(PARADE_HEIGHT * tallest / stand.height, 2.0 / pitch)
    target = np.array([0.0, span * stand.height / 2 - 0.3, PARADE_DEPTH])
    camera = looking_at(target, PARADE_PITCH, PARADE_DISTANCE, span, stand, aspect)
    scene = _scenery(*floor_size(shared_figures().floor, 0)).scene(camera, seconds, float(mood == "cheering"))
    for number, member in enumerate(members):
        at = np.array([(number + 0.5 - len(members) / 2) * pitch * span, 0.0, PARADE_DEPTH])
        heading = (0.9 if mood == "fallen" else 0.35) - math.atan2(at[0], PARADE_DISTANCE)
        _draw_member(scene, member, at, heading, 1.0, _frame(mood, seconds + number), seconds)
        _draw_ring(scene, at, 0.7, colour, 2.2 if number == lit else 0.8)
    scene.add_light((0.0, 3.0, PARADE_DEPTH + 4), linear("#ffffff", 4.0), 14.0)
    return scene


def place_of(cell: Cell, side: int) -> Array:
    """A cell's centre in the scene."""
    x, z = campaign().grid.place(cell, side)
    return np.asarray(np.array([x, 0.0, z]) / shared_figures().duel.px_a_unit)


def floor_camera(stand: Box, aspect: float) -> Camera:
    floor, px = shared_figures().floor, shared_figures().duel.px_a_unit
    span = max(1.1 * floor.width / px / stand.width, 0.97 * floor.depth / px / stand.height)
    return looking_at(np.array([0.0, 0.4, 0.0]), FLOOR_PITCH, FLOOR_DISTANCE, span, stand, aspect)


def floor(
    lineup: Lineup,
    side: int,
    cursor: tuple[int, Cell] | None,
    *,
    is_held: bool,
    colours: Sequence[str],
    camera: Camera,
    seconds: float,
) -> Scene:
    """Both teams where they will start. `side` is placing, and may hold the one under the cursor."""
    size = floor_size(shared_figures().floor, sum(map(len, lineup.teams)))
    scene = _scenery(*size).scene(camera, seconds)
    for cell in campaign().grid.cells:
        glow = Glow(linear(colours[side], 0.35), 0.025, 0.05)
        scene.add_ring(place_of(cell, side) + (0, 0.03, 0), CELL_RADIUS, glow, flat=True, dashes=10)
    for own, team in enumerate(lineup.teams):
        for cell, kind in lineup.marks[own].items():
            glow = Glow(linear(BONUS_COLOURS[kind], 0.9 + 0.2 * math.sin(3 * seconds)), 0.07, 0.45)
            scene.add_ring(place_of(cell, own) + (0, 0.04, 0), CELL_RADIUS + 0.05, glow, flat=True)
        for number, member in enumerate(team):
            at, is_under = place_of(member.cell, own), cursor == (own, member.cell)
            lifted = at + (0, (0.7 + 0.08 * math.sin(5 * seconds)) * (is_held and is_under), 0)
            frame, heading = _frame("ready", seconds + number), (1.15, -1.15)[own]
            _draw_member(scene, member, lifted, heading, ON_THE_FLOOR, frame, seconds)
            _draw_ring(scene, at, 0.6, colours[own], 1.3)
            _draw_charge(scene, at, own, lineup, colours[own], is_lit=is_under)
    if cursor:
        at, glow = place_of(cursor[1], cursor[0]) + (0, 0.05, 0), Glow(linear("#ffffff", 1.6), 0.05, 0.18)
        scene.add_ring(at, CELL_RADIUS + 0.22, glow, flat=True, dashes=4, spin=seconds)
    return scene


def _draw_charge(scene: Scene, at: Array, side: int, lineup: Lineup, colour: str, *, is_lit: bool) -> None:
    """A line toward the nearest enemy, for whom it will go first."""
    ways = [place_of(enemy.cell, 1 - side) - at for enemy in lineup.teams[1 - side]]
    way = min(ways, key=lambda way: float(way @ way))
    step = way / np.linalg.norm(way)
    end = way - 0.7 * step if is_lit else 1.45 * step
    glow = Glow(linear(colour, 1.5 if is_lit else 0.8), 0.05, 0.1)
    scene.add_beam(at + end + (0, 0.08, 0), at + 0.65 * step + (0, 0.08, 0), glow, taper=0.8)


def _frame(mood: Mood, seconds: float) -> int:
    if mood == "fallen":
        return frames.FALL + frames.FALLS - 1
    first, count = (frames.CHEER, frames.CHEERS) if mood == "cheering" else (frames.STAND, frames.STANDS)
    return first + int(seconds * 10) % count


def _draw_member(
    scene: Scene, member: Member, at: Array, heading: float, size: float, frame: int, seconds: float
) -> None:
    if member.kind not in roster().classes:  # a best run may have a class that has since been removed
        return
    size *= CHAMPION_SIZE if member.is_champion else 1.0
    frames.figurine_of(member.kind).draw_one(
        scene, placement(at, (size, size, size), rotation(heading)), frame
    )
    if member.is_champion:
        draw_aura(scene, "motes", at, rotation(heading)[:, 2], CHAMPION_COLOUR, 1.0, seconds)
        _draw_ring(scene, at, size * 0.85, CHAMPION_COLOUR, 1.6)


def _draw_ring(scene: Scene, at: Array, radius: float, colour: str, strength: float) -> None:
    scene.add_ring(at + (0, 0.03, 0), radius, Glow(linear(colour, strength), 0.03, 0.2), flat=True)


@lru_cache(maxsize=3)
def _scenery(width: float, depth: float) -> ColiseumSceneryView:
    px = shared_figures().duel.px_a_unit
    return ColiseumSceneryView(width / px, depth / px)
