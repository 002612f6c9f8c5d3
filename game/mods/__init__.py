"""The public API for mods: import everything from here. See docs/api.md. It needs no display.

The other modules of this package are the game's own mods.
"""

from game.abilities import Ability, Actor
from game.components import (
    IDLE, AttackReleased, AttackStarted, AttackState, ComboCounter, Contact, Controller, Fighter, Health, Hit,
    Intent, Knockback, Knockout, Match, MatchEnded, Stun, Transform, Walk,
)
from game.components.gladiator import Dealt, Healed
from game.components.moves import Hurtbox, TargetHit
from game.components.status import Status
from game.components.versus import Blocked, Dash, Dashed, Guard, GuardBroken, RoundEnded
from game.content.figures import TICK_RATE, Move, ticks
from game.content.poses import KeyPose
from game.content.shapes import (
    Banner, Beam, Effect, Halo, HudItem, Light, Popup, Ring, Shake, Shape, Solid, Sound, Sparks, Tint,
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
    AttackSystem, ComboSystem, DamageSystem, FacingSystem, HUDSystem, InputSystem, MovementSystem, RefereeSystem,
    SeparationSystem, StatusSystem, TimerSystem, VFXSystem,
)
from game.systems.actions import deal_damage, heal, push, stun
from game.systems.blows import NOBODY, Blow
from game.systems.geometry import direction
from game.systems.moves import give_move, moves_of
from game.systems.status import apply_status, remove_status, stacks_of

__all__ = ['Ability', 'Actor', 'IDLE', 'AttackReleased', 'AttackStarted', 'AttackState', 'ComboCounter', 'Contact', 'Controller', 'Fighter', 'Health', 'Hit', 'Intent', 'Knockback', 'Knockout', 'Match', 'MatchEnded', 'Stun', 'Transform', 'Walk', 'Dealt', 'Healed', 'Hurtbox', 'TargetHit', 'Status', 'Blocked', 'Dash', 'Dashed', 'Guard', 'GuardBroken', 'RoundEnded', 'TICK_RATE', 'Move', 'ticks', 'KeyPose', 'Banner', 'Beam', 'Effect', 'Halo', 'HudItem', 'Light', 'Popup', 'Ring', 'Shake', 'Shape', 'Solid', 'Sound', 'Sparks', 'Tint', 'Component', 'Entity', 'Event', 'Record', 'Random', 'atan2', 'cos', 'hypot', 'sin', 'System', 'World', 'Frame', 'Mod', 'ModError', 'install', 'Duel', 'AttackSystem', 'ComboSystem', 'DamageSystem', 'FacingSystem', 'HUDSystem', 'InputSystem', 'MovementSystem', 'RefereeSystem', 'SeparationSystem', 'StatusSystem', 'TimerSystem', 'VFXSystem', 'deal_damage', 'heal', 'push', 'stun', 'NOBODY', 'Blow', 'direction', 'give_move', 'moves_of', 'apply_status', 'remove_status', 'stacks_of']
