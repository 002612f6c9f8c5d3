"""The story's texts fit their boxes, in every language."""

import itertools

import pytest

from game.app.story_scenes import story_at
from game.components.story.attention import Fight, OpenBag, Report
from game.components.story.events import News
from game.components.story.places import PuzzleState
from game.components.story.progress import Progress
from game.content.story.book import INTRO, MAP, book, place_of
from game.content.texts import LANGUAGES, Texts
from game.modes.adventure import Adventure
from game.players.story.bout import as_first_met
from game.render.overlay import Box, Overlay
from game.systems.story.fight import choices_in
from game.systems.story.fight_guard import BLOWS
from game.systems.story.guidance import Lead
from game.ui.inputs import Press
from game.ui.speech import draw_speech
from game.ui.story import hud, puzzle_hud
from game.ui.story.bag import draw_bag
from game.ui.story.fight_hud import FightHud
from game.ui.story.news import NewsFeed
from game.ui.story.notebook import NotebookCard
from game.ui.story.wording import Wording
from game.views.story.sounds import OF_REPORTS
from tests.ui.test_layout import contains, overlaps

PLACES = [INTRO, MAP, *book().atlas]


def assert_it_fits(overlay):
    panels = [Box(*panel[:4]) for panel in overlay.panels]
    assert all(contains(Box(0, 0, 720, 720), panel) for panel in panels)
    assert not any(overlaps(a, b) for a, b in itertools.combinations(panels, 2))
    for label in overlay.labels:
        assert label.floating or any(contains(panel, label.box) for panel in panels), label.lettering
        assert label.lettering.size >= 11.5, label.lettering
    for a, b in itertools.combinations(overlay.labels, 2):
        assert not overlaps(a.box, b.box), (a.lettering, b.lettering)


class LongerWording(Wording):
    """Says the longer of a line's forms for the two heroes."""

    def __call__(self, words):
        forms = (words.said(self.texts.language, hero) for hero in ("girl", "boy") if words)
        return max(forms, key=len, default="")


@pytest.fixture(params=LANGUAGES)
def say(request):
    return LongerWording(story_at(MAP), Texts(request.param))


def test_every_line_and_reply_fits(say):
    """The box grows with its lines, so those that need most of them stand for the rest."""
    steps = [
        step for name in PLACES for script in place_of(name).scripts.values() for step in script if step.es
    ]
    speeches = [(say(step.words), [say(reply) for reply in step.replies]) for step in steps]
    speeches.sort(key=lambda speech: -len(speech[0]))
    for line, replies in (*speeches[:10], *(speech for speech in speeches if speech[1])):
        draw_speech(overlay := Overlay(720, 720), 640, "Abuela", line, len(line), replies)
        assert_it_fits(overlay)
        assert overlay.panels[0][3] < 720 / 2, line


def test_every_aim_fits(say, monkeypatch):
    story = story_at(MAP)
    aims = [(name, aim, None) for name in book().atlas for aim in place_of(name).aims]
    aims += [(each.place, each, name) for name, quest in book().quests.items() for each in quest.errands]
    story.progress.quests = dict.fromkeys(book().quests, "pending")
    for place, aim, quest in aims:
        monkeypatch.setattr(Adventure, "place_name", place)
        monkeypatch.setattr(hud, "lead_in", lambda _, lead=Lead(place, aim, quest): lead)  # noqa: B008
        hud.draw_status(overlay := Overlay(720, 720), story, say)
        hud.draw_aim(overlay, story, say)
        assert_it_fits(overlay)


def test_every_puzzles_notes_and_longest_hint_fit(say, shell, monkeypatch):
    shell.change(language=say.texts.language)
    monkeypatch.setattr(puzzle_hud, "all_hold", lambda *_: True)
    for place in book().levels()[:9]:
        story = story_at(place)
        for thing, puzzle in story.place.puzzles.items():
            longest = puzzle.hints.index(max(puzzle.hints, key=lambda hint: len(say(hint))))
            story.world.attach(
                story.hero, PuzzleState(place, thing, False, longest + 1, 0, [*puzzle.order[:-1]])
            )
            hud.draw_status(overlay := Overlay(720, 720), story, say)
            puzzle_hud.draw(overlay, shell, story, 150, 600)
            assert_it_fits(overlay)


def test_every_page_of_the_notebook_fits(say, shell):
    shell.change(language=say.texts.language)
    story = story_at(MAP)
    for flags in ([], [page.when[0].split()[1] for page in book().pages.values() if page.when]):
        story.progress.flags = flags
        card = NotebookCard(shell, story)
        for _ in range(0, len(book().pages), 2):
            card.draw(overlay := Overlay(720, 720), 1.0)
            assert_it_fits(overlay)
            card.press(Press("right"))


def test_every_item_and_toast_fits(say):
    progress = Progress(100.0, items=list(book().items))
    for slot in range(len(progress.items)):
        draw_bag(overlay := Overlay(720, 720), OpenBag(slot), progress, say)
        assert_it_fits(overlay)
    for kind, names in (
        ("needs", book().items),
        ("quest_done", book().quests),
        ("locked", book().atlas),
        ("page", book().pages),
    ):
        for name in names:
            (feed := NewsFeed()).add(News(kind, name))
            feed.draw(overlay := Overlay(720, 720), say, 0)
            assert_it_fits(overlay)


def moments_in_a_fight_with(name):
    enemy = book().enemies[name]
    answers, has_lines = (
        enemy.answers,
        ("argued", "counter", "wavered", "fitted", "missed", "clue", "windup", "coached"),
    )
    reports = [Report(kind, "sushi") for kind in OF_REPORTS if kind not in has_lines]
    reports += [Report("wavered", number=number) for number in range(len(enemy.wavers))]
    reports += [Report("windup", blow, due=60) for blow in BLOWS]
    reports += [Report("coached", rule) for rule in ("listening", "guarding", "attacking")]
    reports += [Report("clue", option) for option in answers if answers[option].clue]
    for option, own in (enemy.options or {"talk": enemy}).items():
        reports += [Report("argued", option, number, 0, 10, -10) for number in range(len(own.lessons))]
    wordiest = max(answers, key=lambda option: len(answers[option].flat.fr))
    for number, claim in enumerate(enemy.deck):
        reports += [
            Report("fitted", claim.answer, 0, 0, 10, -10, number),
            Report("missed", wordiest, claim=number),
        ]
    yield from (Fight(name, 10, 0, 100, [], report, 99, guard="timed") for report in reports)
    options = choices_in(Fight(name, 10, 0, 0, []), Progress(1.0))
    worn = dict.fromkeys(options, 2)
    for number in range(len(enemy.deck)):
        yield Fight(name, 10, 0, 0, [], cursor=number % len(options), wear=worn, claim=number, misses=2)
    yield Fight(name, 10, 0, 0, [], lull=Report("wavered"))
    yield Fight(name, 10, 0, 0, [], choosing_item=True, claim=0)


def test_every_report_and_option_of_a_fight_fits(say):
    for name in book().enemies:
        progress = Progress(100.0, items=list(book().items), flags=as_first_met(name, clues=True).flags)
        for fight in moments_in_a_fight_with(name):
            FightHud(fight, progress).draw(overlay := Overlay(720, 720), fight, progress, say, 640)
            assert_it_fits(overlay)
