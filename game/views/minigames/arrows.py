"""What the views of the arrow games remember from tick to tick."""

from typing import NamedTuple

from game.components.minigames.arrows import Judged
from game.components.story_intent import Steering
from game.content.minigames.arrows import LANES, Way
from game.engine.world import World
from game.systems.minigames.arrows import tick_on_screen

COLOURS: dict[Way, str] = {"left": "#f783c8", "down": "#5cc8ff", "up": "#8cf07c", "right": "#ffb44c"}
PANS: dict[Way, float] = {"left": -0.4, "down": -0.12, "up": 0.12, "right": 0.4}
REMEMBERED_FOR = 36  # ticks


class Echo(NamedTuple):
    judged: Judged
    tick: int


class Echoes:
    """The latest judgements, oldest first, and when each key was last down."""

    def __init__(self, world: World) -> None:
        self._world = world
        self.recent: list[Echo] = []
        self.held_at: dict[Way, int] = dict.fromkeys(LANES, -REMEMBERED_FOR)

    def follow(self) -> None:
        now = tick_on_screen(self._world)
        self.recent = [echo for echo in self.recent if now - echo.tick < REMEMBERED_FOR]
        self.recent += [Echo(judged, now) for judged in self._world.events_of(Judged)]
        self.held_at |= {way: now for way in LANES if way in self._world.single(Steering).intent.held}

    def within(self, ticks: int) -> list[Judged]:
        return [judged for judged, tick in self.recent if tick_on_screen(self._world) - tick < ticks]

    def ways_tried(self) -> list[Way]:
        """Those pressed on the latest tick, if it judged nothing."""
        pressed = () if self._world.events_of(Judged) else self._world.single(Steering).intent.pressed
        return [way for way in LANES if way in pressed]
