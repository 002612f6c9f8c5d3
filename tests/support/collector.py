"""A player who wants everything: each page, quest and secret, and a photo of each subject."""

from game.components.story.places import Presence, Walker
from game.components.story_intent import tap
from game.content.story.book import MAP, book, place_of
from game.players.story.bot import StoryBot, play_a_tick, play_through
from game.players.story.missables import givers_of
from game.players.story.routes import Goal, Route
from game.systems.story.approach import apart
from game.systems.story.facts import all_hold
from game.systems.story.notebook import pages_written

SECRETS = ["cuchara", "guitarra", "balon", "papas", "shawarma", "sushi", "sable", "hamburguesa"]
RUNG_FIRST = {"hamburguesa": Goal("santuario", "bell")}


def every_place():
    return {name: place_of(name) for name in (*book().atlas, MAP)}


def every_subject():
    places = every_place().items()
    return {f"{name}.{key}" for name, place in places for key, thing in place.things.items() if thing.about}


def fetch(story, goal, until):
    play_through(StoryBot(story, Route(), lambda: None if until() else goal))


class Photographer(StoryBot):
    def _go_to(self, goal):
        story = self.story
        if story.place_name != goal.place:
            return tap("leave") if goal.place == MAP else super()._go_to(goal)
        presence, body = next(
            each[1:] for each in story.world.query(Presence, Walker) if each[1].thing == goal.thing
        )
        hero, reach = story.world.get(story.hero, Walker), book().figures.finding.photo
        if presence.hidden:
            return self._use(goal.thing)
        if apart(hero, body) < reach:
            return tap("photo")
        return self._legs.toward(goal.place, hero, (body.x, body.y, body.z), reach - 0.4)


def photograph(story, subjects):
    for name, place in every_place().items():
        for key, thing in place.things.items():
            subject = f"{name}.{thing.subject(key)}"
            if subject in subjects and all_hold(thing.when, story.progress):
                bot = Photographer(story, Route(), lambda goal=Goal(name, key): goal)  # noqa: B008
                while subject not in story.progress.photos:
                    play_a_tick(bot)


def collect_the_rest(story, subjects):
    """It starts from a story that has been finished."""
    progress = story.progress
    for name, page in book().pages.items():
        fetch(story, Goal(page.place, page.thing), lambda name=name: name in pages_written(progress))
    play_through(StoryBot(story, Route(quests=tuple(book().quests), every_level=True)))
    for secret in SECRETS:
        if first := RUNG_FIRST.get(secret):
            flags = len(progress.flags)
            fetch(story, first, lambda flags=flags: len(progress.flags) > flags)
        giver = Goal(*givers_of(secret, every_place())[0])
        fetch(story, giver, lambda secret=secret: secret in progress.items)
    photograph(story, subjects)
