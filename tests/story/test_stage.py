"""The story as a player meets it: its labels, hasty keys, quitting at any moment, and text that fits."""

import itertools
import random

import pytest

from game.app.scenes import perform
from game.app.story_scenes import story_at
from game.components.minigames.attempt import Outcome
from game.components.story.attention import Fight, OpenBag, Report, Talk
from game.components.story.events import News
from game.components.story.places import Presence, Walker
from game.components.story.progress import Progress
from game.components.story_intent import STILL
from game.content.story.book import INTRO, MAP, book, place_of
from game.content.texts import LANGUAGES, Texts
from game.modes.adventure import Adventure, Bookmark
from game.render.overlay import Box, Overlay
from game.storage.notices import Notices
from game.storage.saves import Saves
from game.systems.story.effects import carry_out
from game.systems.story.fight import choices_in
from game.ui import theme
from game.ui.inputs import Interruption, KeyEvent, PointerEvent
from game.ui.speech import draw_speech
from game.ui.story import hud
from game.ui.story.bag import draw_bag
from game.ui.story.controls import BARS, hints_for
from game.ui.story.fight_hud import FightHud
from game.ui.story.news import NewsFeed
from game.ui.story.stage import StoryStage
from game.ui.story.wording import Wording
from game.views.story.sounds import OF_REPORTS
from tests.support.screens import drawn, shown
from tests.support.story import body_of, fight_with, in_the_yard, play, take_turn
from tests.ui.test_layout import contains, overlaps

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


def at_the_step(place, effect):
    """The story just after the step that has this effect."""
    story = story_at(place)
    script, number = next(
        (name, number)
        for name, steps in story.place.scripts.items()
        for number, step in enumerate(steps)
        if effect in step.do
    )
    story.world.attach(story.hero, Talk(script, step=number))
    story.step()
    return story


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


def test_a_hasty_second_press_does_not_choose_an_option_and_nor_does_a_click(shell):
    story = read_on(perform(shell, FACE_THE_CAZADOR), choosing_an_option).stage.story
    perform(shell, "e:5 :40")
    shell.handle(PointerEvent(0.0, 640, 600, "click"))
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


# Quitting and going on


def test_quitting_in_the_credits_keeps_the_ending():
    story = at_the_step("atarazanas", "judge")
    assert story.bookmark().progress.ending is None
    while story.talk.phase != "credits":
        play(story, "act")
    before, kept = story.checksum(), story.bookmark().progress
    assert (kept.endings_seen, "atarazanas_home" in kept.flags) == (["pacifista"], True)
    assert story.checksum() == before


@pytest.mark.parametrize(("result", "kept"), [("won", True), ("lost", False)])
def test_quitting_just_after_a_mini_game_keeps_its_prize(result, kept):
    story = at_the_step("enriquillo", "minigame cemi")
    story.hand_back(Outcome(result, None, 0, 60.0))
    assert ("bendicion" in story.bookmark().progress.items) == kept


def test_quitting_on_a_fights_verdict_keeps_the_win():
    story = fight_with("cazador")
    story.fight.conviction = 99
    play(story, "right", "act")
    assert story.bookmark().progress.settled == {}
    play(story, STILL, "act", ticks=30)
    assert (story.fight.report.kind, story.bookmark().progress.settled) == ("peace", {"cazador": "peace"})


@pytest.mark.parametrize(("hp", "mended"), [(0.0, 1), (999.0, 130)])
def test_a_save_with_odd_values_is_mended(shell, home, hp, mended):
    odd = Progress(
        hp, items=["bendicion"] * 2, companions=["viralata"] * 4, met=["x.y", "isla.z", "viralata"]
    )
    saves = Saves(home / "saves", Notices())
    saves.write(1, Bookmark(odd, MAP), "es")
    kept = perform(shell, "escape >main.adventure >story.go_on :2 p").stage.story.progress
    assert (kept.hp, kept.items, kept.companions) == (mended, ["bendicion"], ["viralata"])
    assert "1 / 1" in shown(shell)


@pytest.mark.usefixtures("yard")
@pytest.mark.parametrize(("at", "x"), [((1e6, 0.0, 5.0), 0), ((3.0, 1e6, 0.0), 3), ((3.0, -1e6, 0.0), 3)])
def test_a_hero_saved_far_away_soon_stands_in_the_place(at, x):
    story = Adventure(bookmark=Bookmark(Progress(100.0), "yard", at))
    play(story, STILL, ticks=60)
    assert (body_of(story).x, body_of(story).y) == (x, 0)


def test_one_that_roams_walks_at_once_where_a_script_sends_it():
    story = Adventure()
    hen = next(body for _, presence, body in story.world.query(Presence, Walker) if presence.thing == "hen")
    carry_out(story.world, ["walk hen -4 0"])
    play(story, STILL, ticks=40)
    assert hen.x == pytest.approx(-4, abs=0.1)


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


# Text that fits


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
    aims = [(name, aim) for name in book().atlas for aim in place_of(name).aims]
    aims += [(errand.place, errand) for quest in book().quests.values() for errand in quest.errands]
    for place, aim in aims:
        monkeypatch.setattr(Adventure, "place_name", place)
        monkeypatch.setattr(hud, "task_in", lambda *_, aim=aim: aim)
        hud.draw_status(overlay := Overlay(720, 720), story, say)
        hud.draw_aim(overlay, story, say)
        assert_it_fits(overlay)


def test_every_item_and_toast_fits(say):
    progress = Progress(100.0, items=list(book().items))
    for slot in range(len(progress.items)):
        draw_bag(overlay := Overlay(720, 720), OpenBag(slot), progress, say)
        assert_it_fits(overlay)
    for kind, names in (("needs", book().items), ("quest_done", book().quests), ("locked", book().atlas)):
        for name in names:
            (feed := NewsFeed()).add(News(kind, name))
            feed.draw(overlay := Overlay(720, 720), say, 0)
            assert_it_fits(overlay)


def moments_in_a_fight_with(name):
    enemy = book().enemies[name]
    reports = [Report(kind, "sushi") for kind in OF_REPORTS if kind not in ("argued", "counter", "wavered")]
    reports += [Report("wavered", number=number) for number in range(len(enemy.wavers))]
    reports += [Report("counter", option, 0, 10, -10, 10) for option in enemy.options]
    for option, own in (enemy.options or {"talk": enemy}).items():
        reports += [Report("argued", option, number, 0, 10, -10) for number in range(len(own.lessons))]
    yield from (Fight(name, 10, 0, 0, [], report, 99) for report in reports)
    options = choices_in(Fight(name, 10, 0, 0, []), Progress(1.0))
    worn = dict.fromkeys(options, 2)
    yield from (Fight(name, 10, 0, 0, [], cursor=cursor, wear=worn) for cursor in range(len(options)))
    yield Fight(name, 10, 0, 0, [], choosing_item=True)


def test_every_report_and_option_of_a_fight_fits(say):
    progress = Progress(100.0, items=list(book().items))
    for name in book().enemies:
        for fight in moments_in_a_fight_with(name):
            FightHud(fight, progress).draw(overlay := Overlay(720, 720), fight, progress, say, 640)
            assert_it_fits(overlay)
