"""Walking, finding, talking and the bag, in a small place of the tests' own."""

import math
from collections import Counter

import pytest

from game.components.story.attention import OpenBag, Talk
from game.components.story.events import News
from game.components.story.places import Follower, Presence, Walker, Weather
from game.components.story_intent import STILL, StoryIntent
from game.content.story.book import book
from game.content.story.course import course_of
from game.modes.adventure import Adventure
from game.systems.story.effects import carry_out
from game.systems.story.facts import ending_of, max_hp, rank_of, strength
from game.systems.story.script import current_step, replies_to
from game.systems.story.weather import WeatherSystem
from tests.support.story import body_of, going, in_the_yard, play

pytestmark = pytest.mark.usefixtures("yard")


def talk_in(story):
    return story.world.find(story.hero, Talk)


def walked_in_a_second(story):
    before = body_of(story).x
    play(story, going(1, 0), ticks=60)
    return body_of(story).x - before


def use(story, item):
    play(story, "inventory", *["right"] * story.progress.items.index(item), "act", "inventory")


def test_a_wall_stops_the_hero_who_slides_along_it():
    story = in_the_yard((-1.5, -3))
    play(story, going(0, -1), ticks=90)
    assert -4.5 < body_of(story).z < -4
    play(story, going(-1, -1), ticks=60)
    assert body_of(story).z < -5


def test_a_ledge_takes_a_jump_and_the_hero_falls_off_its_far_side():
    story = in_the_yard()
    play(story, going(-1, 0), ticks=90)
    assert (body_of(story).x > -4.5, body_of(story).y) == (True, 0)
    play(story, StoryIntent((-1, 0), ("jump",)))
    play(story, going(-1, 0), ticks=35)
    assert body_of(story).y == pytest.approx(0.9)
    play(story, going(-1, 0), ticks=60)
    assert body_of(story).y == 0


def test_no_jumping_climbs_a_cliff_or_leaves_the_bounds():
    story = in_the_yard((12, -5))
    play(story, StoryIntent((0, -1), ("jump",)), ticks=400)
    assert body_of(story).y < 2.5
    play(story, StoryIntent((1, 0.2), ("jump",)), ticks=400)
    assert body_of(story).x == 30


def test_deep_water_is_swum_more_slowly_and_can_be_left():
    story = in_the_yard((-2, 14))
    play(story, STILL, ticks=60)
    assert body_of(story).swimming
    assert 0 < walked_in_a_second(story) < 0.8 * walked_in_a_second(in_the_yard())
    play(story, going(1, 0), ticks=150)
    assert (body_of(story).swimming, body_of(story).y) == (False, 0)


def test_a_line_is_typed_a_key_completes_it_and_a_reply_is_followed():
    story = in_the_yard((0, -1))
    play(story, "act", ticks=10)
    assert 0 < talk_in(story).typed < 0.5
    play(story, "act")
    assert talk_in(story).typed == 1
    assert [reply.es for reply in replies_to(story.world, talk_in(story))] == ["Gracias", "Adiós"]
    words = current_step(story.world, talk_in(story)).words
    assert [words.said("es", hero).split()[0] for hero in ("girl", "boy")] == ["Bienvenida", "Bienvenido"]
    play(story, "up", "act")
    assert (talk_in(story), story.progress.flags) == (None, [])
    for _ in range(2):
        play(story, "act", STILL, "act", "act", STILL)
    assert (story.progress.flags, story.progress.reputation, story.progress.items) == (
        ["yard_thanked"],
        7,
        ["machete"],
    )


def test_a_bookmark_in_the_middle_of_a_script_is_from_before_it():
    story = in_the_yard((0, -1))
    play(story, "act", ticks=10)
    assert (story.progress.items, story.bookmark().progress.items) == (["machete"], [])


@pytest.mark.parametrize(
    ("at", "items", "companions", "found"),
    [
        ((-10, 8), [], ["magnoboot"], True),
        ((-10, 8), [], [], False),
        ((-8, 8), [], ["magnoboot"], False),
        ((-8, 8), ["cuchara"], ["magnoboot"], True),
    ],
)
def test_magnoboots_radar_reveals_a_dig_site_and_the_spoon_widens_it(at, items, companions, found):
    story = in_the_yard(at, items=items, companions=companions)
    play(story, STILL, ticks=60)
    assert story.progress.found == []
    play(story, "detect", ticks=60)
    assert story.progress.found == ["yard.coin"] * found


def test_what_is_buried_cannot_be_used_until_it_is_found():
    story = in_the_yard((-12, 9), companions=["magnoboot"])
    play(story, "act", ticks=5)
    assert story.progress.flags == []
    play(story, "detect", "act", ticks=30)
    assert story.progress.flags == ["yard_found"]


@pytest.mark.parametrize(("companions", "found"), [(["viralata"], ["yard.bone"]), (["magnoboot"], [])])
def test_only_viralata_smells_out_what_is_hidden(companions, found):
    story = in_the_yard((-10, -10), companions=companions)
    play(story, "detect", ticks=120)
    assert story.progress.found == found


def test_companions_follow():
    story = in_the_yard(companions=list(book().companions))
    play(story, going(1, 0), ticks=240)
    behind = [body_of(story).x - body.x for _, _, body in story.world.query(Follower, Walker)]
    assert len(behind) == 3
    assert all(0 < gap < 5 for gap in behind)


@pytest.mark.parametrize(("items", "flags"), [([], []), (["balon"], ["yard_found"])])
def test_only_the_ball_trips_a_distant_switch(items, flags):
    story = in_the_yard((-14, 15), items=items)
    play(story, STILL, "act", ticks=3)
    assert story.progress.flags == flags


def test_a_photo_and_a_selfie_are_of_whoever_is_near():
    story = in_the_yard((20, 0))
    assert News("no_subject") in play(story, "photo")
    story = in_the_yard(companions=["viralata"])
    play(story, "photo", "photo", "selfie")
    assert (story.progress.photos, story.progress.selfies) == (["yard.smith", "viralata"], ["yard.smith"])


@pytest.mark.parametrize(
    ("item", "hp"), [("hojas_guanabana", 40), ("vasija_curativa", 45), ("shawarma", 60), ("hamburguesa", 100)]
)
def test_a_cure_is_used_from_the_bag_and_is_not_wasted_on_the_healthy(item, hp):
    hurt, healthy = in_the_yard(hp=10.0, items=["cuaderno", item]), in_the_yard(items=[item])
    use(hurt, item)
    use(healthy, item)
    assert (hurt.progress.hp, hurt.progress.items) == (hp, ["cuaderno"])
    assert healthy.progress.items == [item]


def test_a_full_bag_loses_nothing_and_the_rest_can_be_used():
    story = in_the_yard(hp=10.0)
    others = [item for item in book().items if item not in ("shawarma", "bendicion")]
    carry_out(story.world, [f"give {item}" for item in (*others, "shawarma")])
    assert len(story.progress.items) == len(others) + 1 > 20
    use(story, "shawarma")
    assert (story.progress.hp, story.progress.items) == (60, others)


def test_the_bag_is_five_by_four():
    story = in_the_yard()
    cursors = []
    for button in ("inventory", "down", "down", "down", "down", "left"):
        play(story, button)
        cursors.append(story.world.get(story.hero, OpenBag).cursor)
    assert cursors == [0, 5, 10, 15, 0, 19]


def test_the_fries_make_the_hero_half_as_fast_again_for_thirty_seconds():
    story, usual = in_the_yard(items=["papas"]), walked_in_a_second(in_the_yard())
    use(story, "papas")
    assert walked_in_a_second(story) == pytest.approx(1.5 * usual)
    play(story, STILL, ticks=27 * 60)
    assert walked_in_a_second(story) == pytest.approx(1.5 * usual)
    play(story, STILL, ticks=60)
    assert walked_in_a_second(story) == pytest.approx(usual)


def test_the_guitar_reveals_the_seven_side_quests():
    story = in_the_yard(items=["guitarra"])
    use(story, "guitarra")
    assert list(story.progress.quests.values()) == ["pending"] * 7


def test_the_blessing_adds_thirty_hp_five_strength_and_a_fifth_more_speed_once():
    story = in_the_yard()
    assert (max_hp(story.progress), strength(story.progress), book().figures.hero.intelligence) == (100, 1, 1)
    carry_out(story.world, ["give bendicion"] * 2)
    assert (story.progress.hp, max_hp(story.progress), strength(story.progress)) == (130, 130, 6)
    assert walked_in_a_second(story) == pytest.approx(1.2 * walked_in_a_second(in_the_yard()))


@pytest.mark.parametrize(
    ("effect", "gain"),
    [
        ("settle diego peace", 15),
        ("settle diego force", 5),
        ("eco manati", 10),
        ("settle pez_leon peace", 25),
        ("finish batu", 10),
    ],
)
def test_reputation_counts_each_deed_once_up_to_a_hundred(effect, gain):
    story, famous = in_the_yard(), in_the_yard(reputation=98)
    for each in (story, famous):
        carry_out(each.world, [effect] * 2)
    assert (story.progress.reputation, famous.progress.reputation) == (gain, 100)


def test_the_four_ranks():
    ranks = ["unknown", "known", "respected", "legendary"]
    assert [rank_of(points) for points in (0, 24, 25, 49, 50, 74, 75, 100)] == sorted(
        ranks * 2, key=ranks.index
    )


@pytest.mark.parametrize(
    ("by_force", "in_peace", "actions", "quests", "ending"),
    [
        (0, 5, 3, 7, "completo"),
        (1, 4, 3, 7, "museo"),
        (3, 2, 3, 7, "oscuro"),
        (2, 2, 0, 0, "museo"),
        (0, 5, 3, 6, "ecologico"),
        (0, 5, 2, 6, "pacifista"),
    ],
)
def test_the_first_ending_that_applies(by_force, in_peace, actions, quests, ending):
    settled = dict(enumerate(["force"] * by_force + ["peace"] * in_peace))
    finished = dict.fromkeys(list(book().quests)[:quests], "finished")
    assert (
        ending_of(in_the_yard(settled=settled, ecological=list("abc"[:actions]), quests=finished).progress)
        == ending
    )


def under(sky, **where):
    story = in_the_yard(**where)
    story.world.single(Weather).sky = sky
    return story


def test_the_weather_has_its_shares_and_lasts_forty_to_a_hundred_and_twenty_seconds():
    world = in_the_yard().world
    weather, system, skies, lengths = (
        world.single(Weather),
        WeatherSystem(book().figures.weather),
        Counter(),
        [],
    )
    for _ in range(10_000):
        weather.ticks_left = 1
        system.process(world)
        skies[weather.sky] += 0.01
        lengths.append(weather.ticks_left / 60)
    shares = {"sunny": 45, "cloudy": 25, "rain": 20, "storm": 7, "hurricane": 2, "earthquake": 1}
    assert all(abs(skies[sky] - share) < 0.3 * math.sqrt(share) for sky, share in shares.items())
    assert (round(min(lengths)), round(max(lengths))) == (40, 120)


@pytest.mark.parametrize(
    ("sky", "share"), [("cloudy", 1), ("rain", 0.85), ("storm", 0.75), ("hurricane", 0.65)]
)
def test_bad_weather_slows_the_hero(sky, share):
    story = under(sky)
    story.world.single(Weather).wind_x = 0.0
    assert walked_in_a_second(story) == pytest.approx(share * walked_in_a_second(in_the_yard()))


def test_a_hurricane_pushes_only_a_walker_and_not_out_of_the_place_and_an_earthquake_trips():
    story = under("hurricane", at=(29.5, 0))
    play(story, STILL, ticks=120)
    assert body_of(story).x == 29.5
    play(story, going(0, 1), ticks=60)
    assert body_of(story).x == 30
    story = under("earthquake")
    stood_still = 0
    for tick in range(1200):
        play(story, going(1 - tick // 60 % 2 * 2, 0))
        stood_still += not body_of(story).pace
    assert 0 < stood_still < 600


def test_one_that_roams_walks_at_once_where_a_script_sends_it():
    story = Adventure()
    hen = next(body for _, presence, body in story.world.query(Presence, Walker) if presence.thing == "hen")
    carry_out(story.world, ["walk hen -4 0"])
    play(story, STILL, ticks=40)
    assert hen.x == pytest.approx(-4, abs=0.1)


def test_companions_come_to_rest_outside_a_wall_and_the_bat_does_not_hide_the_hero():
    party = ["magnoboot", "viralata", "murcielago"]
    story = in_the_yard(at=(0, -3.6), companions=party)
    play(story, STILL, ticks=120)
    bodies = [body for _, _, body in story.world.query(Follower, Walker)]
    assert not any(abs(body.x) < 2 and abs(body.z + 5) < 0.5 for body in bodies)
    story = in_the_yard(at=(8, 4), companions=party)
    play(story, going(0, -1), STILL, ticks=60)
    bat = next(body for _, each, body in story.world.query(Follower, Walker) if each.companion == party[2])
    assert abs(bat.x - body_of(story).x) > 0.9


def dog_along(story, *legs):
    """Yields the dog's body on each tick of a walk, whose legs are a way and a number of ticks."""
    for way, ticks in legs:
        for _ in range(ticks):
            story.step(going(*way))
            yield story.world.query(Follower, Walker)[0][2]


def test_a_companion_goes_round_the_wall_that_the_hero_went_round():
    story = in_the_yard((1.5, -6.2), companions=["viralata"])
    for dog in dog_along(story, ((-1, 0), 46), ((0, 1), 24), ((1, 0), 20), ((0, 0), 120)):
        assert abs(dog.x) > 2 or abs(dog.z + 5) > 0.5
    assert math.dist((dog.x, dog.z), (body_of(story).x, body_of(story).z)) < 2.5


def test_a_companion_keeps_to_the_shore_until_the_hero_swims():
    story, course = in_the_yard((-8, 5.9), companions=["viralata"]), course_of("yard")
    for dog in dog_along(story, ((1, 0), 190), ((-1, 0), 95), ((0, 0), 60)):
        assert course.terrain.height_at(dog.x, dog.z) > course.water_level - 0.2
    *_, dog = dog_along(story, ((0, 1), 140), ((0, 0), 90))
    assert course.terrain.height_at(dog.x, dog.z) < course.water_level - 1


@pytest.mark.parametrize("speed", [0, -1, math.nan])
def test_an_intent_refuses_a_text_speed_at_which_no_line_would_end(speed):
    with pytest.raises(ValueError, match="text_speed"):
        StoryIntent(text_speed=speed)
