"""Each class's figures, ability, XP trigger and level bonus. Only free values are read from its file."""

import pytest

from game.components import Health
from game.components.gladiator import Avoided, Flourished, Healed, Minion, Senses
from game.roster import roster
from tests.support.gladiators import Pit, damage

approx = pytest.approx

ROSTER = {
    "crit": (80, 1.2),
    "speed": (60, 2.5),
    "spinner": (100, 1.5),
    "tank": (220, 0.5),
    "spike": (150, 0.8),
    "ninja": (70, 1.8),
    "prism": (90, 1.0),
    "orb": (140, 0.7),
    "cube": (200, 0.4),
    "star": (110, 1.3),
    "hex": (120, 0.9),
    "pyramid": (160, 0.3),
    "bomber": (100, 1.0),
    "summoner": (90, 0.9),
    "lancer": (80, 1.4),
    "berserker": (150, 1.1),
    "archer": (70, 1.0),
    "poison": (85, 0.8),
    "illusion": (90, 1.2),
}
TRIALS = 3000


def count(events, kind):
    return sum(isinstance(event, kind) for event in events)


def minions(pit):
    return [entity for entity, _ in pit.world.query(Minion)]


def test_the_roster_is_in_order():
    assert list(roster().classes) == list(ROSTER)


@pytest.mark.parametrize("name", ROSTER)
def test_hp_and_speed(name):
    pit = Pit(name, distance=30 if name == "archer" else 140)  # it moves at full speed only to flee
    pit.run(1)
    assert (pit.health.hp, pit.health.max_hp, abs(pit.place())) == approx((ROSTER[name][0], *ROSTER[name]))


@pytest.mark.parametrize(("level", "bonus"), [(1, 0), (4, 0.06)])
def test_crit(level, bonus):
    pit = Pit("crit", speed=0, level=level)
    blows = [pit.hits() for _ in range(TRIALS)]
    assert set(blows) == {10, 30}
    assert blows.count(30) / TRIALS == approx(pit.figures["chance"] + bonus, abs=0.025)
    assert pit.gladiator.xp == 20 * blows.count(30)


def test_chances_stop_at_75_percent():
    pit = Pit("crit", speed=0, level=30)
    assert [pit.hits() for _ in range(TRIALS)].count(30) / TRIALS == approx(0.75, abs=0.025)


def test_speed():
    def step(**options):
        pit = Pit("speed", **options)
        pit.run(1)
        return abs(pit.place())

    assert step(spurts_a_second=0, level=3) == approx(2.5 * 1.10)
    assert step(spurts_a_second=1e6) == approx(2.5 * 1.1)
    calm, spurting = Pit("speed", spurts_a_second=0), Pit("speed", spurts_a_second=1e6)
    gain = calm.figures["damage_a_speed"]
    assert (calm.hits(), spurting.hits()) == approx((10 * (1 + gain * 2.5), 10 * (1 + gain * 2.75)), abs=0.01)
    assert (calm.gladiator.xp, spurting.gladiator.xp) == (0, 5)


def test_speed_spurts_as_often_as_its_figure_says():
    pit = Pit("speed", speed=0, spurts_a_second=6, spurt_lasts=0.01)
    assert count(pit.run(TRIALS), Flourished) / TRIALS == approx(0.1, abs=0.02)


@pytest.mark.parametrize(("level", "gain"), [(1, 0.2), (2, 0.22)])
def test_spinner(level, gain):
    pit = Pit("spinner", speed=0, level=level, gain_a_hit=0.2)
    assert [pit.hits() for _ in range(3)] == approx([10, 10 + 10 * gain, 10 + 20 * gain])
    assert pit.gladiator.xp == 20
    pit.put(pit.me, 90j)
    assert pit.hits() == 10


@pytest.mark.parametrize(("level", "frames"), [(1, 30), (3, 50), (30, 320)])
def test_tank(level, frames):
    pit = Pit("tank", distance=25, speed=0, level=level, lasts=0.5, down=1.0)
    taken = [pit.takes(1) for _ in range(frames + 61)]
    assert taken.index(1) == approx(frames, abs=1)
    assert taken.count(1) == approx(60, abs=1)
    assert pit.gladiator.xp == 30 * taken.count(0)


@pytest.mark.parametrize(("level", "bonus"), [(1, 0), (3, 4)])
def test_spike(level, bonus):
    pit = Pit("spike", speed=0, level=level)
    assert pit.takes() == 10
    assert damage(pit.world.events, "reflected") == approx([pit.figures["reflects"] + bonus], abs=0.01)
    pit.takes(kind="reflected")
    assert (damage(pit.world.events, "reflected"), pit.gladiator.xp) == ([10], 10)


@pytest.mark.parametrize(("level", "bonus"), [(1, 0), (4, 0.06)])
def test_ninja(level, bonus):
    pit = Pit("ninja", speed=0, level=level)
    dodges = [pit.takes(0.01) for _ in range(TRIALS)].count(0)
    assert dodges / TRIALS == approx(pit.figures["chance"] + bonus, abs=0.025)
    assert pit.gladiator.xp == 25 * dodges


@pytest.mark.parametrize(("level", "reach"), [(1, 40), (6, 45)])
def test_prism(level, reach):
    pit, jumps = Pit("prism", speed=0, level=level, reach=40), []
    for _ in range(1200):
        pit.run(1, holding=140)
        jumps += [pit.place()] * bool(pit.place())
    assert [abs(jump) for jump in jumps] == approx([reach] * len(jumps))
    assert 10 < len(set(jumps)) == len(jumps) <= 41  # never twice in half a second
    assert (pit.gladiator.xp, pit.hits()) == (15 * len(jumps), 12)


@pytest.mark.parametrize(("level", "gravity"), [(1, 1.0), (3, 1.2)])
def test_orb(level, gravity):
    pit = Pit("orb", distance=90, speed=0, level=level, near=100, pulse=0.2, pull=1, repels=8)
    pit.run(40)
    assert (pit.place(pit.dummy), pit.gladiator.xp) == approx((90 - 12 * gravity, 5 * 12))
    pit.takes()
    pit.run(20)
    assert pit.place(pit.dummy) == approx(90 - 4 * gravity)


def test_orb_earns_nothing_with_nobody_near():
    pit = Pit("orb", speed=0)
    pit.run(300)
    assert pit.gladiator.xp == 0


@pytest.mark.parametrize(("level", "force"), [(1, 2), (3, 2.4)])
def test_cube(level, force):
    pit = Pit("cube", distance=20, speed=0, level=level, force=2, px_a_force=20, footing=0.3)
    pit.run(20)
    recoil = pit.fight.kit.shared.combat.recoil
    assert (pit.place(pit.dummy), pit.place()) == approx((20 + recoil + 20 * force, -0.3 * recoil))
    assert pit.gladiator.xp == 20


@pytest.mark.parametrize(("level", "ticks"), [(1, 120), (3, 100)])
def test_star(level, ticks):
    pit = Pit("star", speed=0, level=level, charge=50)
    blows = [pit.hits() for _ in range(ticks - 1)]
    assert (blows[ticks // 2 - 2], blows[ticks // 2 + 1], blows[-1], pit.gladiator.xp) == (10, 15, 15, 0)
    assert (pit.hits(), pit.gladiator.xp) == (10, 50)
    assert pit.gladiator.haste > 1.2


@pytest.mark.parametrize(("level", "bonus"), [(1, 0), (3, 1.2)])
def test_hex(level, bonus):
    pit = Pit("hex", speed=0, level=level, every=1.0)
    assert (count(pit.run(100), Healed), pit.gladiator.xp) == (0, 0)
    assert pit.takes(100) == 80
    pit.run(180)
    assert (pit.health.hp, pit.gladiator.xp) == approx((40 + 3 * (pit.figures["heals"] + bonus), 30))


def test_hex_flees_near_enemies():
    pit = Pit("hex", distance=25)
    pit.run(3)
    assert pit.place().real < -2


@pytest.mark.parametrize(("level", "taken"), [(1, 6), (3, 5), (30, 1)])
def test_pyramid(level, taken):
    pit = Pit("pyramid", distance=30, level=level, near=35)
    pit.run(9)
    assert (pit.takes(kind="ranged"), pit.place(), pit.gladiator.xp) == (taken, 0, 20)
    pit.stand(100)
    assert (pit.takes(kind="ranged"), pit.gladiator.xp) == (10, 20)


@pytest.mark.parametrize(("level", "bonus"), [(1, 0), (3, 10)])
def test_bomber(level, bonus):
    pit = Pit("bomber", distance=30, level=level)
    pit.takes()
    assert len(minions(pit)) == 1
    pit.run(10)
    assert pit.place().real < -8
    assert damage(pit.run(49), "ranged") == []
    assert damage(pit.run(1), "ranged") == approx([pit.figures["damage"] + bonus])
    assert pit.gladiator.xp == 15


def test_a_bomb_that_hits_nobody_earns_nothing():
    pit = Pit("bomber", speed=0)
    pit.takes()
    assert (damage(pit.run(90), "ranged"), pit.gladiator.xp, minions(pit)) == ([], 0, [])


@pytest.mark.parametrize(("level", "chance"), [(1, 0.3), (3, 0.4)])
def test_summoner_chance(level, chance):
    pit = Pit("summoner", speed=0, level=level, pet_lives=0.01)
    for _ in range(TRIALS):
        pit.hits()
    assert pit.gladiator.xp / 20 / TRIALS == approx(chance, abs=0.025)


def test_summoner_has_two_pets_at_most_that_deal_a_quarter_of_its_damage():
    pit = Pit("summoner", speed=0)
    for _ in range(60):
        pit.hits()
    assert (len(minions(pit)), pit.gladiator.xp) == (2, 40)
    assert set(damage(pit.run(120), "ranged")) == {7 / 4}


@pytest.mark.parametrize(("level", "cooldown"), [(1, 180), (6, 120), (30, 30)])
def test_lancer(level, cooldown):
    pit = Pit("lancer", distance=50, level=level, speed=1.4, lasts=0.3)
    assert len(damage(pit.run(18), "contact")) == 1  # its own: the dummy cannot touch it
    assert pit.place().real > pit.place(pit.dummy).real > 50
    assert pit.gladiator.xp == 25
    pit.run(1, holding=50)
    assert pit.place().real < 0
    assert [count(pit.run(ticks, holding=50), Flourished) for ticks in (cooldown - 2, 1)] == [0, 1]


@pytest.mark.parametrize(
    ("hp", "level", "dealt", "xp"), [(150, 1, 10, 0), (75, 1, 15, 0), (30, 1, 18, 15), (30, 3, 19.6, 15)]
)
def test_berserker(hp, level, dealt, xp):
    pit = Pit("berserker", speed=0, level=level)
    pit.health.hp = hp
    assert (pit.hits(), pit.gladiator.xp) == (dealt, xp)


@pytest.mark.parametrize(("level", "bonus"), [(1, 0), (3, 10)])
def test_archer(level, bonus):
    pit = Pit("archer", distance=81, level=level)
    assert damage(pit.run(170), "ranged") == approx([pit.figures["damage"] + bonus] * 3)
    assert (pit.gladiator.xp, pit.place()) == (30, 0)


@pytest.mark.parametrize("distance", [35, 60, 79])
def test_archer_backs_away_and_does_not_shoot_within_80_px(distance):
    pit = Pit("archer", distance)
    pit.run(1)
    assert (pit.place().real < -0.5, minions(pit)) == (True, [])


@pytest.mark.parametrize(("level", "bonus"), [(1, 0), (3, 2)])
def test_poison(level, bonus):
    pit = Pit("poison", speed=0, level=level, damage=2, every=0.5, lasts=2)
    pit.hits()
    assert damage(pit.run(30), "lingering") == [2 + bonus]
    pit.hits()
    assert damage(pit.run(300), "lingering") == [4 + bonus] * 4
    assert pit.gladiator.xp == 25


def test_poison_retreats_to_the_farthest_corner():
    pit = Pit("poison", speed=4)
    pit.put(pit.dummy, 60 + 40j)
    pit.hits()
    pit.run(60)
    assert pit.place() == approx(-140 - 90j, abs=5)


@pytest.mark.parametrize(("level", "ticks"), [(1, 180), (3, 240)])
def test_illusion(level, ticks):
    pit = Pit("illusion", speed=0, level=level, regenerates=5)
    pit.takes(63)
    pit.run(5)
    assert minions(pit) == []
    pit.takes(1)
    pit.run(ticks - 1)
    (clone,) = minions(pit)
    assert (pit.world.get(pit.dummy, Senses).target, pit.place(clone), pit.gladiator.xp) == (clone, 0, 30)
    pit.run(5)
    assert (minions(pit), pit.health.hp) == ([], approx(26 + 5 * ticks / 60))


@pytest.mark.parametrize(("regenerates", "clones"), [(0, 1), (5, 2)])
def test_illusion_must_climb_back_and_wait_to_clone_again(regenerates, clones):
    pit = Pit("illusion", speed=0, regenerates=regenerates, waits=8)
    pit.health.hp = 20
    pit.run(200)
    pit.world.get(pit.me, Health).hp = 20
    pit.run(270)
    assert pit.gladiator.xp == 30
    pit.run(20)
    assert pit.gladiator.xp == 30 * clones


def test_a_dodge_is_told():
    pit = Pit("ninja", speed=0)
    while pit.takes(0.01):
        pass
    assert Avoided(pit.me) in pit.world.events
