import itertools

import msgspec
import numpy as np
import pytest

from game.app.scenes import perform
from game.app.story_scenes import story_at
from game.components.story.places import Weather
from game.content.story.book import place_of
from game.modes.adventure import Adventure
from game.render.scene import Scene
from game.views.appearance import Appearance
from game.views.story.place import PlaceView
from game.views.story.sounds import cues_of
from game.views.story.weather import STRIKES

USUAL = Appearance.usual()


def story_under(sky, tick=0, wind=(1.0, 0.0)):
    story = story_at("isla")
    weather = story.world.single(Weather)
    weather.sky, (weather.wind_x, weather.wind_z), story.world.tick = sky, wind, tick
    return story


def scene_of(story, appearance=USUAL):
    return PlaceView(story).scene(16 / 9, 0.5, appearance)


def light_in(scene):
    return sum(scene.environment.key_colour) + sum(scene.environment.sky_colour)


def heard_in(story, ticks=600):
    names = []
    for story.world.tick in range(ticks):
        names += [cue.name for cue in cues_of(story) if cue.name.startswith("weather_")]
    return names


def make_the_place(monkeypatch, **changes):
    monkeypatch.setattr(Adventure, "place", msgspec.structs.replace(place_of("isla"), **changes))


def test_each_worse_sky_is_darker():
    lights = [light_in(scene_of(story_under(sky))) for sky in ("sunny", "cloudy", "rain", "storm")]
    assert all(darker < 0.95 * lighter for lighter, darker in itertools.pairwise(lights))


@pytest.mark.parametrize("wind", [(1.0, 0.0), (0.0, -1.0)])
def test_a_hurricanes_rain_slants_along_the_wind(wind):
    beams = np.array(scene_of(story_under("hurricane", wind=wind)).beams)
    x, y, z = np.median(beams[:, 4:7] - beams[:, :3], axis=0)
    assert x * wind[0] + z * wind[1] > -y > 0


def test_one_sky_eases_into_the_next(shell):
    perform(shell, "visit=isla weather=storm")
    lights = [light_in(perform(shell, ":10").stage.scene(1.0, 0.0)) for _ in range(20)]
    assert lights[-1] < 0.6 * lights[0]
    assert all(0.85 * before < after < before for before, after in itertools.pairwise(lights))


def test_lightning_is_gentler_if_asked():
    dark, striking = light_in(scene_of(story_under("storm"))), story_under("storm", STRIKES[0])
    full, gentle = (light_in(scene_of(striking, USUAL._replace(flashing=share))) for share in (1.0, 0.2))
    assert full > 1.5 * dark
    assert 0 < gentle - dark < 0.25 * (full - dark)


def test_an_earthquake_shakes_unless_asked_not_to():
    still, quake = scene_of(story_under("sunny", 7)).camera.eye, story_under("earthquake", 7)
    assert np.abs(scene_of(quake).camera.eye - still).max() > 0.05
    assert scene_of(quake, USUAL._replace(shake=0.0)).camera.eye == pytest.approx(still)


@pytest.mark.parametrize(
    ("sky", "sound", "times"),
    [
        ("sunny", "birds", 2),
        ("cloudy", "breeze", 5),
        ("rain", "rain", 5),
        ("storm", "thunder", 1),
        ("hurricane", "wind", 5),
        ("earthquake", "rumble", 5),
    ],
)
def test_what_ten_seconds_of_each_sky_sound_like(sky, sound, times):
    assert heard_in(story_under(sky)).count(f"weather_{sound}") == times


def test_no_weather_comes_indoors(monkeypatch):
    make_the_place(monkeypatch, outdoors=False)
    calm = scene_of(story_under("sunny", STRIKES[0]))
    for sky in ("storm", "earthquake"):
        scene = scene_of(story_under(sky, STRIKES[0]))
        assert (scene.environment, scene.beams) == (calm.environment, calm.beams)
        assert heard_in(story_under(sky)) == []


def test_bubbles_rise_under_water(monkeypatch):
    make_the_place(monkeypatch, outdoors=False, underwater=True)
    before, after = (np.array(scene_of(story_under("sunny", tick)).rings) for tick in (0, 10))
    assert np.median(after[:, 1] - before[:, 1]) > 0.1


def test_people_duck_in_a_hurricane_and_not_in_the_rain(shell):
    stage, heights = perform(shell, "visit=palenque near=lemba").stage, {}
    for sky in ("sunny", "rain", "hurricane"):
        stage.world.single(Weather).sky = sky
        scene = Scene(stage.view.camera(16 / 9, 1.0), scene_of(stage.story).environment)
        stage.view.cast.draw_things(scene, 1.0)
        heights[sky] = np.concatenate([rows[:, 7] for mesh in scene.solids.values() for rows in mesh]).mean()
    assert heights["sunny"] == heights["rain"] > heights["hurricane"] + 0.05
