import pytest

from game.app.scenes import perform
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
