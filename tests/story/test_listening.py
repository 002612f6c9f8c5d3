"""Listening, clues and the timed key, and how far each lazy way of fighting gets."""

import json

import pytest

from game.app.cli import main
from game.components.story_intent import StoryIntent, tap
from game.content.story.book import book
from game.engine.data import overridden
from game.engine.errors import DataError
from game.players.story import bout
from game.players.story.bout import play_fight
from game.systems.story.fight_claims import claim_of, hint_in
from tests.support.story import bout_with, take_turn

LATER = ("mendez", "pez_leon", "torres")


def wins(enemy, style, matches=40, **how):
    return sum(play_fight(enemy, style, seed, **how) != "lost" for seed in range(matches)) / matches


def a_miss(story):
    arguments = book().enemies[story.fight.enemy].arguments
    return next(option for option in arguments if option != claim_of(story.fight).answer)


def facing(words, seed=0, **progress):
    """Torres, who has just said these words."""
    story = bout_with("torres", seed, **progress)
    story.fight.claim = next(n for n, claim in enumerate(book().enemies["torres"].deck) if words in claim.es)
    return story


@pytest.mark.parametrize(
    ("words", "bites", "falls_flat"), [("réplica", "forense", "unesco"), ("de nadie", "ley_318", "interpol")]
)
def test_the_fitting_answer_gains_much_more(words, bites, falls_flat):
    for seed in range(10):
        good, bad = (take_turn(facing(words, seed), option) for option in (bites, falls_flat))
        assert [report.kind for report in (*good, *bad)] == ["fitted", "counter", "missed", "struck"]
        assert good[0].meter >= 3 * bad[0].meter > 0


def test_an_offer_that_is_called_for_never_fails():
    for seed in range(20):
        story = bout_with("cazador", seed)
        story.fight.claim = [claim.answer for claim in book().enemies["cazador"].deck].index("negotiate")
        assert take_turn(story, "negotiate")[0].meter >= 20


@pytest.mark.parametrize("enemy", book().enemies)
def test_each_answer_has_several_claims_and_none_repeats_early_or_in_a_fixed_order(enemy):
    deck, orders = book().enemies[enemy].deck, set()
    assert min([claim.answer for claim in deck].count(each) for each in book().enemies[enemy].arguments) >= 4
    for seed in range(4):
        story, heard = bout_with(enemy, seed, hp=9999.0), []
        for _ in range(len(deck) + 1):
            heard.append(claim_of(story.fight))
            story.fight.hostility = 70
            take_turn(story, a_miss(story))
        assert len(set(heard[:-1])) == len(deck)
        assert heard[-1] != heard[-2]
        orders.add(tuple(heard))
    assert len(orders) == 4


def test_a_claim_stands_until_it_is_answered():
    story = facing("réplica", hp=50.0, items=["shawarma"])
    take_turn(story, "item", "shawarma")
    take_turn(story, "attack")
    assert take_turn(story, "forense")[0].kind == "fitted"


def test_the_hint_comes_after_two_misses_and_goes_with_a_fitting_answer():
    story, hints = bout_with("mendez"), []
    for _ in range(2):
        take_turn(story, a_miss(story))
        hints.append(hint_in(story.fight))
    answer = claim_of(story.fight).answer
    assert hints[0] is None
    assert book().enemies["mendez"].options[answer].name.es in hints[1].es
    take_turn(story, answer)
    assert hint_in(story.fight) is None


def test_a_clue_strengthens_its_option_unless_it_misses():
    flags = ["pomier_blade"]
    with_it, without = facing("réplica", flags=flags, reputation=50), facing("réplica", reputation=50)
    assert [take_turn(story, "forense")[1].kind for story in (with_it, without)] == ["clue", "counter"]
    assert with_it.fight.conviction > without.fight.conviction
    assert take_turn(facing("de nadie", flags=flags), "forense")[1].kind == "struck"


def test_a_claim_with_an_unknown_answer_is_refused_on_load():
    with pytest.raises(DataError, match="there is no answer 'bribe'"):
        overridden(book().enemies["torres"], {"options": {"unesco": {"counter": {"answer": "bribe"}}}}, "x")


# The timed key


def blow_after(presses, *, assist=False):
    """Torres's answer to Atacar, if the key is pressed whenever `presses(ticks_late)` says so."""
    story = bout_with("torres")
    fight = story.fight
    fight.cursor = 0
    while not (fight.report and fight.report.kind == "windup"):
        story.step(tap("act"))
    while fight.report.kind == "windup":
        pressed = ("guard",) if presses(fight.report_age + 1 - fight.report.due) else ()
        story.step(StoryIntent(pressed=pressed, assist=assist))
    return fight


@pytest.mark.parametrize(
    ("late", "assist", "softened"),
    [(0, False, True), (-5, False, True), (5, False, True), (-12, False, False), (12, False, False),
     (-12, True, True), (12, True, True)],
)  # fmt: skip
def test_a_well_timed_key_softens_the_blow_and_mends_the_attack(late, assist, softened):
    full, fight = blow_after(lambda _: False).report.damage, blow_after(late.__eq__, assist=assist)
    assert 0 < fight.report.damage <= full / 2 if softened else fight.report.damage == full
    assert ("attack" not in fight.wear) == softened


@pytest.mark.parametrize("every", [1, 6, 15])
@pytest.mark.parametrize("assist", [False, True])
def test_mashing_the_key_softens_nothing(every, assist):
    assert blow_after(lambda late: late % every == 0, assist=assist).guard == "early"


# Whole fights


@pytest.mark.parametrize("enemy", LATER)
def test_listening_wins_and_guessing_does_not(enemy):
    assert wins(enemy, "attentive") >= 0.95
    assert max(wins(enemy, style, clues=True) for style in ("random", "cycle")) <= 0.5
    assert wins(enemy, "repeater", 8, clues=True) == 0


def test_the_first_fight_forgives_a_guesser():
    assert wins("cazador", "random", 20) > 0.5


@pytest.mark.parametrize("enemy", LATER)
def test_force_is_risky_without_the_timed_key_and_safe_with_it(enemy):
    assert wins(enemy, "attacker", 30) <= 0.85
    assert {play_fight(enemy, "attacker", seed, guards=True) for seed in range(10)} == {"force"}


def test_the_attentive_bot_loses_once_the_words_stop_matching_the_answers(monkeypatch):
    enemy = book().enemies["torres"]
    rotated = dict(zip(enemy.arguments, (*enemy.arguments[1:], enemy.arguments[0]), strict=True))
    claims = [
        {
            "es": c.es,
            "fr": "-",
            "en": "-",
            "answer": rotated[c.answer],
            "reply": dict.fromkeys(("es", "fr", "en"), "-"),
        }
        for c in enemy.claims
    ]
    monkeypatch.setitem(book().enemies, "torres", overridden(enemy, {"claims": claims}, "x"))
    assert wins("torres", "attentive", 20) <= 0.5


def test_skipping_the_waits_changes_no_result(monkeypatch):
    def results():
        return [play_fight("torres", "cycle", seed, clues=True, guards=seed % 2 == 0) for seed in range(8)]

    quick = results()
    monkeypatch.setattr(bout, "skip_the_wait", lambda _: None)
    assert results() == quick
    assert set(quick) == {"peace", "lost"}


def test_the_command_counts_the_outcomes_and_names_the_enemies(capsys):
    assert main(["simulate", "fight", "Cazador", "--player", "attentive", "--matches", "3", "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == {"matches": 3, "peace": 3, "force": 0, "lost": 0}
    assert main(["simulate", "fight", "diego"]) != 0
    assert "cazador, mendez, pez_leon, torres" in capsys.readouterr().err
