"""One try at a combo trial: its duel, its dummy, and how far it has got."""

from game.components import Intent, Stun
from game.content.families import FAMILIES
from game.content.texts import Texts
from game.content.trials import Trial, dummy_class
from game.modes.training import keep_aura, training_duel
from game.players.dummy import Partner
from game.ui.school.deeds import DeedDetector

FROM_THE_ROPES = 0.4  # arena units


class Attempt:
    def __init__(self, fighter_class: str, trial: Trial, texts: Texts | None = None) -> None:
        self.trial, self.goals = trial, trial.goals
        self.duel = duel = training_duel("pro", texts, (fighter_class, dummy_class()))
        dummy_x = duel.figures.arena.radius - FROM_THE_ROPES if trial.ropes else trial.apart / 2
        duel.place(1, dummy_x, 0.0)
        duel.place(0, dummy_x - trial.apart, 0.0)
        keep_aura(duel, float(trial.aura))
        self.dummy, self._deeds = Partner(duel, trial.dummy), DeedDetector(duel)
        self.done = 0
        self.is_dropped = self._has_hit = False

    @property
    def is_passed(self) -> bool:
        return self.done == len(self.goals)

    @property
    def is_over(self) -> bool:
        return self.is_passed or self.is_dropped

    def step(self, intent: Intent) -> None:
        duel = self.duel
        if self._has_hit and not self.is_passed and not duel.world.get(duel.fighters[1], Stun).ticks_left:
            self.is_dropped = True
        duel.step(intent, Intent() if self.is_over else self.dummy.next_intent())
        deeds = self._deeds.latest()
        while not self.is_over and deeds.issuperset(goal := self.goals[self.done]):
            deeds.difference_update(goal)
            self.done += 1
            self._has_hit |= goal[0] in FAMILIES
