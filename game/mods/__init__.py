"""The public API for mods: import everything from here. See docs/api.md. It needs no display.

The other modules of this package are the game's own mods.
"""

from game.abilities import Ability, Actor, Duelist, Skill
from game.abilities.ground import unit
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
from game.components.body import Boundary
from game.components.gladiator import (
    Cued,
    Dealt,
    Empowered,
    Gauge,
    Gladiator,
    Healed,
    Intangible,
    Minion,
    Shot,
)
from game.components.markers import Danger, Prize
from game.components.moves import Hurtbox, TargetHit
from game.components.status import Status
from game.components.versus import Blocked, Dash, Dashed, Guard, GuardBroken, RoundEnded
from game.content.figures import MOVE_NAMES, TICK_RATE, DuelTuning, Move, ticks
from game.content.gladiators import RosterTuning
from game.content.poses import KeyPose
from game.content.rivals import CpuSkill
from game.content.rivals import Style as CpuStyle
from game.content.shapes import (
    Banner,
    Beam,
    Body,
    Effect,
    Ghost,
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
    Unseen,
)
from game.engine.component import Component, Entity, Event
from game.engine.data import Amount, Count, Positive, Record, Share, load
from game.engine.portable import Random, atan2, cos, hypot, length, sin, total
from game.engine.world import System, World
from game.modding.frame import Frame
from game.modding.mod import Mod
from game.modding.parts import ModError
from game.modding.registry import install
from game.modes.duel import Duel
from game.players.bots import seed_for, skill_advice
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
from game.systems.actions import damage_taken, deal_blows, deal_damage, heal, push, stun
from game.systems.blows import NOBODY, Blow
from game.systems.dash import DashSystem
from game.systems.geometry import direction, face, faces, keep_inside
from game.systems.guard import GuardSystem
from game.systems.moves import give_move, moves_of, start_move
from game.systems.status import apply_status, remove_status, stacks_of

__all__ = [
    "IDLE",
    "MOVE_NAMES",
    "NOBODY",
    "TICK_RATE",
    "Ability",
    "Actor",
    "Amount",
    "AttackReleased",
    "AttackStarted",
    "AttackState",
    "AttackSystem",
    "Banner",
    "Beam",
    "Blocked",
    "Blow",
    "Body",
    "Boundary",
    "ComboCounter",
    "ComboSystem",
    "Component",
    "Contact",
    "Controller",
    "Count",
    "CpuSkill",
    "CpuStyle",
    "Cued",
    "DamageSystem",
    "Danger",
    "Dash",
    "DashSystem",
    "Dashed",
    "Dealt",
    "Duel",
    "DuelTuning",
    "Duelist",
    "Effect",
    "Empowered",
    "Entity",
    "Event",
    "FacingSystem",
    "Fighter",
    "Frame",
    "Gauge",
    "Ghost",
    "Gladiator",
    "Guard",
    "GuardBroken",
    "GuardSystem",
    "HUDSystem",
    "Halo",
    "Healed",
    "Health",
    "Hit",
    "HudItem",
    "Hurtbox",
    "InputSystem",
    "Intangible",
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
    "Positive",
    "Prize",
    "Random",
    "Record",
    "RefereeSystem",
    "Ring",
    "RosterTuning",
    "RoundEnded",
    "SeparationSystem",
    "Shake",
    "Shape",
    "Share",
    "Shot",
    "Skill",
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
    "Unseen",
    "VFXSystem",
    "Walk",
    "World",
    "apply_status",
    "atan2",
    "cos",
    "damage_taken",
    "deal_blows",
    "deal_damage",
    "direction",
    "face",
    "faces",
    "give_move",
    "heal",
    "hypot",
    "install",
    "keep_inside",
    "length",
    "load",
    "moves_of",
    "push",
    "remove_status",
    "seed_for",
    "sin",
    "skill_advice",
    "stacks_of",
    "start_move",
    "stun",
    "ticks",
    "total",
    "unit",
]
