"""The story as a player meets it: its labels, and what hasty or random keys do."""

import itertools
import random
from types import SimpleNamespace

import msgspec
import pytest

from game.app.scenes import perform
from game.app.story_scenes import story_at
from game.components.story.attention import Talk
from game.components.story.events import News
from game.components.story.progress import Progress
from game.content.story.book import INTRO, MAP, book
from game.content.texts import LANGUAGES
from game.modes.adventure import Adventure, Bookmark
from game.render.overlay import Overlay
from game.systems.story.fight import choices_in
from game.ui import theme
from game.ui.controls_bar import LINE, draw_controls_bar
from game.ui.inputs import Interruption, KeyEvent, PointerEvent
from game.ui.story.controls import BARS, hints_for
from game.ui.story.news import NewsFeed
from game.ui.story.stage import StoryStage
from game.ui.story.wording import Wording
from tests.support.screens import drawn, shown
from tests.support.story import fight_with, in_the_yard, take_turn

PLACES = [INTRO, MAP, *book().atlas]
FACE_THE_CAZADOR = "visit=palenque do=set,palenque_alarm near=cazador run=face_him"


def staging(shell, story):
    shell.show(StoryStage(shell, story, save=lambda _: None))
    return shell


def read_on(shell, until):
    for _ in range(500):
        if until(shell.stage.story):
            return shell
        perform(shell, "e:2")
    pytest.fail("it never came")


def choosing_an_option(story):
    return story.fight and not story.fight.report


# What the screen says


@pytest.mark.parametrize(
    ("scene", "label"),
    [
        ("visit=isla near=larimar", "[E] Examinar"),
        ("visit=palenque near=lemba", "[E] Hablar"),
        ("visit=palenque near=shackle", "[F] Detectar Metal"),
    ],
)
def test_what_is_near_carries_its_label(shell, scene, label):
    assert label in shown(perform(shell, f"{scene} :3"))


def test_each_of_the_ten_kinds_of_place_has_a_controls_bar_of_its_own(shell):
    bars = {}
    for name in PLACES[1:]:
        story = Adventure(bookmark=Bookmark(Progress(100.0, companions=["magnoboot"]), name))
        story.world.detach(story.hero, Talk)
        bars[story.place.kind] = tuple(hint.label for hint in hints_for(story, shell.texts))
    assert len(set(bars.values())) == len(BARS) == 10
    assert set(bars["map"]) <= set(shown(perform(shell, "visit=isla :2")))


@pytest.mark.parametrize(
    ("hero", "ranks"),
    [
        ("boy", ["Desconocido", "Conocido", "Respetado", "Legendario"]),
        ("girl", ["Desconocida", "Conocida", "Respetada", "Legendaria"]),
    ],
)
def test_the_rank_is_shown_and_agrees_with_the_hero(shell, hero, ranks):
    for reputation, rank in zip((0, 25, 50, 75), ranks, strict=True):
        assert rank in shown(
            staging(shell, Adventure(bookmark=Bookmark(Progress(9.0, hero, reputation), MAP)))
        )


def test_the_speakers_name_is_gold_and_a_newcomer_is_told_how_to_go_on(shell):
    perform(shell, "visit=intro :130 e:2 e:2 :2")
    inks = {label.lettering.text: label.ink for label in drawn(shell).labels}
    assert inks["Abuela Mercedes"] == theme.GOLD
    assert "Seguir" in inks


def test_at_most_four_toasts_show_at_once_and_none_is_lost(shell):
    feed, say, seen = NewsFeed(), Wording(story_at(MAP), shell.texts), []
    for news in (
        *[News("reputation", amount=10)] * 2,
        *(News("item", item) for item in list(book().items)[:7]),
    ):
        feed.add(news)
    for tick in range(900):
        feed.tick()
        if tick % 50 == 0:
            feed.draw(overlay := Overlay(720, 720), say, 0)
            seen.append([label.lettering.text for label in overlay.labels])
    assert seen[0][:2] == ["Reputación +10"] * 2
    assert (max(map(len, seen)), len(set(itertools.chain(*seen))), seen[-1]) == (4, 8, [])


# Hasty keys


def test_a_hasty_second_press_does_not_choose_an_option_and_nor_does_a_click_beside_them(shell):
    story = read_on(perform(shell, FACE_THE_CAZADOR), choosing_an_option).stage.story
    perform(shell, "e:5 :40")
    shell.handle(PointerEvent(0.0, 640, 300, "click"))
    assert choosing_an_option(perform(shell, ":5").stage.story)
    perform(shell, "e:5")
    assert story.fight.last_option == "talk"


@pytest.mark.usefixtures("yard")
def test_a_hasty_second_press_neither_replies_nor_starts_the_talk_again(shell):
    story = in_the_yard((0, -1))
    perform(staging(shell, story), ":4 e:4 e:4 e:4")
    assert story.talk.typed == 1
    perform(shell, ":40 e:4 e:4")
    assert (story.talk, story.progress.flags) == (None, ["yard_thanked"])


def test_two_escapes_between_ticks_only_close_the_bag(shell):
    story = perform(shell, "visit=palenque near=lemba i:3").stage.story
    for down in (True, False) * 2:
        shell.handle(KeyEvent(0.0, "escape", down))
    perform(shell, ":9")
    assert (story.bag, story.place_name) == (None, "palenque")


def test_the_bag_offers_to_use_only_what_can_be_used(shell):
    perform(shell, "visit=isla do=give,cuaderno do=give,papas i:3")
    assert ["Usar" in shown(perform(shell, "right:3")) for _ in range(2)] == [True, False]


def test_no_card_opens_before_there_is_a_hero(shell):
    assert perform(shell, "visit=intro m l p").cards == []


def test_a_fight_offers_only_the_items_that_work_in_one():
    story = fight_with("cazador", items=["guitarra", "papas", "sushi", "shawarma"])
    take_turn(story, "item")
    assert choices_in(story.fight, story.progress) == ["sushi", "shawarma"]


# Any keys at all

KEYS = [*"wasdqfimpltgreeeeeeeeee", "up", "right", "space", "escape", "pad_a", "pad_b", "pad_lb", "pad_start"]


def mash(shell, chance, ticks):
    """Keys, the mouse, the focus and the language; but never out of the story by the pause menu."""
    for tick in range(ticks):
        if chance.random() < 0.4:
            key = chance.choice(KEYS)
            shell.handle(KeyEvent(0.0, key, chance.random() < 0.6, 0 if key.startswith("pad") else None))
        elif chance.random() < 0.03:
            act = chance.choice(["click", "back", "up", "down", "move"])
            shell.handle(PointerEvent(0.0, chance.uniform(0, 720), chance.uniform(0, 720), act))
        elif chance.random() < 0.005:
            shell.handle(Interruption(0.0))
            shell.texts.language = chance.choice(LANGUAGES)
        shell.tick()
        if tick % 50 == 0:
            drawn(shell, (720, 720))
            if isinstance(shell.stage, StoryStage):
                Adventure(bookmark=shell.stage.story.bookmark())
        if shell.cards and (hasattr(shell.top, "rows") or chance.random() < 0.05):
            shell.resume()


@pytest.mark.parametrize("scene", ["visit=isla do=give,guitarra", FACE_THE_CAZADOR])
def test_no_keys_break_the_stage(shell, scene):
    mash(perform(shell, scene), random.Random(1), 700)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_controls_bar_takes_one_line_at_four_by_three(shell, language):
    shell.change(language=language)
    story = story_at("naufragio")
    for kind in BARS:
        place = msgspec.structs.replace(story.place, kind=kind)
        exploring = SimpleNamespace(place=place, progress=story.progress, bag=None, fight=None, talk=None)
        bar = draw_controls_bar(Overlay(1024, 768), shell, hints_for(exploring, shell.texts))
        assert bar.height < 2 * LINE


def test_a_swimmer_shows_through_the_sea_in_its_colour(shell):
    scene = perform(shell, "visit=isla down:330").draw(Overlay(1280, 720), 1.0)
    red, _, blue = scene.ghosts[0][0, 16:19]
    assert blue > 2 * red
