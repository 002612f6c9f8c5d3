import pytest

from game.app.scenes import perform, performing
from game.components import Hit
from game.components.pro import AuraMeter, AuraSpent, ThrowBroken
from game.content.figures import ticks
from game.render.overlay import Overlay
from tests.support.screens import choose, fighters, shown

ON_HIT, ON_BLOCK, NOT_TRUE = "Ventaja si acierta", "Ventaja si lo paran", "No es un combo real"


@pytest.fixture
def room(shell):
    return choose(perform(shell, "escape"), "Entrenamiento")


def figure(room, name):
    labels = shown(room)
    return labels[labels.index(name) + 1]


def test_time_and_hp_never_run_out(room):
    perform(room, "d:30" + " d+j:18 d+k:27" * 25)
    assert room.stage.duel.state()["time_left"] == 60
    assert room.stage.duel.result is None
    assert fighters(perform(room, ":130"))[1]["hp"] == 100
    assert "∞" in shown(room)


@pytest.mark.parametrize(
    ("key", "data"),
    [("j", ["6", "6", "6", "+8"]), ("k", ["10", "7", "10", "+5"]), ("u", ["16", "17", "25", "-14"])],
)
def test_frame_data(room, key, data):
    perform(room, f"d:30 {key}:20")
    assert [figure(room, name) for name in ("Arranque", "Activo", "Recuperación", ON_HIT)] == data


def test_combo_damage_and_input_history(room):
    perform(room, "d:30 d+j:18 d+k:27 :3")
    assert (figure(room, "Combo"), figure(room, "Daño del combo")) == ("2", "21.68")
    labels = shown(room)
    assert labels[labels.index("Entradas") + 1 :][:10] == [
        "3",
        "·",
        "27",
        "→",
        "Ataque 2",
        "18",
        "→",
        "Ataque 1",
        "30",
        "→",
    ]


def test_reach_is_drawn_on_the_floor_and_can_be_hidden(room):
    def radii():
        return {ring[3] for ring in room.draw(Overlay(9, 9), 1.0).rings}

    with_areas = radii()
    choose(perform(room, "escape"), "Zonas de golpe")
    assert with_areas - radii() >= {1.55, 1.9, 2.15, 2.75}


def test_slow_motion_and_single_ticks(room):
    duel = room.stage.duel
    start = duel.tick
    assert perform(room, "f4:0 f4:100").stage.duel.tick == start + 25
    perform(room, "f5:50 j:5 f6 f6 f6:50")
    assert (duel.tick, fighters(room)[0]["attack"]) == (start + 28, "attack1")


def test_presses_do_not_pile_up_while_frozen(room):
    assert fighters(perform(room, "f5 j k l :50 f5:5"))[0]["attack"] == "attack3"


def test_a_blank_take_does_not_replace_the_last(room):
    assert len(perform(room, "f2:0 l:30 f2 f2 f2").stage.tape) == 30


def test_a_position_is_saved_and_reset(room):
    saved = fighters(perform(room, "d+w:20 f1"))
    assert fighters(perform(room, "s:40 l:5")) != saved
    assert fighters(perform(room, "r")) == saved


def test_the_dummy_stands_fights_or_guards(room):
    assert fighters(perform(room, ":300"))[1]["x"] == 1.2
    perform(room, "escape @training.dummy=dummy.hard k")
    assert min(fighters(perform(room, ":20"))[0]["hp"] for _ in range(20)) < 100
    perform(room, "escape @setup.rules=rules.versus @training.dummy=dummy.guards k")
    assert room.stage.dummy == "guards"
    assert not fighters(perform(room, "r d:20 l:17"))[1]["stunned"]
    assert figure(room, ON_BLOCK) == "-22"


def test_the_dummy_plays_back_what_was_recorded_for_it(room):
    recorded = fighters(perform(room, "f2:0 a:15 s:5 k:15"))
    assert (recorded[0]["hp"], recorded[1]["attack"]) == (88, "attack2")
    assert fighters(perform(room, "f2:35")) == recorded
    assert fighters(perform(room, "r:35")) == recorded


def test_the_lesson_can_be_followed_to_a_five_hit_combo(shell):
    choose(perform(shell, "escape"), "Lección guiada")
    lesson = shell.stage.lesson
    steps = ["a:50 d:50", "d:30 j:40", "d:10 k:40", "l:150", "d:20 u:200", "r d:30 d+j:18 d+k:150"]
    steps += ["r d:30 d+j:18 d+k:27 d+l:150", "r d:30 d+j:18 d+k:27 d+j:18 d+k:27 d+l:20"]
    for done, keys in enumerate(steps):
        assert lesson.done == done
        perform(shell, keys)
    assert "¡Cinco golpes! Ya puedes subir al ring." in shown(shell)


def under(room, rules, choices=""):
    return perform(room, f"escape @setup.rules=rules.{rules} {choices} escape?no_menu d:30")


def events(room, script, kind):
    return [event for _ in performing(room, script) for event in room.stage.world.events_of(kind)]


def advantages(room):
    return figure(room, ON_HIT), figure(room, ON_BLOCK)


@pytest.mark.parametrize("dummy", ["stands", "guards"])
def test_both_advantages_show_before_a_blow_lands_and_are_what_it_then_gives(room, dummy):
    kick = under(room, "pro", f"@training.dummy=dummy.{dummy}").stage.duel.moves(0)["attack3"]
    expected = tuple(
        f"{ticks(stun - kick.lasts + kick.active_from):+d}" for stun in (kick.stun, kick.block_stun)
    )
    assert advantages(perform(room, "l:3")) == expected
    assert advantages(perform(room, ":60")) == expected


def test_there_is_no_advantage_on_block_where_no_guard_stops_the_blow(room):
    assert advantages(perform(room, "d:30 j:20")) == ("+8", "–")
    assert advantages(perform(under(room, "versus"), "u:30")) == ("-14", "–")
    on_hit, on_block = advantages(perform(under(room, "pro"), "i+j:70"))
    assert (shown(room).count("Agarre"), on_block) == (2, "–")  # the frame data, and the inputs
    assert int(on_hit) >= 0


@pytest.mark.parametrize("rules", ["classic", "versus"])
def test_a_counted_combo_with_a_gap_is_marked(room, rules):
    assert NOT_TRUE not in shown(perform(under(room, rules), "d+j:18"))
    labels = shown(perform(room, "d+k:27"))
    assert figure(room, "Combo") == "2"
    assert labels[labels.index(NOT_TRUE) + 1].endswith("0.03 s")  # +8, into a start-up of 10 and its hit
    assert NOT_TRUE not in shown(perform(room, ":250"))


@pytest.mark.parametrize(("rules", "wait", "hits"), [("versus", 18, 1), ("pro", 18, 2), ("pro", 48, 1)])
def test_a_dummy_that_guards_once_hit_takes_only_a_true_combo(room, rules, wait, hits):
    under(room, rules, "@training.dummy=dummy.guards_after_hit")
    assert len(events(room, f"d+j:{wait} d+k:35", Hit)) == hits
    assert (NOT_TRUE in shown(room)) == (hits == 1)


def test_the_dummy_breaks_throws(room):
    assert events(under(room, "pro", "@training.dummy=dummy.breaks_throws"), "i+j:90", ThrowBroken)
    assert fighters(room)[1]["hp"] == 100


def test_a_full_aura_comes_back_after_it_is_spent_and_after_a_reset(room):
    under(room, "pro", "@training.full_aura=menu.on")
    assert len(events(room, "u:600 u:20 r:5 u:200", AuraSpent)) == 3
    assert room.stage.world.get(room.stage.duel.fighters[0], AuraMeter).share == 1


def test_a_skill_of_several_parts_is_measured_as_one_move(room):
    moves = under(room, "pro", ">setup.pick_classes >spinner >tank").stage.duel.moves(0)
    perform(room, "u:200")
    assert "Torbellino" in shown(room)
    assert int(figure(room, "Arranque")) == pytest.approx(
        ticks(moves["skill"].lasts + moves["spin"].active_from), abs=1
    )
    assert int(figure(room, "Activo")) > 2 * ticks(moves["spin"].lasts)


def test_hp_is_not_refilled_during_a_combo_that_would_knock_out(room):
    hp = [fighters(room)[1]["hp"] for _ in performing(room, "d:30" + " d+j:18 d+k:27" * 6)]
    assert hp == sorted(hp, reverse=True)
    assert hp[-1] == 1


def test_picking_and_removing_classes_keeps_every_other_choice(room):
    under(room, "pro", "@training.dummy=dummy.guards >setup.pick_classes >crit >tank")
    assert (room.stage.rules, room.stage.dummy, room.stage.duel.classes) == (
        "pro",
        "guards",
        ("crit", "tank"),
    )
    perform(room, "escape >setup.no_classes")
    assert (room.stage.rules, room.stage.dummy, room.stage.duel.classes) == ("pro", "guards", None)
