"""Mods beside classes, rounds and each other."""

from dataclasses import dataclass, make_dataclass

import pytest

from game import Duel, Intent
from game.engine.checksum import checksum
from game.engine.errors import DataError
from game.mods import (
    AttackStarted,
    Controller,
    Gladiator,
    Guard,
    Health,
    Hurtbox,
    Knockout,
    Match,
    MatchEnded,
    Minion,
    Mod,
    Sparks,
    System,
    TargetHit,
    Transform,
    apply_status,
    deal_damage,
    give_move,
    heal,
    install,
    push,
    remove_status,
    stacks_of,
)
from game.players import recording
from game.players.bots import new_bot
from game.ui.hud_slots import HudSlots
from game.views.director import FIGHT
from game.views.duel import DuelView
from tests.support.desktop import ROOT
from tests.support.mods import rule_of, write_mod

KICK = "[moves.kick]\ndamage = 33"


@pytest.mark.parametrize("name", ["lancer", "archer"])
def test_a_given_skill_is_played_by_any_class(name):
    duel = Duel(0, (name, "crit"))
    give_move(duel.world, duel.fighters[0], "skill", Mod("m", data=KICK).move("kick"))
    duel.step(Intent(attack="skill"))
    assert duel.world.events_of(AttackStarted) == [AttackStarted(duel.fighters[0], "skill")]


def test_the_cpu_aims_a_given_skill_by_its_own_reach():
    duel = Duel(0, ("lancer", "crit"))
    dud = Mod("m", data="[moves.dud]\nreach = 0.1").move("dud")
    give_move(duel.world, duel.fighters[0], "skill", dud)
    cpu, pressed = new_bot("hard", duel, 0), set()
    for _ in range(150):
        duel.place(0, 0, 0)
        duel.step(intent := cpu.next_intent())
        pressed.add(intent.attack)
    assert "skill" not in pressed


def test_a_given_move_outlasts_the_round_in_place_of_a_classs_own(home):
    write_mod(home, "frost", (ROOT / "examples/frost.py").read_text(encoding="utf-8"))
    duel = Duel(0, ("frost", "frost"), rules="versus")
    give_move(duel.world, duel.fighters[0], "skill", Mod("m", data=KICK).move("kick"))
    duel.new_round(duel.world)
    assert [duel.moves(side)["skill"].damage for side in (0, 1)] == [33, 20]


def test_actions_pass_over_an_entity_that_another_rule_has_despawned():
    world, burn = Duel().world, Mod("m").status("burn", 1)
    world.despawn(barrel := world.spawn(Transform(0, 0), Health(5, 9)))
    before = world.checksum()
    deal_damage(world, barrel, 1)
    push(world, barrel, 1, 0)
    apply_status(world, barrel, burn)
    remove_status(world, barrel, burn)
    assert (heal(world, barrel, 1), stacks_of(world, barrel, burn)) == (0, 0)
    assert (world.checksum(), world.events) == (before, [])


def test_sparks_fly_where_an_entity_with_no_look_was_despawned():
    mod, duel = Mod("m"), Duel()
    mod.on(Knockout)(lambda event, frame: Sparks(event.victim, "#ffffff"))
    install(mod)
    pet, view = duel.world.spawn(Transform(3, 1)), DuelView(duel, FIGHT)
    duel.world.despawn(pet)
    duel.world.step(Knockout(pet))
    view.follow(FIGHT)
    assert [burst.at[::2] for burst in view.abilities.bursts] == [(3, 1)]


def test_a_status_may_have_capitals_in_its_name():
    mod, duel = Mod("m"), Duel()
    slow = mod.status("Slow", 1)
    install(mod)
    apply_status(duel.world, duel.fighters[0], slow)
    assert [slot.item.label for slot in HudSlots(duel).panels[0]] == ["Slow"]


def test_a_status_with_an_unknown_icon_is_refused_as_the_mod_loads():
    with pytest.raises(DataError, match=r"test_combinations.py.*slow.*hart.*heart"):
        Mod("m").status("slow", 1, icon="hart")


def test_the_status_of_a_barrel_takes_no_slot_under_the_clock():
    mod, duel = Mod("m"), Duel()
    burn = mod.status("burn", 1)
    install(mod)
    apply_status(duel.world, duel.world.spawn(Transform(0, 0)), burn)
    assert HudSlots(duel).centre == []


def test_a_checksum_covers_each_component_of_one_name():
    duel = Duel()
    namesakes = [make_dataclass("Health", ["hp"])(1) for _ in range(2)]
    for component in namesakes:
        duel.world.attach(duel.fighters[0], component)
    seen = {duel.checksum()}
    for component in (duel.world.get(duel.fighters[0], Health), *namesakes):
        component.hp += 1
        seen.add(duel.checksum())
    assert len(seen) == 4


def test_the_checksum_of_a_dataclass_does_not_depend_on_the_order_of_a_set():
    @dataclass
    class Met:
        entities: set[int]

    assert list({0, 8}) != list({8, 0})
    assert checksum(Met({0, 8})) == checksum(Met({8, 0})) != checksum(Met({0}))


def test_a_match_that_outlasts_the_longest_recording_keeps_its_beginning(monkeypatch):
    monkeypatch.setattr(recording, "LONGEST_MATCH", 2)
    recorder = recording.Recorder(Duel(mods=["pickups"]))
    for tick in range(260):
        if tick == 250:
            recorder.duel.world.single(Match).ticks_left = 1
        recorder.step(Intent(), Intent())
    kept = recorder.recording()
    assert (recorder.duel.result, kept.result, recording.play_back(kept).tick) == ("draw", None, 200)


def test_a_system_with_a_priority_can_change_a_guard():
    class Coward(System):
        priority = 1

        def process(self, world):
            world.query(Controller)[0][1].intent = Intent(guard=True)

    rule_of(Coward)
    duel = Duel(mods=["guard_and_dash", "trial"])
    duel.step()
    assert duel.world.get(duel.fighters[0], Guard).up


def test_a_rule_can_decide_a_round():
    class Decide(System):
        priority = 1

        def process(self, world):
            world.single(Match).result = "p2"
            world.emit(MatchEnded("p2"))

    rule_of(Decide)
    duel = Duel(rules="versus", mods=["trial"])
    for _ in range(2000):
        duel.step()
    assert (duel.result, duel.state()["versus"]["wins"]) == ("p2", [0, 2])


def test_a_rule_can_let_attacks_hit_a_classs_minion():
    duel = Duel(0, ("crit", "summoner"))
    world, owner = duel.world, duel.fighters[1]
    duel.place(1, 5, 0)
    duel.place(0, 0, 0)
    pet = world.spawn(Minion(owner, "pet", 9), Transform(1, 0), Health(1, 1), Hurtbox(owner=owner))
    hits = []
    for _ in range(15):
        duel.step(Intent(attack="attack1"))
        hits += world.events_of(TargetHit)
    assert (world.get(owner, Gladiator).kind, len(hits), world.exists(pet)) == ("summoner", 1, False)
