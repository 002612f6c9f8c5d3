"""A fight in the coliseum can be followed: from any still, and in a crowd."""

import itertools
import math

import numpy as np
import pytest

from game import Coliseum
from game.app.scenes import perform
from game.components import Knockout
from game.components.gladiator import Dealt, Flourished
from game.content.gladiator_names import draw_names, gladiator_names
from game.content.texts import Texts
from game.render.colour import displayed, rgba
from game.render.overlay import Box, Overlay
from game.render.solids import GIVES_WAY
from game.roster import roster
from game.ui.broadcast.arrows import arrows_of
from game.ui.coliseum_hud import ColiseumHud
from game.ui.inputs import PointerEvent
from game.ui.label_space import LabelSpace, overlap
from game.ui.stages.coliseum import ColiseumStage
from game.views import figurines
from game.views.coliseum import ColiseumView, team_colour
from tests.support.screens import drawn, shown
from tests.ui.test_layout import SIZES, check

TRIO = [["spike", "ninja", "archer"], ["hex", "star", "berserker"]]
PAIR = [["berserker"], ["crit"]]


def watch(shell, teams, seed=0, script="enter", **options):
    shell.show(ColiseumStage(shell, Coliseum(teams, seed), **options))
    return perform(shell, script).stage


def until(stage, kind, wanted=lambda event: True):
    """Plays up to the next such event, and returns it."""
    while stage.is_playing:
        stage.step()
        if events := [event for event in stage.world.events_of(kind) if wanted(event)]:
            return events[0]
    raise AssertionError(f"no {kind.__name__}")


def box_of(overlay, text):
    return next(label.box for label in overlay.labels if label.lettering.text == text)


def test_names_come_from_the_seed_and_never_repeat():
    assert draw_names(6, 1) == draw_names(6, 1) != draw_names(6, 2)
    assert set(draw_names(6, 1)) <= set(gladiator_names())
    assert len(set(draw_names(5000, 1))) == 5000


def test_a_stage_takes_names_and_calls_back_and_changes_no_result(shell):
    ended = []
    stage = watch(shell, PAIR, 49, ":50", then=ended.append, names=["Ana", "Bo"], team_names=["Sol", "Luna"])
    assert {"Sol", "Luna", "VS", "■ Ana", "▲ Bo"} <= set(shown(shell))
    assert stage.fight.tick == 0
    alone = Coliseum(PAIR, 49)
    winner = alone.play_out()
    perform(shell, "?over")
    assert stage.fight.checksum() == alone.checksum()
    assert f"{('Sol', 'Luna')[winner]} gana" in shown(perform(shell, ":200"))
    perform(shell, "enter")
    assert ended == [stage.fight]


def test_each_teams_bar_is_on_the_side_where_it_starts(shell):
    sides = set()
    for seed in range(4):
        stage = watch(shell, TRIO, seed)
        starts_left = stage.fight.state()["gladiators"][0]["x"] < 0
        sides.add(starts_left)
        assert (box_of(drawn(shell), "■ Equipo 1").x < 640) == starts_left
    assert sides == {True, False}


def test_every_still_names_everyone_shows_their_hp_and_piles_nothing_up(shell):
    stage = watch(shell, TRIO, 5)
    for size in itertools.islice(itertools.cycle(SIZES[:3]), 18):
        overlay = drawn(perform(shell, ":31"), size)
        words = [label.lettering.text for label in overlay.labels]
        for name, own in zip(stage.view.names, stage.fight.state()["gladiators"], strict=True):
            assert name in words
            if own["hp"]:
                assert {f"{'■▲'[own['team']]} {name}", str(math.ceil(own["hp"]))} <= set(words)
        inked = [label for label in overlay.labels if label.ink[:3] != rgba("#0b0714")[:3]]  # not outlines
        assert [(a, b) for a, b in itertools.combinations(inked, 2) if overlap(a.box, b.box)] == []
    assert not stage.view.standing.all()


def test_a_blow_turns_its_dealer_and_leaves_an_arrow_for_most_of_a_second(shell):
    stage = watch(shell, [["lancer"], ["pyramid"]])
    blow, view = until(stage, Dealt), stage.view
    dealer, victim = (stage.fight.gladiators.index(each) for each in (blow.dealer, blow.victim))
    x, _, z = view.places(1.0)[victim] - view.places(1.0)[dealer]
    assert math.cos(view.bodies.heading[dealer] - math.atan2(x, z)) == pytest.approx(1)
    frame = view.bodies.frames(stage.fight.tick)[dealer] - figurines.STRIKE
    assert 0 <= frame < figurines.FALL - figurines.STRIKE
    assert frame % figurines.STRIKES == figurines.LANDS

    for _ in range(45):
        stage.step()
    overlay, camera = Overlay(1280, 720), view.camera(16 / 9, 1.0)
    arrows = arrows_of(view, camera, overlay, LabelSpace(Box(0, 0, 1280, 720)), 1.0)
    arrow = next(arrow for arrow in arrows if arrow.blow.dealer == dealer)
    start, end = (complex(*spot) for spot in camera.project(view.places(1.0)[[dealer, victim]]) * (1280, 720))
    assert arrow.way == pytest.approx((end - start) / abs(end - start), abs=0.15)
    assert arrow.ink == rgba(team_colour(dealer))
    assert str(round(blow.amount)) in shown(shell)


def test_an_arrow_says_when_its_number_is_a_total(shell):
    stage = watch(shell, PAIR, 49)
    first = until(stage, Dealt)
    assert not any("golpe" in words for words in shown(shell))
    second = until(stage, Dealt, lambda event: event.dealer == first.dealer)
    assert {str(round(first.amount + second.amount)), "en 2 golpes"} <= set(shown(shell))


def test_the_feed_and_the_arrow_give_one_figure_for_one_flurry(shell):
    stage = watch(shell, TRIO, 5)
    commentary, counts = stage.view.commentary, set()
    while stage.is_playing:
        stage.step()
        told = commentary.last_blow
        for blow in commentary.blows if told else ():
            if (blow.dealer, blow.victim) == (told.who, stage.fight.gladiators[told.victim]):
                assert (told.number, told.count) == (round(blow.amount), blow.count)
                if told.count == 2 and 2 not in counts:
                    assert "golpea 2 veces a" in shown(shell)
                counts.add(told.count)
    assert {1, 2} <= counts


def test_an_ability_is_named_on_its_users_plate_and_the_feed_tells_of_a_knockout(shell):
    stage = watch(shell, TRIO, 5)
    names, number_of = stage.view.names, stage.fight.gladiators.index
    until(stage, Flourished, lambda event: number_of(event.gladiator) == 2)
    overlay = drawn(perform(shell, ":60"))
    assert math.dist(box_of(overlay, "Flecha").centre, box_of(overlay, f"■ {names[2]}").centre) < 30

    victim = until(stage, Knockout).victim
    dealer = [blow.dealer for blow in stage.world.events_of(Dealt) if blow.victim == victim][-1]
    told = f"{names[number_of(dealer)]} derriba a {names[number_of(victim)]}"
    assert told in " ".join(shown(perform(shell, ":200")))


def test_no_ability_is_named_on_one_that_has_fallen(shell):
    stage = watch(shell, [["spike"], ["berserker"] * 3])
    until(stage, Flourished, lambda event: event.gladiator == stage.fight.gladiators[0])
    assert 0 in stage.view.commentary.fired_at
    assert until(stage, Knockout).victim == stage.fight.gladiators[0]
    assert 0 not in stage.view.commentary.fired_at


def test_no_body_is_drawn_wider_than_its_room():
    view = ColiseumView(Coliseum([[name] for name in roster().classes]))
    for name, height in zip(view.bodies.kinds, view.bodies.heights, strict=True):
        radius, tall = figurines.figurine_of(name).extent
        assert radius * height / tall <= 10 / 15 + 1e-9, name
        assert height > 1.3, name


@pytest.mark.parametrize("speed", [1, 10])
def test_it_slows_down_before_the_last_blow_lands(shell, speed):
    alone = Coliseum(PAIR, 49)
    alone.play_out()
    stage = watch(shell, PAIR, 49, speed=speed)
    while stage.fight.tick < alone.tick - 4:
        shell.tick()
    assert perform(shell, ":12").stage.is_playing  # at the usual speed, these would be 7 ticks
    assert stage.view.is_last_blow


def test_a_crowd_names_few_and_a_click_follows_one_through_the_others(shell):
    stage = watch(shell, [["cube"] * 60, ["pyramid"] * 60], script="enter space")
    view = stage.view
    assert len(set(view.names) & set(shown(shell))) == 6
    at = view.places(1.0)
    hidden = int((np.linalg.norm(at - at[:, np.newaxis] - (0, 0, 0.8), axis=2) < 1.2).sum(axis=1).argmax())
    x, y = view.camera(16 / 9, 1.0).project(at[hidden] + (0, 1, 0)) * (1280, 720)
    shell.handle(PointerEvent(0.0, x, y, "click"))
    scene = perform(shell, ":150").draw(overlay := Overlay(1280, 720), 1.0)
    plate = box_of(overlay, f"{'■▲'[hidden // 60]} {view.names[hidden]}")
    assert math.dist(plate.centre, (640, 360)) < 160

    rows = np.concatenate([rows for each in scene.solids.values() for rows in each])
    x, _, z = (rows[:, [3, 7, 11]] - at[hidden]).T
    in_front = (abs(x) < 0.5) & (z > 1.0) & (z < 2.0)
    assert in_front.any()
    assert (rows[in_front, GIVES_WAY] > 0.5).all()


@pytest.mark.parametrize("teams", [[["tank"] * 11] * 2, [["tank"] * 2] * 5, [["tank"]] * 45])
def test_any_line_up_fits_the_window(shell, teams):
    shell.change(language="fr", hud_scale=140)
    watch(shell, teams, script="enter:5")
    for size in SIZES[:2]:
        check(shell, size)


def test_colour_blind_teams_differ_on_the_blue_to_yellow_axis(shell):
    shell.change(colour_blind=True)
    stage = watch(shell, TRIO)
    inks = {label.lettering.text: label.ink for label in drawn(shell).labels}
    first, second = (displayed(stage.view.colour_of(number)) for number in (0, 3))
    assert (inks["■ Equipo 1"][:3], inks["▲ Equipo 2"][:3]) == (first, second)
    assert first[2] - first[1] > 0.3
    assert second[1] - second[2] > 0.3


def test_a_knockout_shakes_and_flashes_only_as_the_settings_allow(shell):
    stage = watch(shell, PAIR, 49)
    until(stage, Knockout)
    scenes = []
    for gentle in (False, True):
        shell.change(less_shake=gentle, less_flashing=gentle)
        scenes.append(stage.scene(16 / 9, 0.0))
    usual, calm = (np.concatenate(scene.solids["wedge"])[:, 16:19].sum() for scene in scenes)
    assert calm < usual
    heights = [scene.camera.target[1] for scene in scenes]
    stage.view.move_camera()
    assert heights[0] != heights[1] == stage.scene(16 / 9, 0.0).camera.target[1]


def test_the_view_and_the_hud_need_no_stage_and_forget_the_future_on_a_restore():
    def words():
        hud.draw(overlay := Overlay(1280, 720), 1.0, "×1")
        return [label.lettering.text for label in overlay.labels]

    fight = Coliseum(TRIO, 5)
    view = ColiseumView(fight)
    hud, start = ColiseumHud(view, Texts()), fight.snapshot()
    at_first = words()
    for _ in range(240):
        fight.step()
        view.follow()
    assert "derriba a" in words()
    later = fight.snapshot()
    fight.restore(start)
    hud.watch(fight)
    assert words() == at_first
    fight.restore(later)
    hud.watch(fight)
    assert {"0:04", "K.O."} <= set(words())


def test_a_label_takes_the_nearest_free_place_or_none():
    space, box = LabelSpace(Box(0, 0, 100, 46)), Box(0, 0, 100, 20)
    assert [space.claim(box, 50) for _ in range(3)] == [box, Box(0, 22, 100, 20), None]


def test_a_label_past_the_edge_is_brought_in_if_that_is_within_its_reach():
    bounds, box = Box(0, 0, 100, 100), Box(-10, 30, 40, 20)
    assert [LabelSpace(bounds).claim(box, reach) for reach in (9, 10)] == [None, Box(0, 30, 40, 20)]
