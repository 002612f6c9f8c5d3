"""The schema of the mod's `[tuning]`. `data/pro/rules.toml` explains each field."""

from game.mods import Amount, Positive, Record, Share

CHAIN = ("attack1", "attack2", "attack3", "skill")
"""Each can be cancelled into any later one."""
COMMON_MOVES = ("attack1", "attack2", "attack3", "throw", "heave", "burst")
"""Every other move is a Skill, or a part of one."""


class HitStopTuning(Record, frozen=True):
    least: Amount
    most: Amount
    most_at_damage: Positive


class CounterTuning(Record, frozen=True):
    damage: Positive
    stun: Amount


class DamageTuning(Record, frozen=True):
    combo_limit: Positive
    blow_limit: Positive
    jab_counts: Share
    hp_counts: Share


class PushTuning(Record, frozen=True):
    fastest: Positive
    most_on_block: Amount


class FootworkTuning(Record, frozen=True):
    back: Share
    aside: Share


class ThrowTuning(Record, frozen=True):
    leniency: Amount
    break_push: Amount
    break_stun: Amount


class RopeTuning(Record, frozen=True):
    heavy_push: Amount
    bounce_push: Amount
    bounce_stun: Amount
    close_from: Amount
    close_for: Positive
    close_to: Positive


class AuraTuning(Record, frozen=True):
    a_second_advancing: Amount
    for_dealing: Amount
    for_taking: Amount
    skill_power: Positive
    skill_power_lasts: Positive
    breaks_guard_from: Amount


class Tuning(Record, frozen=True):
    hit_stop: HitStopTuning
    counter: CounterTuning
    damage: DamageTuning
    push: PushTuning
    footwork: FootworkTuning
    throw: ThrowTuning
    ropes: RopeTuning
    aura: AuraTuning
