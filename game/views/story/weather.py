"""What the weather looks like: its light, what it blows about, its lightning and its tremors."""

import itertools
import math
from typing import NamedTuple

import numpy as np

from game.components.story.places import Weather
from game.content.story.book import MAP
from game.content.story.course import course_of
from game.content.story.figures import Sky
from game.content.story_controls import STORY_RATE
from game.modes.adventure import Adventure
from game.render.colour import Rgb, linear
from game.render.scene import Environment, Glow, Scene
from game.render.vectors import Array
from game.views.appearance import Appearance
from game.views.easing import ramp
from game.views.pose import mix
from game.views.story.particles import Particles

EASE = 0.02  # of what is left, each tick
STRIKES, STRIKES_REPEAT, FLASH_LASTS = (170, 590, 890), 1260, 24  # ticks
BOLTS_ASIDE, BOLTS_BEHIND = (-3.6, 4.0, -2.4), 6.5  # from the hero; aside, for each unit of aspect
FROM_AFAR = 1.8  # how much larger everything is drawn over the island
SLATE, OCHRE = np.array([0.9, 1.0, 1.16]), np.array([1.18, 0.98, 0.72])
BRIGHTNESS = np.array([0.21, 0.72, 0.07])


class Look(NamedTuple):
    """Each is from 0 to 1, but `wind`, which is in units a second."""

    cloud: float = 0.0
    gloom: float = 0.0
    rain: float = 0.0
    wind: float = 0.0
    leaves: float = 0.0
    lightning: float = 0.0
    tremor: float = 0.0
    dust: float = 0.0
    pollen: float = 0.0


LOOKS: dict[Sky, Look] = {
    "sunny": Look(pollen=0.5),
    "cloudy": Look(cloud=0.75, gloom=0.22, wind=3, leaves=0.1),
    "rain": Look(cloud=0.9, gloom=0.35, rain=0.75, wind=2),
    "storm": Look(cloud=1, gloom=0.75, rain=1, wind=6, leaves=0.15, lightning=1),
    "hurricane": Look(cloud=1, gloom=0.58, rain=1, wind=24, leaves=1, tremor=0.12),
    "earthquake": Look(cloud=0.7, gloom=0.05, tremor=1, dust=1),
}


def latest_strike(tick: float) -> tuple[int, float]:
    """Which flash of lightning came last, should there be a storm, and how many ticks ago."""
    age, number = min(((tick - at) % STRIKES_REPEAT, number) for number, at in enumerate(STRIKES))
    return number, age


class WeatherView:
    """It starts as the weather is, and eases into each change."""

    def __init__(self, story: Adventure) -> None:
        self._story, self._course = story, course_of(story.place_name)
        self._reach = FROM_AFAR if story.place_name == MAP else 1.0
        self._particles = Particles(self._course, self._reach)
        self.look, self._wind = self._wanted()
        self._blown = np.zeros(3)
        self._bolt_from: Array = np.zeros(3)

    def follow(self, hero_at: Array) -> None:
        """Call after each tick."""
        look, wind = self._wanted()
        self.look = Look(*mix(np.array(self.look), np.array(look), EASE).tolist())
        self._wind = mix(self._wind, wind, EASE)
        self._blown += self._wind / STORY_RATE
        if latest_strike(self._story.tick)[1] > FLASH_LASTS:
            self._bolt_from = hero_at

    def _wanted(self) -> tuple[Look, Array]:
        weather = self._story.world.single(Weather)
        look = LOOKS[weather.sky] if self._story.place.outdoors else Look()
        return look, look.wind * np.array([weather.wind_x, 0.0, weather.wind_z])

    def jolt(self, seconds: float, appearance: Appearance) -> Array:
        """How far the camera is shaken. It comes in waves."""
        strength = self.look.tremor * appearance.shake * (0.1 + 0.06 * math.sin(1.7 * seconds))
        return np.asarray(strength * self._reach * np.sin(seconds * np.array([37.0, 29.0, 23.0])))

    def draw(self, scene: Scene, blend: float, appearance: Appearance) -> None:
        look, particles = self.look, self._particles
        if self._story.place.underwater:
            particles.draw_bubbles(scene)
            particles.draw_motes(scene, 1.0, "#bfeee6")
        if not self._story.place.outdoors:
            return
        strike, age = latest_strike(self._story.tick + blend)
        flash = ramp(look.lightning, 0.5, 0.9) * (1 - ramp(age, 0, FLASH_LASTS)) ** 2 * appearance.flashing
        scene.environment = _overcast(scene.environment, look, flash)
        blown = self._blown + self._wind * blend / STORY_RATE
        particles.draw_rain(scene, look.rain, self._wind, blown)
        particles.draw_leaves(scene, look.leaves, 0.6 * blown)
        particles.draw_dust(scene, look.dust)
        particles.draw_motes(scene, look.pollen, "#fff0b8")
        if flash:
            self._draw_bolt(scene, strike, flash)

    def _draw_bolt(self, scene: Scene, strike: int, flash: float) -> None:
        aside = BOLTS_ASIDE[strike] * scene.camera.aspect
        x, _, z = self._bolt_from + np.array([aside, 0.0, -BOLTS_BEHIND]) * self._reach
        steps = np.random.default_rng(strike).uniform((-0.7, 0.6, 0), (0.7, 1.3, 0), (12, 3)) * self._reach
        path = np.cumsum([(x, self._course.standing_height(x, z), z), *steps], axis=0)
        fork = path[4] - np.cumsum([(0, 0, 0), *(0.6 * steps[:4] + (0.4, 0, 0))], axis=0)
        for points, width in ((path, 0.035), (fork, 0.015)):
            for tail, head in itertools.pairwise(points):
                scene.add_beam(tail, head, Glow(linear("#cfdcff", 4 * flash), width, 10 * width))
        scene.add_light(path[1], linear("#cfdcff", 20 * flash), 12)


def _overcast(air: Environment, look: Look, flash: float) -> Environment:
    """The place's own light, greyed and dimmed, so that a dusk stays a dusk."""

    def greyed(colour: Rgb, strength: float) -> Rgb:
        grey = mix(SLATE, OCHRE, look.dust) * (BRIGHTNESS @ colour)
        red, green, blue = (mix(np.array(colour), grey, look.cloud) * strength).tolist()
        return red, green, blue

    daylight = 1 - look.gloom * (1 - flash)
    haze = (1 - 0.28 * look.cloud) * (0.2 + 0.8 * daylight)
    return air._replace(
        background=greyed(air.background, haze),
        zenith=air.zenith and greyed(air.zenith, haze),
        key_colour=greyed(air.key_colour, (1 - 0.68 * look.cloud) * daylight + 0.5 * flash),
        sky_colour=greyed(air.sky_colour, (1 + 0.3 * look.cloud) * (0.25 + 0.75 * daylight)),
        fog_from=air.fog_from * (1 - 0.8 * look.cloud),
        fog_until=air.fog_until * (1 - 0.12 * look.rain),
    )
