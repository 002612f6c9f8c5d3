"""The public API for mods: import everything from here. See docs/api.md. It needs no display.

The other modules of this package are the game's own mods.
"""

from game.abilities import Ability, Actor
from game.components import (
    IDLE,
    AttackReleased,
    AttackStarted,
    AttackState,
    ComboCounter,
    Contact,
    Controller,
    Fighter,
    Health,
    Hit,
    Intent,
    Knockback,
    Knockout,
    Match,
    MatchEnded,
    Stun,
    Transform,
    Walk,
)
from game.components.gladiator import Dealt, Gladiator, Healed, Minion
from game.components.markers import Danger, Prize
from game.components.moves import Hurtbox, TargetHit
from game.components.status import Status
from game.components.versus import Blocked, Dash, Dashed, Guard, GuardBroken, RoundEnded
from game.content.figures import MOVE_NAMES, TICK_RATE, Move, ticks
from game.content.poses import KeyPose
from game.content.shapes import (
    Banner,
    Beam,
    Body,
    Effect,
    Halo,
    HudItem,
    Light,
    Popup,
    Ring,
    Shake,
    Shape,
    Solid,
    Sound,
    Sparks,
    Tint,
)
from game.engine.component import Component, Entity, Event
from game.engine.data import Record
from game.engine.portable import Random, atan2, cos, hypot, sin
from game.engine.world import System, World
from game.modding.frame import Frame
from game.modding.mod import Mod
from game.modding.parts import ModError
from game.modding.registry import install
from game.modes.duel import Duel
from game.systems import (
    AttackSystem,
    ComboSystem,
    DamageSystem,
    FacingSystem,
    HUDSystem,
    InputSystem,
    MovementSystem,
    RefereeSystem,
    SeparationSystem,
    StatusSystem,
    TimerSystem,
    VFXSystem,
)
from game.systems.actions import damage_taken, deal_damage, heal, push, stun
from game.systems.blows import NOBODY, Blow
from game.systems.geometry import direction
from game.systems.moves import give_move, moves_of
from game.systems.status import apply_status, remove_status, stacks_of

__all__ = [
    "IDLE",
    "MOVE_NAMES",
    "NOBODY",
    "TICK_RATE",
    "Ability",
    "Actor",
    "AttackReleased",
    "AttackStarted",
    "AttackState",
    "AttackSystem",
    "Banner",
    "Beam",
    "Blocked",
    "Blow",
    "Body",
    "ComboCounter",
    "ComboSystem",
    "Component",
    "Contact",
    "Controller",
    "DamageSystem",
    "Danger",
    "Dash",
    "Dashed",
    "Dealt",
    "Duel",
    "Effect",
    "Entity",
    "Event",
    "FacingSystem",
    "Fighter",
    "Frame",
    "Gladiator",
    "Guard",
    "GuardBroken",
    "HUDSystem",
    "Halo",
    "Healed",
    "Health",
    "Hit",
    "HudItem",
    "Hurtbox",
    "InputSystem",
    "Intent",
    "KeyPose",
    "Knockback",
    "Knockout",
    "Light",
    "Match",
    "MatchEnded",
    "Minion",
    "Mod",
    "ModError",
    "Move",
    "MovementSystem",
    "Popup",
    "Prize",
    "Random",
    "Record",
    "RefereeSystem",
    "Ring",
    "RoundEnded",
    "SeparationSystem",
    "Shake",
    "Shape",
    "Solid",
    "Sound",
    "Sparks",
    "Status",
    "StatusSystem",
    "Stun",
    "System",
    "TargetHit",
    "TimerSystem",
    "Tint",
    "Transform",
    "VFXSystem",
    "Walk",
    "World",
    "apply_status",
    "atan2",
    "cos",
    "damage_taken",
    "deal_damage",
    "direction",
    "give_move",
    "heal",
    "hypot",
    "install",
    "moves_of",
    "push",
    "remove_status",
    "sin",
    "stacks_of",
    "stun",
    "ticks",
]
