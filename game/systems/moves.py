"""These functions read and change a fighter's own moves."""

from collections.abc import Mapping

from game.components import AttackStarted, AttackState
from game.components.moves import MoveLooks, Moveset
from game.content.figures import MOVE_NAMES, DuelTuning, Move, MoveName, ticks
from game.content.moves import CustomMove, MoveLook, usual_look
from game.engine.component import Entity
from game.engine.world import World


def moves_of(world: World, fighter: Entity, figures: DuelTuning) -> Mapping[str, Move]:
    """This returns each `Move` of `fighter` by name: those on the four keys, and any that have no key.

    `figures` is the duel's tuning, `duel.figures`, which supplies the default moves. Do not change the
    result.
    """
    own = world.find(fighter, Moveset)
    return figures.moves if own is None else figures.moves | own.moves


def move_of(world: World, fighter: Entity, name: str, figures: DuelTuning) -> Move:
    """This returns `moves_of(world, fighter, figures)[name]`, without gathering the other moves."""
    own = world.find(fighter, Moveset)
    return own.moves[name] if own is not None and name in own.moves else figures.moves[name]


def has_own_move(world: World, fighter: Entity, key: str) -> bool:
    """This returns whether a class or a rule has put a move on one of a fighter's keys."""
    own = world.find(fighter, Moveset)
    return own is not None and key in own.moves


def look_of(world: World, fighter: Entity, key: str) -> MoveLook:
    """This returns the look and the sounds of one of a fighter's moves."""
    own = world.find(fighter, MoveLooks)
    return (own and own.looks.get(key)) or usual_look(key)


def give_move(world: World, fighter: Entity, key: MoveName, move: CustomMove | None) -> None:
    """This puts `move`, which comes from `Mod.move`, on one of the keys of `fighter`.

    On the Skill key, it takes the place of a class's Skill, or of its ability, which then fires by itself.

    `key` is "attack1", "attack2", "attack3" or "skill"; any other raises ValueError. The move stays from
    round to round, and replaces a class's own move. With None as the move, the key gets its default back.
    """
    if key not in MOVE_NAMES:
        raise ValueError(f"unknown key {key!r}: use {', '.join(MOVE_NAMES)}")
    put_move(world, fighter, key, move)


def put_move(world: World, fighter: Entity, name: str, move: CustomMove | None) -> None:
    """This is `give_move` for a move of any name."""
    moves, looks = world.find(fighter, Moveset) or Moveset(), world.find(fighter, MoveLooks) or MoveLooks()
    if move:
        moves.moves[name], looks.looks[name] = move.frames, move.look
    else:
        moves.moves.pop(name, None)
        looks.looks.pop(name, None)
    world.attach(fighter, moves)
    world.attach(fighter, looks)


def start_move(world: World, fighter: Entity, name: str, move: Move) -> None:
    """This makes `fighter` start a move at once, in place of any attack in progress, with no cooldown.

    `name` is the move's name in `moves_of`, and `move` is its frame data there. It emits `AttackStarted`.
    """
    attack = world.get(fighter, AttackState)
    attack.move, attack.age, attack.length = name, 0, ticks(move.lasts)
    world.emit(AttackStarted(fighter, name))
