"""A hook's odd value is refused at the mod's own line, or drawn harmlessly."""

from math import inf, nan

import numpy as np
import pytest

from game import Duel
from game.mods import Component, HudItem, Light, Mod, Popup, Ring, Shake, Solid, Sound, Sparks, install
from game.views.director import FIGHT
from game.views.duel import DuelView

WHITE = "#ffffff"


class Ball(Component):
    pass


@pytest.mark.parametrize(
    ("kind", "arguments", "field"),
    [
        (Light, (WHITE, (0, 1, 0), nan), "glow"),
        (Solid, ("box", WHITE, 1, (0, nan, 0)), "at"),
        (Ring, ("1", WHITE), "radius"),
        (HudItem, ("Fuel", "half"), "share"),
        (Shake, (inf,), "strength"),
        (Sparks, ((0, 1, 0), WHITE), "at"),
        (Sparks, (None, WHITE), "at"),
        (Sparks, ((0, 0), WHITE, 1, 1, 1.5), "rings"),
        (Popup, (Ball(), "Hop"), "at"),
        (Sound, ("dash", None, 0.5), "step"),
    ],
)
def test_a_wrong_number_is_refused_where_it_is_written(kind, arguments, field):
    with pytest.raises(ValueError, match=f"`{field}` must be"):
        kind(*arguments)


def scene_with(*shapes):
    mod, duel = Mod("m"), Duel()
    mod.look(Ball)(lambda ball, frame: shapes)
    install(mod)
    duel.world.spawn(Ball())
    return DuelView(duel, FIGHT).scene(1.5, 1)


def test_a_shape_that_has_shrunk_to_nothing_is_not_drawn():
    scene = scene_with(Solid("drum", WHITE, (1, 0, 1)), Solid("drum", WHITE, -1), Light(WHITE, reach=0))
    assert not scene.solids["drum"]
    assert len(scene.lights) == len(DuelView(Duel(), FIGHT).scene(1.5, 1).lights)


def test_a_glow_that_has_faded_past_zero_takes_no_light_away():
    (drum,) = np.concatenate(scene_with(Solid("drum", WHITE, glow=-3)).solids["drum"])
    assert tuple(drum[16:19]) == (0, 0, 0)


@pytest.mark.parametrize(
    ("text", "shown"), [(5, "5"), ("a\nb", "a b"), ("W" * 9999, "W" * 60)], ids=list("abc")
)
def test_a_popup_is_one_short_line_of_text(text, shown):
    mod, duel = Mod("m"), Duel()
    mod.on(Ball)(lambda event, frame: Popup((0, 0), text))
    install(mod)
    view = DuelView(duel, FIGHT)
    duel.world.step(Ball())
    view.follow(FIGHT)
    assert [floater.text for floater in view.abilities.floaters] == [shown]
