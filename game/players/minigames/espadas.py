"""A fencer who reads each wind-up, answers it, and strikes only into an opening."""

from typing import NamedTuple

from game.components.minigames.espadas import Diego
from game.components.story_intent import STILL, StoryIntent, tap
from game.content.minigames.espadas import Height, figures
from game.content.story_controls import Button
from game.modes.minigames.espadas import Espadas
from game.players.minigames.bots import REACTION, Skilled
from game.systems.minigames.espadas.standing import fencers

DUCKS = 0.45  # of the high blows
LEAD = {"guard": 8, "down": 14}  # ticks before the blow at which it means to answer
UNSTEADINESS = 3.5  # ticks
BETWEEN_THRUSTS = 28  # ticks


class Sight(NamedTuple):
    """`blow_in` is the ticks left on the closing ring."""

    threat: Height | None
    blow_in: int
    is_exposed: bool
    gap: float


class Swordhand(Skilled[Espadas, Sight]):
    def __init__(self, game: Espadas) -> None:
        super().__init__(game)
        self._fights = game.setup.branch == "force"
        self._plan: tuple[Button, float] | None = None
        self._waits = 0

    def look(self, game: Espadas) -> Sight:
        hero, diego = fencers(game.world)
        threat = game.world.single(Diego).height if diego.act == "wind_up" else None
        return Sight(threat, diego.lasts - diego.age, diego.is_exposed, diego.x - hero.x)

    def decide(self, sight: Sight) -> StoryIntent:
        self._waits = max(0, self._waits - 1)
        if sight.threat:
            return self._defend(sight)
        self._plan = None
        if not (self._fights and sight.is_exposed) or self._waits:
            return STILL
        if sight.gap > figures().hero.reach:
            return StoryIntent(move=(1, 0))
        self._waits = BETWEEN_THRUSTS
        return tap("act")

    def _defend(self, sight: Sight) -> StoryIntent:
        if self._plan is None:
            answer: Button = "down" if sight.threat == "high" and self.chance.random() < DUCKS else "guard"
            self._plan = answer, self.chance.gauss(LEAD[answer], UNSTEADINESS)
        answer, lead = self._plan
        return StoryIntent(held=(answer,)) if sight.blow_in - REACTION <= lead else STILL


BOT = Swordhand
