import itertools
from functools import cache

import pytest

from game.app.scenes import SCENES
from game.content.texts import texts_in
from game.render.overlay import Box, Overlay
from game.render.typeface import Lettering, rasterise

SIZES = [(800, 600), (1280, 720), (600, 1000), (720, 720), (3840, 2160), (2560, 720)]


@cache
def staged(scene):
    return SCENES[scene]()


def overlaps(a, b):
    return a.x < b.right and b.x < a.right and a.y < b.bottom and b.y < a.bottom


def contains(outer, inner):
    return (
        outer.x <= inner.x
        and inner.right <= outer.right
        and outer.y <= inner.y <= inner.bottom <= outer.bottom
    )


@pytest.mark.parametrize("size", SIZES, ids=str)
@pytest.mark.parametrize("scene", SCENES)
def test_no_text_is_cut_or_overlaps(scene, size):
    overlay = Overlay(*size)
    staged(scene).draw(overlay, 1.0)
    panels = [Box(*panel[:4]) for panel in overlay.panels]
    assert all(contains(Box(0, 0, *size), panel) for panel in panels)
    assert not any(overlaps(a, b) for a, b in itertools.combinations(panels, 2))
    for label in overlay.labels:
        assert any(contains(panel, label.box) for panel in panels), label.lettering
    for a, b in itertools.combinations(overlay.labels, 2):
        assert not overlaps(a.box, b.box), (a.lettering, b.lettering)


def test_text_is_drawn_at_the_windows_own_pixels():
    small, large = Overlay(1280, 720), Overlay(3840, 2160)
    staged("start").draw(small, 1.0)
    staged("start").draw(large, 1.0)
    assert [label.lettering.size * 3 for label in small.labels] == [
        label.lettering.size for label in large.labels
    ]


@pytest.mark.parametrize("face", ["Semibold", "Bold"])
def test_the_font_has_every_character(face):
    missing = rasterise(Lettering("\u4e2d", face, 30)).tobytes()
    characters = set("".join(texts_in("es").lines.values()) + "↑←↓→") - {" "}
    assert [c for c in characters if rasterise(Lettering(c, face, 30)).tobytes() == missing] == []
