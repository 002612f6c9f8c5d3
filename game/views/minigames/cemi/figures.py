"""The spirit and the hero. Each remembers a little of its past, so that it moves smoothly."""

import math

import numpy as np

from game.components.minigames.cemi import Barrage, Fired, Happened, Hero, Spirit
from game.content.minigames.cemi import cemi_figures
from game.content.story_controls import story_ticks
from game.engine.world import World
from game.render.colour import linear
from game.render.scene import Glow, Scene
from game.render.vectors import Array, placement, rotation
from game.views.easing import ease_out, ramp, smooth
from game.views.minigames.cemi.effects import COLOURS, HEIGHT
from game.views.minigames.cemi.endings import BLESSES, GOLD, TURNS_GOLD, WAKES, Ending
from game.views.person import breathing, person_of, pose_of, stance, walking
from game.views.pose import mix
from game.views.scenery.puppet import puppet_of
from game.views.skeleton import BONE_ROWS

FURY, DAZE, SPARK = "#ff3326", "#7cc8ff", "#2aa8ff"
HERO_SIZE = 1.2
BLESSED_AT = np.array([-2.5, 0.0, -0.6])  # beside the spirit, as the low camera sees them


class SpiritFigure:
    def __init__(self, world: World) -> None:
        self._world, spirit = world, world.single(Spirit)
        self._was = self._at = np.array([spirit.x, 0.0, spirit.z])
        self._slump = self._arms = self._flinch = self._recoil = 0.0

    def follow(self) -> None:
        spirit = self._world.single(Spirit)
        self._was, self._at = self._at, np.array([spirit.x, 0.0, spirit.z])
        self._slump += 0.1 * ((spirit.mood == "stunned") - self._slump)
        winds_up = spirit.mood == "rousing" or (spirit.mood == "raging" and not self._world.query(Barrage))
        self._arms += 0.1 * (winds_up - self._arms)
        is_struck = any(event.what == "blow" for event in self._world.events_of(Happened))
        throws = any(event.pattern in ("ring", "aimed") for event in self._world.events_of(Fired))
        self._flinch = 1.0 if is_struck else 0.88 * self._flinch
        self._recoil = 1.0 if throws else 0.9 * self._recoil

    def draw(self, scene: Scene, blend: float, ending: Ending, flashing: float) -> Array:
        """Returns where its crown is."""
        seconds, slump, is_gold = scene.seconds, self._slump, ending.won >= TURNS_GOLD
        throes = 0.0 if is_gold else ramp(ending.won, 0, TURNS_GOLD)
        at, upright = mix(self._was, self._at, blend), smooth(ramp(ending.won, 0, 1.9))
        at[0] += 0.1 * throes * math.sin(45 * seconds)
        at[1] = (0.9 + 0.14 * math.sin(2 * seconds)) * (1 - slump) + 0.5 * upright
        pitch = -0.38 * (1 - upright) - 0.35 * self._flinch + 0.12 * self._recoil
        body = placement(at, turn=rotation(0.0, pitch, slump * (0.2 + 0.06 * math.sin(3 * seconds))))
        aura = GOLD if is_gold else DAZE if slump > 0.5 else FURY
        stone = "#f0b93a" if is_gold else "#7d8299" if slump > 0.5 else "#b8322c"
        light = linear("#ffffff", 0.22 + 3 * self._flinch * flashing)
        puppet_of("cemi_spirit", stone).draw(scene, body, light=light)
        arms = max(self._arms, throes, 0.5 * ending.gold)
        for side in (-1, 1):
            height = 0.9 + 1.3 * arms - 0.8 * slump + 0.12 * math.sin(2.6 * seconds + side)
            hand = placement(
                (side * (2.1 + 0.3 * arms), height, 0.4 + 0.9 * self._recoil),
                turn=rotation(0.0, 0.8 * self._recoil + 1.2 * slump, -side * (0.55 - 0.3 * arms)),
            )
            puppet_of("cemi_spirit_hand", stone).draw(scene, body @ hand, light=light)
            eye = (body @ (0.52 * side, 1.72, 1.12, 1))[:3]
            scene.add_orb(eye, Glow(linear(aura, 3 - 2.4 * slump), 0.15 - 0.08 * slump, 0.55), nearer=0.4)
        self._draw_aura(scene, body, aura, ending)
        scene.add_blot((at[0], 0.0, at[2]), 2.0, 0.5)
        scene.add_light((at[0], 2.0, at[2] + 2.4), linear(aura, 4), 9)
        return np.asarray((body @ (0, 3.4, 0, 1))[:3])

    def _draw_aura(self, scene: Scene, body: Array, colour: str, ending: Ending) -> None:
        spirit, figures = self._world.single(Spirit), cemi_figures()
        centre, strength = (body @ (0, 1.7, -0.6, 1))[:3], 1.8 * (1 - 0.8 * self._slump)
        for radius, dashes, spin in ((2.0, 0, 0.0), (2.3, 14, 0.5 * scene.seconds)):
            glow = Glow(linear(colour, strength), 0.035, 0.3)
            scene.add_ring(centre, radius, glow, axis=body[:3, 2], dashes=dashes, spin=spin)
        for ray in range(16 if ending.gold else 0):
            turn = math.tau * ray / 16 + 0.1 * scene.seconds
            way = np.array([math.sin(turn), math.cos(turn), 0])
            tip = centre + way * (2.6 + ending.gold * (1.0 + 1.2 * (ray % 2)))
            scene.add_beam(tip, centre + 2.6 * way, Glow(linear(GOLD, 2 * ending.gold), 0.05, 0.3), taper=1.0)
        for _, barrage in self._world.query(Barrage):
            scene.add_orb(
                (spirit.x, HEIGHT, spirit.z),
                Glow(linear(COLOURS[barrage.pattern], 1.5), 0.2, 1.1),
                nearer=1.5,
            )
        if spirit.mood == "stunned":
            reach = Glow(linear(GOLD, 1.6 * self._slump), 0.04, 0.2)
            scene.add_ring(
                (spirit.x, 0.08, spirit.z), figures.hero.reach, reach, dashes=20, spin=0.4 * scene.seconds
            )
            for star in range(5):
                turn = math.tau * star / 5 + 3 * scene.seconds
                at = (body @ (1.2 * math.sin(turn), 3.0, 1.2 * math.cos(turn), 1))[:3]
                scene.add_orb(at, Glow(linear(GOLD, 3), 0.08, 0.3))


class HeroFigure:
    def __init__(self, world: World, costume: str) -> None:
        self._world, self._person = world, person_of(costume)
        self._heading, self._stride, self._pace = math.pi, 0.0, 0.0

    def follow(self) -> None:
        hero, spirit = self._world.single(Hero), self._world.single(Spirit)
        step = math.hypot(hero.step_x, hero.step_z)
        runs = step and not hero.swing
        way = (hero.step_x, hero.step_z) if runs else (spirit.x - hero.x, spirit.z - hero.z)
        self._heading += 0.3 * math.remainder(math.atan2(*way) - self._heading, math.tau)
        self._stride += 2.9 * step
        self._pace += 0.25 * (min(1.0, 14 * step) - self._pace)

    def place(self, blend: float, ending: Ending) -> Array:
        hero = self._world.single(Hero)
        at = np.array([hero.x + hero.step_x * (blend - 1), 0.0, hero.z + hero.step_z * (blend - 1)])
        return mix(at, BLESSED_AT, smooth(ramp(ending.won, 0.4, 1.5)))

    def draw(self, scene: Scene, blend: float, ending: Ending, flashing: float) -> None:
        hero, at = self._world.single(Hero), self.place(blend, ending)
        turned = smooth(ramp(ending.won, BLESSES - 0.3, BLESSES + 0.4)) + ending.awake
        heading = self._heading + turned * math.remainder(0.45 - self._heading, math.tau)
        shimmer = 0.3 + 0.3 * flashing * math.sin(0.3 * hero.mercy) if hero.mercy and hero.hearts else 0.03
        pose, light = self._pose(scene.seconds, blend, ending), linear("#ffe6d8", shimmer)
        bones = self._person.draw(scene, at, heading, pose, size=HERO_SIZE, light=light, floor=0.0)
        grip = bones[BONE_ROWS["hand"][1]] @ placement((0, -0.06, 0), turn=rotation(0, 2.0 + 1.0 * turned))
        if ending.lost:
            grip = placement(at + np.array([1.0, 0.06, 0.2]), turn=rotation(0.9, math.pi / 2))
        puppet_of("cemi_sword").draw(scene, grip, light=(0.3, 0.3, 0.3))
        if ending.won or ending.lost:
            return
        scene.add_light((at[0], 2.2, at[2] + 1.3), linear("#fff0e0", 7), 4)
        spark = (at[0], HEIGHT, at[2])
        scene.add_orb(spark, Glow(linear(SPARK, 2.2), cemi_figures().hero.radius, 0.34), nearer=1.5)
        if hero.mercy:
            left = hero.mercy / story_ticks(cemi_figures().hero.mercy)
            scene.add_ring(spark, 0.85, Glow(linear(SPARK, 1.6), 0.03, 0.15), sweep=math.tau * left)
        if 0 < (slash := ramp(hero.swing + blend, 6, 20)) < 1:
            glow = Glow(linear("#fff0c0", 4 * (1 - slash)), 0.08, 0.35)
            scene.add_ring((at[0], 1.3, at[2]), 1.7, glow, spin=heading - 3.4 + slash, sweep=2.4, tail=1.0)

    def _pose(self, seconds: float, blend: float, ending: Ending) -> Array:
        hero, figures = self._world.single(Hero), cemi_figures()
        if ending.lost:
            fallen = mix(stance("hurt"), stance("fallen"), smooth(ramp(ending.lost, 0.15, 0.8)))
            waking = breathing(pose_of(figures.poses.waking), seconds)
            return mix(fallen, waking, smooth(ramp(ending.lost, WAKES + 1.3, WAKES + 2.2)))
        backing = math.sin(math.pi * ramp(ending.won, 0.4, 1.5))
        pose = breathing(pose_of(figures.poses.guard), seconds)
        pose = walking(pose, self._stride + 12 * min(ending.won, 1.5), max(self._pace, backing))
        if hero.swing:
            age, lands = hero.swing + blend, story_ticks(figures.hero.lands_after)
            swung = mix(
                pose_of(figures.poses.wind_up), pose_of(figures.poses.strike), ramp(age, lands - 3, lands)
            )
            pose = mix(
                pose, swung, ease_out(ramp(age, 1, 5)) - ramp(age, lands + 6, story_ticks(figures.hero.swing))
            )
        mercy = story_ticks(figures.hero.mercy)
        pose = mix(pose, stance("hurt"), ramp(hero.mercy, mercy - 24, mercy - 6))
        return mix(
            pose,
            breathing(pose_of(figures.poses.blessed), seconds),
            smooth(ramp(ending.won, BLESSES, BLESSES + 0.6)),
        )
