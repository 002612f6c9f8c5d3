import copy
import math
from collections import Counter

import msgspec
import pytest

from game import Duel, Intent
from game.components import AttackStarted, Health, Hit, Match
from game.components.pro import Grabbed
from game.components.versus import Blocked, Dashed
from game.content.rivals import rivals
from game.mods import Mod, give_move, install
from game.players.actions import Repertoire
from game.players.bots import new_bot, play_out
from game.players.cpu import Cpu
from game.players.recording import Recorder
from game.storage.replay_file import encode
from tests.support.fights import IDLE, apart, face_off, p1, p2, spot, stand
from tests.support.pro import pro_duel
from tests.support.tricks import Routine


def begun(rules, seed, distance, classes=None):
    duel = Duel(seed, classes, rules=rules)
    while duel.world.single(Match).stopped:
        duel.step()
    stand(duel, distance)
    return duel


def watch(duel, cpu, ticks, rival=lambda: IDLE):
    """Each event, up to the result. The CPU is Player 1."""
    cpu = new_bot(cpu, duel, 0) if isinstance(cpu, str) else cpu
    for _ in range(ticks):
        duel.step(cpu.next_intent(), rival())
        yield from duel.world.events
        if duel.result:
            return


def by(duel, side, kind, events):
    return [event for event in events if isinstance(event, kind) and event.attacker == duel.fighters[side]]


# Its limits


def intents_against(level, rules, seed, rival_from_tick_40):
    duel = begun(rules, seed, 1.5 + seed % 3)
    cpu, sent = new_bot(level, duel, 0), []
    for tick in range(90):
        sent.append(cpu.next_intent())
        duel.step(sent[-1], rival_from_tick_40 if tick >= 40 else IDLE)
    return sent


@pytest.mark.parametrize("rules", ["classic", "versus", "pro"])
@pytest.mark.parametrize(("level", "delay"), [("easy", 32), ("normal", 25), ("hard", 19), ("expert", 15)])
def test_it_sees_the_fight_late_even_when_it_is_hit(level, rules, delay):
    noticed_at = []
    for seed in range(6):
        calm, charged = (
            intents_against(level, rules, seed, rival) for rival in (IDLE, Intent((-1, 0), "attack1"))
        )
        noticed_at += [tick for tick in range(90) if calm[tick] != charged[tick]][:1]
    assert 40 + delay < min(noticed_at) <= 40 + delay + 15


def test_it_cannot_tell_keys_that_do_nothing():
    pressed = intents_against("expert", "classic", 0, Intent(guard=True, dash=True))
    assert intents_against("expert", "classic", 0, IDLE) == pressed


def test_a_match_between_bots_depends_only_on_its_seed():
    first, again, other = (play_out("expert", "random", Duel(seed)).state() for seed in (3, 3, 4))
    assert first == again != other


def test_a_recording_with_the_expert_is_not_offered_to_a_release_that_lacks_it():
    def version(level):
        return msgspec.json.decode(encode(Recorder(Duel(), ("human", level)).recording()))["version"]

    assert (version("hard"), version("expert")) == (1, 2)


# What it understands


def test_it_leaves_the_rim():
    for seed in range(5):
        duel, nearest = Duel(seed), 6.0
        duel.place(0, 6.0, 0.0)
        duel.place(1, 2.6, 0.0)
        cpu = new_bot("normal", duel, 0)
        for _ in range(250):
            duel.step(cpu.next_intent())
            nearest = min(nearest, math.hypot(*spot(p1(duel))))
        assert nearest < 5


def test_it_baits_a_ready_skill():
    def hits(rival):
        landed = 0
        for seed in range(12):
            duel = Duel(seed)
            players = Routine(duel, "stand", 3.1, "372:in+skill"), new_bot(rival, duel, 1)
            while not by(duel, 0, AttackStarted, duel.world.events) and duel.result is None:
                duel.step(*(player.next_intent() for player in players))
            for _ in range(33):  # the Skill's active ticks
                duel.step(*(player.next_intent() for player in players))
                landed += len(by(duel, 0, Hit, duel.world.events))
        return landed

    assert hits("hard") <= 4 < hits("masher") == 12


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_it_cuts_off_a_runner(level):
    def run():
        place, away = complex(*spot(p2(duel))), complex(*spot(p2(duel))) - complex(*spot(p1(duel)))
        way = place * 1j + place * (5.5 - abs(place)) if abs(place) > 4.5 else away
        return Intent((way.real, way.imag))

    for seed in range(4):
        duel = Duel(seed)
        assert len(by(duel, 0, Hit, watch(duel, level, 1500, run))) >= 2


def test_it_chases_when_it_is_behind_on_the_clock():
    def attacks(hp):
        duel = face_off(10, hp)
        duel.world.single(Match).ticks_left = 500
        idle = msgspec.structs.replace(rivals().style, rests=60)
        return len(by(duel, 0, AttackStarted, watch(duel, new_bot("hard", duel, 0, idle), 500)))

    assert attacks(hp=(50, 90)) > 0 == attacks(hp=(90, 50))


def test_it_judges_a_lead_by_shares_of_hp():
    duel = begun("classic", 0, 10, ("tank", "speed"))
    duel.world.get(duel.fighters[0], Health).hp, duel.world.single(Match).ticks_left = 100, 500
    idle = msgspec.structs.replace(rivals().style, rests=60)
    assert by(duel, 0, AttackStarted, watch(duel, new_bot("hard", duel, 0, idle), 500))


def test_it_dodges_or_guards_an_arrow():
    def hits(level):
        duels = [pro_duel(9, ("crit", "archer"), seed=seed) for seed in range(8)]
        return sum(
            len(by(duel, 1, Hit, watch(duel, level, 110, lambda: Intent(attack="skill")))) for duel in duels
        )

    assert hits("hard") <= 1 < 8 == hits("stands")


def test_it_punishes_a_miss():
    landed = 0
    for seed in range(10):
        duel, presses = pro_duel(3.6, seed=seed), iter([IDLE] * 5 + [Intent(attack="skill")] + [IDLE] * 110)
        landed += bool(by(duel, 0, Hit, watch(duel, "hard", 115, presses.__next__)))  # the Skill lasts 110
    assert landed >= 8


def test_it_confirms_a_combo_and_stops_a_blocked_one():
    def links(rival):
        duel = pro_duel(4)
        events = list(watch(duel, "hard", 1200, lambda: rival))
        kicks = [event for event in by(duel, 0, Blocked, events) if event.move in ("attack3", "skill")]
        return max(hit.combo for hit in by(duel, 0, Hit, events)), len(kicks)

    assert links(IDLE)[0] >= 3
    assert links(Intent(guard=True))[1] == 0


def test_it_throws_a_turtle():
    for seed in range(4):
        duel = pro_duel(4, seed=seed)
        assert Grabbed(*duel.fighters) in watch(duel, "hard", 600, lambda: Intent(guard=True))


def test_it_guards_and_dashes_under_the_versus_rules():
    seen = Counter()
    for seed in range(3):
        duel = Duel(seed, rules="versus")
        events = list(watch(duel, "hard", 2000, new_bot("style_rusher", duel, 1).next_intent))
        seen.update(block=len(by(duel, 1, Blocked, events)), dash=events.count(Dashed(duel.fighters[0])))
    assert min(seen["block"], seen["dash"]) > 0


def test_it_reads_a_mods_move():
    whip = Mod("whip", data='[moves.whip]\nlike = "attack1"\nreach = 5\ndamage = 20').move("whip")
    duel = face_off(5.5)
    give_move(duel.world, duel.fighters[0], "attack1", whip)
    hit = next(event for event in watch(duel, "hard", 200) if isinstance(event, Hit))
    assert (hit.move, apart(duel) > 4) == ("attack1", True)


def test_a_class_survives_a_rule_that_swaps_its_skill_and_back():
    duel, move = pro_duel(4, ("ninja", "tank")), Mod("m", data='[moves.m]\nlike = "skill"').move("m")
    for swap in (move, None):
        give_move(duel.world, duel.fighters[0], "skill", swap)
        rival = new_bot("style_zoner", duel, 1).next_intent
        duel.step(Intent(attack="skill"))
        assert by(duel, 0, AttackStarted, watch(duel, "hard", 500, rival))


def test_a_style_decides_its_favourite_attack():
    def favourite(favours):
        style, thrown = msgspec.structs.replace(rivals().style, favours=favours), Counter()
        for seed in range(4):
            duel = Duel(seed)
            events = watch(duel, new_bot("easy", duel, 0, style), 1500)
            thrown.update(event.move for event in by(duel, 0, AttackStarted, events))
        return thrown.most_common(1)[0][0]

    assert (favourite((8, 1, 0.3, 0.2)), favourite((0.1, 0.3, 8, 1))) == ("attack1", "attack3")


def test_the_expert_does_better_against_a_habit_for_learning_it():
    def deficit(learns):
        skill, lost = msgspec.structs.replace(rivals().wits("expert"), learns=learns), 0
        for seed in range(6):
            duel = face_off(5)
            for fighter in duel.fighters:
                duel.world.attach(fighter, Health(1000, 1000))
            habit, cpu = (
                Routine(duel, "in", 3.6, "20:in+attack3 45:back"),
                Cpu(duel, 1, skill, rivals().style, seed),
            )
            for _ in range(2000):
                duel.step(habit.next_intent(), cpu.next_intent())
            lost += p1(duel)["hp"] - p2(duel)["hp"]
        return lost

    assert deficit(learns=1) < deficit(learns=0)


def test_a_bot_for_one_rule_set_is_refused_under_another():
    mod = Mod("picky")
    mod.bot("picky", rules="pro")(lambda duel, side: new_bot("stands", duel, side))
    install(mod)
    assert new_bot("picky", Duel(rules="pro"), 0).next_intent() == IDLE
    with pytest.raises(ValueError, match="--rules pro"):
        new_bot("picky", Duel(), 0)


def test_it_values_a_full_aura_as_the_rules_tune_it():
    figures = copy.deepcopy(Duel(rules="pro").initial_figures)
    figures.mods["pro"]["aura"] |= {"skill_power": 3.0, "breaks_guard_from": 0.01}
    duel = Duel(rules="pro", figures=figures)
    repertoire = Repertoire(duel, 0)
    plain, bought = (repertoire.actions(duel.moves(0), True, has_aura)["skill"] for has_aura in (False, True))
    assert (bought.worth, bought.unblockable) == (3 * plain.worth, True)
