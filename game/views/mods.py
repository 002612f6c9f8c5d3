"""What mods look and sound like, in any mode."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping

import numpy as np

from game.audio.speaker import Cue
from game.components import Burst
from game.content.shapes import Popup, Shake, Shape, Sound, Sparks, Tint, one_line
from game.content.sounds import recipes
from game.content.texts import Texts
from game.engine.component import Entity
from game.engine.errors import nearest
from game.engine.world import World
from game.render.colour import linear
from game.render.scene import Scene
from game.render.vectors import Array
from game.systems.blows import NOBODY
from game.views.abilities import AbilityView, Floater
from game.views.hooks import Hooks
from game.views.shapes import Skeleton, draw_shape

Shapes = list[tuple[Entity, Shape]]


class ModView:
    """Its bursts and words are kept and drawn by `effects`, beside those of abilities."""

    def __init__(self, world: World, texts: Texts, effects: AbilityView, scale: float = 1.0) -> None:
        self._world, self._effects = world, effects
        self.hooks = Hooks(world, texts, scale)
        self.hooks.follow()

    def follow(self) -> float:
        """Call after each tick. Returns how hard the camera should shake."""
        self.hooks.follow()
        shake = 0.0
        for _, effect in (result for event in self._world.events for result in self.hooks.for_event(event)):
            match effect:
                case Sparks(at, colour, size, height, rings, sparks, seconds):
                    (x, z), axis = self.hooks.locate(at), (1.0, 0.0, 0.0) if height else (0.0, 1.0, 0.0)
                    length = max(1, round(seconds * self._world.tick_rate))
                    self._effects.bursts.append(
                        Burst((x, height, z), axis, colour, rings, sparks, size, length)
                    )
                case Popup(at, text, colour):
                    x, z = self.hooks.locate(at)
                    self._effects.floaters.append(
                        Floater(np.array([x, 2.3, z]), "", 0, colour, NOBODY, text=one_line(text))
                    )
                case Shake(strength):
                    shake += strength
        return shake

    def shapes(self, blend: float, flashing: float) -> Shapes:
        return [
            (entity, shape) for _, entity, shape in self.hooks.for_components("look", Shape, blend, flashing)
        ]

    def draw(self, scene: Scene, shapes: Shapes, skeletons: Mapping[Entity, Skeleton]) -> None:
        for entity, shape in shapes:
            x, z = self.hooks.locate(entity)
            draw_shape(scene, shape, np.array([x, 0.0, z]), skeletons.get(entity))


def tints_in(shapes: Shapes) -> dict[Entity, Array]:
    """The linear light to add to each tinted body."""
    tints: defaultdict[Entity, Array] = defaultdict(lambda: np.zeros(3))
    for entity, shape in shapes:
        if isinstance(shape, Tint):
            tints[entity] += linear(shape.colour, shape.strength)
    return tints


def mod_cues(world: World, pan_at: Callable[[float], float]) -> Iterator[Cue]:
    """The sounds of the latest tick. Raises ModError for one that does not exist."""
    if not world.events:
        return
    hooks = Hooks(world, Texts())
    for hook, sound in (result for event in world.events for result in hooks.for_event(event)):
        if isinstance(sound, Sound):
            own = hook.mod.data.sounds
            if sound.name not in own and sound.name not in recipes():
                raise hook.error(
                    f"there is no sound {sound.name!r}. {nearest(sound.name, [*own, *recipes()])}"
                )
            pan = 0.0 if sound.at is None else max(-1.0, min(1.0, pan_at(hooks.locate(sound.at)[0])))
            yield Cue(f"{hook.mod.id}.{sound.name}" if sound.name in own else sound.name, pan, sound.step)
