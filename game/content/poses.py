"""Key poses, and the two that make each attack: `data/poses.toml`."""

from functools import cache
from typing import Literal

from game.content.figures import require_every_move
from game.engine.data import Amount, Count, Point, Record, load

Limb = Literal["lead_hand", "rear_hand", "lead_foot", "rear_foot"]


class KeyPose(Record, frozen=True):
    """A key pose is a fighter's posture, which a `Mod.pose` hook can return.

    Each field is three numbers, or None to keep that part as in the fighting stance. Positions are arena
    units from the floor under the fighter: +X is its lead side, +Y is up, and +Z is toward its rival.

    - `hips`: the position of the hips, about (0, 1.04, 0) when standing.
    - `hips_turn`, `chest_turn`, `head_turn`: yaw, pitch and roll in degrees, each added to the one before.
    - `lead_hand`, `rear_hand`, `lead_foot`, `rear_foot`: the positions that they reach for. Elbows and knees
      follow by themselves.
    """

    hips: Point | None = None
    hips_turn: Point | None = None
    chest_turn: Point | None = None
    head_turn: Point | None = None
    lead_hand: Point | None = None
    rear_hand: Point | None = None
    lead_foot: Point | None = None
    rear_foot: Point | None = None


class AttackPoses(Record, frozen=True):
    """The body may `leap` that high in the start-up, and make whole `turns` before the active ticks end.

    A `handed` move is never mirrored, so that a weapon stays in the hand that strikes.
    """

    limb: Limb
    longest_lunge: Amount
    wind_up: KeyPose
    strike: KeyPose
    leap: Amount = 0.0
    turns: Count = 0
    handed: bool = False


class Poses(Record, frozen=True):
    guard: KeyPose
    block: KeyPose
    hurt: KeyPose
    thrown: KeyPose
    fallen: KeyPose
    beaten: KeyPose
    cheer_low: KeyPose
    cheer_high: KeyPose
    attacks: dict[str, AttackPoses]

    def __post_init__(self) -> None:
        require_every_move("attacks", self.attacks)
        for name in KeyPose.__struct_fields__:
            if getattr(self.guard, name) is None:
                raise ValueError(f"`guard` needs `{name}`")


@cache
def key_poses() -> Poses:
    return load("poses.toml", Poses)
