"""The magnetometer's console, and the tray of sand in which it finds things."""

import math
from itertools import pairwise

import numpy as np

from game.audio.speaker import Cue
from game.components.minigames.calibracion import (
    DialChosen,
    DialStuck,
    DialTurned,
    Lock,
    Magnetometer,
    MatchChanged,
    Reference,
)
from game.components.minigames.lab import StageCleared
from game.content.minigames.calibracion import DIALS, Wave, calibration
from game.content.story_controls import story_ticks
from game.engine.component import Event
from game.modes.minigames.calibracion import Calibracion
from game.render.colour import linear
from game.render.scene import Glow, Scene
from game.render.vectors import Array, placement, rotation
from game.systems.minigames.calibracion import closeness, signal_of
from game.views.appearance import Appearance
from game.views.eased import Eased
from game.views.easing import ease_out, ramp, smooth
from game.views.minigames.lab import BURST_LASTS, LabView, Shot
from game.views.minigames.sparks import draw_burst
from game.views.person import stance
from game.views.pose import CHEST_TURN, HEAD_TURN, HIPS, REAR_HAND, mix
from game.views.scenery.diorama import diorama_of
from game.views.scenery.puppet import puppet_of

SCREEN, SCREEN_HALF = (-0.45, 1.33, 0.045), (0.72, 0.39)
DOT_PITCH = 0.055
DIAL_AT = {name: (0.87, 1.58 - 0.33 * row, 0.03) for row, name in enumerate(DIALS)}
DIAL_SWEEP = math.radians(270)
METER_AT, METER_LAMPS, LAMP_PITCH = (-0.8, 0.765, 0.03), 12, 0.092
TRAY, SHELF, SHELF_PITCH = (-1.85, 0.78, 0.2), (-1.0, 2.02, -0.14), 0.5
HERO_AT, HERO_HEADING, TEACHER_AT = (1.36, 0.0, 0.3), math.radians(-72), (2.2, 0.0, -0.5)
OWN, REFERENCE, MATCHED = "#38d9ff", "#ffc23d", "#6dff8f"
_ACROSS = np.linspace(-0.5, 0.5, 81)


class CalibracionView(LabView[Calibracion]):
    shot = Shot((0.0, 1.27, 0.0), 3.9, 2.15, 3, 7)

    def __init__(self, game: Calibracion) -> None:
        super().__init__(game)
        meter = game.world.single(Magnetometer)
        self._own = Eased([meter.wave[name] for name in DIALS])
        self._reference = Eased([game.world.single(Reference).wave[name] for name in DIALS])
        self._hand = Eased(DIAL_AT[meter.dial])

    def follow(self) -> None:
        super().follow()
        meter, reference = self.game.world.single(Magnetometer), self.game.world.single(Reference)
        _chase(self._own, reference.wave if self.game.progress.cleared else meter.wave, 0.3)
        _chase(self._reference, reference.wave, 0.14)
        self._hand.chase(DIAL_AT[meter.dial], 0.3)

    def cue_for(self, event: Event) -> Cue | None:
        match event:
            case DialChosen():
                return Cue("calibracion_choose", 0.3)
            case DialTurned():
                return Cue("calibracion_turn", 0.2, round(12 * closeness(self.game.world)))
            case DialStuck():
                return Cue("calibracion_stuck", 0.3)
            case MatchChanged(is_matching):
                return Cue("calibracion_match" if is_matching else "calibracion_slip")
        return None

    def scene(self, aspect: float, blend: float, seconds: float, appearance: Appearance) -> Scene:
        scene = diorama_of("calibracion").scene(self.camera(aspect), seconds)
        self._draw_screen(scene, blend, appearance)
        self._draw_dials(scene, blend)
        self._draw_meter(scene)
        self._draw_finds(scene, blend, appearance)
        self.draw_person(scene, self.game.setup.hero, HERO_AT, HERO_HEADING, self._pose(blend), blend)
        self.draw_person(scene, "teacher", TEACHER_AT, -0.7, stance("akimbo"), blend)
        return scene

    def _draw_screen(self, scene: Scene, blend: float, appearance: Appearance) -> None:
        """The reference is dotted and the player's wave is a line, so that colour is not needed."""
        lock, signal = self.game.world.single(Lock), signal_of(self.game.world)
        held = lock.ticks / story_ticks(signal.hold)
        crawl = scene.seconds * (2 + 9 * appearance.flashing)
        dots = _dotted(_trace(self._reference.at(blend)))
        hiss = np.sin(120 * dots[:, 0] + crawl) * np.sin(47 * dots[:, 1] - 1.3 * crawl)
        dots[:, 1] += hiss * 1.4 * signal.noise * (1 - held) * SCREEN_HALF[1]
        dot = Glow(linear(REFERENCE, 1.4), 0.0115, 0.022)
        for point in dots.tolist():
            scene.add_orb(point, dot)
        line = Glow(linear(MATCHED if lock.is_matching else OWN, 0.9 + held), 0.005 + 0.005 * held, 0.022)
        for tail, head in pairwise(_trace(self._own.at(blend)).tolist()):
            scene.add_beam(tail, head, line)
        if held:
            (x, y, z), (wide, high) = SCREEN, SCREEN_HALF
            for edge in (y - high - 0.025, y + high + 0.025):
                ends = (x - wide * held, edge, z), (x + wide * held, edge, z)
                scene.add_beam(*ends, Glow(linear(MATCHED, 1.6), 0.011, 0.05))

    def _draw_dials(self, scene: Scene, blend: float) -> None:
        chosen = self.game.world.single(Magnetometer).dial
        for name, notch in zip(DIALS, self._own.at(blend), strict=True):
            dial = calibration().dials[name]
            angle = (
                math.tau * notch / dial.notches
                if dial.goes_round
                else DIAL_SWEEP * (notch / (dial.notches - 1) - 0.5)
            )
            if name == chosen:
                angle += 0.15 * _wobble(self.since(DialStuck, blend))
            puppet_of("calibracion_dial").draw(scene, placement(DIAL_AT[name], turn=rotation(0, 0, -angle)))
        scene.add_ring(
            self._hand.at(blend), 0.125, Glow(linear("#fde047", 1.6), 0.008, 0.04), axis=(0, 0, 1), flat=True
        )

    def _draw_meter(self, scene: Scene) -> None:
        (x, y, z), lit = METER_AT, round(METER_LAMPS * closeness(self.game.world))
        for lamp in range(lit):
            colour = ("#ff7a59", REFERENCE, MATCHED)[3 * lamp // METER_LAMPS]
            left = x + lamp * LAMP_PITCH
            scene.add_beam((left - 0.014, y, z), (left + 0.014, y, z), Glow(linear(colour), 0.018, 0.045))

    def _draw_finds(self, scene: Scene, blend: float, appearance: Appearance) -> None:
        """Each rises from the sand, and joins the others on top of the console."""
        progress, age, near = self.game.progress, self.since(StageCleared, blend), closeness(self.game.world)
        for stage, signal in enumerate(calibration().stages[: progress.stage + progress.cleared]):
            found = age if stage == progress.stage else math.inf
            risen = np.add(TRAY, (0.0, 0.42 * ease_out(ramp(found, 0, 0.5)) - 0.1, 0.15))
            flown = smooth(ramp(found, 1.1, 1.7))
            at = mix(risen, np.add(SHELF, (stage * SHELF_PITCH, 0.0, 0.0)), flown)
            at[1] += 0.4 * math.sin(math.pi * flown)
            spin = rotation(2 * math.tau * ease_out(ramp(found, 0, 1.7)))
            puppet_of(signal.find).draw(scene, placement(at, turn=spin))
        draw_burst(
            scene, np.add(TRAY, (0.0, 0.2, 0.0)), age / BURST_LASTS, REFERENCE, 0.55, appearance.flashing
        )
        for wave in range(3):
            share = (0.6 * scene.seconds + wave / 3) % 1
            glow = Glow(linear(OWN, (0.3 + near) * math.sin(math.pi * share)), 0.004, 0.03)
            scene.add_ring(np.add(TRAY, (0.0, 0.62 * (1 - share), 0.0)), 0.14 + 0.16 * share, glow)

    def _pose(self, blend: float) -> Array:
        pose, hand = stance("akimbo"), self._hand.at(blend)
        twist = _wobble(self.since(DialTurned, blend))
        low = DIAL_AT["amplitude"][1] - hand[1]
        pose[REAR_HAND] = self.reach(HERO_AT, HERO_HEADING, np.add(hand, (0.13, 0.03 * twist - 0.02, 0.04)))
        pose[HIPS, 1] -= 0.4 * max(0.0, low)
        pose[CHEST_TURN] = 0.2, 0.1 + 0.3 * low, 0.04 * twist
        pose[HEAD_TURN] = -0.2, 0.4 * low - 0.1, 0.0
        return pose


def _chase(notches: Eased, wave: Wave, share: float) -> None:
    dials = calibration().dials
    notches.chase(
        [now + dials[name].way_to(wave[name], now) for name, now in zip(DIALS, notches.now, strict=True)],
        share,
    )


def _trace(notches: Array) -> Array:
    """Frequency stretches it about the middle of the screen, so that it never disturbs the phase there."""
    dials = calibration().dials
    cycles, amplitude, phase = (dials[name].value(notch) for name, notch in zip(DIALS, notches, strict=True))
    heights = amplitude * np.sin(math.tau * cycles * _ACROSS - math.radians(phase))
    offsets = np.column_stack([2 * SCREEN_HALF[0] * _ACROSS, SCREEN_HALF[1] * heights, 0 * _ACROSS])
    return np.add(offsets, SCREEN)


def _dotted(trace: Array) -> Array:
    """Evenly spaced along it, so that the dots stay apart even on its crests."""
    along = np.cumsum(np.linalg.norm(np.diff(trace, axis=0, prepend=trace[:1]), axis=1))
    stops = np.arange(0, along[-1], DOT_PITCH)
    return np.column_stack([np.interp(stops, along, axis) for axis in trace.T])


def _wobble(age: float) -> float:
    return math.sin(25 * age) * (1 - ramp(age, 0, 0.25))
