import json

import pytest
from msgspec.structs import replace

from game.app.campaign_scenes import fake_report
from game.app.cli import main
from game.content.campaign import campaign
from game.content.texts import Texts
from game.modes.campaign.bonuses import starts_of
from game.modes.campaign.draft import Draft
from game.modes.campaign.lineup import Lineup
from game.modes.campaign.matchups import matchups, measured, points, trial
from game.modes.campaign.rivals import rival_in
from game.modes.campaign.run import Choice, Run
from game.modes.campaign.team import ChoiceError
from game.modes.coliseum import Coliseum
from game.players.campaign.bots import BOTS, RandomPlayer, prepared
from game.players.campaign.evaluation import strength
from game.roster import roster
from tests.support.campaign import after_bout, run_with, team_of

# A run


def test_ten_wins_take_a_run_past_the_champion():
    run, champions = run_with("tank"), []
    while not run.is_over:
        champions.append(any(member.is_champion for member in run.rival.team))
        run = after_bout(run, 0)
    assert (run.phase, run.lives, champions) == ("won", 3, [False] * 9 + [True])


def test_a_defeat_costs_one_of_three_lives_and_a_draw_none():
    run, seen = run_with("tank"), []
    for winner in (1, None, 1, 1):
        run = after_bout(run, winner)
        seen.append((run.lives, run.phase))
    assert seen == [(2, "camp"), (2, "camp"), (1, "camp"), (0, "lost")]
    assert (run.bout, run.rival) == (1, Run.start(0).rival)


def test_rivals_grow_stronger_and_no_school_comes_twice():
    strengths = [0] * 10
    for seed in range(8):
        rivals = [rival_in(seed, bout) for bout in range(1, 11)]
        assert len({rival.school for rival in rivals}) == 10
        strengths = [n + strength(each.team, each.team) for n, each in zip(strengths, rivals, strict=True)]
    assert strengths == sorted(set(strengths))


def test_every_rival_has_real_classes_and_its_words():
    tuning, texts = campaign(), Texts()
    for name, rival in (tuning.schools | tuning.champions).items():
        assert set(rival.classes) <= set(roster().classes)
        assert all(
            texts(f"campaign.{line}_{name}")
            for line in ("name", "about", *["taunt"] * (name in tuning.champions))
        )
    assert set(tuning.market.classes) <= set(roster().classes)


def test_gold_buys_a_recruit_a_level_a_cure_and_new_offers():
    run = run_with("crit", wound=0.4)
    assert run.after(Choice("recruit", 1)).team[1].name == run.offers[1].name
    assert run.after(Choice("train")).team[0].level == 2
    assert run.after(Choice("heal")).team[0].wound == 0
    assert run.after(Choice("reroll")).offers != run.offers
    assert all(run.after(Choice(act)).gold < run.gold for act in ("recruit", "train", "heal", "reroll"))


def test_no_gold_is_made_by_recruiting_or_training_and_then_dismissing():
    for kind in roster().classes:
        run = replace(run_with("crit"), offers=team_of(kind))
        hired = run.after(Choice("recruit"))
        for each in (hired, hired.after(Choice("train", 1)).after(Choice("train", 1))):
            assert each.after(Choice("dismiss", 1)).gold < run.gold


@pytest.mark.parametrize(("saved", "interest"), [(4, 0), (5, 1), (40, 2)])
def test_saved_gold_earns_interest(saved, interest):
    assert after_bout(run_with("crit", gold=saved), 0).gold == saved + campaign().bouts[0].purse + interest


@pytest.mark.parametrize(
    ("kinds", "fields", "choice", "reason"),
    [
        (["crit"] * 6, {}, Choice("recruit"), "team_full"),
        (["crit"], {"gold": 1}, Choice("recruit"), "no_gold"),
        (["crit"], {"level": 3}, Choice("train"), "at_limit"),
        (["crit"], {}, Choice("heal"), "unhurt"),
        (["crit"], {}, Choice("dismiss"), "last_member"),
        ([], {}, Choice("fight"), "no_team"),
        ([], {}, Choice("reroll"), "recruit_first"),
        (["crit"], {}, Choice("train", -1), "no_such_gladiator"),
        (["crit"], {}, Choice("place", 0, (4, 0)), "no_such_cell"),
    ],
)
def test_a_choice_is_refused_with_its_reason(kinds, fields, choice, reason):
    with pytest.raises(ChoiceError) as refusal:
        run_with(*kinds, **fields).after(choice)
    assert refusal.value.reason == reason


def test_nothing_can_be_chosen_once_the_bout_has_begun():
    with pytest.raises(ChoiceError, match="not now"):
        run_with("crit").after(Choice("fight")).after(Choice("place", 0, (1, 1)))


def test_random_choices_keep_a_run_sound():
    for seed in range(10):
        run, player = Run.start(seed), RandomPlayer(seed)
        while not run.is_over:
            run = prepared(run, player)[0]
            names = [member.name for member in (*run.team, *run.offers, *run.rival.team)]
            assert len(set(names)) == len(names)
            assert 1 <= len({member.cell for member in run.team}) == len(run.team) <= 6
            assert run.gold >= 0
            run = run.settled(fake_report(run.lineup, int(run.fights % 5 == 4)))


# A bout


def test_each_team_starts_on_its_own_half_where_it_was_placed():
    run = run_with("crit", "tank").after(Choice("place", 1, (0, 0)))
    assert [member.cell for member in run.team] == [(1, 0), (0, 0)]
    back, front, *rivals = (own["x"] for own in run.lineup.fight().state()["gladiators"])
    assert back < front < 0 < min(rivals)


def test_levels_and_xp_are_kept_and_the_fallen_are_wounded():
    lineup = Lineup((team_of("spike", level=4, xp=170), team_of("crit")), ({}, {}), 9, seed=1)
    fight = lineup.fight()
    winner, ((spike,), (crit,)) = lineup.report(fight)
    again = lineup._replace(teams=((spike,), (crit,))).fight().state()["gladiators"]
    assert (winner, spike.level, spike.wound) == (0, 5, 0)
    assert (again[0]["level"], again[0]["xp"]) == (5, pytest.approx(fight.state()["gladiators"][0]["xp"]))
    assert again[1]["hp"] / again[1]["max_hp"] == pytest.approx(0.6)


def test_only_different_classes_of_one_row_help_each_other():
    starts = starts_of(team_of("crit", "ninja", "orb", "orb", "bomber", "illusion"), 0, {})
    bonuses = [(start.extra_damage, start.extra_hp, start.life_steal) for start in starts]
    assert bonuses == [(0.08, 0, 0)] * 2 + [(0, 0, 0)] * 2 + [(0, 0, 0.06)] * 2


def test_a_marked_cell_helps_only_the_one_on_it():
    assert [start.extra_hp for start in starts_of(team_of("crit", "orb"), 0, {(1, 0): "hp"})] == [0, 0.5]


# Matchups and bots


def test_the_table_of_matchups_is_whole_and_up_to_date():
    kinds = list(roster().classes)
    assert {kind: list(row) for kind, row in measured().items()} == {
        k: kinds[n + 1 :] for n, k in enumerate(kinds)
    }
    won = sum(points(trial("crit", "speed", number)) for number in range(16)) / 16
    assert matchups().score("speed", "crit") == pytest.approx(1 - won, abs=0.01), "run scripts/matchups.py"


def test_a_card_lists_both_sides_of_a_matchup():
    table = matchups()
    assert "tank" in table.beaten_by("lancer")
    assert "lancer" in table.threats_to("tank")
    assert not {"tank", *table.beaten_by("tank")} & set(table.threats_to("tank"))


@pytest.mark.parametrize("bot", BOTS)
def test_a_bot_chooses_without_starting_a_fight(bot, monkeypatch):
    monkeypatch.setattr(Coliseum, "__init__", lambda *_, **__: pytest.fail("it peeked"))
    assert prepared(Run.start(1), BOTS[bot](1))[0].team


def test_simulate_campaign_counts_the_runs(capsys):
    assert main(["simulate", "campaign", "--player", "random", "--matches", "2", "--json"]) == 0
    totals = json.loads(capsys.readouterr().out)
    assert (totals["matches"], totals["wins"] + sum(totals["lost_at"])) == (2, 2)


# The draft


def drafted(draft, sides):
    while draft.turns:
        sides.append((draft.phase, draft.side))
        draft = draft.picked(0) if draft.phase == "pick" else draft.ready()
    return draft


def test_two_players_pick_in_turn_from_one_pool():
    turns = []
    draft = drafted(Draft.start(0), turns)
    a, b = turns[0][1], 1 - turns[0][1]
    assert turns == [*(("pick", side) for side in (a, b, b, a, a, b)), ("place", a), ("place", b)]
    assert len({member.kind for member in (*draft.pool, *draft.teams[0], *draft.teams[1])}) == 14
    with pytest.raises(ChoiceError):
        draft.picked(0)


def test_the_draft_is_a_best_of_five_in_which_the_loser_picks_first():
    draft, sizes = drafted(Draft.start(0), []), []
    for winner in (0, None, 1, 1, 0):
        turns = []
        draft = drafted(draft.settled(fake_report(draft.lineup, winner)), turns)
        sizes.append(tuple(map(len, draft.teams)))
        if winner == 1:
            assert turns == [("pick", 0), ("pick", 1), ("place", 1), ("place", 0)]
    assert sizes == [(4, 4), (4, 4), (5, 5), (6, 6), (6, 6)]
    draft = draft.settled(fake_report(draft.lineup, 1))
    assert (draft.phase, draft.winner, draft.wins) == ("over", 1, (2, 3))
