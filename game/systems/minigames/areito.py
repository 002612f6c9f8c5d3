"""These systems score the dance, and end it with the song."""

from game.components.minigames.areito import Marks, MultiplierRose
from game.components.minigames.arrows import Judged, Tally
from game.components.minigames.attempt import Attempt
from game.content.minigames.areito import dance
from game.engine.world import System, World


class MultiplierSystem(System):
    def process(self, world: World) -> None:
        marks, multiplier = world.single(Marks), dance().multiplier(world.single(Tally).combo)
        if multiplier > marks.multiplier:
            world.emit(MultiplierRose(multiplier))
        marks.multiplier = multiplier


class ScoreSystem(System):
    def process(self, world: World) -> None:
        for judged in world.events_of(Judged):
            if judged.grade != "miss":
                points = dance().points.perfect if judged.grade == "perfect" else dance().points.good
                world.single(Attempt).score += points * world.single(Marks).multiplier


class AccuracySystem(System):
    """A stray press counts as one more note, missed, which is why mashing the keys loses."""

    def process(self, world: World) -> None:
        if world.events_of(Judged):
            tally, worth = world.single(Tally), dance().percent
            earned = tally.perfect * worth.perfect + tally.good * worth.good
            world.single(Marks).percent = earned // (tally.arrows + tally.strays)


class FinaleSystem(System):
    def process(self, world: World) -> None:
        if world.tick >= dance().ends_at_bar * dance().ticks_a_bar:
            world.single(Attempt).end("won" if world.single(Marks).percent >= dance().wins_from else "lost")
