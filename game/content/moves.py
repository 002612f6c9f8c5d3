"""A move of a class's or a mod's own, as its data file states it."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

import msgspec

from game.content.effects import effects
from game.content.figures import MOVE_NAMES, Duration, Move, MoveName, Seconds, classic_figures
from game.content.poses import AttackPoses, key_poses
from game.content.sounds import Recipe, recipes
from game.engine.data import Amount, HexColour, Positive, Record
from game.engine.errors import DataError, nearest


class MoveLook(Record, frozen=True):
    """How a move looks and sounds. `height` is where it lands, and `blast` is the Skill's burst of light."""

    colour: str
    height: float
    poses: AttackPoses
    swing_sound: str
    hit_sound: str
    blast: bool = False


class CustomMove(NamedTuple):
    """A move that `give_move` can put on any key: its frame data, its look, and its own sounds by name."""

    frames: Move
    look: MoveLook
    recipes: dict[str, Recipe]


class MoveSheet(Record, frozen=True):
    """It states only what differs from the usual move that it is `like`."""

    like: MoveName | None = None
    lasts: Duration | None = None
    active_from: Seconds | None = None
    active_until: Duration | None = None
    damage: Amount | None = None
    reach: Positive | None = None
    radius: Positive | None = None
    push: Amount | None = None
    cooldown: Seconds | None = None
    stun: Seconds | None = None
    hits: bool | None = None
    block_stun: Seconds | None = None
    armoured: bool | None = None
    blast: bool | None = None
    colour: HexColour | None = None
    height: Amount | None = None
    pose: MoveName | AttackPoses | None = None
    swing_sound: str | Recipe | None = None
    hit_sound: str | Recipe | None = None

    def build(self, name: str, like: MoveName, source: str, sounds: Mapping[str, Recipe]) -> CustomMove:
        """`name` is unique among all moves, `like` is the default, and `sounds` are its mod's.

        Raises DataError.
        """
        like = self.like or like
        stated = {key: value for key, value in msgspec.structs.asdict(self).items() if value is not None}
        frames = msgspec.structs.asdict(classic_figures().moves[like])
        look = msgspec.structs.asdict(usual_look(like))
        look["blast"] &= self.hits is not False
        own_sounds = {}
        for key in [key for key in look if key in stated]:
            look[key] = value = stated[key]
            if key.endswith("_sound") and isinstance(value, str):
                value = sounds.get(value, value)
            if isinstance(value, Recipe):
                look[key], own_sounds[f"{name}.{key}"] = f"{name}.{key}", value
            elif key.endswith("_sound") and value not in recipes():
                raise DataError(
                    f"{source}.{key}: there is no sound {value!r}. {nearest(value, [*sounds, *recipes()])}"
                )
        if self.pose:
            look["poses"] = key_poses().attacks[self.pose] if isinstance(self.pose, str) else self.pose
        try:
            move = Move(**{key: stated.get(key, usual) for key, usual in frames.items()})
        except ValueError as error:
            raise DataError(f"{source}: {error}") from None
        return CustomMove(move, MoveLook(**look), own_sounds)


@cache
def usual_look(name: str) -> MoveLook:
    """A move with no key and no look of its own looks like the Skill."""
    name = name if name in MOVE_NAMES else "skill"
    style = effects().moves[name]
    return MoveLook(
        style.colour, style.height, key_poses().attacks[name], f"swing_{name}", f"hit_{name}", name == "skill"
    )
