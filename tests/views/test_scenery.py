"""Shapes, sets and people, before any driver sees them."""

from typing import get_args

import numpy as np
import pytest

from game.content.layout import copies_of
from game.content.scenery import Piece, Set, Shape
from game.engine.data import DATA_FOLDER, parse
from game.engine.errors import DataError
from game.render import model
from game.render.camera import Camera
from game.render.facets import triangles_of
from game.render.vectors import placement, rotation
from game.views.scenery.baking import cast_shadows
from game.views.scenery.building import build_pieces
from game.views.scenery.diorama import Diorama


def volume_of(triangles):
    """Negative if its faces look inward."""
    corners = triangles[..., :3].astype(float)
    return np.linalg.det(corners).sum() / 6


@pytest.mark.parametrize("shape", [shape for shape in get_args(Shape) if shape != "leaf"])
def test_a_shape_is_closed_faces_outward_and_fits_a_unit_cube(shape):
    triangles = triangles_of(shape, 8, 1.0)
    assert 0.1 < volume_of(triangles) <= 1.001
    assert volume_of(triangles + 5) == pytest.approx(volume_of(triangles))
    assert np.abs(triangles - (0, 0.5, 0)).max() < 0.7


@pytest.mark.parametrize(
    "options", [{"mirror": True}, {"ring": 2}, {"row": (2, 3, 0, 0)}, {"to": (2, 1, 0), "mirror": True}]
)
def test_copies_and_poles_still_face_outward(options):
    built = build_pieces([Piece("block", at=(1, 1, 0), **options)], "#ffffff")
    assert volume_of(built.triangles) == pytest.approx(2, abs=1e-4)


def test_a_ring_turns_round_the_origin():
    copies = copies_of(Piece("block", at=(0, 0, 2), ring=4), seed=0)
    assert [(*copy.at, copy.yaw) for copy in copies] == [
        (0, 0, 2, 0),
        (2, 0, 0, 90),
        (0, 0, -2, 180),
        (-2, 0, 0, 270),
    ]


def test_an_arc_shares_out_its_copies_and_some_may_be_left_out_or_repainted():
    piece = Piece("block", at=(0, 0, 2), ring=200, arc=(0, 100), gaps=0.5, colours=("#000000", "#ffffff"))
    copies = list(copies_of(piece, seed=0))
    assert 70 < len(copies) < 130
    assert {copy.yaw for copy in copies} <= {0.25 + number / 2 for number in range(200)}
    assert {copy.piece.colour for copy in copies} == {"#000000", "#ffffff"}


@pytest.mark.parametrize("side", [20, 400])
def test_a_baked_shadow_falls_away_from_the_light(side):
    spots = np.array([(-4, 0, 0), (4, 0, 0), (-side, 0, -side), (side, 0, side)], dtype=float)
    ground = model.facets(np.repeat(spots[:, np.newaxis], 3, axis=1), (1, 1, 1))
    cast_shadows(build_pieces([Piece("block", size=(3, 6, 3))], "#ffffff").triangles, ground, (1, 1, 0))
    assert ground[0, 0, model.SUNLIT] < 0.3 < 0.95 < ground[1, 0, model.SUNLIT]


@pytest.mark.parametrize("name", sorted(path.stem for path in (DATA_FOLDER / "sets").glob("*.toml")))
def test_every_set_builds_within_its_budget(name):
    models = Diorama(name).models
    assert all(np.isfinite(each.triangles).all() for each in models)
    assert 500 < sum(len(each.triangles) for each in models) < 80_000


@pytest.mark.parametrize(
    "piece", ['shape = "block", size = nan', 'shape = "block", prop = "pot"', 'shape = "cube"']
)
def test_a_wrong_piece_is_named(piece):
    with pytest.raises(DataError, match=r"pieces\[0\]"):
        parse(f"pieces = [{{ {piece} }}]", Set, "test")


@pytest.mark.parametrize("eye", [(0, 10, 16), (14, 3, -9), (-2, 40, 1)])
def test_a_model_skips_much_but_no_triangle_that_shows(eye):
    scenery, camera = Diorama("espadas").models[0], Camera(np.array(eye, float), np.zeros(3), 34, 16 / 9)
    matrix = placement((1, 0, -2), (1.5, 1, 1.2), rotation(0.4))
    corners = scenery.triangles[..., model.POSITION] @ matrix[:3, :3].T + matrix[:3, 3]
    in_view = (corners @ camera.sides[:3] + camera.sides[3] > 0).all(axis=2).any(axis=1)
    drawn = np.zeros(len(corners), bool)
    for first, count in zip(*scenery.runs_seen(camera, matrix), strict=True):
        drawn[first // 3 : (first + count) // 3] = True
    assert drawn[in_view].all()
    assert drawn.mean() < 0.9
