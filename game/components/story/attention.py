"""These components say what the hero is busy with. Each is on the hero's entity while it lasts."""

from typing import Literal

from game.components.minigames.attempt import Result
from game.engine.component import Component

ReportKind = Literal[
    "opening", "hit", "blocked", "dodged", "argued", "deal", "no_deal", "used", "amused", "fled", "cornered",
    "struck", "counter", "bite", "wavered", "laughing", "peace", "force", "defeat",
    "fitted", "missed", "clue", "windup", "coached",
]  # fmt: skip
Beat = Literal["enemy", "counter", "hound", "clue", "listening", "guarding", "attacking"]
Guard = Literal["early", "timed", "late"]


class Talk(Component):
    """A talk is a running script, which a fight or mini-game can hold. `typed` is its line's progress."""

    script: str
    owner: str | None = None
    step: int = 0
    phase: Literal["running", "line", "waiting", "credits", "held"] = "running"
    typed: float = 0.0
    cursor: int = 0
    ticks_left: int = 0
    result: Result | None = None
    spared: bool = False
    """The latest mini-game ended in peace."""
    took: float = 0.0
    """The seconds that the latest mini-game lasted."""
    is_earned: bool = False
    """It has come to a win or to the credits, which quitting must not undo."""
    looks_at: str | None = None
    shows: str | None = None
    mood: str = "day"


class Challenge(Component):
    """The story waits for this mini-game's outcome."""

    minigame: str
    branch: str = ""


class OpenBag(Component):
    cursor: int = 0


class Report(Component):
    """A report is a fight's latest action. `about` is an option, an item, a rule or the coming kind of blow.

    `number` counts the earlier uses of the same option, and picks its line.
    """

    kind: ReportKind
    about: str = ""
    number: int = 0
    damage: int = 0
    meter: int = 0
    anger: int = 0
    claim: int = 0
    """The claim that was answered, as an index into the enemy's deck."""
    due: int = 0
    """The age, in ticks, at which a wind-up asks for the timed key."""


class Fight(Component):
    """A fight waits while its `report` is being read, and then plays the `beats` left in this round."""

    enemy: str
    hp: float
    conviction: int
    hostility: int
    items_before: list[str]
    report: Report | None = None
    report_age: int = 0
    beats: list[Beat] = []
    cursor: int = 0
    choosing_item: bool = False
    last_option: str = ""
    uses: dict[str, int] = {}
    wear: dict[str, int] = {}
    """In halves of a repeat."""
    laughing: int = 0
    claim: int | None = None
    """The claim that awaits an answer, as an index into the enemy's deck."""
    heard: list[int] = []
    lull: Report | None = None
    """What the enemy did instead of making a claim."""
    misses: int = 0
    """In a row."""
    guard: Guard | None = None
    """How the timed key was pressed for the latest blow."""
    assist: bool = False
    """The timed key's window is wider."""
