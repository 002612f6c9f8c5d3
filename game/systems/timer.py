from game.components import AttackState, Match, Stun
from game.engine.world import System, World


class TimerSystem(System):
    """This system advances the match clock, attacks, cooldowns and stuns by one tick.

    It runs after `VFXSystem`. The clock waits while the match is stopped.
    """

    def process(self, world: World) -> None:
        match = world.single(Match)
        if not match.stopped:
            match.ticks_left -= 1

        for _, attack in world.query(AttackState):
            if attack.move:
                attack.age += 1
                if attack.age >= attack.length:
                    attack.cancel()
            if attack.cooldowns:
                _cool(attack)

        for _, stun in world.query(Stun):
            if stun.ticks_left:
                stun.ticks_left -= 1
            if stun.string_ticks_left:
                stun.string_ticks_left -= 1


def _cool(attack: AttackState) -> None:
    cooling, attack.cooldowns = attack.cooldowns, {}
    for name in cooling:
        if cooling[name] > 1:
            attack.cooldowns[name] = cooling[name] - 1
