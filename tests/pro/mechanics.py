"""One fight for each mechanic of the pro rules, named for what it shows."""

import pytest

from game.components import AttackStarted, Hit
from game.components.gladiator import Dealt
from game.components.moves import TargetHit
from game.components.pro import AuraSpent, Bounced, CounterHit, Grabbed, RopesClosing, ThrowBroken
from game.components.versus import Blocked, GuardBroken
from tests.support.pro import FULL_AURA, fight, play

CHAIN = "0:1 14:2 38:3 72:skill"
SMALL_RING = {"arena": {"radius": 2.0}}


def frozen_after(trace, tick):
    return next(count for count, moment in enumerate(trace[tick + 1 :]) if not moment.frozen)


@fight("0:1 60:skill")
def hit_stop_grows_with_weight(trace):
    (light, _), (heavy, _) = trace.timed(Hit)
    assert 6 <= frozen_after(trace, light) < frozen_after(trace, heavy) <= 14
    assert trace[heavy].places == trace[heavy + 10].places != trace[heavy + 20].places


@fight(CHAIN)
def chain_is_a_true_combo(trace):
    assert trace.hits(trace.one) == ["attack1", "attack2", "attack3", "skill"]
    assert [hit.combo for hit in trace.all(Hit)] == [1, 2, 3, 4]
    assert trace[14].frozen  # the second press waited through a hit-stop


@fight("0:1 14:2 38:3", "0-150:guard")
def chain_goes_on_through_a_guard(trace):
    assert [block.move for block in trace.all(Blocked)] == ["attack1", "attack2", "attack3"]
    assert 0.93 < trace[-1].hp[1] < 1


@fight("0:1 12:2", apart=4)
def miss_does_not_chain(trace):
    assert trace.starts(trace.one) == ["attack1"]


@fight("0:1 14:2 24:3")
def each_link_must_land_before_the_next(trace):
    assert trace.hits(trace.one) == ["attack1", "attack2", "attack3"]


@fight("0:2 64:1", apart=1.3)
def late_hit_starts_a_new_combo(trace):
    assert [hit.combo for hit in trace.all(Hit)] == [1, 1]


@fight("0:1", "0:3")
def counter_hit_deals_more(trace):
    assert trace.all(CounterHit) == [CounterHit(trace.one, trace.two)]
    assert trace.hits(trace.two) == []
    assert trace.all(Hit)[0].damage > play("0:1").all(Hit)[0].damage


@fight("0:1 24-120:guard", "0-20:guard 21-50:1")
def attack_1_is_safe_on_block(trace):
    assert [block.attacker for block in trace.all(Blocked)][:2] == [trace.one, trace.two]
    assert not trace.all(Hit)


@fight("0:3 30-120:guard", "0-30:guard 40:2")
def attack_3_is_punished_on_block(trace):
    assert trace.all(Blocked, attacker=trace.one)
    assert trace.hits(trace.two) == ["attack2"]


@fight("0:throw", "0-100:guard")
def throw_beats_a_guard(trace):
    assert trace.hits(trace.one) == ["heave"]
    assert trace[-1].hp[1] < 0.92


@fight("0:throw", "6:3")
def throw_loses_to_a_strike(trace):
    assert not trace.all(Grabbed)
    assert trace.hits(trace.two) == ["attack3"]


@fight("0:throw", "0-30:back", apart=1.3)
def throw_loses_to_a_step_back(trace):
    assert trace.starts(trace.one) == ["throw"]
    assert not trace.all(Grabbed)


@fight("0:throw", "0-26:guard 26:throw")
def throw_is_broken_in_time(trace):
    assert trace.all(Grabbed)
    assert trace.all(ThrowBroken)
    assert trace[-1].hp == [1, 1]
    assert trace.starts(trace.two) == []


@fight("0-2:in 30:skill", "0-120:guard", tuning=FULL_AURA)
def aura_buys_a_skill_that_breaks_a_guard(trace):
    assert trace.all(AuraSpent) == [AuraSpent(trace.one, "skill")]
    assert trace.when(GuardBroken) - trace.when(AttackStarted) >= 35
    assert trace.all(Hit)[0].damage > play("0:skill").all(Hit)[0].damage


@fight(CHAIN, "0-2:in 40:dash", tuning=FULL_AURA)
def aura_buys_a_burst_out_of_a_combo(trace):
    assert trace.all(AuraSpent) == [AuraSpent(trace.two, "burst")]
    assert trace.hits(trace.one) == ["attack1", "attack2"]
    assert trace.hits(trace.two) == ["burst"]


@fight("0-24:in 26:3 100:1 114:2 138:3", "0-24:back", tuning=SMALL_RING, ticks=260)
def ropes_bounce_once_a_combo(trace):
    assert [hit.combo for hit in trace.all(Hit)] == [1, 2, 3, 4]
    (bounce, _), *others = trace.timed(Bounced)
    assert not others
    assert abs(trace[bounce + 15].places[1]) < abs(trace[bounce].places[1])


@fight("0-100:in", "0-100:back", apart=4.8, ticks=100)
def backing_away_is_slower(trace):
    assert trace.apart() < trace.apart(0) - 1


@fight("0-4500:back", "0-4500:back", apart=4.8, ticks=4500)
def ropes_close_in(trace):
    assert trace.when(RopesClosing) == pytest.approx(3000, abs=100)
    assert trace.apart(2800) == pytest.approx(12)
    assert trace.apart() == pytest.approx(5)


@fight("0:skill", "110:2", apart=5, classes=("summoner", "crit"), ticks=260)
def pet_can_be_struck(trace):
    assert trace.all(TargetHit, attacker=trace.two)
    assert [dealt for dealt in trace.all(Dealt, dealer=trace.two) if dealt.victim != trace.one]
