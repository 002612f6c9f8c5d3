"""Draws on the floor where attacks reach, for training."""

import itertools
import math

import numpy as np

from game.components import AttackState, Hitbox, Transform
from game.components.gladiator import Minion, Shot
from game.components.markers import Danger
from game.content.figures import MOVE_NAMES, Move
from game.modes.duel import Duel
from game.render.colour import linear
from game.render.scene import Glow, Scene
from game.systems.moves import look_of

HEIGHT = 0.03
THROW_COLOUR = "#ffffff"


def draw_hit_areas(scene: Scene, duel: Duel) -> None:
    """Player 1's reaches, the whole area of any attack, shot or blast to come, and the centres to hit."""
    for _, shot, at in duel.world.query(Shot, Transform):
        scene.add_ring((at.x, HEIGHT, at.z), shot.radius, Glow(linear("#ffffff", 1.5), 0.02, 0.14), flat=True)
    for _, danger, _, at in duel.world.query(Danger, Minion, Transform):
        scene.add_ring(
            (at.x, HEIGHT, at.z), danger.radius, Glow(linear("#ffffff", 0.5), 0.014, 0.06), flat=True
        )
    for side, entity in enumerate(duel.fighters):
        body, attack = duel.world.get(entity, Transform), duel.world.get(entity, AttackState)
        scene.add_ring((body.x, HEIGHT, body.z), 0.05, Glow(linear("#ffffff", 1.5), 0.05, 0.14), flat=True)
        for name, move in duel.moves(side).items():
            colour = THROW_COLOUR if name == "throw" else look_of(duel.world, entity, name).colour
            if not move.hits:
                continue
            if name == attack.move:
                live = duel.world.get(entity, Hitbox).live
                _draw_area(
                    scene, body, move, Glow(linear(colour, 2.5 if live else 0.7), 0.02, 0.14), whole=True
                )
            elif side == 0 and name in (*MOVE_NAMES, "throw"):
                _draw_area(scene, body, move, Glow(linear(colour, 0.35), 0.014, 0.06), whole=False)


def _draw_area(scene: Scene, body: Transform, move: Move, glow: Glow, *, whole: bool) -> None:
    half_width = min(move.radius, move.reach)
    half_angle = math.asin(half_width / move.reach)
    centre = np.array([body.x, HEIGHT, body.z])
    facing = math.atan2(-body.facing_z, body.facing_x)
    scene.add_ring(centre, move.reach, glow, flat=True, spin=facing - half_angle, sweep=2 * half_angle)
    if whole:
        ahead = np.array([body.facing_x, 0.0, body.facing_z]) * move.reach * math.cos(half_angle)
        aside = np.array([-body.facing_z, 0.0, body.facing_x]) * half_width
        corners = (centre + aside + ahead, centre + aside, centre - aside, centre - aside + ahead)
        for start, end in itertools.pairwise(corners):
            scene.add_beam(start, end, glow, nearer=0.3)
