"""Bots for the turn-based fights. They choose from the words on the screen, and know no answers."""

import re
import unicodedata
from functools import cache
from typing import Literal, NamedTuple

from game.components.story.attention import Fight, Report
from game.components.story.progress import Progress
from game.components.story_intent import STILL, StoryIntent, tap
from game.content.story.book import book
from game.content.texts import Language, Texts
from game.engine.portable import Random
from game.systems.story.fight import SHORTEST_REPORT, choices_in
from game.systems.story.fight_claims import claim_of, hint_in

Style = Literal["attentive", "random", "cycle", "repeater", "hinted", "attacker"]
WORD, STEM = r"\d+|\w{4,}", 5  # shorter words carry no meaning; a stem is that many letters


class Card(NamedTuple):
    name: str
    about: str


class Prompt(NamedTuple):
    """This is what the menu shows: the enemy's claim, a hint if there is one, and the peaceful options."""

    claim: str
    hint: str
    cards: list[Card]


def prompt_of(fight: Fight, language: Language, hero: str) -> Prompt:
    enemy, cards = book().enemies[fight.enemy], []
    for option in enemy.arguments:
        own = enemy.options.get(option)
        name = own.name.said(language, hero) if own else Texts(language)(f"story.option_{option}")
        cards.append(Card(name, enemy.answers[option].about.said(language, hero)))
    claim, hint = (words.said(language, hero) if words else "" for words in (claim_of(fight), hint_in(fight)))
    return Prompt(claim, hint, cards)


def likeliest(prompt: Prompt, *, reads_claims: bool = True) -> list[int]:
    """This returns the cards that the hint names, or else those that share most words with the claim."""
    hint, claim = _stems(prompt.hint), _stems(prompt.claim if reads_claims else "")
    scores = [
        (len(hint & _stems(card.name)), len(claim & _stems(f"{card.name} {card.about}")))
        for card in prompt.cards
    ]
    return [number for number, score in enumerate(scores) if score == max(scores)]


@cache
def _stems(text: str) -> frozenset[str]:
    plain = unicodedata.normalize("NFD", text.lower()).encode("ascii", "ignore").decode()
    return frozenset(word[:STEM].rstrip("s") for word in re.findall(WORD, plain))


class FightBot:
    """`attentive` reads each claim afresh, and `hinted` guesses until it is given a hint.

    `cycle` takes the options in turn, `repeater` keeps to one, and `attacker` always picks Atacar.
    """

    def __init__(
        self, style: Style, seed: int = 0, *, guards: bool = False, language: Language = "es"
    ) -> None:
        self._style, self._guards, self._language = style, guards, language
        self._random, self._seed, self._turns = Random(seed), seed, 0

    def next_intent(self, fight: Fight, progress: Progress) -> StoryIntent:
        if fight.report is None:
            return pick(fight, progress, self._choose(fight, progress))
        if fight.report.kind != "windup":
            return tap("act")
        return tap("guard") if self._guards and fight.report_age + 1 == _due(fight.report) else STILL

    def _choose(self, fight: Fight, progress: Progress) -> str:
        arguments = book().enemies[fight.enemy].arguments
        self._turns += 1
        match self._style:
            case "attacker":
                return "attack"
            case "random":
                return self._random.choice(arguments)
            case "cycle":
                return arguments[(self._turns - 1) % len(arguments)]
            case "repeater":
                return arguments[self._seed % len(arguments)]
        prompt = prompt_of(fight, self._language, progress.hero)
        return arguments[self._random.choice(likeliest(prompt, reads_claims=self._style == "attentive"))]


def pick(fight: Fight, progress: Progress, choice: str) -> StoryIntent:
    """This returns a click on one of the menu's choices."""
    return StoryIntent(pressed=("act",), points_at=choices_in(fight, progress).index(choice))


def skip_the_wait(fight: Fight) -> None:
    """This ages the report to just before a key could matter. It changes no result, and saves most ticks."""
    if fight.report:
        fight.report_age = max(fight.report_age, _due(fight.report) - 1)


def _due(report: Report) -> int:
    return report.due if report.kind == "windup" else SHORTEST_REPORT
