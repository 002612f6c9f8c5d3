"""Components are the plain data on entities, and events are what systems emit."""

from game.components.body import Knockback, Transform, Walk
from game.components.combat import AttackState, ComboCounter, Health, Hitbox, Stun
from game.components.control import IDLE, Controller, Intent
from game.components.display import Aura, Burst, Hud, Meter
from game.components.events import AttackReleased, AttackStarted, Contact, Hit, Knockout, MatchEnded
from game.components.match import Fighter, Match, Result

__all__ = [
    "IDLE",
    "AttackReleased",
    "AttackStarted",
    "AttackState",
    "Aura",
    "Burst",
    "ComboCounter",
    "Contact",
    "Controller",
    "Fighter",
    "Health",
    "Hit",
    "Hitbox",
    "Hud",
    "Intent",
    "Knockback",
    "Knockout",
    "Match",
    "MatchEnded",
    "Meter",
    "Result",
    "Stun",
    "Transform",
    "Walk",
]
