"""What a fighter's keys do, as the CPU weighs them. All of it is read from the fighter's own data."""

from collections.abc import Mapping
from typing import NamedTuple

from game.components.markers import Boost
from game.components.pro import Chain
from game.components.versus import Guard
from game.content.families import family_of
from game.content.figures import MOVE_NAMES, Move, ticks
from game.content.skill_sheet import Advice
from game.engine.portable import total
from game.modes.duel import Duel
from game.roster import roster
from game.systems.moves import has_own_move

# Values are in HP.
SET_UP = 10.0  # a Skill that leaves something behind
COST_PER_SECOND = 0.05  # of a move's worth, for each second of its cooldown
STANCE_PER_SECOND = 6.0  # the risk of being thrown out of one
CHAINED, ENDER = 0.6, 0.3  # the share of their damage that later links deal; and of that, for the Skill
UNSAFE_FROM, PUNISHED = 14, 12.0  # ticks of recovery after a block, and what the answer takes
THROWN = 0.8  # the share of throws that are not broken
RUSH_TICKS, RUSH_REACH = 25, 0.6  # allowed for a part of a Skill that leads into another


class Action(NamedTuple):
    """One press. Times are ticks from it: it can hit from `first` until `last`."""

    name: str
    first: int
    last: int
    lasts: int
    reach: float = 0.0
    worth: float = 0.0
    blocked: float = 0.0
    """Its worth if it is blocked: the chip damage, less the answer that it invites."""
    cost: float = 0.0
    """What using it costs in any case. It is negative for one that is useful without hitting."""
    riposte: float = 0.0
    """If not 0, it is a stance that answers a strike with this."""
    unblockable: bool = False
    armoured: bool = False
    rooted: bool = False
    nearest: float = 0.0
    farthest: float = 99.0


def skill_advice(duel: Duel, side: int) -> Advice:
    """This returns how to use the Skill of Player 1 (`side` 0) or Player 2 (`side` 1) in `duel`.

    It has the fields of `[skill.cpu]` in a class's sheet: `use`, `between`, `ends_combos` and `roots`.
    """
    name = duel.classes[side] if duel.classes else None
    sheet = roster()[name].sheet.skill if name and duel.kit and duel.kit.classes[name].uses_skill else None
    return sheet.cpu if sheet else Advice(between=(0.0, duel.moves(side)["skill"].reach))


class Repertoire:
    """One fighter's actions, kept up to date as its moves change."""

    def __init__(self, duel: Duel, side: int) -> None:
        world, entity = duel.world, duel.fighters[side]
        self.has_guard = world.find(entity, Guard) is not None
        self.has_chains = world.find(entity, Chain) is not None
        self.advice = skill_advice(duel, side)
        self.special_reach = 0.0
        """In the duel's units; 0 unless the Skill key fires this fighter's ability."""
        self.special_is_heavy = False
        self.special_carries = 0.0
        """How far that ability takes the fighter, in the duel's units."""
        self.is_elusive = bool(duel.classes and roster()[duel.classes[side]].sheet.is_elusive)
        if duel.classes and duel.kit and not has_own_move(world, entity, "skill"):
            sheet = roster()[duel.classes[side]].sheet
            self.special_reach = sheet.skill_reach / duel.kit.shared.duel.px_a_unit
            self.special_is_heavy = sheet.skill_is_heavy
            self.special_carries = sheet.skill_carries / duel.kit.shared.duel.px_a_unit
        self._own_skill, self._own_advice = duel.moves(side)["skill"], self.advice
        self._boost = world.find(entity, Boost) or Boost()
        self._chip = 1 - duel.figures.versus.guard.absorbs if duel.figures.versus else 0.0
        self._moves: Mapping[str, Move] = {}
        self._known: dict[tuple[bool, bool], dict[str, Action]] = {}

    def actions(self, moves: Mapping[str, Move], has_skill: bool, has_aura: bool) -> dict[str, Action]:
        """By name: those on the keys, and the throw."""
        if moves != self._moves:
            self._moves, self._known = dict(moves), {}
            is_replaced = moves["skill"] != self._own_skill  # by a rule
            self.advice = Advice(between=(0.0, moves["skill"].reach)) if is_replaced else self._own_advice
        if (has_skill, has_aura) not in self._known:
            self._known[has_skill, has_aura] = self._read(has_skill, has_aura)
        return self._known[has_skill, has_aura]

    def part(self, name: str) -> Action:
        """A move that is on no key, such as one part of a Skill."""
        move = self._moves[name]
        action = self._strike(name, move, move.damage)
        if action.lasts - action.last > UNSAFE_FROM:
            return action
        return action._replace(
            last=action.last + RUSH_TICKS, lasts=action.lasts + RUSH_TICKS, reach=move.reach + RUSH_REACH
        )

    def _read(self, has_skill: bool, has_aura: bool) -> dict[str, Action]:
        moves = self._moves
        actions: dict[str, Action] = {}
        skill = self._read_skill(has_aura)
        later = ENDER * skill.worth if has_skill and self.advice.ends_combos and skill.reach else 0.0
        for name in reversed(MOVE_NAMES[:-1]):
            move = moves[name]
            scale = CHAINED * (CHAINED if name == "attack1" else 1.0) * self.has_chains
            actions[name] = self._strike(name, move, move.damage + scale * later)
            later += move.damage
        if not self.special_reach:
            actions["skill"] = skill
        if self.has_chains and "throw" in moves:
            throw = self._strike("throw", moves["throw"], THROWN * moves["heave"].damage)
            actions["throw"] = throw._replace(unblockable=True, rooted=True)
        return actions

    def _read_skill(self, has_aura: bool) -> Action:
        move, advice = self._moves["skill"], self.advice
        parts = [part for name, part in self._moves.items() if name != "skill" and family_of(name) == "skill"]
        damage = total(part.damage for part in [move] * (move.hits or not parts) + parts)
        nearest, farthest = advice.between
        skill = self._strike("skill", move, damage * (self._boost.power if has_aura else 1.0))._replace(
            nearest=nearest, rooted=self.has_chains
        )
        if advice.use == "setup":
            return skill._replace(reach=0.0, worth=0.0, cost=-SET_UP, farthest=farthest)
        if advice.use == "counter":
            cost = skill.cost + STANCE_PER_SECOND * move.lasts
            return skill._replace(reach=0.0, worth=0.0, cost=cost, riposte=skill.worth, farthest=farthest + 1)
        if parts and not move.hits and move.active_until == move.lasts:  # it only leads up to its parts
            first = skill.lasts + ticks(parts[0].active_from)
            lasts = skill.lasts + total(ticks(part.lasts) for part in parts)
            skill = skill._replace(first=first, last=first + RUSH_TICKS, lasts=lasts, blocked=-PUNISHED)
        slow = skill.first >= self._boost.breaks_guard_from
        return skill._replace(reach=farthest, unblockable=(has_aura and slow) or not self.has_chains)

    def _strike(self, name: str, move: Move, damage: float) -> Action:
        first, lasts, worth = ticks(move.active_from), ticks(move.lasts), max(damage, 1.0)
        block_stun = ticks(move.stun / 2 if move.block_stun is None else move.block_stun)
        is_unsafe = move.hits and lasts - first - block_stun * self.has_chains > UNSAFE_FROM + 3
        blocked = move.damage * self._chip - PUNISHED * is_unsafe * (1.0 if self.has_chains else 0.5)
        cost = worth * COST_PER_SECOND * move.cooldown
        last, armoured = ticks(move.active_until), move.armoured and self.has_chains
        return Action(name, first, last, lasts, move.reach, worth, blocked, cost, armoured=armoured)
