"""The rapel: one lane of arrows, ever closer together, down the shaft of the Manantial de la Aleta."""

from game.components.minigames.arrows import Arrow, Tally
from game.components.minigames.rapel import Climber
from game.content.minigames.arrows import LANES, Timing, Way
from game.content.minigames.rapel import shaft
from game.content.story_controls import story_ticks
from game.engine.world import System
from game.modes.minigames.base import MiniGame
from game.systems.minigames.arrows import OverdueSystem, StrikeSystem, TallySystem
from game.systems.minigames.assist import assist_in
from game.systems.minigames.chance import pick
from game.systems.minigames.rapel import BottomSystem, GripSystem, ScoreSystem


class Rapel(MiniGame):
    id = "rapel"

    def schedule(self) -> list[System]:
        return [
            StrikeSystem(one_lane=True),
            OverdueSystem(),
            TallySystem(),
            GripSystem(),
            ScoreSystem(),
            BottomSystem(),
        ]

    def populate(self) -> None:
        self.world.spawn(Tally(), Climber(shaft().grip, self.setup.strength))
        due, way = story_ticks(shaft().first_after), None
        slower = assist_in(self.world, shaft().assist).interval
        for prompt in range(shaft().prompts):
            way = self._any_way_but(way)
            self.world.spawn(Arrow.of(way, due, self.timing_of(prompt)))
            due += story_ticks(shaft().interval_after(prompt) * slower)

    def timing_of(self, prompt: int) -> Timing:
        return shaft().timing_of(prompt).widened(assist_in(self.world, shaft().assist).windows)

    def _any_way_but(self, last: Way | None) -> Way:
        ways = [way for way in LANES if way != last]
        return ways[pick(self.world, len(ways))]


GAME = Rapel
