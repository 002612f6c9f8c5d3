"""Puts the island, the figures and the shots together, and gives each happening its sound."""

import math
from collections.abc import Iterator

from game.audio.speaker import Cue
from game.components.minigames.attempt import Attempt
from game.components.minigames.cemi import Fired, Happened, Happening, Spirit
from game.content.minigames.cemi import cemi_figures
from game.content.story_controls import STORY_RATE, story_ticks
from game.modes.minigames.cemi import Cemi
from game.render.scene import Scene
from game.views.appearance import Appearance
from game.views.minigames.base import MiniGameView
from game.views.minigames.cemi import effects, endings
from game.views.minigames.cemi.endings import Ending
from game.views.minigames.cemi.figures import HeroFigure, SpiritFigure
from game.views.scenery.diorama import diorama_of

JOLTS: dict[Happening, float] = {"hurt": 0.3, "blow": 0.16, "seal": 0.35, "roar": 0.12}


class CemiView(MiniGameView[Cemi]):
    def __init__(self, game: Cemi) -> None:
        super().__init__(game)
        self._spirit, self._hero = SpiritFigure(game.world), HeroFigure(game.world, game.setup.hero)
        self._sparks: list[tuple[int, Happened]] = []
        self._jolt = 0.0

    def follow(self) -> None:
        tick, events = self.game.tick, self.game.world.events_of(Happened)
        self._spirit.follow()
        self._hero.follow()
        self._sparks = [(born, event) for born, event in self._sparks if tick - born < effects.SPARKS_LAST]
        self._sparks += [(tick, event) for event in events if event.what in effects.SPARKS]
        self._jolt = max([0.88 * self._jolt, *(JOLTS.get(event.what, 0.0) for event in events)])

    def ending(self, blend: float) -> Ending:
        spirit = self.game.world.single(Spirit)
        if spirit.mood != "calmed":
            return Ending()
        seconds = (spirit.age + blend) / STORY_RATE
        return (
            Ending(won=seconds) if self.game.world.single(Attempt).result == "won" else Ending(lost=seconds)
        )

    def cues(self) -> Iterator[Cue]:
        world, figures = self.game.world, cemi_figures()
        spirit, result = world.single(Spirit), world.single(Attempt).result
        for fired in world.events_of(Fired):
            yield Cue(f"cemi_{fired.pattern}", spirit.x / figures.field.half_width, spirit.cycle)
        for event in world.events_of(Happened):
            if event.what != "fizzle":
                step = (spirit.blows - 1) % figures.spirit.blows if event.what == "blow" else 0
                yield Cue(f"cemi_{event.what}", 0.6 * event.x / figures.field.half_width, step)
        if result == "won":
            yield from (
                Cue("cemi_thunder", side / 6) for at, side in endings.BOLTS if spirit.age == story_ticks(at)
            )
            if spirit.age == story_ticks(endings.BLESSES):
                yield Cue("cemi_blessing")
        elif result == "lost" and spirit.age == STORY_RATE:
            yield Cue("cemi_dream")

    def scene(self, aspect: float, blend: float, seconds: float, appearance: Appearance) -> Scene:
        world, ending = self.game.world, self.ending(blend)
        hero = self._hero.place(blend, ending)
        jolt = appearance.shake * (self._jolt + 0.12 * ending.flash) * math.sin(55 * seconds)
        scene = diorama_of("cemi").scene(endings.camera_for(ending, aspect, hero, jolt), seconds)
        scene.environment = endings.relit(scene.environment, ending, appearance.flashing)
        if not ending.awake:
            endings.draw_lightning(
                scene, ending, self._spirit.draw(scene, blend, ending, appearance.flashing)
            )
        self._hero.draw(scene, blend, ending, appearance.flashing)
        endings.draw_blessing(scene, ending, hero)
        effects.draw_shots(scene, world, blend)
        effects.draw_embers(scene, world, blend)
        effects.draw_green_hearts(scene, world, blend)
        for born, event in self._sparks:
            effects.draw_sparks(scene, event, self.game.tick - born + blend, appearance.flashing)
        return scene
