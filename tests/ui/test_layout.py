import itertools

import numpy as np
import pytest

from game.app.scenes import SCENES, perform
from game.content.texts import LANGUAGES, all_lines_in
from game.render.overlay import Box, Overlay
from game.render.typeface import Lettering, rasterise
from game.ui import theme
from game.ui.menu import Menu
from tests.support.hangs import must_end
from tests.support.screens import ODD_SIZES, check_finite, drawn, every_screen

SIZES = [(800, 600), (1280, 720), (600, 1000), (720, 720), (3840, 2160)]


def overlaps(a, b):
    return a.x < b.right and b.x < a.right and a.y < b.bottom and b.y < a.bottom


def contains(outer, inner):
    return (
        outer.x <= inner.x
        and inner.right <= outer.right
        and outer.y <= inner.y <= inner.bottom <= outer.bottom
    )


def check(shell, size):
    overlay = drawn(shell, size)
    panels = [Box(*panel[:4]) for panel in overlay.panels]
    assert all(contains(Box(0, 0, *size), panel) for panel in panels), size
    assert not any(overlaps(a, b) for a, b in itertools.combinations(panels, 2)), size
    panels += [picture.box for picture in overlay.pictures]
    labels = [label for label in overlay.labels if not label.floating]
    for label in labels:
        assert any(contains(panel, label.box) for panel in panels), (size, label.lettering)
        assert label.lettering.size >= 11.5 * shell.scale * min(1, shell.settings.hud_scale / 100), (
            label.lettering
        )
    for a, b in itertools.combinations(labels, 2):
        assert not overlaps(a.box, b.box), (size, a.lettering, b.lettering)


@pytest.mark.parametrize("scene", SCENES)
def test_no_text_is_cut_shrunk_or_overlapping_in_any_language(shell, scene):
    perform(shell, SCENES[scene])
    for language, hud_scale in zip(LANGUAGES * 2, (100, 100, 100, 80, 140, 140), strict=True):
        shell.change(language=language, hud_scale=hud_scale)
        perform(shell, ":1")
        for size in SIZES:
            check(shell, size)
        for _ in shell.top.rows() if isinstance(shell.top, Menu) else ():
            check(perform(shell, "down"), SIZES[0])
            words = " ".join(label.lettering.text for label in drawn(shell, SIZES[0]).labels)
            assert shell.top.rows()[shell.top.selected].hint in words


@pytest.mark.parametrize("scene", SCENES)
def test_it_draws_in_a_window_of_any_size(staged, scene):
    shell = staged(scene)
    with must_end(30), np.errstate(divide="raise", invalid="raise", over="raise"):
        for size in (*ODD_SIZES, SIZES[1]):  # a usual size last, since the scene is shared
            overlay = Overlay(*size)
            check_finite(shell.draw(overlay, 1.0), overlay)


def test_a_line_with_no_width_fits_in_no_room():
    overlay = Overlay(900, 4)
    overlay.add_text(" ", 0, 0, theme.BODY, theme.WHITE, room=-5)
    assert len(overlay.labels) == 1


def test_every_screen_is_a_scene(staged):
    shown = {type(staged(name).top) for name, script in SCENES.items() if "skilled" not in script}
    assert shown == every_screen()


def test_text_is_drawn_at_the_windows_own_pixels(staged):
    small, large = (drawn(staged("start"), size).labels for size in ((1280, 720), (3840, 2160)))
    assert [label.lettering.size * 3 for label in small] == [label.lettering.size for label in large]


@pytest.mark.parametrize("face", ["Semibold", "Bold", "BlackIt"])
def test_the_font_has_every_character(face):
    missing = rasterise(Lettering("\u4e2d", face, 30)).tobytes()
    text = "".join(line for language in LANGUAGES for line in all_lines_in(language).values()) + "■▲◆◀▶∞—«×"
    assert [c for c in set(text) if rasterise(Lettering(c, face, 30)).tobytes() == missing] == []
