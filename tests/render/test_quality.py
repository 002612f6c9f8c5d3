"""What sets the quality levels apart, and what they must share."""

import dataclasses
import math

import numpy as np
import pytest
from msgspec.structs import replace
from PIL import Image

from game import Coliseum
from game.app.scenes import perform
from game.content.arena import arena
from game.render.camera import Camera
from game.render.colour import rgba
from game.render.overlay import Box, Font, Overlay
from game.render.quality import LEVELS
from game.render.scene import Glow, Material, Scene
from game.render.vectors import placement
from game.roster import roster
from game.ui.stages.coliseum import ColiseumStage
from game.views.air import environment_of
from game.views.arena import ArenaView

pytestmark = pytest.mark.graphics

SIZE = (640, 360)


def frame_of(shell):
    overlay = Overlay(*SIZE)
    return shell.draw(overlay, 1.0), overlay


def bare_floor(staged):
    scene, _ = frame_of(staged("start"))
    for things in (scene.solids, scene.rings, scene.beams, scene.beam_arrays, scene.lights):
        things.clear()
    return scene


def pixel_of(scene, point):
    x, y = scene.camera.project(np.array(point, dtype=float)) * SIZE
    return int(y), int(x)


@pytest.mark.parametrize("scene", ["skill", "coliseum"])
def test_low_looks_like_medium(draw, staged, scene):
    low, medium = (draw(*frame_of(staged(scene)), quality) for quality in ("low", "medium"))
    assert np.abs(low - medium).mean() < 3


def test_only_high_lets_a_bright_solid_bloom(draw, staged):
    def light_beside_it(quality):
        scene = bare_floor(staged)
        scene.environment = scene.environment._replace(key_colour=(0, 0, 0))
        before = draw(scene, Overlay(*SIZE), quality)
        scene.add_solid("box", placement((0, 3, 0), (0.5, 0.5, 0.5)), Material((0, 0, 0), glow=(9, 9, 9)))
        return (draw(scene, Overlay(*SIZE), quality) - before)[pixel_of(scene, (0.4, 3, 0))].sum()

    assert light_beside_it("high") > 20
    assert light_beside_it("medium") == 0


def test_only_high_lets_one_solid_shade_another(draw, staged):
    def darkening(quality):
        scene, white = bare_floor(staged), Material((0.5, 0.5, 0.5), 0.0)
        scene.add_solid("slab", placement((0, 0.25, 0), (2, 0.5, 2)), white)
        before = draw(scene, Overlay(*SIZE), quality)
        over = np.array([0, 0.5, 0]) + 2 * np.array(scene.environment.key_direction)
        scene.add_solid("box", placement(over, (0.8, 0.8, 0.8)), white)
        return (before - draw(scene, Overlay(*SIZE), quality))[pixel_of(scene, (0, 0.5, 0))].sum()

    assert darkening("high") > 60
    assert darkening("medium") == 0


def test_at_low_no_shadow_is_cut_off_or_hangs_past_the_floor(draw, staged, monkeypatch):
    scene, _ = frame_of(staged("skill"))
    patched = draw(scene, Overlay(*SIZE))
    reach = scene.environment.shadow_reach
    everywhere = [(-reach, -reach, reach, reach)]
    monkeypatch.setattr("game.render.opengl.scene_pass.floor_shadows", lambda every, _: (every, everywhere))
    assert np.abs(draw(scene, Overlay(*SIZE)) - patched).max() <= 6
    scene.floors.clear()
    floorless = draw(scene, Overlay(*SIZE))
    monkeypatch.setattr("game.render.opengl.scene_pass.floor_shadows", lambda every, _: (every, []))
    assert (draw(scene, Overlay(*SIZE)) == floorless).all()


def test_a_lower_render_scale_softens_the_scene_and_not_the_text(draw, staged):
    scene, _ = frame_of(staged("start"))
    overlay = Overlay(*SIZE)
    overlay.add_shape(Box(0, 0, 400, 100), rgba("#000000"))
    overlay.add_text("Arena Doble", 200, 50, Font("Bold", 40), rgba("#ffffff"))
    full, half = (draw(scene, overlay, scale=scale) for scale in (1.0, 0.5))
    assert (full[5:45, 5:195] == half[5:45, 5:195]).all()
    assert full[5:45, 5:195].max() == 255
    assert (np.diff(half[60:], axis=0) ** 2).sum() < 0.7 * (np.diff(full[60:], axis=0) ** 2).sum()
    assert np.abs(full - half).mean() < 5


@pytest.mark.parametrize("quality", ["low", "medium", "high"])
def test_a_duel_or_a_crowd_of_a_thousand_takes_at_most_thirty_draw_calls(draw, staged, shell, quality):
    team = (list(roster().classes) * 27)[:500]
    shell.show(ColiseumStage(shell, Coliseum([team, team])))
    for game in (staged("skill"), staged("class-duel"), perform(shell, ":4")):
        draw(*frame_of(game), quality)
        assert 5 < draw.renderer.draw_calls <= 30


def test_the_released_way_to_ask_for_multisampling_still_draws(draw, staged):
    from game.render.opengl.renderer import Renderer

    renderer = Renderer(multisample=True)
    renderer.draw(*frame_of(staged("start")))
    assert 0 < np.abs(np.asarray(renderer.image()) - draw(*frame_of(staged("start")), "medium")).mean() < 1


@pytest.fixture
def draw_as_a_gpu(draw, monkeypatch):
    from game.render.opengl.renderer import Renderer

    def draw_as_a_gpu(scene, overlay, quality):
        with monkeypatch.context() as patch:
            patch.setattr("game.render.opengl.scene_pass.has_gpu", lambda: True)
            renderer = Renderer(LEVELS[quality])
            renderer.draw(scene, overlay)
        return np.asarray(renderer.image()).astype(int)

    return draw_as_a_gpu


@pytest.mark.parametrize("quality", ["medium", "high"])
def test_the_shaders_for_a_gpu_draw_what_those_for_software_do(
    draw, draw_as_a_gpu, staged, monkeypatch, quality
):
    monkeypatch.setattr("game.render.opengl.floors.WIDEST_FLOOR", 0)  # the fine mesh has its own tests
    for frame in (frame_of(staged("skill")), (frame_of(staged("coliseum"))[0], Overlay(*SIZE))):
        assert np.abs(draw_as_a_gpu(*frame, quality) - draw(*frame, quality)).max() <= 2


@pytest.mark.parametrize("scene", ["combo", "ropes"])
def test_the_rings_floor_on_its_fine_mesh_looks_lit_at_every_pixel(draw, draw_as_a_gpu, staged, scene):
    frame = frame_of(staged(scene))[0], Overlay(*SIZE)
    off_by = np.abs(draw_as_a_gpu(*frame, "medium") - draw(*frame, "medium")).max(axis=2)
    assert 0 < off_by.mean() < 1
    assert (off_by > 8).mean() < 0.001


@pytest.mark.parametrize(
    ("radius", "inlay", "light_height"),
    [(7.4, 1.75, 0.3), (7.4, 6.0, 2), (4.4, 6.0, 2), (7.4, 0, 2), (12, 7, 2)],
)
def test_where_the_fine_mesh_would_show_it_is_not_used(
    draw, draw_as_a_gpu, staged, radius, inlay, light_height
):
    scene = bare_floor(staged)
    scene.floors.clear()
    scene.add_floor(radius, 0.0, 0.5, Material((0.1, 0.1, 0.2), glow=(0, 0, 1)), inlay=inlay, plates=1.5)
    scene.add_light((3.3, light_height, 2.1), (4, 1, 0), 3)
    assert (
        np.abs(draw_as_a_gpu(scene, Overlay(*SIZE), "medium") - draw(scene, Overlay(*SIZE), "medium")).max()
        <= 2
    )


@pytest.mark.parametrize("kind", ["text", "shape", "panel", "picture"])
def test_what_is_half_faded_on_the_overlay_lies_halfway_to_the_scene(draw, staged, tmp_path, kind):
    scene, box, ink = frame_of(staged("start"))[0], Box(300, 300, 600, 300), rgba("#e0c090")
    Image.new("RGB", (8, 8), "#e0c090").save(picture := tmp_path / "picture.png")

    def faded(opacity):
        overlay = Overlay(*SIZE)
        overlay.opacity = opacity
        match kind:
            case "text":
                overlay.add_text("Arena", *box.centre, Font("Bold", 200), ink)
            case "shape":
                overlay.add_shape(box, ink, radius=60)
            case "panel":
                overlay.add_panel(box, ink, ink, 60)
            case "picture":
                overlay.add_picture(picture, box, radius=60)
        return draw(scene, overlay)

    bare, whole = draw(scene, Overlay(*SIZE)), faded(1.0)
    assert np.abs(whole - bare).max() > 100
    assert np.abs(faded(0.5) - (bare + whole) / 2).max() <= 2


@pytest.mark.parametrize("turn", range(5))
def test_no_crack_shows_between_a_floors_fine_mesh_and_its_rim_or_its_middle(draw, turn):
    eye = np.array([6 * math.sin(turn), 14.0, 6 * math.cos(turn)])
    air = environment_of(arena().air, 1.0)._replace(background=(1.0, 0.0, 0.0), fog_from=90.0, fog_until=99.0)
    scene = Scene(Camera(eye, np.zeros(3), 70.0, 16 / 9), air, outlines=False)
    scene.add_floor(7.0, 0.0, 0.5, Material((0.0, 0.5, 0.5)), inlay=2, plates=1.5)
    is_floor = draw(scene, Overlay(*SIZE), "medium")[..., 0] < 200
    edges_in_each_row = np.diff(is_floor, axis=1).sum(axis=1)
    assert edges_in_each_row.max() == 2


@pytest.mark.parametrize("size", [(80, 45), (320, 180)])
def test_coarser_circles_change_a_small_picture_less_than_a_half_pixel_shift(draw, staged, monkeypatch, size):
    frame = frame_of(staged("start"))[0], Overlay(*size)
    coarse = draw(*frame)
    monkeypatch.setattr("game.render.meshes.coarseness", lambda _: 1)
    fine = draw(*frame)
    assert 0 < np.abs(fine - coarse).mean() < np.abs(np.diff(fine, axis=0)).mean() / 2


def test_panels_far_apart_are_each_blurred_as_if_alone(draw, staged):
    scene, _ = frame_of(staged("skill"))
    boxes = Box(40, 40, 500, 150), Box(500, 480, 500, 150)

    def with_panels(*shown):
        overlay = Overlay(*SIZE)
        for box in shown:
            overlay.add_panel(box, rgba("#070b18"), rgba("#070b18"), 10)
        return draw(scene, overlay)

    bridged = with_panels(*boxes, Box(0, 0, 1, 720), Box(1279, 0, 1, 720))  # which blurs the whole picture
    draw(*frame_of(staged("title")))  # which leaves another picture's blur behind
    assert np.abs(with_panels(*boxes) - bridged)[:, 3:-3].max() <= 1


def test_a_crowd_of_dots_looks_like_one_of_solids_and_has_its_shadows(draw, shell):
    team = (list(roster().classes) * 27)[:500]
    shell.show(ColiseumStage(shell, Coliseum([team, team])))
    scene, _ = frame_of(perform(shell, "enter:4"))
    assert scene.dots
    dots, solids = (draw(dataclasses.replace(scene, dots=each), Overlay(*SIZE)) for each in (True, False))
    scene.solids.clear()
    sand = draw(scene, Overlay(*SIZE))

    def bluer_and_darker(picture):
        added = (picture - sand)[100:300, 30:610]
        return (added[..., 2] > 40).sum(), (added.max(axis=2) < -10).sum()

    assert bluer_and_darker(dots) == pytest.approx(bluer_and_darker(solids), rel=0.5)


def test_multisampling_puts_no_second_line_beside_a_thin_ring(draw):
    camera = Camera(np.array([0.0, 3.0, 12.0]), np.array([0.0, 1.0, 0.0]), 36.0, 16 / 9)
    scene = Scene(camera, environment_of(arena().air, 1.0))
    scene.add_ring((0.0, 3.5, 0.0), 4.0, Glow((0.6, 0.3, 0.1), 0.0, 0.06), flat=True)
    low, high = (draw(scene, Overlay(*SIZE), quality) for quality in ("low", "high"))
    lit, stray = ((each[..., 0] > 5).sum() for each in (low - low[0, 0], high - low))
    assert stray < 0.05 * lit


@pytest.mark.parametrize("quality", ["low", "medium"])
def test_a_floor_with_no_size_and_a_level_key_light_can_be_drawn(draw, staged, quality):
    scene, overlay = frame_of(staged("start"))
    usual = draw(scene, overlay, quality)
    for radius, hidden in ((0.0, 0.0), (0.0, 1.0), (math.nan, 1.0), (0.1, math.nan)):
        scene.add_floor(radius, -0.5, 0.1, Material((1, 1, 1)), inlay=0, plates=1, hidden=hidden)
    assert (draw(scene, overlay, quality) == usual).all()
    scene.environment = scene.environment._replace(key_direction=(1.0, 0.0, 0.0))
    assert draw(scene, overlay, quality).sum() < usual.sum()


@pytest.mark.parametrize("posts", ["pillars", "towers"])
def test_an_arena_may_have_its_lamps_out(draw, staged, posts):
    camera, lit = frame_of(staged("start"))[0].camera, arena()
    dark = replace(lit, **{posts: replace(getattr(lit, posts), light="#000000")})
    with_lamps, without = (
        draw(ArenaView(each, 6.0).scene(camera, 1.0), Overlay(*SIZE)) for each in (lit, dark)
    )
    assert 0.8 * with_lamps.sum() < without.sum() < with_lamps.sum()


def test_only_low_draws_dots(draw, staged):
    scene, _ = frame_of(staged("start"))
    small = Overlay(160, 90)

    def changes(quality):
        dots, solids = (draw(dataclasses.replace(scene, dots=each), small, quality) for each in (True, False))
        return (dots != solids).any()

    assert [quality for quality in LEVELS if changes(quality)] == ["low"]
