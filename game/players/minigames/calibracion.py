"""Reads the target of each dial, and turns one at a time, misjudging long turns and then correcting them."""

from typing import NamedTuple

from game.components.minigames.calibracion import Magnetometer, Reference
from game.content.minigames.calibracion import DIALS, DialName, Wave, calibration
from game.content.story_controls import Button
from game.modes.minigames.calibracion import Calibracion
from game.players.minigames.lab import Typist, shortest_way

MISJUDGES_BY = 0.3  # of the gap between the waves


class Screen(NamedTuple):
    """`reference` is the answer. A person sees only its wave, under noise."""

    own: Wave
    reference: Wave
    dial: DialName


class Calibrator(Typist[Calibracion, Screen | None]):
    def look(self, game: Calibracion) -> Screen | None:
        if game.progress.cleared:
            return None
        meter = game.world.single(Magnetometer)
        return Screen(dict(meter.wave), dict(game.world.single(Reference).wave), meter.dial)

    def plan(self, sight: Screen | None) -> list[Button]:
        if sight is None:
            return []
        for name in DIALS:
            if gap := calibration().dials[name].way_to(sight.reference[name], sight.own[name]):
                notches = round(abs(gap) * (1 + self.chance.uniform(-MISJUDGES_BY, MISJUDGES_BY)))
                turn: Button = "right" if gap > 0 else "left"
                reach = shortest_way(DIALS.index(sight.dial), DIALS.index(name), len(DIALS), "up", "down")
                return reach + [turn] * notches
        return []


BOT = Calibrator
