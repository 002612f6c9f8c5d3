"""Two things that must hold whatever the tuning, each shown by a search."""

import itertools

import msgspec

from game import Duel, Intent
from game.components import AttackStarted, Hit
from game.content.figures import MOVE_NAMES, classic_figures

STANDING, ADVANCING, BACKING_OFF = (0, 0), (1, 0), (-1, 0)
DEFENCES = ("attack1", "attack2", "attack3")
LULL = 450  # ticks without a hit, longer than any cooldown: the loop has lost touch


def unanswered_hits(attacks, move, defence, *, defender_x=6.0, figures=None):
    """The hits that land before the defender's first, which it presses on every tick once it is hit."""
    duel = Duel(figures=figures)
    duel.place(0, defender_x - 1.3, 0.0)
    duel.place(1, defender_x, 0.0)
    attacks = iter(attacks)
    pressing, hits, last_hit = Intent(move, next(attacks)), [], 0
    waiting = Intent()
    while duel.result is None and duel.tick - last_hit < LULL:
        duel.step(pressing, defence if hits else waiting)
        if any(start.attacker == duel.fighters[0] for start in duel.world.events_of(AttackStarted)):
            pressing = Intent(move, next(attacks, None))
        for hit in duel.world.events_of(Hit):
            if hit.attacker == duel.fighters[1]:
                return hits
            hits.append(hit)
            last_hit = duel.tick
    return hits


def damage_against_the_best_defence(loop, move, figures=None, at_least=0.0):
    """Stops early once the answer is known to be no more than `at_least`."""
    best = 100.0
    for defence in DEFENCES:
        hits = unanswered_hits(itertools.cycle(loop), move, Intent(attack=defence), figures=figures)
        best = min(best, sum(hit.damage for hit in hits))
        if best <= at_least:
            break
    return best


def test_some_combo_of_three_hits_cannot_be_interrupted():
    ways = itertools.product((-1, 0, 1), repeat=2)
    defences = [Intent(way, attack) for way in ways for attack in (None, *MOVE_NAMES)]

    def always_lands(combo):
        return all(
            [hit.combo for hit in unanswered_hits(combo, ADVANCING, defence, defender_x=x)] == [1, 2, 3]
            for x in (0.0, 6.0)
            for defence in defences
        )

    assert any(map(always_lands, itertools.product(MOVE_NAMES, repeat=3)))


def test_no_loop_of_up_to_four_attacks_takes_more_than_65_hp_at_the_rim():
    worst = 0.0
    for length in range(1, 5):
        for loop in itertools.product(MOVE_NAMES, repeat=length):
            for move in (STANDING, ADVANCING, BACKING_OFF):
                worst = max(worst, damage_against_the_best_defence(loop, move, at_least=worst))
    assert 40 < worst <= 65  # the lower bound shows that the search does land its loops


def test_repeating_attack_1_takes_56_hp():
    assert damage_against_the_best_defence(["attack1"], ADVANCING) == 56


def test_the_search_finds_the_endless_loop_of_a_flat_stun():
    figures = classic_figures()
    jab = msgspec.structs.replace(figures.moves["attack1"], stun=0.16)
    flat = msgspec.structs.replace(
        figures,
        hits=msgspec.structs.replace(figures.hits, stun_wear=0.0),
        moves={**figures.moves, "attack1": jab},
    )
    assert damage_against_the_best_defence(["attack1"], ADVANCING, flat) == 100
