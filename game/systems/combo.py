from game.components import ComboCounter, Contact, Hit
from game.content.figures import ComboFigures, DuelTuning, ticks
from game.engine.world import System, World
from game.systems.blows import Blow, modified
from game.systems.moves import move_of


class ComboSystem(System):
    """This system turns each `Contact` into a `Hit`, with its combo count and its final damage.

    It runs after `AttackSystem`, and updates each `ComboCounter`.
    """

    def __init__(self, figures: DuelTuning) -> None:
        self._figures = figures
        self._combo = figures.combo

    def process(self, world: World) -> None:
        for _, combo in world.query(ComboCounter):
            if combo.window_left:
                combo.window_left -= 1
            elif combo.count:
                drop_combo(combo)

        if not world.events:
            return
        contacts = world.events_of(Contact)
        for contact in contacts:
            world.emit(self._count(world, contact, world.get(contact.attacker, ComboCounter)))
        # Combos end only after all damage is computed, so that a trade costs both sides the same.
        for contact in contacts:
            drop_combo(world.get(contact.victim, ComboCounter))

    def _count(self, world: World, contact: Contact, combo: ComboCounter) -> Hit:
        combo.count = combo.count + 1 if contact.move != combo.last_move else 1
        combo.last_move, combo.window_left = contact.move, ticks(self._combo.window)
        if contact.dealt is not None:
            return Hit(
                contact.attacker, contact.victim, contact.move, combo.count, contact.dealt, already_dealt=True
            )
        move = move_of(world, contact.attacker, contact.move, self._figures)
        damage = move.damage * multiplier_of(combo.count, self._combo)
        blow = Blow(contact.attacker, contact.victim, damage, "contact", move=contact.move)
        return Hit(
            contact.attacker, contact.victim, contact.move, combo.count, round(modified(world, blow), 2)
        )


def next_count(combo: ComboCounter, move: str) -> int:
    """This returns the count that a hit on this tick will have. Call it before ComboSystem runs."""
    return combo.count + 1 if combo.window_left and move != combo.last_move else 1


def multiplier_of(count: int, figures: ComboFigures) -> float:
    return min(figures.greatest_multiplier, 1 + figures.bonus_a_hit * (count - 1))


def drop_combo(combo: ComboCounter) -> None:
    combo.count, combo.last_move, combo.window_left = 0, None, 0
