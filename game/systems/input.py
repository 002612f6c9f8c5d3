from game.components import IDLE, AttackState, Controller, Match, Stun, Walk
from game.content.figures import DuelTuning, ticks
from game.engine.world import System, World
from game.systems.moves import move_of, start_move


class InputSystem(System):
    """This system turns each fighter's `Intent` into a walking direction and the start of an attack.

    It is the first of the duel's standard systems. It buffers an attack that is pressed up to 0.1 s early,
    and emits `AttackStarted`.
    """

    def __init__(self, figures: DuelTuning) -> None:
        self._figures = figures
        self._buffer = ticks(figures.control.buffer)

    def process(self, world: World) -> None:
        stopped = world.single(Match).stopped
        for entity, controller, walk, attack, stun in world.query(Controller, Walk, AttackState, Stun):
            intent = IDLE if stopped else controller.intent
            controller.intent = IDLE
            walk.x, walk.z = intent.move
            # A press that is still too far from ready must not displace one that is about to fire.
            if intent.attack and attack.cooldowns.get(intent.attack, 0) <= self._buffer:
                controller.buffered, controller.buffer_left = intent.attack, self._buffer

            name = controller.buffered
            if name is None:
                continue
            if not (stopped or attack.move or stun.ticks_left or name in attack.cooldowns):
                move = move_of(world, entity, name, self._figures)
                start_move(world, entity, name, move)
                attack.cooldowns[name] = ticks(move.cooldown)
                controller.buffered, controller.buffer_left = None, 0
            elif controller.buffer_left:
                controller.buffer_left -= 1
            else:
                controller.buffered = None
