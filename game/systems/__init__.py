"""These systems are the rules, one per file. Each mode lists the systems that it runs, in order."""

from game.systems.attack import AttackSystem
from game.systems.combo import ComboSystem
from game.systems.damage import DamageSystem
from game.systems.facing import FacingSystem
from game.systems.hud import HUDSystem
from game.systems.input import InputSystem
from game.systems.movement import MovementSystem
from game.systems.referee import RefereeSystem
from game.systems.separation import SeparationSystem
from game.systems.status import StatusSystem
from game.systems.timer import TimerSystem
from game.systems.vfx import VFXSystem

__all__ = [
    "AttackSystem",
    "ComboSystem",
    "DamageSystem",
    "FacingSystem",
    "HUDSystem",
    "InputSystem",
    "MovementSystem",
    "RefereeSystem",
    "SeparationSystem",
    "StatusSystem",
    "TimerSystem",
    "VFXSystem",
]
