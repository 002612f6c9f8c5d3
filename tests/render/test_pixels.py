"""What the real renderer puts on the screen."""

from functools import partial

import numpy as np
import pytest

from game.render.colour import rgba
from game.render.overlay import Box, Font, Overlay

pytestmark = pytest.mark.graphics

SIZE = (1280, 720)
BACKGROUND = [0x0B, 0x10, 0x20]


@pytest.fixture
def frame(staged):
    def frame(name="start", size=SIZE):
        overlay = Overlay(*size)
        return staged(name).draw(overlay, 1.0), overlay

    return frame


@pytest.fixture(params=["low", "medium", "high"])
def at_each_level(draw, request):
    return partial(draw, quality=request.param)


def pixel_of(scene, point):
    """Row and column."""
    x, y = scene.camera.project(np.array(point, dtype=float)) * SIZE
    return int(y), int(x)


def brightness(picture):
    return picture.sum(axis=2)


def test_the_background_is_exactly_0b1020(at_each_level, frame):
    sky = at_each_level(*frame("title"))[:30].reshape(-1, 3)
    assert (sky == BACKGROUND).all(axis=1).mean() > 0.95


def test_a_rope_has_a_bright_core_and_a_halo_that_falls_off(at_each_level, frame):
    scene, _ = frame()
    with_ropes = at_each_level(scene, Overlay(*SIZE))
    scene.rings.clear()
    added = brightness(with_ropes - at_each_level(scene, Overlay(*SIZE)))
    row, column = pixel_of(scene, (0.3, 1.4, -6.95))
    core, near, far, beyond = (added[row - up - 1 : row - up + 1, column].max() for up in (0, 5, 11, 30))
    assert core > 350
    assert core > near > far > beyond
    assert beyond < 20
    assert near > 60


def test_the_grid_dissolves_in_the_fog_with_no_edge(at_each_level, frame):
    scene, _ = frame()
    for things in (scene.solids, scene.rings, scene.beams, scene.beam_arrays, scene.floors):
        things.clear()
    lit = brightness(at_each_level(scene, Overlay(*SIZE)) - BACKGROUND)
    rows = [pixel_of(scene, (0, -1.2, -distance))[0] for distance in (10, 20, 30, 40)]
    near, middle, far, gone = (lit[row, 600:680].max() for row in rows)
    assert near > middle > far > gone == 0
    assert np.diff(np.median(lit[: rows[0], 500:780], axis=1)[: rows[2]]).max() <= 3


def test_a_fighter_casts_a_soft_shadow(at_each_level, frame):
    scene, _ = frame()
    scene.rings.clear()
    shaded = brightness(at_each_level(scene, Overlay(*SIZE)))
    scene.solids.clear()
    bare = brightness(at_each_level(scene, Overlay(*SIZE)))
    # Across the shadow of Player 2's chest, which the key light throws to the right and back.
    line = [pixel_of(scene, (3.3, 0, z)) for z in np.linspace(0, -2.6, 80)]
    darkness = np.array([1 - shaded[spot] / bare[spot] for spot in line])
    assert darkness.max() > 0.3
    assert max(darkness[0], darkness[-1]) < 0.03
    assert ((darkness > 0.06) & (darkness < 0.25)).sum() >= 6


def test_cores_throw_their_colour_on_the_floor(at_each_level, frame):
    scene, _ = frame()
    lit = at_each_level(scene, Overlay(*SIZE))
    scene.lights.clear()
    added = lit - at_each_level(scene, Overlay(*SIZE))
    teal, red = added[pixel_of(scene, (-1.9, 0, 1.8))], added[pixel_of(scene, (2.3, 0, 0.4))]
    assert teal[1] > teal[0] + 4
    assert red[0] > red[1] + 4


def test_a_panel_blurs_and_darkens_what_is_behind_it_and_nothing_else(at_each_level, frame):
    scene, _ = frame()
    overlay = Overlay(*SIZE)
    overlay.add_panel(Box(540, 150, 200, 200), rgba("#070b18"), rgba("#070b18"), 10)
    clear, glazed = (
        brightness(at_each_level(scene, Overlay(*SIZE))),
        brightness(at_each_level(scene, overlay)),
    )
    behind = np.s_[165:335, 560:720]

    def sharpness(picture):
        return np.abs(np.diff(picture[behind].mean(axis=1))).max() / np.ptp(picture[behind].mean(axis=1))

    assert sharpness(glazed) < sharpness(clear) / 4
    assert np.ptp(glazed[behind]) > 30  # the ropes still show through
    assert glazed[behind].mean() < clear[behind].mean()
    assert (glazed[400:] == clear[400:]).all()


def test_the_near_ropes_give_way_to_the_fight(draw, frame):
    scene, _ = frame("ropes")
    spot = pixel_of(scene, (0, 0.95, 6.95))
    giving_way = brightness(draw(scene, Overlay(*SIZE)))
    scene.clearings.clear()
    hiding = brightness(draw(scene, Overlay(*SIZE)))
    column = np.s_[spot[0] - 3 : spot[0] + 4, spot[1]]
    assert (hiding[column] - giving_way[column]).max() > 120


@pytest.mark.parametrize("quality", ["medium", "high"])
def test_outlines_are_smooth(draw, frame, quality):
    from game.render.scene import Material
    from game.render.vectors import placement, rotation

    scene, _ = frame("title")
    for things in (scene.solids, scene.rings, scene.beams, scene.beam_arrays, scene.floors):
        things.clear()
    white = Material((0, 0, 0), 0.0, glow=(50, 50, 50))
    scene.add_solid("box", placement((0, 2.5, 0), (0.6, 0.6, 0.6), rotation(0.3, 0, 0.2)), white)
    red = draw(scene, Overlay(*SIZE), quality)[:300, :, 0]
    assert ((red > 60) & (red < 200)).sum() > 100


@pytest.mark.parametrize("size", [(1280, 1), (1, 720), (1, 1), (0, 0)])
def test_a_sliver_of_a_window_draws(at_each_level, frame, size):
    assert at_each_level(*frame("title", size)).shape == (max(1, size[1]), max(1, size[0]), 3)


def test_text_still_shows_after_the_atlas_fills_up(draw, frame):
    scene, _ = frame("title", (720, 720))

    def picture(*texts):
        overlay = Overlay(720, 720)
        for text in texts:
            overlay.add_text(text, 360, 100, Font("Bold", 150), rgba("#ffffff"))
        return draw(scene, overlay)

    first = picture("Arena")
    picture(*(f"Doble {number}" for number in range(60)))
    assert (picture("Arena") == first).all()
    assert (first != picture()).any()
