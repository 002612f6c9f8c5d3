"""What fighter classes are written with. It serves the coliseum and the duel alike, and names no class."""

from game.abilities.ability import Ability, Blow
from game.abilities.actor import Actor
from game.abilities.registration import FighterClass

__all__ = ["Ability", "Actor", "Blow", "FighterClass"]
