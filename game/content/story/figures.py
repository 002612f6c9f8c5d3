"""The numbers that decide the story: `data/story/figures.toml`."""

from typing import Literal

from game.engine.data import Amount, Count, Positive, Record, Share

Range = tuple[Count, Count]
Sky = Literal["sunny", "cloudy", "rain", "storm", "hurricane", "earthquake"]


class HeroFigures(Record, frozen=True):
    hp: Positive
    strength: Count
    intelligence: Count


class Walking(Record, frozen=True):
    speed: Positive
    swimming: Share
    hastened: Amount
    jump: Positive
    gravity: Positive
    radius: Positive
    step: Positive
    steepest: Positive
    floats_at: Positive


class Finding(Record, frozen=True):
    radar: Positive
    radar_lasts: Positive
    nose: Positive
    photo: Positive
    radar_finds: Positive = 2.5
    close_by: Positive = 5.0
    light: Positive = 4.0
    leads_by: Positive = 3.0
    hint_after: Positive = 75.0


class Reputation(Record, frozen=True):
    peace: Count
    force: Count
    ecological: Count
    ranks: dict[str, Count]


class Fighting(Record, frozen=True):
    attack_a_strength: Amount
    attack_extra: Range
    attack_angers: Count
    dodges: Share
    blocks: Share
    talk_meter: Range
    talk_calms: Range
    deal_chance: Share
    deal_an_intelligence: Share
    deal_meter: Count
    deal_calms: Count
    deal_angers: Count
    flee_chance: Share
    flee_a_speed: Share
    enemy_a_strength: Amount
    enemy_extra: Range
    bite_angers: Count
    calm_below: Count
    wavers: Share
    waver_meter: Range
    most_head_start: Count
    wear: Share
    least_force: Share = 0.0
    fitting: Amount = 1.0
    unfitting: Amount = 1.0
    own_counter: Share = 0.0
    hint_after: Count = 2
    clue_meter: Count = 0
    windup: tuple[Positive, Positive] = (1.0, 1.0)
    guarded: Share = 1.0
    assist_widens: Positive = 1.0


class Spell(Record, frozen=True):
    """A kind of weather. `push` is in units a second, and `stumbles` a chance a second."""

    share: Share
    speed: Share = 1.0
    push: Amount = 0.0
    stumbles: Amount = 0.0

    @property
    def is_violent(self) -> bool:
        return bool(self.push or self.stumbles)


class Climate(Record, frozen=True):
    lasts: tuple[Positive, Positive]
    stumble_lasts: Positive
    spells: dict[Sky, Spell]


class StoryFigures(Record, frozen=True):
    hero: HeroFigures
    walking: Walking
    finding: Finding
    reputation: Reputation
    fighting: Fighting
    weather: Climate
