"""This module has everything that a save stores."""

from typing import Annotated, Literal

from msgspec import Meta

from game.content.story.book import Ending
from game.content.story.script import Manner
from game.engine.component import Component
from game.engine.data import Amount

Hero = Literal["girl", "boy"]
Ticks = Annotated[int, Meta(ge=0)]


class Progress(Component, forbid_unknown_fields=True):
    """Lists are in the order in which things happened. A subject or a find is `place.thing`."""

    hp: Amount
    hero: Hero = "girl"
    reputation: Annotated[int, Meta(ge=0, le=100)] = 0
    items: list[str] = []
    companions: list[str] = []
    flags: list[str] = []
    levels_open: list[str] = []
    levels_done: list[str] = []
    last_level: str = ""
    settled: dict[str, Manner] = {}
    honours: list[str] = []
    ecological: list[str] = []
    quests: dict[str, Literal["pending", "finished"]] = {}
    found: list[str] = []
    met: list[str] = []
    photos: list[str] = []
    selfies: list[str] = []
    ending: Ending | None = None
    endings_seen: list[Ending] = []
    hastened: Ticks = 0
    played: Ticks = 0
