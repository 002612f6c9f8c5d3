"""A conversation or a cinematic: steps, taken in order."""

from typing import Literal

from game.content.story.terms import HOLDING, check_conditions, check_effects, term_of
from game.content.story.words import Words
from game.engine.data import Record

Manner = Literal["peace", "force"]


class Reply(Words, frozen=True):
    """With no `goto`, the script goes on. `manner` marks the start of a way to settle a conflict."""

    when: tuple[str, ...] = ()
    goto: str | None = None
    manner: Manner | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        check_conditions(self.when)


class Step(Record, frozen=True):
    """If `when` holds: its effects, then its line with any replies, then its `goto`, which may be `end`."""

    when: tuple[str, ...] = ()
    do: tuple[str, ...] = ()
    who: str | None = None
    es: str | None = None
    fr: str | None = None
    en: str | None = None
    replies: tuple[Reply, ...] = ()
    goto: str | None = None

    def __post_init__(self) -> None:
        check_conditions(self.when)
        check_effects(self.do)
        missing = [language for language in ("es", "fr", "en") if not getattr(self, language)]
        if missing and (len(missing) < 3 or self.who or self.replies):
            raise ValueError(f"this line has no `{missing[0]}`")
        _ = self.words  # which checks its braces
        if self.replies and all(reply.when for reply in self.replies):
            raise ValueError("at least one reply must have no `when`")
        if any(term_of(effect).verb in HOLDING for effect in (self.do if self.words else self.do[:-1])):
            raise ValueError(f"{', '.join(HOLDING)} must each end a step that has no line")

    @property
    def words(self) -> Words | None:
        return Words(self.es, self.fr, self.en) if self.es and self.fr and self.en else None
