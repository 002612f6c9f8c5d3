"""Fighter classes are written with this package. It serves the Coliseum and the duel, and names no class."""

from game.abilities.ability import Ability, Blow
from game.abilities.actor import Actor
from game.abilities.registration import FighterClass

__all__ = ["Ability", "Actor", "Blow", "FighterClass"]
