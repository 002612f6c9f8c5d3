"""Rollback, case by case. Several of these are faults that other games have had."""

import msgspec
import pytest

from game import Duel, Intent
from game.components import AttackStarted, Burst, Health, Hit, Knockout, MatchEnded
from game.mods import System
from game.net.messages import Terms, pack, unpack, without_presses
from game.net.session import Session, delay_for
from game.net.simulated import Conditions
from tests.support.mods import rule_of
from tests.support.online import HAIL, Hailstone, Pair, Script, install

JAB, RIGHT, LEFT = Intent(attack="attack1"), Intent((1, 0)), Intent((-1, 0))


def face_to_face(hp=100, rules="classic", gap=1.4):
    duel = Duel(rules=rules)
    duel.place(0, -gap / 2, 0)
    duel.place(1, gap / 2, 0)
    duel.world.get(duel.fighters[1], Health).hp = hp
    return duel


class Table:
    """Two sessions, with no link: messages pass only when the test says so."""

    def __init__(self, first=(), second=(), new_duel=face_to_face, delay=0):
        self.sessions = [Session(new_duel, side, delay=delay) for side in (0, 1)]
        self.players, self.events = (Script(first), Script(second)), []
        self.own = self.sessions[0]

    def play(self, ticks, *, connected=False):
        for _ in range(ticks):
            for session, other, player in zip(self.sessions, self.sessions[::-1], self.players, strict=True):
                if connected:
                    session.receive(other.message())
                session.advance(player)
            self.events += self.own.duel.world.events
        return self

    def count(self, kind):
        return sum(isinstance(event, kind) for event in self.events)

    def x_of_rival(self):
        return self.own.duel.state()["fighters"][1]["x"]


def test_the_rival_is_expected_to_walk_and_guard_on_and_to_press_nothing():
    guess = unpack(without_presses(pack(Intent((1, 0), "skill", guard=True, dash=True))))
    assert guess == Intent((1, 0), guard=True)
    table = Table(second={0: RIGHT}).play(3, connected=True).play(10)
    assert table.x_of_rival() == pytest.approx(0.7 + 13 * 0.042)
    rollbacks = table.own.stats.rollbacks
    assert table.play(5, connected=True).own.stats.rollbacks == rollbacks


def test_a_wrong_guess_is_played_again_from_where_it_went_wrong():
    table = Table(second={4: RIGHT}).play(10)
    assert table.x_of_rival() == 0.7
    table.play(1, connected=True)
    assert table.x_of_rival() == pytest.approx(0.7 + 7 * 0.042)
    assert (table.own.stats.rollbacks, table.own.stats.longest_rollback) == (1, 6)


def test_only_confirmed_ticks_are_recorded():
    table = Table().play(5, connected=True).play(10)
    assert (table.own.duel.tick, table.own.recorder.recording().length) == (15, 4)


def test_past_twenty_guesses_it_waits_and_takes_no_press():
    table = Table().play(60)
    assert table.own.tick == table.players[0].asked == 20


@pytest.mark.parametrize(("ping", "delay"), [(0, 0), (2, 0), (8, 2), (15, 4), (40, 4)])
def test_input_delay_follows_the_ping(ping, delay):
    assert delay_for(ping) == delay


def test_input_delay_puts_a_press_off_and_saves_a_rollback():
    table = Table(second={0: JAB}, delay=3).play(3, connected=True)
    assert table.count(AttackStarted) == 0
    assert table.play(1, connected=True).count(AttackStarted) == 1
    assert table.own.stats.rollbacks == 0


def test_a_stick_is_rounded_and_the_keys_are_not():
    assert pack(Intent((0.5012, -0.2))) == pack(Intent((0.52, -0.21)))
    for keys in [Intent((x, z)) for x in (-1, 0, 1) for z in (-1, 0, 1)]:
        assert unpack(pack(keys)) == keys


def test_a_blow_that_is_played_again_is_told_once():
    """The rival's step changes where the blow lands, and so its burst."""
    table = Table({0: JAB}, {1: Intent((0, 1))}).play(12).play(30, connected=True)
    assert table.own.stats.rollbacks == 1
    assert [table.count(kind) for kind in (AttackStarted, Hit, Burst)] == [1, 1, 1]


def test_a_blow_that_a_correction_puts_off_is_told_once():
    """It was shown landing at once; in truth the rival had stepped back, and walked into it later."""
    table = Table({0: JAB}, {0: RIGHT, 5: LEFT}, lambda: face_to_face(gap=1.5)).play(7)
    assert table.count(Hit) == 1
    table.play(30, connected=True)
    assert table.own.duel.state()["fighters"][1]["hp"] == 92
    assert table.count(Hit) == 1


def test_a_blow_that_is_only_found_by_a_rollback_is_still_told():
    table = Table(second={0: JAB}).play(15)
    assert table.play(1, connected=True).count(Hit) == 1


def test_a_guessed_knockout_is_never_shown():
    table = Table({0: JAB}, {0: RIGHT}, lambda: face_to_face(hp=1, gap=1.54)).play(18)
    assert (table.own.duel.tick, table.own.tick) == (6, 18)  # the picture holds, and the player plays on
    table.play(30, connected=True)
    assert table.own.duel.tick == table.own.tick
    assert table.count(Knockout) == table.count(MatchEnded) == 0


def test_a_true_knockout_is_shown_once_it_is_confirmed():
    table = Table({0: JAB}, new_duel=lambda: face_to_face(hp=1)).play(18)
    assert table.own.duel.result is None
    table.play(3, connected=True)
    assert (table.own.duel.result, table.count(Knockout), table.own.confirmed) == ("p1", 1, 7)
    assert all(session.is_agreed for session in table.sessions)


def test_a_checksum_that_comes_before_its_rollback_is_no_alarm():
    table = Table(second={95: RIGHT}).play(90, connected=True).play(15)
    table.play(110, connected=True)
    assert table.own.stats.rollbacks == 1
    assert [(session.desync, 200 in session.recorder.checksums) for session in table.sessions] == [
        (None, True)
    ] * 2


def test_a_rollback_across_a_spawn_leaves_the_true_entities():
    install(HAIL)
    weaves = {tick: (RIGHT, LEFT)[tick // 7 % 2] for tick in range(0, 270, 7)}
    table, stones = Table(second=weaves, new_duel=lambda: Duel(mods=["hail"])), set()
    for _ in range(20):
        table.play(13).play(1, connected=True)
        stones |= {entity for entity, _ in table.own.duel.world.query(Hailstone)}
    shown, truth = table.play(30, connected=True).own.duel, Duel(mods=["hail"])
    rival = Script(weaves)
    while truth.tick < shown.tick:
        truth.step(Intent(), rival.next_intent())
    assert len(stones) > 3 < table.own.stats.rollbacks
    assert shown.checksum() == truth.checksum()


@pytest.mark.parametrize(
    "wrong",
    [{"match": 0}, {"first": 6}, {"intents": [0] * 40}, {"received": 99}],
    ids=["an earlier match", "a gap", "far ahead", "acknowledging what was never sent"],
)
def test_a_message_that_no_fair_rival_could_send_is_dropped(wrong):
    own, rival = Table().play(5).sessions
    own.receive(msgspec.structs.replace(rival.message(), **wrong))
    assert own.message().received == 0
    own.receive(rival.message())
    assert own.message().received == 5


def leads(pair):
    return [session.tick - session.confirmed for session in pair.sessions]


def test_a_side_whose_clock_runs_fast_slows_down_to_share_the_rollbacks():
    pair = Pair(Conditions(160), players=(Script(), Script()), delay=0).start()
    for _ in range(30):
        pair.tick(50).host.tick()  # 2% fast
    assert leads(pair) == pytest.approx([8, 8], abs=2)
    assert pair.guest.session.stats.waits <= 2


def test_it_recovers_when_one_side_stalls_for_two_seconds():
    pair = Pair(Conditions(60), players=("random", "random"), delay=0).start().tick(100)
    assert not pair.tick(45, only=pair.host).host.is_silent
    assert pair.tick(155, only=pair.host).host.is_silent
    assert not pair.tick(300).host.is_silent
    assert leads(pair) == pytest.approx([3, 3], abs=2)
    assert pair.host.link.ping == pytest.approx(6, abs=1)
    assert [peer.ending for peer in pair.peers] == [None, None]


def test_after_ten_seconds_of_silence_it_ends():
    pair = Pair(players=("random", "random")).start()
    assert pair.tick(990, only=pair.host).host.ending is None
    assert pair.tick(20, only=pair.host).host.ending.key == "lost"


def test_a_silence_in_one_direction_is_told_and_timed_on_both_sides():
    pair = Pair(Conditions(60), players=("random", "random")).start()
    pair.host.link.socket.send = lambda *_: None
    assert [peer.is_silent for peer in pair.tick(60).peers] == [True, True]
    assert [peer.ending and peer.ending.key for peer in pair.tick(960).peers] == ["lost"] * 2


@pytest.mark.parametrize("hp_lost", [1, 100], ids=["goes on", "ends on one side"])
def test_a_desync_ends_the_match_on_both_sides_within_a_second(hp_lost):
    pair = Pair(Conditions(40), players=(Script(), Script())).start().tick(120)
    strayed = pair.guest.session.recorder.duel
    strayed.world.get(strayed.fighters[0], Health).hp -= hp_lost
    assert [peer.ending.key for peer in pair.tick(100).peers] == ["desync"] * 2


def test_a_mod_that_keeps_state_outside_its_components_still_ends_alike():
    class Fuse(System):
        burnt = 0

        def process(self, world):
            self.burnt += 1
            world.query(Health)[0][1].hp *= self.burnt != 150

    rule_of(Fuse)
    pair = Pair(Conditions(100), Terms(mods=("trial",)), ("random", "random"), delay=0).start().finish()
    assert [(session.confirmed, session.duel.result) for session in pair.tick(5).sessions] == [
        (151, "p2")
    ] * 2


def test_a_rollback_plays_each_confirmed_tick_only_once():
    table, played = Table(second={0: JAB}).play(15), []
    for duel in (table.own.duel, table.own.recorder.duel):
        duel.world.before_tick = lambda world=duel.world: played.append(world.tick)
        duel.world.observer = lambda _: None
    table.play(1, connected=True)
    assert (table.own.stats.longest_rollback, played) == (15, list(range(16)))
