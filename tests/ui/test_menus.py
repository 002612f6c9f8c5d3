import itertools

import numpy as np
import pytest

from game.app.scenes import SCENES, perform, title_card
from game.content.controls import presets
from game.content.rivals import WHO
from game.render.colour import linear
from game.render.overlay import Overlay
from game.ui.inputs import Interruption
from tests.support.screens import Ear, choose, drawn, fighters, point_at, shown


def options(shell, *pages):
    return choose(perform(shell, "escape"), "Opciones", *pages)


@pytest.mark.parametrize(
    ("first", "second", "rules"), list(itertools.product(WHO, WHO, ("classic", "versus")))
)
def test_player_1s_keys_alone_set_up_any_match(shell, first, second, rules):
    choose(perform(shell, "i"), "Duelo")
    for label, key, value in (
        ("Player 1", "d", f"who.{first}"),
        ("Player 2", "a", f"who.{second}"),
        ("Reglas", "d", f"rules.{rules}"),
    ):
        for _ in WHO:
            if {row.label: row.value for row in shell.top.rows()}[label] != shell.texts(value):
                choose(shell, label, then=key)
    choose(shell, "¡A pelear!")
    assert (shell.stage.setup.players, shell.stage.duel.rules, shell.cards) == ((first, second), rules, [])


def test_alone_on_player_2s_side_player_1s_keys_still_play(shell):
    choose(perform(shell, "i >main.duel @player.name,1=who.easy @player.name,2=who.human"), "¡A pelear!")
    assert fighters(perform(shell, "k"))[1]["attack"] == "attack2"


def test_the_arena_lives_on_behind_the_menu(shell):
    before, after = (perform(shell, keys).draw(Overlay(9, 9), 1.0).rings for keys in ("escape", ":20"))
    assert before != after


def test_the_mouse_works_a_menu(shell):
    point_at(shell, "Arena Doble")
    point_at(shell, "Opciones")
    point_at(shell, "◀")
    assert shell.settings.language == "en"
    point_at(shell, "60%", "drag", shift=-270)
    assert shell.settings.music == 0
    point_at(shell, "Controls", "move")
    assert shell.top.rows()[shell.top.selected].label == "Controls"
    point_at(shell, "Controls", "back")
    assert "Quit the game" in shown(shell)


def test_a_held_direction_repeats_and_volumes_reach_the_speaker(shell):
    shell.speaker = Ear()
    choose(choose(options(shell), "Música", then="d:100"), "Efectos", then="a")
    assert shell.speaker.volumes == (1.0, 0.7)


def test_the_language_changes_at_once_even_on_a_result_card(shell):
    perform(options(perform(shell, SCENES["result"])), "@options.language=Français")
    assert "Langue" in shown(shell)
    assert "Joueur 1 gagne" in shown(perform(shell, "k?no_menu"))


def rebind(shell, action, key, page="Teclas de P1"):
    return perform(choose(options(shell, "Controles", page), action), key)


def test_a_rebound_key_plays_and_the_old_one_does_not(shell):
    perform(rebind(shell, "Ataque 3", "h"), "escape?no_menu")
    assert "H" in shown(shell)
    assert fighters(perform(shell, "r l"))[0]["attack"] is None
    assert fighters(perform(shell, "h"))[0]["attack"] == "attack3"


def test_a_clash_swaps_the_two_keys(shell):
    keys = rebind(shell, "Habilidad", "2").settings.keys
    assert (keys.p1["skill"], keys.p2["attack2"]) == (("2",), ("u", "num_2"))
    assert "Intercambio: Ataque 2 (P2) pasa a U" in shown(shell)


@pytest.mark.parametrize("key", ["r", "enter", "f1", "pad_a"])
def test_a_reserved_key_is_refused(shell, key):
    assert rebind(shell, "Guardia", key).settings.keys == presets()["standard"]
    assert any("no se puede usar" in line for line in shown(shell))


def test_escape_cancels_a_rebinding(shell):
    rebind(shell, "Guardia", "escape x")
    assert (shell.settings.keys, shown(shell)[0]) == (presets()["standard"], "Teclas de P1")


def test_trying_a_preset_does_not_lose_ones_own_keys(shell):
    own = rebind(shell, "Ataque 3", "h").settings.keys
    assert choose(perform(shell, "escape"), "Distribución", then="d").settings.keys != own
    assert perform(shell, "a").settings.keys == own


def test_the_set_up_is_remembered(shell):
    choose(
        perform(shell, "i >main.duel @player.name,2=who.hard >setup.fight escape"), "Menú principal", "Duelo"
    )
    assert "CPU difícil" in shown(shell)


def test_a_pause_that_nobody_asked_for_ignores_a_player_who_fights_on(shell):
    perform(shell, "r:20").handle(Interruption(0))
    assert perform(shell, "w:20 j:20 " * 5).running
    assert (shown(shell)[0], perform(shell, ":60 j").cards) == ("Pausa", [])


def test_the_split_preset_gives_each_a_side_and_needs_no_numpad(shell):
    keys = perform(options(shell, "Controles"), "@controls.preset=controls.split").settings.keys
    left, right = (set(itertools.chain(*side.values())) for side in (keys.p1, keys.p2))
    assert left <= set("qwertasdfgzxcvb")
    assert right <= {*"uiopjklm", "comma", "period", "slash", "semicolon", "up", "down", "left", "right"}


@pytest.mark.parametrize(
    ("held", "verdict"),
    [("w+d+j+up+left+1:5", "Llegan las seis teclas."), ("w+d+up+1:260", "Todavía no llegan: J, ←")],
)
def test_the_key_tester(shell, held, verdict):
    assert verdict in shown(perform(options(shell, "Controles", "Probar el teclado"), held))


def at_a_hit(shell, **choices):
    shell.change(**choices)
    return perform(shell, "r w+down:19 d+left:36 :200 l:17").draw(Overlay(1280, 720), 1.0)


def test_less_flashing_and_less_shake(tmp_path):
    usual, gentle = (
        at_a_hit(title_card(tmp_path / "a")),
        at_a_hit(title_card(tmp_path / "b"), less_flashing=True, less_shake=True),
    )
    assert max(sum(light.colour) for light in gentle.lights) < 0.3 * max(
        sum(light.colour) for light in usual.lights
    )
    assert gentle.camera.target[1] == 1.1 != usual.camera.target[1]


def test_the_colour_blind_palette_stays_apart_without_red_or_green_cones(shell):
    shell.change(colour_blind=True)
    first, second = (np.array(linear(palette.body)) for palette in shell.appearance.palettes)
    # Such eyes see only blue against the sum of red and green.
    blueness = [colour[2] / colour.sum() for colour in (first, second)]
    assert blueness[0] - blueness[1] > 0.6


def test_the_players_differ_in_shape_and_marker(shell):
    marked = shell.draw(Overlay(9, 9), 1.0)
    assert [{"cone"} & set(model._spans) for model in shell.stage.view.models] == [set(), {"cone"}]
    shell.change(markers=False)
    assert len(marked.beams) - len(shell.draw(Overlay(9, 9), 1.0).beams) == 4 + 3


def test_hud_scale(shell):
    usual = drawn(perform(shell, "r")).labels[-1].lettering.size
    shell.change(hud_scale=140)
    assert drawn(shell).labels[-1].lettering.size == round(usual * 1.4)


@pytest.mark.parametrize(("language", "speed", "bonus"), [("es", "0.4", "+0.2"), ("fr", "0,4", "+0,2")])
def test_a_card_writes_every_number_with_its_languages_decimal_mark(shell, language, speed, bonus):
    shell.change(language=language)
    words = " ".join(shown(perform(shell, "escape >main.coliseum >roster.title @cube"))).split()
    assert {speed, bonus} <= set(words)


def test_a_menu_offers_left_and_right_only_if_a_row_takes_them(shell):
    assert "←" not in perform(shell, "enter escape").top.help_line()
    assert "←" in perform(shell, ">menu.options").top.help_line()
