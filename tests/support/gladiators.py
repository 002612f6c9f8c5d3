"""Small scenes in the coliseum."""

import msgspec

from game import Coliseum
from game.components import Health, Transform
from game.components.gladiator import Dealt, Gladiator, Struck
from game.roster import roster

DUMMY = "berserker"  # made harmless below: no speed, no rage, and HP that never runs out


class Pit:
    """One gladiator of a class at the centre, and a dummy to its right. Figures can be replaced by name."""

    def __init__(self, name, distance=140.0, *, seed=0, level=1, speed=None, **ability):
        kit = roster().kit([name, "spinner" if name == DUMMY else DUMMY], in_duel=False)
        dummy = next(other for other in kit.classes if other != name)
        own = kit.classes[name]
        classes = {
            name: msgspec.structs.replace(
                own, speed=own.speed if speed is None else speed, ability=own.ability | ability
            ),
            dummy: msgspec.structs.replace(
                kit.classes[dummy], hp=1e6, speed=0.0, ability=dict.fromkeys(kit.classes[dummy].ability, 0)
            ),
        }
        # Nobody levels up by itself, so that XP can be read and each figure stays put.
        levels = msgspec.structs.replace(kit.shared.levels, first_xp=1e6)
        shared = msgspec.structs.replace(
            kit.shared, levels=levels, drain=msgspec.structs.replace(kit.shared.drain, starts=1e6)
        )
        self.fight = Coliseum([[name], [dummy]], seed, kit=type(kit)(shared, classes))
        self.world, self.figures = self.fight.world, classes[name].ability
        self.me, self.dummy = self.fight.gladiators
        self.gladiator.level = level
        self.stand(distance)

    @property
    def gladiator(self):
        return self.world.get(self.me, Gladiator)

    @property
    def health(self):
        return self.world.get(self.me, Health)

    def place(self, entity=None):
        body = self.world.get(entity or self.me, Transform)
        return complex(body.x, body.z)

    def put(self, entity, place):
        body = self.world.get(entity, Transform)
        body.x, body.z = place.real, place.imag

    def stand(self, distance):
        self.put(self.me, 0j)
        self.put(self.dummy, complex(distance))

    def run(self, ticks, *, holding=None):
        """The events of these ticks. `holding` puts both back at that distance before each."""
        events = []
        for _ in range(ticks):
            if holding:
                self.stand(holding)
            self.fight.step()
            events += self.world.events
        return events

    def hits(self, amount=10.0):
        """The damage that one blow of its own, in person, comes to."""
        return self._blow(self.me, self.dummy, amount, "contact")

    def takes(self, amount=10.0, kind="contact"):
        """The damage that it takes from one blow, which is 0 if avoided."""
        return self._blow(self.dummy, self.me, amount, kind)

    def _blow(self, dealer, victim, amount, kind):
        self.world.step(Struck(dealer, victim, amount, kind))
        return sum(
            e.amount
            for e in self.world.events_of(Dealt)
            if (e.dealer, e.victim, e.kind) == (dealer, victim, kind)
        )


def damage(events, kind):
    return [event.amount for event in events if isinstance(event, Dealt) and event.kind == kind]
