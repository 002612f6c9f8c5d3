"""A click sends the hero to a spot, a person or a gate."""

import numpy as np
import pytest

from game.app.scenes import perform
from game.ui.inputs import PointerEvent
from tests.support.screens import drawn, point_at
from tests.support.story import body_of

SIZE = (1280, 720)


def click_on(shell, spot):
    drawn(shell, SIZE)
    x, y = shell.stage.view.camera(SIZE[0] / SIZE[1], 1.0).project(np.array(spot)) * SIZE
    shell.handle(PointerEvent(0.0, x, y, "click"))


def test_a_click_on_a_gates_name_walks_there_and_enters(shell):
    story = perform(shell, "visit=isla :60").stage.story
    point_at(shell, "Yucayeque de Maguá")
    assert perform(shell, ":500").stage.story is story
    assert story.place_name == "magua"


def test_a_click_on_the_ground_walks_there_unless_a_key_is_pressed(shell):
    body = body_of(perform(shell, "visit=marien near=anacaona :100").stage.story)
    x, y, z = body.x, body.y, body.z
    click_on(shell, (x, y, z + 3))
    perform(shell, ":100")
    assert (body.x, body.z) == pytest.approx((x, z + 3), abs=0.5)
    click_on(shell, (x + 4, y, z + 3))
    perform(shell, ":6 down:2 :100")
    assert x < body.x < x + 1


def test_a_click_on_a_person_starts_a_talk_and_one_on_the_hud_does_nothing(shell):
    story = perform(shell, "visit=marien near=anacaona down:50 :100").stage.story
    point_at(shell, "100")
    assert not body_of(perform(shell, ":4").stage.story).pace
    click_on(shell, shell.stage.view.cast.thing_at("anacaona") + (0, 1, 0))
    assert perform(shell, ":150").stage.story.talk.owner == "anacaona"
    assert story.place_name == "marien"


def test_clicks_that_run_on_after_a_talk_leave_the_hero_standing(shell):
    story = perform(shell, "visit=pomier").stage.story
    start = body_of(story).x, body_of(story).z
    for _ in range(30):
        drawn(perform(shell, ":20"), SIZE)
        shell.handle(PointerEvent(0.0, 640, 560, "click"))
    assert not story.talk
    assert (body_of(story).x, body_of(story).z) == start
