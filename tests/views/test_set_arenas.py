"""In an arena that is a set, the real camera always sees both fighters whole, on a floor, inside an edge."""

import itertools
import math

import numpy as np
import pytest

from game.content.body import fighter_body
from game.modding.parts import ArenaPart
from game.modding.registry import find
from game.mods import Mod, install
from game.render.colour import rgba
from game.render.overlay import Overlay
from game.views import set_arena
from game.views.director import FIGHT, KNOCKOUT, RESULT, ROUND_OVER, STUDY, Director
from game.views.duel import arena_view

ARENAS = ("coliseum", "batey", "zona_colonial", "cenote")
RIM = 6.0
BODY = [(x, y, 0) for x in (-0.4, 0.4) for y in (0.4, 1.2, 2.2)]


def level(radius, degrees):
    return radius * np.array([math.sin(math.radians(degrees)), 0, math.cos(math.radians(degrees))])


def shots():
    """One fighter goes round the rim. The other is beside it, in line with it, or across the ring."""
    framings = itertools.cycle((FIGHT, RESULT, FIGHT, ROUND_OVER, STUDY))
    aspects = itertools.cycle((21 / 9, 16 / 9, 21 / 9, 4 / 3))
    for angle in range(0, 360, 20):
        first = level(RIM, angle)
        inward = (first + level(1.4, way) for way in (0, 35, 145, 180, 215, 325))
        for second in (level(RIM, angle + 14), -first, *(at for at in inward if math.hypot(*at) < RIM)):
            for framing in (KNOCKOUT, next(framings)):
                pair = [first, second]
                yield pair, Director(pair, framing).camera(pair, next(aspects), 1.0, 0.0)


def triangles_in(scene):
    placed = (
        model.triangles[..., :3] @ matrix[:3, :3].T + matrix[:3, 3] for model, matrix, _ in scene.models
    )
    return np.concatenate(list(placed)).astype(np.float32)


def first_hits(triangles, eye, rays):
    """How far along each ray it meets a triangle, in its own lengths."""
    a, b, c = (triangles - eye.astype(np.float32)).transpose(1, 0, 2)
    normals = [np.cross(*pair) for pair in ((b, c), (c, a), (a, b))]
    volume = (a * normals[0]).sum(axis=1, keepdims=True)
    u, v, w = (normal @ rays.T.astype(np.float32) * np.sign(volume) for normal in normals)
    is_hit = (u >= 0) & (v >= 0) & (w >= 0) & (u + v + w > 0)
    return np.divide(abs(volume), u + v + w, out=np.full_like(u, np.inf), where=is_hit).min(
        axis=0, initial=np.inf
    )


def scene_of(arena, fighters=()):
    return arena_view(find(ArenaPart, arena), RIM).scene(next(shots())[1], 0.2, fighters, excitement=1.0)


def hidden_places(arena):
    triangles = triangles_in(scene_of(arena))
    triangles = triangles[(triangles[..., 1].max(axis=1) > 0.3) & (triangles[..., 2].max(axis=1) > -RIM)]
    return [
        pair
        for pair, camera in shots()
        if first_hits(triangles, camera.eye, np.concatenate([at + BODY for at in pair]) - camera.eye).min()
        < 1
    ]


@pytest.mark.parametrize("arena", ARENAS)
def test_nothing_hides_a_fighter(arena):
    assert hidden_places(arena) == []


def test_a_set_of_the_story_is_cleared_of_what_would_hide_one(monkeypatch):
    install(Mod("old_city", data='arenas = { cleared.set = "zona_colonial", whole.set = "zona_colonial" }'))
    assert hidden_places("cleared") == []
    assert len(triangles_in(scene_of("cleared"))) > 10_000
    monkeypatch.setattr(set_arena, "hides_nobody", lambda points, rim: True)
    assert hidden_places("whole") != []


@pytest.mark.parametrize("arena", ARENAS)
def test_the_ground_never_ends_short_of_the_fog(arena):
    scene = scene_of(arena)
    triangles, spots = triangles_in(scene), [(x, y, 1, 1) for x in (-1, 0, 1) for y in (-1, 0, 0.3, 0.6, 1)]
    for _, camera in itertools.islice(shots(), 0, None, 13):
        ends = np.array(spots) @ np.linalg.inv(camera.view_projection)
        rays = ends[:, :3] / ends[:, 3:] - camera.eye
        missed = rays[np.isinf(first_hits(triangles, camera.eye, rays)) & (rays[:, 1] < 0)]
        on_the_ground = camera.eye - missed * camera.eye[1] / missed[:, 1:2]
        assert (np.linalg.norm(on_the_ground, axis=1) > 0.85 * scene.environment.fog_until).all(), camera


@pytest.mark.parametrize("arena", ARENAS)
def test_the_floor_is_level_and_lies_under_any_pool_of_a_rule(arena):
    points = triangles_in(scene_of(arena)).reshape(-1, 3)
    heights = points[(np.hypot(points[:, 0], points[:, 2]) < RIM) & (points[:, 1] > -0.4), 1]
    assert -0.018 < heights.min() < heights.max() < 0.007  # the shadows' depth, and the thinnest pool's top


def test_the_edge_rises_only_behind_a_fighter_who_is_at_it():
    def raised(*fighters):
        return [ring for ring in scene_of("coliseum", fighters).rings if ring[1] > 0.3]

    assert raised(level(4, 70)) == []
    rings = np.array(raised(level(RIM, 70)))
    sweep = rings[:, 16:17]
    bright_ends = rings[:, 4:7] * np.cos(sweep) + rings[:, 8:11] * np.sin(sweep)
    assert bright_ends == pytest.approx(np.tile(level(1, 70), (6, 1)))


@pytest.mark.graphics
@pytest.mark.parametrize("quality", ["low", "high"])
@pytest.mark.parametrize("arena", ARENAS)
def test_the_floor_takes_shadows_shows_its_edge_and_is_no_players_colour(draw, staged, arena, quality):
    size = (480, 270)
    scene = staged(f"arena-{arena}").stage.scene(16 / 9, 1.0)
    picture = draw(scene, Overlay(*size), quality)

    def colour_at(point, of=picture):
        x, y = scene.camera.project(np.array(point, dtype=float)) * size
        return of[int(y) - 1 : int(y) + 2, int(x) - 1 : int(x) + 2].reshape(-1, 3)

    floor = colour_at(level(5, 140))
    assert colour_at(level(RIM + 0.55, 140)).sum(axis=1).max() > floor.sum(axis=1).max() + 60
    for palette in (*fighter_body().palettes, *fighter_body().colour_blind_palettes):
        assert math.dist(floor.mean(axis=0), 255 * np.array(rgba(palette.body)[:3])) > 90
    scene.level_ground = False
    assert ((draw(scene, Overlay(*size), quality) - picture).sum(axis=2) > 40).sum() > 150
