"""What a mod looks and sounds like, through the real views, with no window."""

import esper
import numpy as np
import pytest

from game import Coliseum, Duel, Intent
from game.app.scenes import perform
from game.audio.speaker import Cue
from game.content.texts import Texts
from game.modding.registry import registry
from game.mods import (
    Banner,
    Body,
    Component,
    Event,
    HudItem,
    Mod,
    ModError,
    Popup,
    Ring,
    Solid,
    Sound,
    Sparks,
    System,
    Tint,
    Transform,
    give_move,
    install,
)
from game.render.overlay import Overlay
from game.ui.hud import draw_hud
from game.views.ability_sounds import ability_recipes
from game.views.appearance import Appearance
from game.views.coliseum import ColiseumView
from game.views.director import FIGHT
from game.views.duel import DuelView
from game.views.sounds import cues_of
from tests.support.screens import drawn

BEEP = 'level = 0.3\nlayers = [{ wave = "sine", decay = 0.1, pitch = [440] }]\n'


class Ball(Component):
    pass


class Bounced(Event, frozen=True):
    ball: int


class Roll(System):
    def process(self, world):
        for _, _, body in world.query(Ball, Transform):
            body.x += 0.5


def drums(scene):
    """Where each is. Nothing of the game's own is drawn with this mesh in the duel."""
    return [tuple(row[[3, 7, 11]]) for rows in scene.solids["drum"] for row in rows]


def watched(duel, ticks=1):
    view = DuelView(duel, FIGHT)
    for _ in range(ticks):
        duel.step()
        view.follow(FIGHT)
    return view


def test_a_look_is_drawn_between_ticks():
    mod, duel = Mod("m"), Duel()
    mod.look(Ball)(lambda ball, frame: Solid("drum", "#ffffff", at=(0, 2, 0)))
    install(mod)
    duel.world.add_system(Roll())
    duel.world.spawn(Ball(), Transform(0, 1))
    assert drums(watched(duel, 2).scene(1.5, 0.25)) == [(0.625, 2, 1)]


def test_a_fighter_takes_an_attachment_and_a_tint():
    mod, duel = Mod("m"), Duel()
    mod.look(Ball)(lambda ball, frame: [Solid("drum", "#ffffff", bone="head"), Tint("#ff0000", 0.5)])
    install(mod)
    view = watched(duel)
    plain = view.scene(1.5, 1)
    duel.world.attach(duel.fighters[1], Ball())
    dressed = view.scene(1.5, 1)
    assert drums(dressed) == [pytest.approx((2.4, 1.75, -0.8), abs=0.25)]
    added = np.concatenate(dressed.solids["sphere"]) - np.concatenate(plain.solids["sphere"])
    assert {tuple(row[16:19].round(3)) for row in added} == {(0, 0, 0), (0.5, 0, 0)}


def test_a_look_is_drawn_in_the_coliseum_at_its_scale():
    mod, fight = Mod("m"), Coliseum([["tank"], ["ninja"]])
    mod.look(Ball)(lambda ball, frame: Ring(7.5, "#ffffff"))
    install(mod)
    fight.world.spawn(Ball(), Transform(30, -15))
    assert (2, 0, -1, 7.5) in [ring[:4] for ring in ColiseumView(fight).scene(1.5, 1, 1).rings]


def test_a_mod_poses_a_fighter():
    mod, duel = Mod("m"), Duel()
    mod.pose(Ball)(lambda ball, frame: "kneel")
    install(mod)
    duel.world.attach(duel.fighters[0], Ball())
    kneeling, standing = (animator.look(1).pose[0, 1] for animator in watched(duel, 30).animators)
    assert kneeling < standing - 0.3


def test_an_event_gets_a_sound_sparks_and_words_even_if_its_entity_has_gone():
    mod, duel = Mod("m", data=f'[sounds.beep]\n{BEEP}[text.en]\nhop = "Hop {{n}}"'), Duel()
    mod.look(Ball)(lambda ball, frame: None)
    mod.on(Bounced)(
        lambda e, frame: [
            Sound("beep", (6, 0)),
            Sparks(e.ball, "#ffffff"),
            Popup(e.ball, frame.text("hop", n=2)),
        ]
    )
    install(mod)
    ball = duel.world.spawn(Ball(), Transform(3, 1))
    view = watched(duel)
    duel.world.despawn(ball)
    duel.world.step(Bounced(ball))
    view.follow(FIGHT)
    assert list(cues_of(duel)) == [Cue("m.beep", pytest.approx(0.8))]
    assert "m.beep" in ability_recipes()
    assert ([burst.at[::2] for burst in view.abilities.bursts], view.abilities.floaters[0].text) == (
        [(3, 1)],
        "Hop 2",
    )


def test_a_move_has_its_own_pose_colour_and_sound():
    data = f'[moves.kick]\npose = "attack3"\ncolour = "#123456"\n[moves.kick.swing_sound]\n{BEEP}'
    mod, duel = Mod("m", data=data), Duel()
    install(mod)
    give_move(duel.world, duel.fighters[0], "attack1", mod.move("kick"))
    view = DuelView(duel, FIGHT)
    duel.step(Intent(attack="attack1"), Intent(attack="attack1"))
    view.follow(FIGHT)
    own, usual = (cue.name for cue in cues_of(duel))
    assert (own in ability_recipes(), usual) == (True, "swing_attack1")
    assert [animator.swing.poses.limb[-4:] for animator in view.animators] == ["foot", "hand"]
    assert view.animators[0].swing_colour == "#123456"


@pytest.mark.parametrize("size", [(1280, 720), (640, 900)])
def test_two_mods_never_overprint_on_the_hud(size):
    for name in "ab":
        mod = Mod(name)
        items = [
            HudItem(f"{name}[b]{n}" * 2, share, icon=icon)
            for n, (share, icon) in enumerate(((0.5, None), (None, "heart")))
        ]
        mod.hud(Ball)(
            lambda ball, frame, items=items: [*items, Banner("¡Ya!")] if frame.entity > 3 else items
        )
        install(mod)
    duel, overlay = Duel(0, ("tank", "ninja"), rules="versus", texts=Texts()), Overlay(*size)
    for entity in (*duel.fighters, duel.world.spawn()):
        duel.world.attach(entity, Ball())
    draw_hud(overlay, duel, ["P1", "P2"], Appearance.usual())
    boxes = [label.box for label in overlay.labels if label.lettering.text]
    assert sum("[b]" in label.lettering.text for label in overlay.labels) == 12
    for number, one in enumerate(boxes):
        for two in boxes[:number]:
            assert min(one.right, two.right) <= max(one.x, two.x) or min(one.bottom, two.bottom) <= max(
                one.y, two.y
            )


@pytest.mark.parametrize(
    ("kind", "result", "words"),
    [
        ("look", "a ball", "must give one of: Solid"),
        ("hud", HudItem(icon="hart"), "heart"),
        ("pose", "sit", "kneel"),
    ],
)
def test_a_wrong_result_names_the_hook(shell, kind, result, words):
    mod = Mod("m")
    getattr(mod, kind)(Ball)(lambda ball, frame: result)
    install(mod)
    perform(shell, "enter")
    shell.stage.world.attach(shell.stage.duel.fighters[0], Ball())
    with pytest.raises(ModError, match=rf"The mod m \(.*test_views.py, line \d+\).*{words}"):
        drawn(perform(shell, ":1"))


def test_the_menus_offer_every_part_and_training_keeps_them(shell):
    mod = Mod("m", data='[arenas.pit]\n[text.en]\npit = "Pit"\nwind = "Wind"\ndope = "Dope"\nlong = "Long"')
    mod.rule("wind")(lambda duel: None)
    mod.rule_set("long", ["guard_and_dash"])
    mod.bot("dope")(registry().mods["cpu"].parts[-1].make)
    install(mod)
    choices = "@setup.rules=Long @setup.arena=Pit @Wind=menu.on"
    duel = perform(shell, f"escape >main.duel @player.name,2=Dope {choices} >setup.fight :5").stage.duel
    assert (duel.rules, duel.arena, duel.mods, shell.stage.names()[1]) == (
        "long",
        "pit",
        ("wind",),
        "P2 · Dope",
    )
    perform(shell, f"escape >menu.main >main.training escape {choices} @training.dummy=dummy.guards")
    duel = shell.stage.duel
    assert (duel.rules, duel.arena, duel.mods) == ("long", "pit", ("training", "wind"))


def test_a_look_scales_and_repaints_a_body_and_may_use_esper():
    def giant(ball, frame):
        assert esper.has_component(frame.entity, Ball)
        return [Body("#ff00ff", scale=2), Solid("drum", "#ffffff", bone="head")]

    mod, duel = Mod("m"), Duel()
    mod.look(Ball)(giant)
    install(mod)
    duel.world.attach(duel.fighters[1], Ball())
    scene = watched(duel).scene(1.5, 1)
    assert drums(scene)[0][1] == pytest.approx(2 * 1.75, abs=0.3)
    assert (1, 0, 1) in {tuple(row[12:15]) for row in np.concatenate(scene.solids["sphere"])}
