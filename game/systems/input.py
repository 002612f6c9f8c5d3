from game.components import IDLE, AttackStarted, AttackState, Controller, Match, Stun, Walk
from game.content.figures import Figures, MoveName, ticks
from game.engine.world import System, World


class InputSystem(System):
    """Turns each intent into a way to walk and, as soon as the fighter can act, the start of an attack."""

    def __init__(self, figures: Figures) -> None:
        self._moves = figures.moves
        self._buffer = ticks(figures.control.buffer)

    def process(self, world: World) -> None:
        over = world.single(Match).result is not None
        for entity, controller, walk, attack, stun in world.query(Controller, Walk, AttackState, Stun):
            intent = IDLE if over else controller.intent
            controller.intent = IDLE
            walk.x, walk.z = intent.move
            if intent.attack:
                controller.buffered, controller.buffer_left = intent.attack, self._buffer

            name = controller.buffered
            if name is None:
                continue
            if not (over or attack.move or stun.ticks_left or name in attack.cooldowns):
                self._start(attack, name)
                world.emit(AttackStarted(entity, name))
                controller.buffered, controller.buffer_left = None, 0
            elif controller.buffer_left:
                controller.buffer_left -= 1
            else:
                controller.buffered = None

    def _start(self, attack: AttackState, name: MoveName) -> None:
        move = self._moves[name]
        attack.move, attack.age, attack.length = name, 0, ticks(move.lasts)
        attack.cooldowns[name] = ticks(move.cooldown)
