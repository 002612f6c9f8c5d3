"""Dodges as a person does: by following each shot's line, and choosing among the eight arrows."""

from collections import deque
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.components.minigames.cemi import Ember, Flight, GreenHeart, Hero, Shot, Spirit
from game.components.story_intent import StoryIntent, tap
from game.content.minigames.cemi import cemi_figures
from game.content.story_controls import STORY_RATE
from game.engine.portable import hypot, power, total
from game.modes.minigames.cemi import Cemi
from game.players.minigames.bots import REACTION, Skilled

# Places are complex numbers here: x + zj.
ARROWS = [complex(x, z) / hypot(x, z) for x in (-1, 0, 1) for z in (-1, 0, 1) if x or z]
PLANS = [(0j, 0), *((way, ticks) for way in ARROWS for ticks in (7, 14, 28))]  # run so long, then stand
AHEAD = np.arange(2, 44, 3)  # the ticks that it thinks about
PATHS = np.array([way * np.minimum(AHEAD, ticks) for way, ticks in PLANS])
URGENCY = np.array([40 * power(0.95, ticks) for ticks in AHEAD.tolist()])
THINKS_EVERY, STRIKES_EVERY = 7, 30  # ticks
WARY, EMBER_WARY, NOTICES = 0.7, 2.6, 4.0  # metres
HOME = 3.4j


class Sight(NamedTuple):
    hero: complex
    step: float
    shots: list[tuple[float, float, float, float]]
    embers: list[complex]
    hearts: list[complex]
    stunned_at: complex | None


class CemiBot(Skilled[Cemi, Sight]):
    def __init__(self, game: Cemi) -> None:
        super().__init__(game)
        self._moves = deque([0j], maxlen=REACTION)
        self._ticks = 0

    def look(self, game: Cemi) -> Sight:
        world = game.world
        hero, spirit = world.single(Hero), world.single(Spirit)
        return Sight(
            complex(hero.x, hero.z),
            hero.speed / STORY_RATE,
            [(each.x, each.z, each.step_x, each.step_z) for _, each, _ in world.query(Flight, Shot)],
            [complex(ember.x, ember.z) for _, ember in world.query(Ember)],
            [complex(heart.x, heart.z) for _, _, heart in world.query(GreenHeart, Flight)],
            complex(spirit.x, spirit.z) if spirit.mood == "stunned" else None,
        )

    def decide(self, sight: Sight) -> StoryIntent:
        self._ticks += 1
        way = self._moves[-1] if self._ticks % THINKS_EVERY else self._safest_way(sight)
        self._moves.append(way)
        if sight.stunned_at is not None and not way and self._ticks % STRIKES_EVERY == 0:
            return tap("act")
        return StoryIntent((way.real, way.imag))

    def _safest_way(self, sight: Sight) -> complex:
        field = cemi_figures().field
        paths = sight.hero + sight.step * (total(self._moves) + PATHS)  # it knows what it has pressed since
        paths = paths.real.clip(-field.half_width, field.half_width) + 1j * paths.imag.clip(
            field.far, field.near
        )
        ends = paths[:, -1]
        costs = 0.12 * _lengths(ends - self._goal(sight)) + 0.04 * _lengths(ends - paths[0, 0])
        for ember in sight.embers:
            costs += np.maximum(EMBER_WARY - _lengths(ends - ember), 0)
        if sight.shots:
            places, steps = np.array(sight.shots).view(complex).T
            lines = places[:, np.newaxis] + steps[:, np.newaxis] * (REACTION + AHEAD)
            lines = lines[_lengths(lines - paths[0, 0]).min(axis=1) < NOTICES]
            danger = np.maximum(WARY - _lengths(paths - lines[:, np.newaxis]), 0)  # by shot, plan and tick
            costs += total((total(danger * danger * danger) * URGENCY).T)
        return PLANS[int(costs.argmin())][0]

    def _goal(self, sight: Sight) -> complex:
        if sight.stunned_at is not None:
            return sight.stunned_at + 1.6j
        return next((heart + 0.6j for heart in sight.hearts if heart.imag > 0.5), HOME)


def _lengths(vectors: NDArray[Any]) -> NDArray[Any]:
    return np.asarray(np.sqrt(np.square(vectors.real) + np.square(vectors.imag)))


BOT = CemiBot
