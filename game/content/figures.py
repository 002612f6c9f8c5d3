"""This is the schema of the duel's tuning, `data/duel.toml`."""

import math
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal, get_args

from msgspec import Meta

from game.engine.data import Amount, Number, Positive, Record, Share, load
from game.engine.portable import hypot

TICK_RATE = 100
"""This is the number of ticks per second in the duel: 100. In any mode, `world.tick_rate` has the rate."""
LONGEST_MATCH = 3600  # seconds, with mods, which may stop the clock

MoveName = Literal["attack1", "attack2", "attack3", "skill"]
MOVE_NAMES: tuple[MoveName, ...] = get_args(MoveName)
"""These are the four attack keys: "attack1", "attack2", "attack3" and "skill"."""

Rules = str
"""The id of a rule set. Mods can add their own."""
RULES: tuple[Rules, ...] = ("classic", "versus")

Seconds = Annotated[float, Meta(ge=0, le=3600)]
Duration = Annotated[float, Meta(ge=1 / TICK_RATE, le=3600)]


def ticks(seconds: float) -> int:
    """This converts `seconds` to the nearest whole number of duel ticks, at 100 ticks per second."""
    return round(seconds * TICK_RATE)


class Timed(Record, frozen=True):
    """A table with times in it, each of which must be a whole number of ticks."""

    def _check_ticks(self, **times: float) -> None:
        for name, seconds in times.items():
            if not math.isclose(seconds * TICK_RATE, ticks(seconds), abs_tol=1e-6):
                raise ValueError(f"`{name}` must be a multiple of {1 / TICK_RATE} s, not {seconds}")


class Move(Timed, frozen=True, omit_defaults=True):
    """A move is the frame data of one attack, as `Duel.moves` and `moves_of` return it.

    Times are seconds from the attack's start, in multiples of 0.01. Lengths are arena units.

    - `lasts`: the attack's whole duration.
    - `active_from`, `active_until`: when it starts and stops being able to hit.
    - `damage`: the HP that it takes, before the combo bonus.
    - `reach`: the greatest distance to the victim, centre to centre.
    - `radius`: how far to either side of the attack's line the victim's centre may be.
    - `push`: how far it pushes the victim.
    - `cooldown`: when the same key can be used again.
    - `stun`: how long the victim is stunned, from the hit. Hits in quick succession stun for less.
    - `hits`: False for a move that only emits `AttackReleased`, such as a shot. Its `reach` is then the
      distance from which the CPU uses it.
    - `block_stun`: under the pro rules, how long a guard that blocks it is stunned. None is half of `stun`.
    - `armoured`: under the pro rules, whether strikes fail to interrupt it until `active_until`.
    """

    lasts: Duration
    active_from: Seconds
    active_until: Duration
    damage: Amount
    reach: Positive
    radius: Positive
    push: Amount
    cooldown: Seconds
    stun: Seconds
    hits: bool = True
    block_stun: Seconds | None = None
    armoured: bool = False

    def __post_init__(self) -> None:
        self._check_ticks(lasts=self.lasts, active_from=self.active_from, active_until=self.active_until)
        self._check_ticks(cooldown=self.cooldown, stun=self.stun, block_stun=self.block_stun or 0)
        if not self.active_from < self.active_until <= self.lasts:
            raise ValueError("`active_until` must be after `active_from` and no later than `lasts`")


class MatchFigures(Timed, frozen=True):
    hp: Positive
    lasts: Duration

    def __post_init__(self) -> None:
        self._check_ticks(lasts=self.lasts)


class ArenaFigures(Record, frozen=True):
    radius: Positive
    min_distance: Positive
    start: tuple[Number, Number]

    def __post_init__(self) -> None:
        if self.min_distance > self.radius:
            raise ValueError("`min_distance` must not be more than `radius`")
        if not self.min_distance / 2 <= hypot(*self.start) <= self.radius:
            raise ValueError("`start` must be inside `radius`, and half of `min_distance` from the centre")


class ControlFigures(Timed, frozen=True):
    speed: Amount
    speed_in_attack: Share
    buffer: Seconds

    def __post_init__(self) -> None:
        self._check_ticks(buffer=self.buffer)


class HitFigures(Timed, frozen=True):
    push_lasts: Duration
    string_window: Seconds
    stun_wear: Seconds
    least_stun: Seconds

    def __post_init__(self) -> None:
        self._check_ticks(push_lasts=self.push_lasts, string_window=self.string_window)
        self._check_ticks(stun_wear=self.stun_wear, least_stun=self.least_stun)


class ComboFigures(Timed, frozen=True):
    window: Seconds
    bonus_a_hit: Amount
    greatest_multiplier: Positive

    def __post_init__(self) -> None:
        self._check_ticks(window=self.window)


class RoundFigures(Timed, frozen=True):
    to_win: Annotated[int, Meta(ge=1, le=5)]
    countdown: Duration
    pause: Duration

    def __post_init__(self) -> None:
        self._check_ticks(countdown=self.countdown, pause=self.pause)

    @property
    def most(self) -> int:
        return 2 * self.to_win - 1


class GuardFigures(Timed, frozen=True):
    absorbs: Share
    speed: Share
    push: Share
    broken_for: Seconds

    def __post_init__(self) -> None:
        self._check_ticks(broken_for=self.broken_for)


class DashFigures(Timed, frozen=True):
    distance: Amount
    lasts: Duration
    cooldown: Seconds

    def __post_init__(self) -> None:
        self._check_ticks(lasts=self.lasts, cooldown=self.cooldown)


class VersusFigures(Record, frozen=True):
    rounds: RoundFigures
    guard: GuardFigures
    dash: DashFigures


class DuelTuning(Record, frozen=True, omit_defaults=True):
    """This holds all the numbers that decide a duel without classes.

    `mods` has the `[tuning]` table of the mod behind the rule set, by the mod's id.
    """

    match: MatchFigures
    arena: ArenaFigures
    control: ControlFigures
    hits: HitFigures
    combo: ComboFigures
    moves: dict[str, Move]
    versus: VersusFigures | None = None
    mods: dict[str, dict[str, Any]] = {}

    def __post_init__(self) -> None:
        require_every_move("moves", dict.fromkeys(key for key in self.moves if key in MOVE_NAMES))


def require_every_move(field: str, table: Mapping[str, object]) -> None:
    if set(table) != set(MOVE_NAMES):
        raise ValueError(f"`{field}` must have {', '.join(MOVE_NAMES)}; it has {', '.join(table) or 'none'}")


def load_figures(path: str | Path) -> DuelTuning:
    """Read figures from a file of your own. Raises DataError."""
    return load(Path(path).absolute(), DuelTuning)


@cache
def classic_figures() -> DuelTuning:
    return load("duel.toml", DuelTuning)


Figures = DuelTuning  # its name in 0.1
