import math

from game.components import AttackState, Controller, Intent, Match, Stun, Transform
from game.components.versus import Dash, Dashed
from game.content.figures import DashFigures, ticks
from game.engine.world import System, World


class DashSystem(System):
    """This system dashes a fighter where it walks, or backward if it stands. An attack or a stun ends it."""

    def __init__(self, figures: DashFigures, buffer: int) -> None:
        self._figures = figures
        self._buffer = buffer

    def process(self, world: World) -> None:
        stopped = world.single(Match).stopped
        for entity, dash, body, controller in world.query(Dash, Transform, Controller):
            if dash.cooldown:
                dash.cooldown -= 1
            if controller.intent.dash:
                dash.buffer_left = self._buffer + 1
            elif dash.buffer_left:
                dash.buffer_left -= 1
            if stopped or world.get(entity, AttackState).move or world.get(entity, Stun).ticks_left:
                dash.ticks_left = 0
            elif dash.buffer_left and not dash.cooldown:
                dash.buffer_left = 0
                self._start(dash, body, controller.intent)
                world.emit(Dashed(entity))
            if dash.ticks_left:
                dash.ticks_left -= 1
                body.x += dash.x
                body.z += dash.z
                controller.intent = Intent(attack=controller.intent.attack)  # no steps and no guard

    def _start(self, dash: Dash, body: Transform, intent: Intent) -> None:
        x, z = intent.move
        if x * x + z * z < 1e-6:
            x, z = -body.facing_x, -body.facing_z
        dash.ticks_left, dash.cooldown = ticks(self._figures.lasts), ticks(self._figures.cooldown)
        step = self._figures.distance / dash.ticks_left / math.sqrt(x * x + z * z)
        dash.x, dash.z = x * step, z * step
