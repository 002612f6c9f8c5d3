from game.components import AttackStarted, AttackState, ComboCounter, Health, Hit, Knockout, Match, Stun
from game.components.training import FrameData, Refill
from game.components.versus import Blocked, Guard
from game.content.families import FAMILIES, family_of, is_pro
from game.content.figures import DuelTuning, Move, ticks
from game.engine.component import Entity
from game.engine.world import System, World
from game.systems.moves import moves_of

LEAST_HP = 1.0
NEAR_MISS = 30  # ticks: a blow that comes this soon after a stun was meant to continue the combo


class EndlessSystem(System):
    """This system keeps the clock full and both fighters standing, and refills HP once a combo is over."""

    def __init__(self, figures: DuelTuning) -> None:
        self._match_ticks, self._waits = ticks(figures.match.lasts), ticks(figures.hits.string_window)

    def start_round(self, world: World) -> None:
        for entity, health, _ in world.query(Health, Stun):
            world.attach(entity, Refill(health.hp))

    def process(self, world: World) -> None:
        world.single(Match).ticks_left = self._match_ticks
        world.take(Knockout)
        for entity, health, stun, refill in world.query(Health, Stun, Refill):
            refill.ticks_left = self._waits if health.hp < refill.hp else max(0, refill.ticks_left - 1)
            in_combo = any(combo.count for other, combo in world.query(ComboCounter) if other != entity)
            is_over = not (refill.ticks_left or stun.ticks_left or in_combo)
            refill.hp = health.hp = health.max_hp if is_over else max(LEAST_HP, health.hp)


class FrameDataSystem(System):
    """This system measures each attack when it starts and when it lands, and finds the gaps in combos."""

    def __init__(self, figures: DuelTuning) -> None:
        self._figures = figures

    def process(self, world: World) -> None:
        rows = world.query(FrameData, Stun)
        for (entity, data, _), (_, _, rivals_stun) in zip(rows, reversed(rows), strict=True):
            data.age += 1
            data.victim_free_for += data.victim_stun <= 1
            data.victim_stun = rivals_stun.ticks_left
            for event in world.events:
                if isinstance(event, AttackStarted) and event.attacker == entity:
                    self._start(world, event, data)
                elif isinstance(event, Hit | Blocked) and event.attacker == entity:
                    self._measure_advantage(world, event, data)
                    _count(event, data)

    def _start(self, world: World, start: AttackStarted, data: FrameData) -> None:
        move = moves_of(world, start.attacker, self._figures)[start.move]
        first, last = ticks(move.active_from), ticks(move.active_until)
        if start.move in FAMILIES:
            data.move, data.advantage, data.age, data.start_up = start.move, None, 0, first
        elif not data.recovery and data.on_hit is None:  # the earlier part only led up to this one
            data.start_up = data.age + first
        if start.move in FAMILIES or move.hits:
            data.active = data.age + last - data.start_up
        data.recovery, data.on_hit, data.on_block = ticks(move.lasts) - last, None, None
        if move.hits and start.move != "throw":
            self._predict(world, start.attacker, move, ticks(move.lasts) - first, data)

    def _predict(self, world: World, attacker: Entity, move: Move, busy: int, data: FrameData) -> None:
        data.on_hit = max(1, ticks(move.stun)) - busy
        if is_pro(self._figures) and data.move != "throw":
            data.on_block = ticks(move.stun / 2 if move.block_stun is None else move.block_stun) - busy
        elif world.find(attacker, Guard) and data.move not in ("skill", "throw"):  # these beat a guard
            data.on_block = 1 - busy

    def _measure_advantage(self, world: World, blow: Hit | Blocked, data: FrameData) -> None:
        if family_of(blow.move) != data.move:  # a bomb or a bolt, from before the latest attack
            return
        attack = world.get(blow.attacker, AttackState)
        busy = max(attack.length - attack.age, world.get(blow.attacker, Stun).ticks_left)
        self._predict(
            world, blow.attacker, moves_of(world, blow.attacker, self._figures)[blow.move], busy, data
        )
        data.advantage = max(1, data.victim_stun) - busy  # even unstunned, it waits for the next tick
        if isinstance(blow, Hit):
            data.on_hit = data.advantage
        else:
            data.on_block = data.advantage


def _count(blow: Hit | Blocked, data: FrameData) -> None:
    goes_on = isinstance(blow, Hit) and blow.combo > 1
    if goes_on:
        data.gap = data.victim_free_for or data.gap
    else:
        data.gap = data.victim_free_for if data.combo and data.victim_free_for <= NEAR_MISS else 0
    if isinstance(blow, Hit):
        data.combo_damage = round(blow.damage + (data.combo_damage if goes_on else 0), 2)
        data.combo, data.victim_free_for = blow.combo, 0
