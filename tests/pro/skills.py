"""One fight for each class's Skill, named for the class. Player 1 uses it."""

import itertools

import pytest

from game.components import AttackStarted, Hit
from game.components.gladiator import Avoided, Cued, Dealt, Healed
from game.components.moves import TargetHit
from game.components.pro import ArmourHeld, Bounced, CounterHit
from tests.support.pro import fight, play


def against(name):
    return name, "prism" if name == "spinner" else "spinner"


def shapes(trace, tick):
    return [shape for shape, _ in trace[tick].minions]


@fight("0:skill", "26:3", apart=3.4, classes=against("crit"))
def crit_lunges_for_a_critical_counter_hit(trace):
    assert trace.all(CounterHit)
    assert trace.when(Hit) >= 35
    assert trace[-1].places[0].real > trace[0].places[0].real + 1
    plain = play("0:skill", apart=3.4, classes=against("crit"))
    assert 0.45 >= 1 - trace[-1].hp[1] > 1.8 * (1 - plain[-1].hp[1]) > 0


@fight("0:skill", apart=3.4, classes=against("speed"))
def speed_rushes_round_with_a_flurry(trace):
    own, rival = trace[trace.when(Hit)].places
    assert abs((own - rival).imag) > abs((own - rival).real)
    assert trace.all(Hit)[-1].combo >= 4


@fight("0:skill", apart=2.4, classes=against("spinner"))
def spinner_travels_with_hits_that_grow(trace):
    damage = [hit.damage for hit in trace.all(Hit)]
    assert len(damage) == trace.all(Hit)[-1].combo >= 3
    assert damage == sorted(set(damage))
    assert trace[-1].places[0].real > trace[0].places[0].real + 1.5


@fight("0:skill", "4:3", apart=2, classes=against("tank"))
def tank_stops_a_blow_and_shoves(trace):
    assert trace.all(Avoided) == [Avoided(trace.one)]
    assert trace[-1].hp[0] == 1
    assert trace.apart() > 4


@fight("0:skill", "4:3", apart=2, classes=against("spike"))
def spike_returns_a_strike(trace):
    assert trace[-1].hp[0] == 1
    jabbed = play("0:skill", "14:1", classes=against("spike"))
    assert trace[-1].hp[1] < jabbed[-1].hp[1] < 1


@fight("0:skill", "4:3", apart=2, classes=against("ninja"))
def ninja_reappears_behind_a_striker(trace):
    own, rival = trace[trace.when(Hit)].places
    assert own.real > rival.real
    assert trace[-1].hp[0] == 1 > trace[-1].hp[1]


@fight("0:skill 0-24:in+aside", apart=3, classes=against("prism"))
def prism_teleports_the_way_it_walks(trace):
    steps = (after.places[0] - before.places[0] for before, after in itertools.pairwise(trace))
    jump = max(steps, key=abs)
    assert jump.real == pytest.approx(jump.imag)
    assert abs(jump) > 2
    assert trace.hits(trace.one) == ["arrival"]


@fight("0:skill", "", apart=4.6, classes=against("orb"), ticks=220)
def orb_drags_the_rival_in(trace):
    assert trace.apart(120) < trace.apart(20) - 2
    resisted = play("0:skill", "20-140:back", apart=3.6, classes=against("orb"))
    assert resisted.apart(120) < resisted.apart(30)


@fight("0:skill", "8:2", apart=2, classes=against("cube"))
def cube_shoves_to_the_ropes_through_a_blow(trace):
    assert trace.all(ArmourHeld) == [ArmourHeld(trace.one)]
    assert abs(trace[trace.when(Bounced)].places[1]) == pytest.approx(6, abs=0.05)


@fight("250:skill", apart=5, classes=against("star"), ticks=400)
def star_spends_its_energy_on_a_rush(trace):
    early, late = (play(f"{tick}:skill", classes=against("star"), ticks=400) for tick in (0, 250))
    assert late[-1].hp[1] < early[-1].hp[1] < 1
    assert trace.hits(trace.one) == ["skill"]
    assert trace[-1].places[0].real > trace[0].places[0].real + 3


@fight("70-110:back 110:skill 165-290:back", "0:3 230-280:in 290:3", classes=against("hex"), ticks=460)
def hex_heals_until_its_ward_is_broken(trace):
    heals, broken = trace.timed(Healed), trace.timed(TargetHit)[-1][0]
    assert len(heals) >= 2
    assert heals[-1][0] < broken < len(trace) - 100
    assert (shapes(trace, broken - 1), shapes(trace, -1)) == (["ward"], [])
    assert trace[-1].hp[0] < 1


@fight("0:skill 220-240:back", apart=5, classes=against("pyramid"), ticks=400)
def pyramid_fires_until_it_moves(trace):
    shots = [tick for tick, _ in trace.timed(Cued, name="fire")]
    assert len(shots) == len(trace.hits(trace.one)) >= 3
    assert shots[-1] < 240


@fight("0:skill", apart=4.2, classes=against("bomber"), ticks=220)
def bomber_lobs_a_bomb_that_bursts_after_a_second(trace):
    thrown = next(tick for tick in range(len(trace)) if shapes(trace, tick))
    assert trace.when(Hit) - thrown == pytest.approx(100, abs=1)


@fight("0:skill 520:skill 1040:skill", "0-1200:guard", apart=4.4, classes=against("summoner"), ticks=1200)
def summoner_calls_two_pets_at_most(trace):
    assert trace.starts(trace.one) == ["skill"] * 3
    assert max(len(moment.minions) for moment in trace) == 2
    assert trace.all(Dealt, victim=trace.two)


@fight("0:skill", apart=3.2, classes=against("lancer"))
def lancer_charges_through(trace):
    assert trace.hits(trace.one) == ["skill"]
    assert trace[-1].places[0].real > trace[-1].places[1].real


@fight("0:skill", "14:2", apart=3.8, classes=against("berserker"))
def berserker_pays_for_an_armoured_leap(trace):
    assert trace[trace.when(AttackStarted)].hp[0] < 1
    assert trace.all(ArmourHeld) == [ArmourHeld(trace.one)]
    assert trace.hits(trace.one) == ["skill"]


@fight("0:skill", apart=5.5, classes=against("archer"))
def archer_looses_an_arrow_worth_a_skill(trace):
    assert trace.all(Hit)[0].damage >= 0.8 * play("0:skill").all(Hit)[0].damage
    assert trace.when(Hit) > 50


@fight("0:skill", "0-200:guard 200-300:back", apart=3, classes=against("poison"), ticks=400)
def poison_leaves_a_cloud(trace):
    stings = trace.timed(Dealt, kind="lingering")
    assert len(stings) >= 3
    assert stings[-1][0] < 260
    assert shapes(trace, 350) == ["cloud"]


@fight("0:skill", "60:2", apart=1.9, classes=against("illusion"))
def illusion_leaves_a_clone_and_steps_aside(trace):
    ((shape, place),) = trace[30].minions
    assert (shape, place) == ("clone", pytest.approx(trace[0].places[0]))
    assert abs((trace[30].places[0] - place).imag) > 1.5
    assert trace.all(TargetHit, attacker=trace.two)
    assert trace[-1].hp[0] == 1
