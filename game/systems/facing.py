from game.components import AttackState, Fighter, Transform
from game.engine.world import System, World
from game.systems.geometry import face as face


class FacingSystem(System):
    """This system turns each fighter toward its rival. It runs after `SeparationSystem`.

    An attack aims on its first tick, and then keeps that direction.
    """

    def process(self, world: World) -> None:
        for _, fighter, body, attack in world.query(Fighter, Transform, AttackState):
            if attack.move is None or attack.age == 0:
                face(body, world.get(fighter.rival, Transform))
