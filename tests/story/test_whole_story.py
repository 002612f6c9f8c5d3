"""The story as written, played by the bot through a player's intents."""

import json
import random

import pytest

from game.app.cli import main
from game.app.story_scenes import story_at
from game.components.minigames.attempt import Outcome
from game.components.story.attention import Talk
from game.components.story.events import Arrived
from game.components.story.places import Weather
from game.components.story_intent import STILL
from game.content.story.book import ENDINGS, MAP, book, place_of
from game.content.story.course import course_of
from game.content.story_controls import BUTTONS
from game.modes.adventure import Adventure
from game.players.minigames.bots import RandomKeys
from game.players.story.bot import StoryBot, play_a_tick, play_through
from game.players.story.missables import givers_of
from game.players.story.routes import Goal, Route, route_to
from game.storage.notices import Notices
from game.storage.saves import Saves, read_save
from game.systems.story.facts import finished_quests, is_open, max_hp
from tests.support.collector import fetch
from tests.support.commands import command, complaint
from tests.support.desktop import ROOT
from tests.support.story import body_of, play

BUTTONS_BUT_LEAVING = tuple(button for button in BUTTONS if button != "leave") + ("act",) * 3


def test_the_command_plays_a_route(capsys):
    assert main(["simulate", "adventure", "--route", "oscuro", "--json"]) == 0
    totals = json.loads(capsys.readouterr().out)
    assert (totals["ending"], totals["levels_completed"], totals["side_quests_completed"]) == ("oscuro", 9, 0)
    assert totals["reputation"] == 25
    assert "invalid choice" in complaint(command("simulate", "adventure", "--route", "feliz"))


@pytest.mark.parametrize("ending", [ending for ending in ENDINGS if ending != "oscuro"])
def test_a_route_reaches_its_ending_though_saved_and_loaded_at_every_return_to_the_island(home, ending):
    saves, route = Saves(home, Notices()), route_to(ending)
    bot = StoryBot(Adventure(ENDINGS.index(ending)), route)
    while not bot.is_done:
        play_a_tick(bot)
        if Arrived(MAP) in bot.story.world.events:
            saves.write(1, bot.story.bookmark(), "es")
            loaded = Adventure(bookmark=saves.look(1).save.bookmark)
            assert loaded.progress == bot.story.progress
            bot = StoryBot(loaded, route)
    progress = bot.story.progress
    assert progress.ending == ending
    assert len(progress.levels_done) == (13 if ending == "completo" else 9)
    assert (finished_quests(progress) == 7) == (ending == "completo")
    assert len(progress.settled) == 5


def stumble_about(story, seed, ticks):
    """Random keys, which lose or leave every mini-game."""
    keys, chance = RandomKeys(seed, BUTTONS_BUT_LEAVING), random.Random(seed)
    for _ in range(ticks):
        if story.challenge:
            story.hand_back(Outcome(chance.choice(["lost", "left"]), None, 0, 30.0))
        story.step(keys.next_intent())
        body, (left, back, right, front) = body_of(story), story.place.bounds
        assert left <= body.x <= right
        assert back <= body.z <= front
        assert body.y >= course_of(story.place_name).terrain.height_at(body.x, body.z) - 0.5


def test_random_input_along_the_way_blocks_nothing():
    story, route = Adventure(7), route_to("completo")
    for seed in range(400):
        bot = StoryBot(story, route)
        for _ in range(900):
            if not bot.is_done:
                play_a_tick(bot)
        if bot.is_done:
            break
        stumble_about(story, seed, 200)
    assert len(story.progress.levels_done) == 13


def test_side_quests_can_wait_until_after_the_ending_in_another_order_which_changes_it():
    story = Adventure(bookmark=read_save(ROOT / "tests/samples/story-saves/atarazanas.json").bookmark)
    play_through(StoryBot(story, route_to("pacifista")))
    play_through(StoryBot(story, Route(quests=tuple(reversed(book().quests)), every_level=True)))
    assert (story.progress.ending, finished_quests(story.progress)) == ("pacifista", 7)
    finale = Goal("atarazanas", place_of("atarazanas").aims[-1].thing)
    play_through(StoryBot(story, Route(), lambda: finale if story.progress.ending == "pacifista" else None))
    assert story.progress.endings_seen == ["pacifista", "completo"]


def test_the_levels_open_in_order():
    story = story_at("pomier")
    assert [level for level in book().levels() if is_open(level, story.progress)] == ["pomier"]
    for number, level in enumerate(book().levels()[:8], 2):
        story.progress.levels_done.append(level)
        assert sum(is_open(each, story.progress) for each in book().levels()) == number


@pytest.mark.parametrize("place", ["pomier", "naufragio", "atarazanas", "museo_hombre"])
def test_there_is_no_weather_indoors_or_under_water(place):
    story = story_at(place)
    story.world.detach(story.hero, Talk)
    weather, before = story.world.single(Weather), (body_of(story).x, body_of(story).z)
    weather.sky, weather.ticks_left = "hurricane", 5
    play(story, STILL, ticks=30)
    assert (body_of(story).x, body_of(story).z, weather.ticks_left) == (*before, 5)


@pytest.fixture
def veteran():
    """The story with everything done, from the sample save."""
    return Adventure(bookmark=read_save(ROOT / "tests/samples/home-1/saves/1.json").bookmark)


@pytest.mark.parametrize(("item", "place"), [("hojas_guanabana", "magua"), ("vasija_curativa", "marien")])
def test_a_cure_is_replaced_by_its_giver(veteran, item, place):
    veteran.progress.items.remove(item)
    giver = {"magua": "guarionex", "marien": "anacaona"}[place]
    fetch(veteran, Goal(place, giver), lambda: item in veteran.progress.items)
    assert veteran.place_name == place


def test_yuisa_heals_fully_as_often_as_asked(veteran):
    for _ in range(2):
        veteran.progress.hp = 3.0
        fetch(veteran, Goal("magua", "yuisa"), lambda: veteran.progress.hp > 3)
        assert veteran.progress.hp == max_hp(veteran.progress)


def test_the_quests_rewards_are_owned_and_the_spirit_gives_its_blessing(veteran):
    assert {"corona", "espada", "equipo_buceo", "sello_catedral"} <= {*veteran.progress.items}
    spirit = Goal(*givers_of("bendicion", {"enriquillo": place_of("enriquillo")})[0])
    fetch(veteran, spirit, lambda: "bendicion" in veteran.progress.items)
    assert max_hp(veteran.progress) == 130
