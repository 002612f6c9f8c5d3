"""What the named fights leave out: edges, other mods, the environments, and the styles' limits."""

import itertools
import json
import re

import pytest

from game import Duel, Intent
from game.components import AttackStarted, Health, Hit, Meter, Transform
from game.components.gladiator import Avoided, Dealt, Gladiator
from game.components.moves import Moveset
from game.components.pro import AuraMeter, AuraSpent, Grabbed, ThrowBroken
from game.components.versus import Absorbed, Blocked, Dashed, GuardBroken, LinedUp
from game.engine.errors import DataError
from game.env import FEATURES, PRO_FEATURES, action_of, gym_env, parallel_env
from game.mods import deal_damage
from game.mods.styles import STYLES
from game.players.bots import new_bot
from game.players.recording import RecordingError
from game.roster import roster
from game.storage.replay_file import verify
from game.testing import check_determinism
from tests.support.desktop import ROOT
from tests.support.fights import run
from tests.support.pro import FULL_AURA, RECORDED, play, pro_duel


def test_fighters_start_on_one_line_in_every_arena():
    for arena in ("neon", "volcano"):
        assert [fighter["z"] for fighter in Duel(rules="pro", arena=arena).state()["fighters"]] == [0, 0]


def test_a_chain_never_goes_back_to_a_lighter_attack():
    trace = play("0:2 20:1")
    assert trace.starts(trace.one) == ["attack2"]


def test_attack_1_does_not_loop():
    trace = play(" ".join(f"{tick}:1" for tick in range(0, 300, 3)) + " 0-300:in", ticks=300)
    assert {hit.combo for hit in trace.all(Hit)} == {1}
    assert len(trace.all(Hit)) > 3


def test_a_trade_costs_both_the_same():
    hp = play("0:2", "0:2")[-1].hp
    assert hp[0] == hp[1] < 1


@pytest.mark.parametrize("keys", ["0:1 3-10:guard", "0-20:guard 8:1"])
def test_a_throws_two_keys_need_not_come_on_one_tick(keys):
    trace = play(keys)
    assert trace.hits(trace.one) == ["heave"]


def test_two_throws_break_each_other():
    trace = play("0:throw", "0:throw")
    assert len(trace.all(ThrowBroken)) == 1
    assert trace[-1].hp == [1, 1]


@pytest.mark.parametrize(("keys", "breaks"), [("18:1 21-40:guard", True), ("18:1 28-40:guard", False)])
def test_a_breaks_two_keys_need_not_come_on_one_tick(keys, breaks):
    assert bool(play("0:throw", keys).all(ThrowBroken)) == breaks


def test_a_late_break_fails():
    trace = play("0:throw", "45:throw")
    assert trace.hits(trace.one) == ["heave"]


def test_a_stunned_fighter_cannot_be_thrown():
    assert not play("0:1 24:throw", "0:3").all(Grabbed)


def test_a_skill_breaks_no_guard_without_the_aura():
    trace = play("0:skill", "0-100:guard")
    assert trace.all(Blocked)
    assert not trace.all(GuardBroken)


@pytest.mark.parametrize("name", roster().classes)
def test_a_skill_that_breaks_a_guard_has_a_long_wind_up(name):
    trace = play("0-2:in 10:skill", "0-200:guard", apart=2.5, classes=(name, "crit"), tuning=FULL_AURA)
    assert trace.all(AuraSpent)
    assert all(tick - trace.when(AttackStarted) >= 35 for tick, _ in trace.timed(GuardBroken))


def test_no_burst_without_a_full_aura():
    trace = play("0:1 14:2 38:3", "40:dash")
    assert trace.all(Hit)[-1].combo == 3


@pytest.mark.parametrize(("first", "second", "gains"), [("0-50:in", "", 0), ("0:2", "", 0), ("0:2", "", 1)])
def test_the_aura_fills_by_advancing_hitting_and_being_hit(first, second, gains):
    trace = play(first, second, apart=2)
    assert trace.duel.world.get(trace.duel.fighters[gains], AuraMeter).share > 0


def test_the_aura_does_not_fill_by_backing_away():
    trace = play("0-50:back")
    assert trace.duel.world.get(trace.one, AuraMeter).share == 0


def test_a_dash_back_is_shorter_than_one_forward():
    back, forward = (play(f"0:dash+{way}", apart=6) for way in ("back", "in"))
    assert back.all(Dashed)
    assert 0 < back.apart() - 6 < 6 - forward.apart()


def test_a_stance_loses_to_a_throw():
    trace = play("0:skill", "8:throw", classes=("spike", "crit"))
    assert trace.hits(trace.two) == ["heave"]
    assert not trace.all(Avoided)


@pytest.mark.parametrize(("answer", "hp_above"), [("0-100:guard", 0.95), ("30-60:aside", 0.999)])
def test_an_arrow_can_be_guarded_or_sidestepped(answer, hp_above):
    trace = play("0:skill", answer, apart=5.5, classes=("archer", "prism"))
    assert not trace.all(Hit)
    assert trace[-1].hp[1] > hp_above


def test_the_pipeline_sees_chip_damage():
    blocked = play("0:skill 40-200:guard", "0-60:guard 70:2", classes=("pyramid", "prism"))
    usual = play("40-200:guard", "70:2", classes=("pyramid", "prism"))
    assert 0 < blocked.all(Dealt, victim=blocked.one)[0].amount < usual.all(Dealt, victim=usual.one)[0].amount


def test_no_blow_takes_over_45_in_100():
    duel = pro_duel()
    duel.step()
    deal_damage(duel.world, duel.fighters[1], 1000)
    assert duel.state()["fighters"][1]["hp"] == 55


def test_levels_and_the_aura_carry_to_the_next_round():
    duel = pro_duel(classes=("tank", "crit"))
    world, (one, two) = duel.world, duel.fighters
    world.get(one, Gladiator).xp, world.get(one, AuraMeter).share = 130, 0.5
    run(duel, 5)
    world.get(two, Health).hp = 0
    while not world.events_of(LinedUp):
        duel.step()
    assert (world.get(one, Gladiator).level, world.get(one, Gladiator).xp) == (2, 30)
    assert world.get(one, AuraMeter).share == 0.5
    assert world.get(one, Health).hp == world.get(one, Health).max_hp > 220


@pytest.mark.parametrize("name", roster().classes)
def test_nothing_moves_a_player_who_presses_nothing(name):
    trace = play("", apart=2, classes=(name, name), ticks=300)
    assert trace[0].places == trace[-1].places


@pytest.mark.parametrize("name", roster().classes)
def test_a_skill_against_its_mirror_gives_neither_side_an_edge(name):
    keys = "0-9:aside 5:skill"
    trace = play(keys, keys, apart=3.5, classes=(name, name), ticks=120)
    assert max(abs(sum(moment.places)) for moment in trace) < 1e-6


def test_it_rolls_back_beside_other_mods():
    options = {"rules": "pro", "mods": ["pickups"], "arena": "volcano"}
    check_determinism(
        lambda: Duel(3, ("illusion", "summoner"), **options), seconds=12, players=("hard", "hard")
    )


@pytest.mark.parametrize("lost", ["versus", "throw", "heave", "burst"])
def test_a_recording_that_lacks_figures_is_refused_by_name(lost, tmp_path):
    recording, path = json.loads((RECORDED / "throw-beats-a-guard.replay").read_bytes()), tmp_path / "cut"
    figures = recording["figures"]
    del (figures if lost in figures else figures["moves"])[lost]
    path.write_text(json.dumps(recording))
    with pytest.raises(RecordingError, match=f"`{lost}`"):
        verify(path)


@pytest.mark.parametrize("style", STYLES)
def test_a_style_has_a_persons_hands(style):
    duel = pro_duel(4.8)
    players, presses = [new_bot(style, duel, 0), new_bot("style_chainer", duel, 1)], []
    for tick in range(800):
        own, other = (player.next_intent() for player in players)
        x, z = map(abs, own.move)
        assert x == z or 0 in (x, z)
        presses += [tick] * bool(own.attack or own.dash)
        duel.step(own, other)
    assert presses
    assert all(later - earlier >= 100 / 7 for earlier, later in itertools.pairwise(presses))


def test_a_style_sees_its_rival_late():
    def turns_at(jumps_at):
        duel = pro_duel(3.2)
        player = new_bot("style_skill_runner", duel, 0)
        for tick in range(100):
            if tick == jumps_at:
                duel.world.get(duel.fighters[1], Transform).z = 4
            if player.next_intent().move[1]:
                return tick
            duel.step()
        return None

    assert 20 <= turns_at(50) - 50 <= 25


def test_the_environment_can_throw_and_sees_the_aura():
    env = parallel_env(rules="pro", ticks_per_step=5)
    seen, _ = env.reset(seed=0)
    assert len(seen["p1"]) == len(PRO_FEATURES)
    assert env.action_space("p1").n == 72
    while seen["p1"][FEATURES.index("distance")] * 12 > 1.4:
        seen, *_ = env.step({"p1": action_of("right"), "p2": action_of()})
    seen, *_ = env.step({"p1": action_of(button="throw"), "p2": action_of()})
    assert (
        seen["p1"][PRO_FEATURES.index("own_throwing")]
        == seen["p2"][PRO_FEATURES.index("rival_throwing")]
        == 1
    )
    assert seen["p1"][PRO_FEATURES.index("own_aura")] > seen["p2"][PRO_FEATURES.index("own_aura")] == 0


@pytest.mark.parametrize("classes", [None, ("speed", "bomber")])
def test_observations_stay_in_their_space(classes):
    env = gym_env(rules="pro", classes=classes, opponent="hard", ticks_per_step=4)
    env.reset(seed=1)
    env.action_space.seed(1)
    for _ in range(400):
        assert env.step(env.action_space.sample())[0] in env.observation_space


@pytest.mark.parametrize("name", ["lancer", "archer"])
def test_under_versus_a_guard_stops_a_charge_and_an_arrow(name):
    def lost(guard):
        duel, events = Duel(0, (name, "crit"), rules="versus"), []
        run(duel, 310)
        duel.place(0, -1.2, 0)
        duel.place(1, 1.2, 0)
        for tick in range(60):
            duel.step(Intent(attack=None if tick else "skill"), Intent(guard=guard))
            events += duel.world.events_of(Absorbed)
        assert bool(events) == guard
        return 80 - duel.state()["fighters"][1]["hp"]

    assert lost(True) == pytest.approx(lost(False) / 5, abs=0.02)


@pytest.mark.parametrize("name", ["lancer", "archer"])
def test_the_skill_line_empties_when_the_key_fires_an_ability(name):
    duel = Duel(0, (name, "crit"))
    duel.step(Intent(attack="skill"))
    run(duel, 40)
    assert duel.world.get(duel.fighters[0], Meter).skill_charge < 0.5


def test_a_combo_that_opens_with_attack_1_is_scaled_more():
    light, heavy = play("0:1 14:2 38:3"), play("0:2 20:3")
    assert light[-1].hp[1] > heavy[-1].hp[1]


def test_the_auras_boost_wears_off_what_a_skill_leaves_behind():
    trace = play("0-2:in 10:skill", apart=5, classes=("pyramid", "prism"), tuning=FULL_AURA, ticks=600)
    first, *_, last = (hit.damage for hit in trace.all(Hit))
    assert first == pytest.approx(1.5 * last, rel=0.15)


def test_a_blast_tears_a_fighter_from_a_throw():
    trace = play("0:skill 95:throw", apart=1.3, classes=("bomber", "prism"))
    assert trace.all(Grabbed)
    assert trace.hits(trace.one) == ["blast"]


def test_a_skill_that_names_a_move_that_its_sheet_lacks_is_told_so():
    duel = pro_duel(classes=("archer", "prism"))
    del duel.world.get(duel.fighters[0], Moveset).moves["arrow"]
    with pytest.raises(DataError, match=r"archer has no \[skill.moves.arrow\]"):
        run(duel, 40, Intent(attack="skill"))


def test_the_cpu_beats_a_turret_that_only_taps_its_key():
    results = []
    for seed, name in enumerate(("crit", "speed", "tank", "hex", "orb", "ninja")):
        duel = pro_duel(4.8, ("pyramid", name), {"versus": {"rounds": {"to_win": 1}}}, seed)
        cpu = new_bot("hard", duel, 1)
        while duel.result is None:
            duel.step(Intent(attack=None if duel.tick % 16 else "skill"), cpu.next_intent())
        results.append(duel.result)
    assert results.count("p2") >= 5


def test_the_manuals_tables_are_the_games():
    page, moves = (ROOT / "docs/pro.md").read_text(encoding="utf-8"), Duel(rules="pro").moves(0)
    for title, key in (
        ("Attack 1", "attack1"),
        ("Attack 2", "attack2"),
        ("Attack 3", "attack3"),
        ("Skill, ", "skill"),
    ):
        move, row = moves[key], re.search(rf"\| {title}[a-z ]*\|(.*)\|", page)[1]
        left = move.lasts - move.active_from
        times = [move.active_from, move.stun - left, move.block_stun - left, move.cooldown]
        start_up, on_hit, on_block, cooldown = (round(100 * seconds) for seconds in times)
        stated = [float(cell.replace("−", "-")) for cell in row.split("|")]
        assert stated == [start_up, move.damage, move.reach, on_hit, on_block, cooldown]
    for name, kind in roster().classes.items():
        words = kind.sheet.skill.words("en")
        assert f"| `{name}` | {words.name} | {words.about} |" in page
