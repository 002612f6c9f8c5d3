"""Which moment of a duel is shown. The rules never wait: a hold or slow motion is the picture lagging."""

from game.components import AttackStarted
from game.components.versus import Dashed
from game.content.figures import ticks
from game.content.weight import weight_style
from game.engine.world import World
from game.views.blows import impacts_in, is_frozen, is_knocked_out
from game.views.easing import ramp

LONGEST_LAG = 150  # ticks
CATCH_UP = 2.0  # ticks shown in each tick, after a hold
SPEEDS_UP_IN = 20  # ticks, after slow motion


class Playhead:
    """`lag` is how many ticks the picture is behind the fighters' newest looks."""

    def __init__(self) -> None:
        self.lag = 0.0
        self.step = 1.0
        """How far the picture moved on the latest tick, in ticks."""
        self.speed = 1.0
        """Below 1 in slow motion. A hold leaves it alone, so that sparks fly on."""
        self.since_knockout: int | None = None
        self.has_new_look = True
        """False on a tick that the rules froze."""
        self._hold = 0

    def follow(self, world: World) -> None:
        """Call after each tick, before the animators."""
        style, impacts = weight_style().knockout, impacts_in(world)
        since = 0 if self.since_knockout is None else self.since_knockout + 1
        self.since_knockout = since if is_knocked_out(world) else None
        has_held = not self.has_new_look  # the rules froze on the last blow before they called it
        self.speed, self.has_new_look = 1.0, bool(impacts) or not is_frozen(world)
        if self.since_knockout is not None:
            ends = ticks(style.hold) + ticks(style.slow_for)
            self.speed = style.speed + (1 - style.speed) * ramp(since, ends, ends + SPEEDS_UP_IN)

        if self.since_knockout == 0:
            self._show_the_present(hold=0 if has_held else ticks(style.hold))
        elif impacts:
            weight = max(impact.weight for impact in impacts)
            self._show_the_present(hold=round(weight * ticks(weight_style().blow.hold)))
        elif any(isinstance(event, AttackStarted | Dashed) for event in world.events):
            self._show_the_present(hold=0)  # a player must see these at once
        else:
            wanted = 0.0 if self._hold else CATCH_UP if self.since_knockout is None else self.speed
            ahead = self.lag + self.has_new_look
            self.step = max(min(wanted, ahead), ahead - LONGEST_LAG)
            self.lag, self._hold = ahead - self.step, max(0, self._hold - 1)
        if is_frozen(world):  # the rules' own freeze is the hold
            self._show_the_present(hold=0)

    def _show_the_present(self, hold: int) -> None:
        self.lag, self.step, self._hold = 0.0, float(self.has_new_look), hold

    def lag_at(self, blend: float) -> float:
        return self.lag + self.step * (1 - blend)
