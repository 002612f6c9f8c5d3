"""The yard, the two fencers, and a camera that keeps them in the middle."""

import math
from collections.abc import Iterable

import numpy as np
from msgspec.structs import replace

from game.audio.speaker import Cue
from game.components.minigames.espadas import Act, Diego, DiegoStruck, Fencer, HeroStruck
from game.content.minigames.espadas import Height, PoseName, figures
from game.engine.component import Event
from game.modes.minigames.espadas import Espadas
from game.render.camera import Camera
from game.render.colour import Rgb, linear
from game.render.scene import Scene
from game.render.vectors import Array
from game.systems.minigames.espadas.standing import fencers
from game.views.appearance import Appearance
from game.views.eased import Eased
from game.views.easing import ramp, smooth
from game.views.minigames.base import MiniGameView
from game.views.minigames.espadas import effects
from game.views.minigames.espadas.effects import BLOW_HEIGHTS, Burst
from game.views.minigames.espadas.figure import Figure
from game.views.minigames.espadas.sounds import cues_of
from game.views.minigames.framing import fov_to_fit
from game.views.minigames.sparks import draw_burst
from game.views.scenery.diorama import diorama_of

POSES: dict[Act, PoseName] = {
    "duck": "duck", "deflect": "block_high", "recoil": "recoil", "hurt": "hurt", "open": "open",
    "stunned": "stunned", "victor": "victor", "beaten": "beaten", "at_peace": "at_peace",
}  # fmt: skip
SWINGS: dict[Height, tuple[PoseName, PoseName]] = {
    "high": ("wind_up_high", "strike_high"),
    "low": ("wind_up_low", "strike_low"),
}
BLOCKS: dict[Height, PoseName] = {"high": "block_high", "low": "block_low"}
BODY, GUARD = 0.08, 0.36  # how far in front of a fencer a blade stops
CHEST, HANDSHAKE = 1.15, 1.05
GRAZE = 3  # the most damage that makes no flash
REMEMBERED = 240  # ticks
FLASH, SHAKE, WAKE, BURST_LASTS = 12, 14, 10, 20  # ticks
DISTANCE, LEAST_HEIGHT, ELBOW_ROOM = 7.5, 4.5, 3.2  # metres


class EspadasView(MiniGameView[Espadas]):
    def __init__(self, game: Espadas) -> None:
        super().__init__(game)
        hero, diego = fencers(game.world)
        self.hero, self.diego = Figure(game.setup.hero, hero), Figure("diego", diego, "espadas_finery")
        self.recent: list[tuple[int, Event]] = []
        """What has just happened, and on which tick."""
        self._bursts: list[Burst] = []
        self._framing = Eased(self._wanted_framing())

    def follow(self) -> None:
        world = self.game.world
        self.recent = [told for told in self.recent if world.tick - told[0] < REMEMBERED]
        self.recent += [(world.tick, event) for event in world.events]
        hero, diego = fencers(world)
        if hero.act == "at_peace":
            self._shake_hands(hero, diego)
        else:
            self._animate_hero(hero, diego)
            self._animate_diego(hero, diego)
        for blow in world.events_of(DiegoStruck):
            self._show_diegos_blow(blow)
        for thrust in world.events_of(HeroStruck):
            self._show_thrust(thrust)
        self._framing.chase(self._wanted_framing(), 0.06)

    def cues(self) -> Iterable[Cue]:
        return cues_of(self.game.world)

    def camera(self, aspect: float, blend: float, shake: float = 0.0) -> Camera:
        middle, width, lift = self._framing.at(blend)
        now = self.game.tick - 1 + blend
        jolt = shake * sum(
            0.05 * burst.size * (1 - ramp(now - burst.tick, 0, SHAKE)) for burst in self._bursts
        )
        target = np.array([middle + jolt * math.sin(2.1 * now), 1.2 + 0.6 * jolt * math.cos(2.7 * now), 0.0])
        fov = fov_to_fit(width, LEAST_HEIGHT, DISTANCE, aspect)
        return Camera(target + np.array([0.0, 1.2, DISTANCE]), target, fov, aspect, lift)

    def scene(self, aspect: float, blend: float, seconds: float, appearance: Appearance) -> Scene:
        scene = diorama_of("espadas").scene(self.camera(aspect, blend, appearance.shake), seconds)
        diego, now = fencers(self.game.world)[1], self.game.tick - 1 + blend
        self.hero.draw(scene, blend, self._flash(DiegoStruck, now, appearance))
        blade = self.diego.draw(scene, blend, self._flash(HeroStruck, now, appearance))
        if diego.act == "wind_up":
            height, share = self.game.world.single(Diego).height, ramp(diego.age - 1 + blend, 0, diego.lasts)
            effects.draw_threat(scene, height, self.hero.x(blend) + GUARD, blade, share)
        for tick, event in self.recent:
            if isinstance(event, DiegoStruck) and now - tick < WAKE:
                effects.draw_slash(scene, event.height, blade[1][0], ramp(now - tick, 0, WAKE))
        for burst in self._bursts:
            age = max(0.0, now - burst.tick) / BURST_LASTS
            draw_burst(scene, burst.at, age, burst.colour, burst.size, appearance.flashing)
        return scene

    def _shake_hands(self, hero: Fencer, diego: Fencer) -> None:
        share = ramp(hero.age, 20, 70)
        for figure, fencer in ((self.hero, hero), (self.diego, diego)):
            x = fencer.x + fencer.facing * share * (diego.x - hero.x - HANDSHAKE) / 2
            figure.hold("at_peace", replace(fencer, x=x, walk=float(0 < share < 1)))

    def _animate_hero(self, hero: Fencer, diego: Fencer) -> None:
        world, height = self.game.world, self.game.world.single(Diego).height
        mark = min(diego.x - (BODY if diego.is_exposed else GUARD), hero.x + figures().hero.reach - BODY)
        if thrusts := world.events_of(HeroStruck):
            self.hero.strike("strike_thrust", diego.x - BODY if thrusts[0].damage else mark)
        elif hero.act == "wind_up":
            self.hero.wind_up("wind_up_thrust", "strike_thrust", hero, mark)
        elif hero.act == "block":
            self.hero.hold(BLOCKS[height if diego.act != "ready" else "high"], hero)
        else:
            self.hero.hold(POSES.get(hero.act, "ready"), hero)

    def _animate_diego(self, hero: Fencer, diego: Fencer) -> None:
        world, height = self.game.world, self.game.world.single(Diego).height
        mark = max(
            hero.x + (GUARD if hero.act == "block" else BODY), diego.x - figures().blows[height].reach + BODY
        )
        if blows := world.events_of(DiegoStruck):
            self.diego.strike(SWINGS[height][1], mark + GUARD * (blows[0].answer == "missed"))
        elif diego.act == "wind_up":
            self.diego.wind_up(*SWINGS[height], diego, mark)
        else:
            self.diego.hold(POSES.get(diego.act, "ready"), diego)

    def _show_diegos_blow(self, blow: DiegoStruck) -> None:
        x, y = self.hero.x(), BLOW_HEIGHTS[blow.height]
        if blow.answer == "hit":
            self._burst(x + BODY, y, "#ff6a4d", 0.9)
        elif blow.answer == "ducked":
            self.hero.jolt("duck", 1.0)
        elif blow.answer != "missed":
            self.hero.jolt(BLOCKS[blow.height], 1.0)
            self._burst(x + GUARD + BODY, y, "#ffe9a8", 1.3 if blow.answer == "parried" else 0.55)

    def _show_thrust(self, thrust: HeroStruck) -> None:
        if thrust.effect == "hit":
            self.diego.jolt("hurt", 0.6)
            self._burst(self.diego.x() - BODY, CHEST, "#ffd24d", 0.95)
        elif thrust.effect != "missed":
            self._burst(self.diego.x() - GUARD, CHEST, "#cfe3ff", 0.5)
        if thrust.effect == "deflected":
            self.diego.jolt("block_high", 1.0)

    def _burst(self, x: float, y: float, colour: str, size: float) -> None:
        self._bursts = [*self._bursts[-2:], Burst(self.game.tick, (x, y, 0.0), colour, size)]

    def _flash(self, kind: type[DiegoStruck | HeroStruck], now: float, appearance: Appearance) -> Rgb:
        wounds = (tick for tick, event in self.recent if isinstance(event, kind) and event.damage > GRAZE)
        return linear(
            "#ff7a55",
            0.45 * appearance.flashing * (1 - ramp(now - max(wounds, default=-FLASH - 1), 0, FLASH)),
        )

    def _wanted_framing(self) -> Array:
        """The middle of the picture, its least width, and its lift, which makes room for the result card."""
        hero, diego = fencers(self.game.world)
        lift = 0.2 * smooth(ramp(hero.age, 30, 90)) if self.game.outcome else -0.1
        return np.array([(hero.x + diego.x) / 2, diego.x - hero.x + ELBOW_ROOM, lift])
