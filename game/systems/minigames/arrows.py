"""These systems judge key presses against rising arrows."""

from collections.abc import Iterator

from game.components.minigames.arrows import Arrow, Grade, Judged, Tally
from game.components.minigames.attempt import Attempt
from game.components.story_intent import Steering
from game.content.minigames.arrows import LANES, Way
from game.content.story_controls import story_ticks
from game.engine.component import Entity
from game.engine.world import System, World

STRAY_WITHIN = story_ticks(0.7)  # with no arrow this near, the keys can be tried for free


def tick_on_screen(world: World) -> int:
    """This returns the latest tick played, which the player saw when they pressed."""
    return world.tick - 1


def arrows_in_sight(world: World) -> Iterator[tuple[Entity, Arrow]]:
    now = tick_on_screen(world)
    for entity, arrow in world.query(Arrow):
        if arrow.due - now > arrow.rise:
            return
        yield entity, arrow


def would_miss(world: World, way: Way) -> bool:
    now = tick_on_screen(world)
    near = [arrow for _, arrow in arrows_in_sight(world) if arrow.due - now <= STRAY_WITHIN]
    return {_grade(arrow, way, now) for arrow in near} == {"miss"}


class StrikeSystem(System):
    """Where the arrows have `one_lane`, a wrong key spoils the arrow that is on the mark."""

    def __init__(self, *, one_lane: bool = False) -> None:
        self._one_lane = one_lane

    def process(self, world: World) -> None:
        for way in LANES:
            if way in world.single(Steering).intent.pressed:
                self._strike(world, way)

    def _strike(self, world: World, way: Way) -> None:
        now, in_sight = tick_on_screen(world), list(arrows_in_sight(world))
        in_reach = [
            (entity, arrow)
            for entity, arrow in in_sight
            if abs(now - arrow.due) <= arrow.reach and (self._one_lane or arrow.way == way)
        ]
        if in_reach:
            # The oldest that can still be hit, so that a late player does not eat the next arrow.
            entity, arrow = min(in_reach, key=lambda row: _grade(row[1], way, now) == "miss")
            world.despawn(entity)
            world.emit(Judged(arrow.way, _grade(arrow, way, now), now - arrow.due))
        elif world.events_of(Judged) or any(arrow.due - now <= STRAY_WITHIN for _, arrow in in_sight):
            world.emit(Judged(way, "miss", stray=True))


def _grade(arrow: Arrow, pressed: Way, now: int) -> Grade:
    off = abs(now - arrow.due)
    if pressed != arrow.way or off > arrow.good:
        return "miss"
    return "perfect" if off <= arrow.perfect else "good"


class OverdueSystem(System):
    """An arrow that rises out of reach is missed. After the outcome, nothing is."""

    def process(self, world: World) -> None:
        if world.single(Attempt).result:
            return
        for entity, arrow in list(arrows_in_sight(world)):
            if tick_on_screen(world) - arrow.due >= arrow.reach:
                world.despawn(entity)
                world.emit(Judged(arrow.way, "miss"))


class TallySystem(System):
    def process(self, world: World) -> None:
        tally = world.single(Tally)
        for judged in world.events_of(Judged):
            tally.perfect += judged.grade == "perfect"
            tally.good += judged.grade == "good"
            tally.missed += judged.grade == "miss" and not judged.stray
            tally.strays += judged.stray
            tally.combo = 0 if judged.grade == "miss" else tally.combo + 1
            tally.best_combo = max(tally.best_combo, tally.combo)
