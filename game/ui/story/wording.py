"""The story's words, in the player's language and agreeing with the hero."""

from game.components.story.events import News
from game.content.story.book import MAP, book, place_of
from game.content.story.enemies import Enemy
from game.content.story.words import Words
from game.content.texts import Texts
from game.modes.adventure import Adventure


class Wording:
    def __init__(self, story: Adventure, texts: Texts) -> None:
        self._story, self.texts = story, texts

    def __call__(self, words: Words | None) -> str:
        line = words.said(self.texts.language, self._story.progress.hero) if words else ""
        return self.texts.with_keys(line)

    def speaker(self, who: str | None) -> str:
        if who == "hero":
            return self.texts(f"story.{self._story.progress.hero}")
        if who in self._story.progress.companions:
            return self.subject(who)
        named = self._story.place.things.get(who or "") or book().companions.get(who or "")
        return self(named.name) if named else ""

    def subject(self, subject: str) -> str:
        """The name of a companion, or of `place.thing`."""
        place, _, thing = subject.partition(".")
        return self(place_of(place).things[thing].name if thing else book().companions[subject].name)

    def option(self, enemy: Enemy, option: str) -> str:
        own = enemy.options.get(option)
        return self(own.name) if own else self.texts(f"story.option_{option}")

    def place(self, place: str) -> str:
        return self.texts("story.island") if place == MAP else self(book().atlas[place].name)

    def rank(self, rank: str) -> str:
        return self.texts(f"story.rank_{rank}_{self._story.progress.hero}")

    def news(self, news: News) -> str:
        return self.texts(f"story.news_{news.kind}", name=self._name_in(news), amount=news.amount)

    def _name_in(self, news: News) -> str:
        match news.kind:
            case "item" | "needs" | "unusable":
                return self(book().items[news.about].name)
            case "companion" | "found" | "photo" | "selfie":
                return self.subject(news.about)
            case "quest" | "quest_done":
                return self(book().quests[news.about].name)
            case "level_done" | "level_open" | "locked":
                return self(book().atlas[news.about].name)
            case "page":
                return self(book().pages[news.about].name)
            case "rank":
                return self.rank(news.about)
            case "weather":
                return self.texts(f"story.weather_{news.about}")
        return ""
