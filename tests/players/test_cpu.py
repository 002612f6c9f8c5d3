import math
from collections import Counter
from itertools import accumulate

import pytest

from game import Duel, Intent
from game.components import AttackStarted, Hit
from game.components.versus import Blocked, Dashed
from game.content.rivals import rivals
from game.players.bots import new_bot, play_out
from tests.support.fights import IDLE, apart, face_off, p1, spot


def wins(bot, rival):
    """Whether it wins each of 200 matches, from each side by turns."""
    for seed in range(100):
        yield play_out(bot, rival, Duel(seed)).result == "p1"
        yield play_out(rival, bot, Duel(100 + seed)).result == "p2"


@pytest.mark.parametrize(
    ("bot", "rival", "least"),
    [("hard", "normal", 140), ("normal", "easy", 140), ("hard", "masher", 170), ("masher", "easy", 50)],
)
def test_the_pecking_order(bot, rival, least):
    assert least in accumulate(wins(bot, rival))  # which plays no further once it is reached


def intents_against(level, seed, rival_from_tick_50):
    duel = Duel(seed)
    duel.place(1, 0.5, 0.8)
    cpu, sent = new_bot(level, duel, 0), []
    for tick in range(140):
        sent.append(cpu.next_intent())
        duel.step(sent[-1], rival_from_tick_50 if tick >= 50 else IDLE)
    return sent


@pytest.mark.parametrize(("level", "delay"), [("easy", 30), ("normal", 22), ("hard", 15)])
def test_it_sees_the_fight_late(level, delay):
    noticed_at = []
    for seed in range(12):
        calm, charged = (intents_against(level, seed, rival) for rival in (IDLE, Intent((-1, 0), "skill")))
        noticed_at += [tick for tick in range(140) if calm[tick] != charged[tick]][:1]
    assert 50 + delay < min(noticed_at) <= 50 + delay + 10


def test_it_cannot_tell_keys_that_do_nothing():
    assert intents_against("hard", 0, IDLE) == intents_against("hard", 0, Intent(guard=True, dash=True))


def watch(duel, level, ticks, rival=lambda: IDLE, style=None):
    """Each tick's events, up to the result."""
    cpu = new_bot(level, duel, 0, style)
    for _ in range(ticks):
        duel.step(cpu.next_intent(), rival())
        yield duel.world.events
        if duel.result:
            return


def test_it_keeps_just_out_of_reach_between_attacks():
    duel = face_off(5)
    distances = [apart(duel) for _ in watch(duel, "hard", 200)]
    assert sum(2.8 < distance < 3.8 for distance in distances) > 40


def test_it_leaves_the_rim():
    for seed in range(5):
        duel = Duel(seed)
        duel.place(0, 6.0, 0.0)
        duel.place(1, 2.6, 0.0)
        assert min(math.hypot(*spot(p1(duel))) for _ in watch(duel, "normal", 150)) < 5


def test_it_punishes_a_miss():
    def hits(press):
        landed = 0
        for seed in range(20):
            duel = Duel(seed)
            duel.place(1, 0.7, 0.8)
            presses = iter([press, *[IDLE] * 99])
            landed += any(
                isinstance(e, Hit) for events in watch(duel, "hard", 62, presses.__next__) for e in events
            )
        return landed

    assert hits(Intent(attack="skill")) >= 18 > hits(IDLE)


def test_it_builds_combos():
    duel = Duel()
    assert max(e.combo for events in watch(duel, "hard", 1500) for e in events if isinstance(e, Hit)) >= 3


def test_it_guards_and_dashes_under_the_versus_rules():
    seen = Counter()
    for seed in range(4):
        duel = Duel(seed, rules="versus")
        for events in watch(duel, "hard", 2500, new_bot("normal", duel, 1).next_intent):
            seen["block"] += any(isinstance(e, Blocked) and e.victim == duel.fighters[0] for e in events)
            seen["dash"] += Dashed(duel.fighters[0]) in events
    assert min(seen["block"], seen["dash"]) > 0


def test_the_rivals_on_the_ladder_fight_differently():
    def favourite(rung):
        thrown = Counter()
        for seed in range(4):
            duel = Duel(seed)
            for events in watch(duel, rung.level, 1500, style=rung.style):
                thrown.update(e.move for e in events if isinstance(e, AttackStarted))
        return thrown.most_common(1)[0][0]

    favourites = {rung.id: favourite(rung) for rung in rivals().ladder}
    assert (favourites["chispa"], favourites["garza"]) == ("attack1", "attack3")
    assert len({rung.style for rung in rivals().ladder}) == len(favourites) >= 5


def test_a_match_between_bots_depends_only_on_its_seed():
    first, again, other = (play_out("hard", "random", Duel(seed)).state() for seed in (3, 3, 4))
    assert first == again != other
