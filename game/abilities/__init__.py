"""Fighter classes are written with this package. It serves the Coliseum and the duel, and names no class."""

from game.abilities.ability import Ability, Blow
from game.abilities.actor import Actor
from game.abilities.duelist import Duelist
from game.abilities.registration import FighterClass
from game.abilities.skill import Skill

__all__ = ["Ability", "Actor", "Blow", "Duelist", "FighterClass", "Skill"]
