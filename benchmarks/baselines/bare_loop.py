"""The least that an esper game can cost: eight light systems and a neighbour search."""

import math
import random
import time
from dataclasses import dataclass

import esper

CELL = 2.0
WORLD = "bare-loop"


@dataclass(slots=True)
class Body:
    x: float
    z: float
    facing: float = 0.0


@dataclass(slots=True)
class Timers:
    attack: int = 0
    cooldown: int = 0


@dataclass(slots=True)
class Life:
    hp: float = 100.0


class Move(esper.Processor):
    def process(self) -> None:
        for _, (body, _timers, _life) in esper.get_components(Body, Timers, Life):
            body.x += 0.001
            body.z += 0.001
            distance = math.hypot(body.x, body.z)
            if distance > 1e6:
                body.x /= distance
            body.facing = math.atan2(body.x, body.z)


class Count(esper.Processor):
    def process(self) -> None:
        for _, (_body, timers, life) in esper.get_components(Body, Timers, Life):
            if timers.attack:
                timers.attack -= 1
            if timers.cooldown:
                timers.cooldown -= 1
            life.hp = min(100.0, life.hp)


class Nearest(esper.Processor):
    def process(self) -> None:
        cells: dict[tuple[int, int], list[Body]] = {}
        bodies = [body for _, body in esper.get_component(Body)]
        for body in bodies:
            cells.setdefault((int(body.x // CELL), int(body.z // CELL)), []).append(body)
        for body in bodies:
            column, row, best = int(body.x // CELL), int(body.z // CELL), math.inf
            for dx in (-1, 0, 1):
                for dz in (-1, 0, 1):
                    for other in cells.get((column + dx, row + dz), ()):
                        if other is not body:
                            best = min(best, (other.x - body.x) ** 2 + (other.z - body.z) ** 2)


def seconds_a_tick(entities: int, ticks: int) -> float:
    """Of CPU time. Two entities need no neighbour search, so it is left out for them."""
    previous = esper.current_world
    esper.switch_world(WORLD)
    chance, half = random.Random(0), 2 * math.sqrt(entities)
    for _ in range(entities):
        esper.create_entity(Body(chance.uniform(-half, half), chance.uniform(-half, half)), Timers(), Life())
    for system in [Move, Count] * 4 + ([Nearest] if entities > 2 else []):
        esper.add_processor(system())
    esper.process()  # fills esper's caches
    start = time.process_time()
    for _ in range(ticks):
        esper.process()
    seconds = time.process_time() - start
    esper.switch_world(previous)
    esper.delete_world(WORLD)
    return seconds / ticks
