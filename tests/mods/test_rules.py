"""What a mod's rules can do to a fight."""

import copy
import pickle

import esper
import pytest

from game import Coliseum, Duel, Intent
from game.components import Burst
from game.components.training import FrameData
from game.content.figures import classic_figures
from game.modes.training import training_duel
from game.mods import (
    AttackReleased,
    AttackStarted,
    Component,
    Danger,
    Dealt,
    Fighter,
    Health,
    Hit,
    Hurtbox,
    Knockout,
    Mod,
    System,
    TargetHit,
    Transform,
    apply_status,
    damage_taken,
    deal_damage,
    give_move,
    install,
    stacks_of,
)
from game.players.bots import new_bot, play_out
from game.players.sight import look
from tests.support.mods import rule_of, write_mod


def face_to_face(gap=1.4, **options):
    duel = Duel(**options)
    duel.place(0, 0, 0)
    duel.place(1, gap, 0)
    return duel


def play(duel, ticks, first=None, second=None):
    """The first's attack is pressed once, and the second's intent is held. Returns the events."""
    events = []
    for tick in range(ticks):
        duel.step(Intent(attack=None if tick else first), second or Intent())
        events += duel.world.events
    return events


def lost(duel, side=1):
    health = duel.world.get(duel.fighters[side], Health)
    return pytest.approx(health.max_hp - health.hp, abs=0.011)


class Ticks(Component):
    count: int = 0


class Counter(System):
    def start_round(self, world):
        for fighter, _ in world.query(Fighter):
            world.attach(fighter, Ticks())

    def process(self, world):
        world.query(Ticks)[0][1].count += 1

    def report(self, world):
        return {"counted": world.query(Ticks)[0][1].count}


@pytest.mark.parametrize(("always", "counted"), [(False, 50), (True, 350)])
def test_a_rule_waits_out_the_countdown_unless_it_asks_not_to(always, counted):
    rule_of(Counter, runs_while_stopped=always)
    duel = Duel(rules="versus", mods=["trial"])
    play(duel, 350)
    assert duel.state()["counted"] == counted


def test_a_rule_starts_each_round_afresh_and_stops_at_the_result():
    rule_of(Counter)
    duel = Duel(rules="versus", mods=["Trial"])
    play(duel, 400)
    deal_damage(duel.world, duel.fighters[1], 100)
    play(duel, 300)
    assert (duel.state()["versus"]["round"], duel.state()["counted"]) == (2, 0)
    counted = play_out("masher", "random", duel).state()["counted"]
    play(duel, 20)
    assert duel.state()["counted"] == counted > 0


def test_a_rule_that_runs_last_sees_the_knockout():
    class Witness(System):
        def process(self, world):
            seen.extend(world.events_of(Knockout))

    seen = []
    rule_of(Witness)
    duel = play_out("masher", "random", Duel(mods=["trial"]))
    assert seen == [Knockout(duel.fighters[1])]


class Doubler(System):
    def modify_damage(self, world, blow):
        blow.amount *= 2 if blow.move != "attack2" else 1


@pytest.mark.parametrize("classes", [None, ("archer", "archer")])
@pytest.mark.parametrize(
    ("move", "guard", "damage"), [("attack1", False, 16), ("attack2", False, 12), ("attack1", True, 3.2)]
)
def test_one_hook_changes_damage_with_and_without_classes(classes, move, guard, damage):
    rule_of(Doubler)
    duel = face_to_face(classes=classes, rules="versus", mods=["trial"])
    play(duel, 300)
    play(duel, 20, move, Intent(guard=guard))
    assert lost(duel) == damage


@pytest.mark.parametrize(("classes", "damage"), [(None, 10), (("spike", "spike"), 10), (("tank", "tank"), 0)])
def test_a_hazards_damage_meets_the_hooks_and_the_abilities(classes, damage):
    rule_of(Doubler)
    duel = face_to_face(classes=classes, mods=["trial"])
    play(duel, 2)
    deal_damage(duel.world, duel.fighters[1], 5, kind="contact")
    assert lost(duel) == damage


LANCE = """
[moves.lance]
like = "attack2"
reach = 4
damage = 30
active_from = 0.2
active_until = 0.25
"""


def lancer(**options):
    mod = Mod("lance", data=LANCE)
    mod.rule("lance")(lambda duel: give_move(duel.world, duel.fighters[0], "attack1", mod.move("lance")))
    install(mod)
    return {"mods": ["lance"], **options}


@pytest.mark.parametrize("classes", [None, ("archer", "archer")])
def test_a_move_belongs_to_one_fighter(classes):
    duel = face_to_face(3.5, **lancer(classes=classes))
    play(duel, 20, "attack1", Intent(attack="attack1"))
    assert lost(duel) == 0
    play(duel, 1)
    assert (lost(duel, 0), lost(duel, 1)) == (0, 30)
    give_move(duel.world, duel.fighters[0], "attack1", None)
    assert duel.moves(0) == duel.moves(1) == classic_figures().moves


def test_training_measures_a_fighters_own_move():
    duel = training_duel(**lancer())
    play(duel, 25, "attack1")
    data = duel.world.get(duel.fighters[0], FrameData)
    assert (data.start_up, data.active, data.recovery, data.combo_damage) == (20, 5, 2, 30)


def test_the_cpu_uses_its_own_reach():
    duel = face_to_face(3.8, **lancer())
    cpu = new_bot("hard", duel, 0)
    while lost(duel) == 0:
        distance = duel.state()["fighters"][1]["x"] - duel.state()["fighters"][0]["x"]
        duel.step(cpu.next_intent())
    assert lost(duel) == 30
    assert distance > classic_figures().moves["skill"].reach


def test_a_duels_figures_are_its_own():
    Duel().figures.moves.clear()
    assert len(Duel().figures.moves) == len(classic_figures().moves) == 4


@pytest.mark.parametrize("classes", [None, ("poison", "orb")])
def test_a_barrel_is_hit_once_by_each_attack_and_never_by_its_owner(classes):
    duel = face_to_face(5, classes=classes)
    world, (first, _) = duel.world, duel.fighters
    barrel, own, behind = (
        world.spawn(Transform(x, 0), Health(50, 50), Hurtbox(0.4, owner))
        for x, owner in ((1.9, None), (1, first), (-1, None))
    )
    events = play(duel, 20, "attack1") + play(duel, 20, "attack1")
    assert [event for event in events if isinstance(event, TargetHit)] == [
        TargetHit(first, barrel, "attack1")
    ] * 2
    assert [world.get(each, Health).hp for each in (barrel, own, behind)] == [34, 50, 50]


@pytest.mark.parametrize(
    ("stacking", "stacks", "ticks"), [("refresh", 1, 100), ("extend", 1, 360), ("stack", 3, 100)]
)
def test_a_status_stacks_as_it_says(stacking, stacks, ticks):
    status, duel = Mod("m").status("s", 1, stacking=stacking), Duel()
    for wait in (20, 10, 10, 0):
        apply_status(duel.world, duel.fighters[1], status)
        play(duel, wait)
    play(duel, ticks - 1)
    assert stacks_of(duel.world, duel.fighters[1], status) == stacks
    play(duel, 1)
    assert stacks_of(duel.world, duel.fighters[1], status) == 0


def test_a_status_slows_burns_and_armours_in_the_duel():
    mod, duel = Mod("m"), face_to_face()
    for status in (mod.status("a", 1, speed=0.5, damage_per_second=4), mod.status("b", 9, damage_taken=0.5)):
        apply_status(duel.world, duel.fighters[1], status)
    play(duel, 100, second=Intent((1, 0)))
    assert duel.state()["fighters"][1]["x"] == pytest.approx(1.4 + 4.2 / 2)
    assert lost(duel) == 2


def test_a_status_roots_and_burns_in_the_coliseum_and_credits_its_source():
    fight = Coliseum([["crit"], ["crit"]])
    source, victim = fight.gladiators
    before = fight.state()["gladiators"][1]
    apply_status(fight.world, victim, Mod("m").status("s", 0.5, speed=0, damage_per_second=6), source)
    for _ in range(30):
        fight.step()
    assert fight.state()["gladiators"][1] == before | {"hp": before["hp"] - 3}
    assert Dealt(source, victim, 3, "lingering") in fight.world.events


def test_a_rule_set_has_its_rules_and_its_tuning_and_training_drops_its_rounds():
    mod = Mod("heavy")
    mod.rule_set("heavy", ["guard_and_dash", "rounds"], tuning={"match": {"hp": 150}})
    install(mod)
    state = Duel(rules="heavy").state()
    assert (state["fighters"][0]["hp"], state["versus"]["round"]) == (150, 1)
    assert "versus" not in training_duel("heavy").state()


def test_an_arena_states_only_what_differs():
    install(Mod("pit", data="[arenas.pit]\nradius = 3"))
    duel = Duel(arena="pit")
    play(duel, 200, second=Intent((1, 0)))
    body = duel.world.get(duel.fighters[1], Transform)
    assert body.x * body.x + body.z * body.z == pytest.approx(9)
    assert Duel().figures.arena.radius == 6


def test_a_modded_duel_is_copied_and_pickled(home):
    write_mod(
        home,
        "fuel",
        """
        MOD = Mod("fuel")
        class Fuel(Component):
            left: int = 99
        class Burn(System):
            def start_round(self, world): world.spawn(Fuel())
            def process(self, world): world.single(Fuel).left -= 1
        MOD.rule("fuel")(lambda duel: duel.world.add_system(Burn()))
    """,
    )
    duel = Duel(3, rules="versus", mods=["fuel", "pickups"], arena="volcano")
    play(duel, 700)
    twins = [duel, copy.deepcopy(duel), pickle.loads(pickle.dumps(duel))]
    for twin in twins:
        play(twin, 300, "skill")
    assert len({twin.checksum() for twin in twins}) == 1


def thrower(**options):
    mod = Mod("throw", data='[moves.throw]\nlike = "skill"\nhits = false\nreach = 6')
    mod.rule("throw")(lambda duel: give_move(duel.world, duel.fighters[0], "skill", mod.move("throw")))
    install(mod)
    return {"mods": ["throw"], **options}


@pytest.mark.parametrize("classes", [None, ("archer", "crit")])
def test_a_move_that_only_throws_strikes_nothing_and_takes_the_key_from_an_ability(classes):
    duel = face_to_face(**thrower(classes=classes))
    events = play(duel, 40, "skill")
    assert AttackReleased(duel.fighters[0], "skill") in events
    assert not any(isinstance(event, Hit) for event in events)
    assert not duel.world.query(Burst)


@pytest.mark.parametrize("classes", [None, ("archer", "crit")])
def test_the_cpu_throws_from_afar(classes):
    duel = Duel(**thrower(classes=classes))
    cpu = new_bot("hard", duel, 0)
    while not duel.world.events_of(AttackStarted):
        duel.step(cpu.next_intent())
    assert duel.world.events_of(AttackStarted)[0].move == "skill"


@pytest.mark.parametrize("classes", [None, ("crit", "crit")])
@pytest.mark.parametrize(("x", "damage"), [(1, 2), (2, 10)])
def test_a_guard_blocks_a_projectile_that_it_faces(classes, x, damage):
    duel = face_to_face(classes=classes, rules="versus")
    play(duel, 302, second=Intent(guard=True))
    shot = duel.world.spawn(Transform(x, 0))
    assert deal_damage(duel.world, duel.fighters[1], 10, blockable_from=shot) == (damage == 10)
    assert lost(duel) == damage


def test_the_cpu_ignores_a_danger_of_its_own():
    duel = Duel()
    duel.world.spawn(Transform(), Danger(1, owner=duel.fighters[0]))
    assert [len(look(duel, side).dangers) for side in (0, 1)] == [0, 1]


@pytest.mark.parametrize("classes", [None, ("spike", "spike")])
@pytest.mark.parametrize("guard", [False, True])
def test_damage_taken_counts_every_kind_once(classes, guard):
    duel, counted = face_to_face(classes=classes, rules="versus"), 0
    play(duel, 300)
    for tick in range(20):
        duel.step(Intent(attack=None if tick else "attack2"), Intent(guard=guard))
        deal_damage(duel.world, duel.fighters[1], 0.5)
        counted += damage_taken(duel.world, duel.fighters[1])
    assert counted == lost(duel) == 10 + (2.4 if guard else 12)


def test_esper_works_in_a_report():
    class Census(System):
        def report(self, world):
            return {"fighters_seen": len(esper.get_component(Fighter))}

    rule_of(Census)
    assert Duel(mods=["trial"]).state()["fighters_seen"] == 2
