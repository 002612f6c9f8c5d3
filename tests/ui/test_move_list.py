"""What the move list, the roster and the countdown say that fighters can do."""

import pytest

from game.app.scenes import perform
from game.content.figures import ticks
from game.roster import roster
from game.ui.inputs import KeyEvent, PadEvent
from tests.support.screens import shown

TWO_PLAYERS = "escape >main.duel @player.name,2=who.human"
LIST = "escape >moves.title"


def duel(shell, rules, classes=""):
    switch = "@setup.classes=menu.on" * bool(classes)
    return perform(shell, f"{TWO_PLAYERS} @setup.rules=rules.{rules} {switch} >setup.fight {classes}")


def after(shell, name, count=1):
    """What follows a move's name, in each fighter's table."""
    labels = shown(shell)
    return [labels[at + 1 : at + 1 + count] for at, label in enumerate(labels) if label == name][:2]


@pytest.mark.parametrize(
    ("rules", "listed"),
    [
        ("classic", {"Combo"}),
        ("versus", {"Combo", "Guardia", "Impulso"}),
        ("pro", {"Guardia", "Impulso", "Agarre", "Cadena", "Aura", "Estallido"}),
    ],
)
def test_it_lists_just_what_the_rules_have(shell, rules, listed):
    every = {"Combo", "Guardia", "Impulso", "Agarre", "Cadena", "Aura", "Estallido"}
    assert every & set(shown(perform(duel(shell, rules), LIST))) == listed


@pytest.mark.parametrize("way", [">main.arcade >arcade.climb enter", ">main.training"])
def test_a_lone_player_has_keys_and_the_rival_has_none(shell, way):
    assert after(perform(shell, f"escape {way} {LIST}"), "Ataque 2", 2) == [["K", "10"], ["10", "12"]]


def test_each_player_sees_their_own_keys_or_pad(shell):
    perform(shell, "escape >menu.options >options.controls >controls.p1 >action.attack1 h escape?no_menu")
    assert after(perform(duel(shell, "pro"), LIST), "Agarre") == [["I + H"], ["5 + 1"]]
    perform(shell, "escape?no_menu")
    shell.handle(KeyEvent(0.0, "pad_x", True, 1))
    assert after(perform(shell, LIST), "Agarre") == [["I + H"], ["LB + X"]]
    shell.handle(PadEvent(0.0, 1, "unplugged"))
    assert after(perform(shell, "escape >moves.title"), "Agarre")[1] == ["5 + 1"]


def test_a_skill_has_its_name_and_the_figures_that_mean_something(shell):
    arrow, ward = roster()["archer"].sheet.skill, roster()["hex"].sheet.skill
    perform(duel(shell, "pro", ">archer >hex"), LIST)
    start_up, damage = ticks(arrow.moves["skill"].active_from), arrow.moves["arrow"].damage * arrow.power
    assert after(shell, arrow.words("es").name, 3)[0] == ["U", str(start_up), f"{round(damage, 1):g}"]
    assert after(shell, ward.words("es").name, 3)[0][2] == "–"
    assert ward.words("es").about in " ".join(shown(shell))


def test_a_class_card_tells_what_the_class_does_under_the_chosen_rules(shell):
    sheet = roster()["archer"].sheet
    skill = sheet.skill.words("es")
    card = " ".join(shown(duel(shell, "pro", "@archer")))
    assert all(
        words in card for words in (skill.name, skill.about, skill.xp, skill.bonus, "Arranque", "Daño")
    )
    card = " ".join(shown(perform(shell, "escape @setup.rules=rules.versus >setup.fight @archer")))
    assert "tecla de Habilidad" in card
    assert "huye" not in card
    assert "huye" in " ".join(shown(perform(shell, "escape escape >main.coliseum >roster.title @archer")))


def test_the_first_countdown_teaches_the_keys_and_r_asks_first(shell):
    assert "Agarre [I + J] [5 + 1]" in " ".join(shown(duel(shell, "pro")))
    assert "Agarre" not in " ".join(shown(perform(shell, "?round")))
    assert shell.texts("restart.title") in shown(perform(shell, "r"))
    assert (perform(shell, ">restart.yes").stage.duel.rules, shell.stage.duel.tick) == ("pro", 1)
