"""The nine puzzles, the hints, the companions' senses and the notebook."""

import pytest

from game.app.scenes import SCENES, perform
from game.app.story_scenes import story_at
from game.components.story.attention import Talk
from game.components.story.events import News
from game.components.story.places import Follower, Presence, PuzzleState, RadarReading, Walker
from game.components.story_intent import STILL
from game.content.scenery import props
from game.content.story.book import book, place_of
from game.content.story.course import course_of
from game.content.story.terms import choices_in
from game.modes.adventure import Adventure
from game.players.story.bot import StoryBot, play_a_tick
from game.players.story.routes import Goal, Route
from game.systems.story.effects import carry_out
from game.systems.story.facts import all_hold
from game.systems.story.fight_claims import clue_for
from game.systems.story.journey import arrive
from game.systems.story.puzzles import hints_left, marked_thing, puzzle_in
from game.ui.story.controls import is_choosing
from game.ui.story.notebook import NotebookCard
from tests.support.collector import fetch
from tests.support.screens import choose, shown
from tests.support.story import body_of, bout_with, fight_in, going, in_the_yard, play

MAIN_LEVELS = book().levels()[:9]
PUZZLES = [(place, thing) for place in MAIN_LEVELS for thing in place_of(place).puzzles]
MAKES_TRUE = {"flag": "set {}", "with": "join {}", "settled": "settle {} peace"}


def before(place, thing):
    """The story with every earlier aim of that place met."""
    story = story_at(place)
    for aim in story.place.aims:
        if aim.thing == thing:
            break
        terms = [choices_in(condition)[0] for condition in aim.until]
        carry_out(story.world, [MAKES_TRUE[term.verb].format(*term.arguments) for term in terms])
    stand_at(story, *story.place.start)
    return story


def stand_at(story, x, z):
    arrive(story.world, story.place_name, (x, course_of(story.place_name).standing_height(x, z), z))
    story.world.detach(story.hero, Talk)


def read_on(story):
    while story.talk:
        play(story, "act")


def use(story, *things):
    for thing in things:
        x, z = story.place.things[thing].at
        stand_at(story, x, z + 0.8)
        play(story, STILL, "act")


def test_each_main_level_has_a_puzzle():
    assert all(place_of(place).puzzles for place in MAIN_LEVELS)


@pytest.mark.parametrize(("place", "thing"), PUZZLES)
def test_the_marker_shows_nothing_until_the_last_hint_and_then_leads_to_the_solution(place, thing):
    story = before(place, thing)
    assert len(hints_left(story.world)) == 3
    for _ in range(3):
        assert marked_thing(story.world) is None
        play(story, "hint")
    until, bot = next(aim.until for aim in story.place.aims if aim.thing == thing), StoryBot(story, Route())
    while not all_hold(until, story.progress):
        bot.goal = Goal(place, marked_thing(story.world) or thing)
        assert story.talk or marked_thing(story.world)
        play_a_tick(bot)


def test_a_hint_comes_unasked_after_a_while_but_not_while_reading():
    story = before("isabela", "pig")
    story.world.single(PuzzleState).waited = 74 * 60
    play(story, "inventory", ticks=90)
    play(story, "inventory", ticks=50)
    assert story.world.single(PuzzleState).hints == 0
    play(story, STILL, ticks=20)
    assert story.world.single(PuzzleState).hints == 1


def test_a_hint_that_the_hero_has_outgrown_is_skipped():
    story = before("palenque", "big_drum")
    carry_out(story.world, ["set palenque_kofis_call", "set palenque_lembas_call"])
    assert hints_left(story.world) == [2, 3]


def test_no_hidden_thing_is_marked_before_it_is_found_and_a_plain_aim_needs_no_hint():
    story = before("magua", "hearth")
    assert marked_thing(story.world) is None
    stand_at(story, *story.place.things["hearth"].at)
    play(story, "detect")
    assert marked_thing(story.world) == "hearth"
    assert News("no_hint") in play(story, "hint")


def test_a_thing_that_was_found_and_has_gone_again_keeps_its_hints():
    """The first release's dog needed no scent, so its saves can hold this too."""
    story = before("marien", "stone")
    story.progress.found.append("marien.stone")
    assert marked_thing(story.world) is None
    play(story, "hint", "hint", "hint")
    assert marked_thing(story.world) == "guabi"


def test_a_finished_level_marks_its_exit_until_a_blank_page_is_asked_about():
    story = story_at("isabela")
    story.progress.levels_done.append("isabela")
    story.progress.flags.append("isabela_penned")
    stand_at(story, *story.place.start)
    play(story, "hint")
    assert (marked_thing(story.world), puzzle_in(story.world).hints[0].es) == (
        "exit",
        book().pages["bell"].rumour.es,
    )
    play(story, "hint")
    assert marked_thing(story.world) == "hawk_bell"


@pytest.mark.usefixtures("yard")
def test_the_radar_reads_warmer_and_colder():
    story, readings = in_the_yard((-5, 8), companions=["magnoboot"]), []
    for way in (-1, 1, 1, 1):
        play(story, "detect")
        readings.append(story.world.query(RadarReading)[-1][1])
        play(story, going(way, 0), ticks=25)
        play(story, STILL, ticks=30)
    assert [(echo.metres, echo.trend) for echo in readings[:3]] == [(7, 0), (5, 1), (7, -1)]
    assert (readings[3].thing, story.progress.found) == (None, [])


def test_the_dog_leads_toward_the_scent_that_it_was_given_without_running_off():
    story = before("marien", "stone")
    for flag, way in (("marien_clay", 1), ("marien_bija", -1)):
        carry_out(story.world, ["clear marien_clay", f"set {flag}"])
        stand_at(story, 0, 3)
        play(story, STILL, ticks=150)
        dog = next(body for _, each, body in story.world.query(Follower, Walker) if each.scent)
        assert 1.5 < way * (dog.x - body_of(story).x) < 3.1
    assert story.progress.found == []


@pytest.mark.parametrize(("companions", "found"), [(["murcielago"], ["naufragio.den"]), (["viralata"], [])])
def test_only_the_bat_shows_what_lies_in_the_dark(companions, found):
    story = story_at("naufragio")
    story.progress.companions = companions
    stand_at(story, *story.place.things["den"].at)
    play(story, STILL, ticks=60)
    assert story.progress.found == found


def test_an_order_is_judged_only_when_whole_and_can_be_cleared_or_tried_again():
    story = before("palenque", "big_drum")
    use(story, "small_drum", "small_drum", "small_drum")
    assert story.talk is None
    use(story, "small_drum")
    assert story.talk.script == "goat"
    read_on(story)
    use(story, "small_drum")
    play(story, "guard")
    use(story, "big_drum", "middle_drum", "small_drum", "big_drum")
    read_on(story)
    assert "tambor" in story.progress.items


def test_a_deep_sounding_gives_no_distance_and_a_miss_takes_time():
    story = before("naufragio", "timber")
    x, z = story.place.things["timber"].at
    stand_at(story, x - 1.7, z)
    play(story, "detect", "act", ticks=60)
    assert (story.talk.phase, story.world.query(RadarReading), story.progress.found) == ("waiting", [], [])


def test_second_base_completes_the_square():
    things = place_of("zona_colonial").things
    home, first, second, third = (complex(*things[n].at) for n in ("stump", "hydrant", "hollow", "millstone"))
    assert third - home == pytest.approx((first - home) * -1j)
    assert second == pytest.approx(first + third - home)


def test_the_slates_count_every_ball_and_the_buried_bolt():
    pieces, (x, z) = props()["naufragio_survey"].pieces, place_of("naufragio").things["timber"].at
    irons = [piece.at[::2] for piece in pieces if piece.shape == "ball"] + [(x - 7.45, z - 3)]
    slates = [piece for piece in pieces if piece.prop]
    assert len(slates) == 9
    for slate in slates:
        axis = int(slate.at[0] < -5)
        assert sum(abs(iron[axis] - slate.at[2 * axis]) < 0.5 for iron in irons) == int(slate.prop[-1])


def test_the_pig_takes_six_runs():
    pig = place_of("isabela").things["pig"]
    assert len(pig.maze.solution_from(pig.maze.cell_at(*pig.at))) == 6


def pick(story, thing):
    use(story, thing)
    while story.talk:
        play(story, "down" if is_choosing(story) and not story.talk.cursor else "act")


def test_a_wrong_suspect_sends_the_hero_back_to_the_officer():
    story = before("aeropuerto", "serrot")
    pick(story, "hatted")
    pick(story, "serrot")
    assert (marked_thing(story.world), "airport_named" in story.progress.flags) == ("officer", False)


def test_a_wrong_stone_moves_all_six():
    def spots():
        return {each.thing: body.x for _, each, body in story.world.query(Presence, Walker) if body.z == 4.4}

    story = before("atarazanas", "original")
    carry_out(story.world, ["set atarazanas_mixed"])
    stand_at(story, 0, 7)
    at_first = spots()
    pick(story, "copy_a")
    assert sorted(spots().values()) == sorted(at_first.values())
    assert sum(spots()[thing] != x for thing, x in at_first.items()) == 6


@pytest.mark.parametrize(
    ("enemy", "option", "page"),
    [("cazador", "talk", "shackle"), ("cazador", "negotiate", "bag"), ("pez_leon", "atrapar", "den"),
     ("pez_leon", "coral", "cuttings")],
)  # fmt: skip
def test_a_clue_off_the_main_route_can_be_found_before_its_fight(enemy, option, page):
    page = book().pages[page]
    story, fight = story_at(page.place), fight_in(bout_with(enemy))
    assert clue_for(fight, option, story.progress) is None
    fetch(story, Goal(page.place, page.thing), lambda: all_hold(page.when, story.progress))
    assert clue_for(fight, option, story.progress).name == page.name
    assert not story.progress.settled


def test_a_page_is_announced_once_and_not_again_on_loading():
    story = before("pomier", "blade")
    use(story, "blade")
    told = play(story, "detect", *["act"] * 12)
    assert told.count(News("page", "blade")) == 1
    assert News("page", "blade") not in play(Adventure(bookmark=story.bookmark()), *["act"] * 3)


@pytest.mark.parametrize("way_in", ["n", "i:3 e:3", "escape >story.card_notebook"])
def test_the_notebook_opens_by_its_key_from_the_bag_and_from_the_menu(shell, way_in):
    perform(shell, f"visit=isla do=give,cuaderno :2 {way_in}")
    assert isinstance(shell.top, NotebookCard)
    assert {"La espiral", "Página en blanco", "Cuevas del Pomier", "1 / 18"} <= {*shown(shell)}


def test_the_pause_menu_gives_a_hint(shell):
    perform(choose(perform(shell, f"{SCENES['puzzle-pig']} escape"), "Ayuda"), ":3")
    assert "[H] Más ayuda" in shown(shell)


def test_a_carving_is_touched_though_the_drum_behind_the_hero_is_nearer():
    story = before("magua", "bat_stone")
    story.progress.found.append("magua.eye_stone")
    stand_at(story, 0.4, -2.3)
    play(story, STILL, "act")
    assert story.world.single(PuzzleState).attempt == ["eye_stone"]


def test_a_hint_leaves_the_screen_once_it_has_been_followed(shell):
    story = perform(shell, "visit=marien do=set,marien_asked do=join,viralata").stage.story
    stand_at(story, *story.place.start)
    assert "Cuatro personas" in " ".join(shown(perform(shell, ":5 h:5 :5")))
    carry_out(story.world, [f"set marien_told_{what}" for what in ("clay", "chilli", "fish", "bija")])
    assert "Cuatro personas" not in " ".join(shown(shell))
