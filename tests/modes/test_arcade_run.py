"""A run's progress, continues and score. The figures are those of docs/playing.md."""

import pytest

from game import Duel, Intent
from game.components import IDLE, Health, Match
from game.content.arcade import arcade
from game.content.rivals import LEVELS, rivals
from game.engine.data import overridden
from game.engine.errors import DataError
from game.modes.arcade import Performance, Run, Terms
from game.roster import roster


def fought(*rounds, rules="classic"):
    """Each round is a list of (ticks to wait, side, the HP that it then has)."""
    duel, performance = Duel(rules=rules), Performance()

    def wait(ticks):
        for _ in range(ticks):
            duel.step()
            performance.watch(duel)

    for changes in rounds:
        while duel.world.single(Match).held:
            wait(1)
        for ticks, side, hp in changes:
            wait(ticks)
            duel.world.get(duel.fighters[side], Health).hp = hp
        wait(1)
    assert duel.result == "p1"
    return performance


def won(performance, difficulty="easy"):
    run = Run(Terms(difficulty=difficulty))
    run.finish("p1", performance)
    return run


def test_a_win_scores_its_hp_and_time_by_the_difficulty():
    run = won(fought([(100, 0, 75), (499, 1, 0)]), "hard")
    assert run.tally == {"victory": 1000, "health": 1500, "time": 1800, "combo": 0, "perfect": 0}
    assert run.score == 3 * 4300


def test_only_a_fight_with_no_damage_is_perfect_and_healing_earns_nothing():
    assert won(fought([(5, 1, 0)])).tally["perfect"] == 3000
    healed = won(fought([(5, 0, 60), (5, 0, 100), (5, 1, 0)])).tally
    assert (healed["health"], healed["perfect"]) == (1200, 0)


def test_dropping_a_round_lowers_the_score():
    quick, lost = [(59, 1, 0)], [(5, 0, 0)]
    straight, drawn_out = (
        won(fought(*each, rules="versus")).tally for each in ([quick] * 2, [quick, lost, quick])
    )
    assert [straight[name] for name in ("health", "time", "perfect")] == [2000, 1980, 3000]
    assert [drawn_out[name] for name in ("health", "time", "perfect")] == [1333, 1320, 0]


def test_the_best_combo_is_the_players_own_and_counts_up_to_five_hits():
    for side, points in ((0, 600), (1, 0)):
        duel, performance = Duel(), Performance()
        duel.place(1, -1.0, 0.8)
        for key, lasts in (("attack1", 18), ("attack2", 27), ("attack3", 38)):
            for tick in range(lasts):
                intent = Intent((1 - 2 * side, 0), None if tick else key)
                duel.step(*((intent, IDLE), (IDLE, intent))[side])
                performance.watch(duel)
        assert won(performance).tally["combo"] == points
    performance.best_combo = 40
    assert won(performance).tally["combo"] == 1000


@pytest.mark.parametrize("result", ["p2", "draw", None], ids=["defeat", "draw", "restart"])
def test_every_second_try_costs_a_continue_and_the_bonuses(result):
    run, tries = Run(Terms()), 1
    for _ in range(10):
        if result:
            run.finish(result, Performance())
        assert not run.advance()
        tries += run.retry()
    assert (tries, run.continues, run.score, run.beaten) == (4, 0, 0, 0)

    run = Run(Terms())
    run.retry()
    run.finish("p1", fought([(5, 1, 0)]))
    assert run.tally == {"victory": 1000}


def test_a_win_is_scored_once_and_a_defeat_cannot_become_one():
    run = won(Performance())
    run.finish("p1", Performance())
    assert (run.retry(), run.score) == (False, 1000)
    run.advance()
    run.finish("p2", Performance())
    run.finish("p1", Performance())
    assert (run.phase, run.score) == ("lost", 1000)


def test_nine_wins_clear_it_and_spare_continues_are_paid():
    run, met = Run(Terms()), []
    run.retry()
    for _ in range(20):
        met.append(run.rival.id)
        run.finish("p1", Performance())
        if not run.advance():
            break
    assert met == [
        "chispa",
        "garza",
        "yunque",
        "trompo",
        "centella",
        "eclipse",
        "cojuelo",
        "ciguapa",
        "huracan",
    ]
    assert (run.beaten, run.score) == (9, 2 * (sum(range(1000, 5001, 500)) + 2 * 2000))


def test_practice_is_free_and_leads_nowhere():
    run = Run(Terms(), 3, is_practice=True)
    assert all(run.retry() for _ in range(10))
    run.finish("p1", Performance())
    assert (run.score, run.is_ranked, run.advance()) == (0, False, False)


def test_each_difficulty_is_harder_than_the_last_and_rises_with_the_ladder():
    steps = [[*map(LEVELS.index, each.levels)] for each in arcade().difficulties.values()]
    assert all(row == sorted(row) for row in steps)
    assert all(list(column) == sorted(column) for column in zip(*steps, strict=True))
    assert steps[-1][-1] == len(LEVELS) - 1


def test_the_released_ladder_keeps_its_places_and_classes():
    assert [(rung.id, rung.fighter_class) for rung in rivals().ladder[:6]] == [
        ("chispa", "speed"),
        ("garza", "lancer"),
        ("yunque", "cube"),
        ("trompo", "spinner"),
        ("centella", "star"),
        ("eclipse", "berserker"),
    ]
    assert {rival.fighter_class for rival in arcade().ladder} <= set(roster().classes)


def test_a_missing_arena_or_class_gives_way(monkeypatch):
    assert Run(Terms(), 2).arena == "volcano"
    monkeypatch.setattr(
        Run, "rival", overridden(arcade().ladder[2], {"arena": "moon", "fighter_class": "elf"}, "")
    )
    run = Run(Terms(own_class="tank"))
    assert (run.arena, run.classes) == (None, ("tank", "tank"))


def test_a_difficulty_that_lacks_a_rung_is_refused():
    with pytest.raises(DataError, match=r"difficulties\.easy\.levels.* 9 rivals"):
        overridden(arcade(), {"difficulties": {"easy": {"levels": ["easy"]}}}, "arcade.toml")
