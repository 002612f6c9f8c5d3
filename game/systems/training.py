from game.components import AttackStarted, AttackState, Health, Hit, Knockout, Match, Stun
from game.components.training import FrameData
from game.components.versus import Blocked
from game.content.figures import DuelTuning, ticks
from game.engine.world import System, World
from game.systems.moves import moves_of


class EndlessSystem(System):
    """This system keeps the clock full, and refills HP after a string of hits or a knockout."""

    def __init__(self, figures: DuelTuning) -> None:
        self._match_ticks = ticks(figures.match.lasts)

    def process(self, world: World) -> None:
        world.single(Match).ticks_left = self._match_ticks
        for knockout in world.events_of(Knockout):
            world.withdraw(knockout)
        for _, health, stun in world.query(Health, Stun):
            if health.hp == 0 or not stun.string_ticks_left:
                health.hp = health.max_hp


class FrameDataSystem(System):
    """This system measures each attack when it starts and when it lands."""

    def __init__(self, figures: DuelTuning) -> None:
        self._figures = figures

    def process(self, world: World) -> None:
        for start in world.events_of(AttackStarted):
            data = world.get(start.attacker, FrameData)
            move = moves_of(world, start.attacker, self._figures)[start.move]
            data.move, data.advantage, data.start_up = start.move, None, ticks(move.active_from)
            data.active = ticks(move.active_until) - data.start_up
            data.recovery = ticks(move.lasts) - ticks(move.active_until)
        for hit in world.events_of(Hit):
            data = world.get(hit.attacker, FrameData)
            data.combo_damage = round(hit.damage + (data.combo_damage if hit.combo > 1 else 0), 2)
            data.combo = hit.combo
            self._measure_advantage(world, hit)
        for block in world.events_of(Blocked):
            self._measure_advantage(world, block)

    def _measure_advantage(self, world: World, blow: Hit | Blocked) -> None:
        attack = world.get(blow.attacker, AttackState)
        busy = max(attack.length - attack.age, world.get(blow.attacker, Stun).ticks_left)
        victim_waits = max(1, world.get(blow.victim, Stun).ticks_left)  # even unstunned, until the next tick
        world.get(blow.attacker, FrameData).advantage = victim_waits - busy
