"""Side quests get found: by the marker, by signs, by rumours and by tracking."""

import itertools

import pytest

from game.app.scenes import perform
from game.app.story_scenes import story_at
from game.components.story.attention import Talk
from game.components.story.places import PuzzleState, Walker
from game.components.story_intent import StoryIntent
from game.content.icons import icons
from game.content.story.book import MAP, book
from game.modes.adventure import Adventure
from game.players.story.bot import StoryBot, play_a_tick
from game.players.story.routes import Goal, Route
from game.render.overlay import Box
from game.systems.story.effects import carry_out
from game.systems.story.journey import arrive
from game.systems.story.puzzles import marked_thing
from game.systems.story.quests import tracked_quest
from game.ui.story.quest_log import QuestLog
from tests.support.screens import drawn, point_at, shown
from tests.support.story import play
from tests.ui.test_layout import contains, overlaps

MARIEN_DONE = ["set marien_seen", "set marien_asked", "set marien_painted", "set marien_shell"]


class Follower(StoryBot):
    """It goes only where the marker is. With no marker, it works the puzzle out."""

    def next_intent(self):
        world = self.story.world
        if not self.story.talk and (thing := marked_thing(world) or world.single(PuzzleState).thing):
            self.goal, self._goal_since = Goal(self.story.place_name, thing), world.tick
        return super().next_intent()


def follow(story, until, most=60_000):
    bot = Follower(story, Route(), lambda: None)
    for _ in range(most):
        if until():
            return
        play_a_tick(bot)
    pytest.fail(f"it is stuck, at {bot.goal}")


def visiting(place, *effects, tracks=None):
    story = story_at("atarazanas")
    carry_out(story.world, effects)
    go_to(story, place)
    story.step(StoryIntent(tracks=tracks))
    return story


def go_to(story, place):
    arrive(story.world, place)
    story.world.detach(story.hero, Talk)
    return marked_thing(story.world)


def icons_of(overlay, name):
    return [box for stencil, box, _ in overlay.stencils if stencil.stroke == icons()[name][1]]


def test_whoever_follows_the_marker_to_the_credits_meets_every_side_quest():
    story = Adventure(3)
    follow(story, lambda: story.progress.ending)
    assert set(story.progress.quests) == set(book().quests)
    assert story.progress.levels_done == book().levels()[:8]


def test_before_the_credits_the_story_says_that_quests_are_left_and_opens_the_log(shell):
    ready = "visit=atarazanas do=set,atarazanas_picked do=set,atarazanas_crust near=abuela run=ready ?line"
    assert "quedan misiones secundarias" in " ".join(shown(perform(shell, ready)))
    perform(shell, "e?choice :40 down:2 e:2 ?line e:4")
    assert isinstance(shell.top, QuestLog)
    assert "Un rumor  ·  Zona Colonial" in shown(shell)
    finished = " ".join(f"do=finish,{quest}" for quest in book().quests)
    perform(shell, f"{ready.replace('near', f'{finished} near')}")
    assert "Abuela Mercedes" in shown(shell)


def test_the_marker_does_not_insist_on_a_quest_that_was_refused():
    story = visiting("marien", *MARIEN_DONE)
    follow(story, lambda: story.talk)
    assert story.talk.owner == "anacaona"
    while story.talk:
        play(story, "act", "down")
    assert (story.progress.quests, marked_thing(story.world)) == ({}, "exit")
    assert go_to(story, "marien") == "anacaona"


def test_a_tracked_quest_is_marked_from_any_place_and_is_kept_in_a_save():
    story = visiting("atarazanas", "ask manati", tracks="manati")
    story = Adventure(bookmark=story.bookmark())
    ways = [go_to(story, place) for place in ("atarazanas", MAP, "naufragio", "santuario")]
    assert ways == ["exit", "naufragio", "channel", "sofia"]
    carry_out(story.world, ["finish manati"])
    assert go_to(story, MAP) == "atarazanas"


def test_once_the_levels_are_done_the_marker_leads_to_an_untracked_quest_all_the_way():
    story = visiting(MAP, *(f"finish {quest}" for quest in book().quests if quest != "manati"), "ask manati")
    story.progress.levels_done[:] = book().levels()
    assert [go_to(story, place) for place in (MAP, "naufragio")] == ["naufragio", "channel"]


def test_tracking_gives_no_search_away_and_leaves_the_places_puzzle_in_play():
    story = visiting("liceo", "ask weird_science", "ask full_metal", tracks="full_metal")
    assert (story.world.single(PuzzleState).thing, marked_thing(story.world)) == ("nest", None)
    story.progress.levels_done.remove("zona_colonial")
    carry_out(story.world, ["set zona_met", "set zona_told"])
    assert (go_to(story, "zona_colonial"), story.world.single(PuzzleState).thing) == ("exit", "hollow")
    story.step(StoryIntent(tracks=""))
    assert marked_thing(story.world) is None


def test_the_marker_never_leads_to_what_cannot_be_done_yet():
    story = story_at("pomier")
    carry_out(story.world, ["reveal_quests"])
    story.step(StoryIntent(tracks="batu"))
    assert go_to(story, MAP) == "pomier"
    assert marked_thing(visiting("liceo", "ask weird_science", "set liceo_met").world) == "fuse"


def test_a_rumour_does_not_name_its_quest_and_can_be_tracked(shell):
    perform(shell, "visit=isla :2 l right")
    assert "Todavía no se puede: avanza en la historia." in shown(perform(shell, "e"))
    perform(shell, f"l {' '.join('do=' + effect.replace(' ', ',') for effect in MARIEN_DONE)} l right")
    lines = shown(shell)
    assert [line for line in lines if "rumor" in line] == [
        "Un rumor  ·  Yucayeque de Maguá",
        "Un rumor  ·  Yucayeque de Marién",
    ]
    point_at(shell, "Un rumor  ·  Yucayeque de Marién")
    lines += shown(perform(shell, ":2"))
    assert (shell.cards, marked_thing(shell.stage.world)) == ([], "marien")
    assert not any(quest.name.es in line for quest in book().quests.values() for line in lines)
    assert tracked_quest(perform(shell, "l e :2").stage.story.progress) is None


def test_a_sign_says_whether_a_quest_is_new_or_ready_to_hand_in(shell):
    def signs(script):
        overlay = drawn(perform(shell, script))
        return [len(icons_of(overlay, f"sign_{sign}")) for sign in ("new", "ready")]

    assert signs("visit=zona_colonial near=millstone :2") == [2, 0]
    assert signs("do=ask,catedral") == [1, 0]
    assert signs("do=set,zona_plate") == [1, 1]
    assert signs("do=finish,catedral") == [1, 0]


@pytest.mark.parametrize("size", [(1280, 720), (800, 600), (600, 1000), (2560, 720)])
def test_the_marker_is_always_in_sight_and_no_label_covers_the_hero(shell, size):
    stage = perform(shell, "visit=isla :2").stage
    shell.change(hud_scale=140 if size[0] == 800 else 100)
    body, (gate_x, gate_z) = stage.world.get(stage.story.hero, Walker), book().atlas["magua"].at
    for across, deep in itertools.product(range(-27, 28, 9), (-12, -3, 4, 12, 15, 30)):
        body.x, body.z = gate_x + across, gate_z + deep
        stage.look_afresh()
        overlay = drawn(shell, size)
        (marker,) = icons_of(overlay, "marker")
        assert contains(Box(0, 0, *size), marker)
        assert not any(overlaps(marker, Box(*panel[:4])) for panel in overlay.panels)
        for height in (0.3, 1.0, 1.6):
            spot = stage.view.camera(size[0] / size[1], 1.0).project(
                stage.view.cast.hero_at() + (0, height, 0)
            )
            assert not any(label.box.contains(*spot * size) for label in overlay.labels if label.floating)
