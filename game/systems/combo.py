from game.components import ComboCounter, Contact, Hit
from game.content.figures import Figures, ticks
from game.engine.world import System, World


class ComboSystem(System):
    """Counts combos, and prices each contact by its place in one."""

    def __init__(self, figures: Figures) -> None:
        self._moves = figures.moves
        self._combo = figures.combo

    def process(self, world: World) -> None:
        for _, combo in world.query(ComboCounter):
            if combo.window_left:
                combo.window_left -= 1
            elif combo.count:
                drop_combo(combo)

        contacts = world.events_of(Contact)
        for contact in contacts:
            world.emit(self._count(contact, world.get(contact.attacker, ComboCounter)))
        # Only after every hit is priced, so that a trade costs both sides alike.
        for contact in contacts:
            drop_combo(world.get(contact.victim, ComboCounter))

    def _count(self, contact: Contact, combo: ComboCounter) -> Hit:
        combo.count = combo.count + 1 if contact.move != combo.last_move else 1
        combo.last_move, combo.window_left = contact.move, ticks(self._combo.window)
        multiplier = min(self._combo.greatest_multiplier, 1 + self._combo.bonus_a_hit * (combo.count - 1))
        damage = round(self._moves[contact.move].damage * multiplier, 2)
        return Hit(contact.attacker, contact.victim, contact.move, combo.count, damage)


def drop_combo(combo: ComboCounter) -> None:
    combo.count, combo.last_move, combo.window_left = 0, None, 0
