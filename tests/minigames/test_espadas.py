import pytest

from game.components.minigames.attempt import Setup
from game.components.minigames.espadas import Diego, DiegoStruck, HeroStruck, Spoke, WoundUp
from game.components.story_intent import STILL, StoryIntent, tap
from game.modes.minigames.espadas import Espadas
from game.players.minigames.bots import attempt, new_player
from game.render.scene import Scene
from game.systems.minigames.espadas.standing import fencers, parley_of
from game.views.minigames.espadas.view import EspadasView

SECOND = 60
BLOCK, DUCK, BACK = StoryIntent(held=("guard",)), StoryIntent(held=("down",)), StoryIntent(move=(-1, 0))
ATTACK = tap("act")
HEIGHTS = ("high", "low")


def hero(game):
    return fencers(game.world)[0]


def diego(game):
    return fencers(game.world)[1]


def play(game, ticks, intent=STILL):
    for _ in range(ticks):
        game.step(intent)


def until(game, kind, intent=STILL):
    for _ in range(10 * SECOND):
        game.step(intent)
        if events := game.world.events_of(kind):
            return events[0]
    raise AssertionError(f"no {kind.__name__}")


def facing(height, **setup):
    """A duel whose first blow, of this height, has just begun its wind-up."""
    games = (Espadas(seed, Setup(**setup)) for seed in range(20))
    return next(game for game in games if until(game, WoundUp).height == height)


def answer(game, intent, ticks_before):
    play(game, diego(game).lasts - diego(game).age - ticks_before - 1)
    return until(game, DiegoStruck, intent).answer


def outcome_of(intents, seed, branch):
    game = Espadas(seed, Setup(branch=branch))
    while not game.outcome and game.tick < 200 * SECOND:
        game.step(intents[game.tick % len(intents)])
    return game.outcome and game.outcome.result


@pytest.mark.parametrize(("height", "damage"), [("high", 8), ("low", 10)])
def test_a_block_takes_eighty_per_cent_off(height, damage):
    struck, blocking = facing(height), facing(height)
    until(struck, DiegoStruck)
    until(blocking, DiegoStruck, BLOCK)
    assert hero(struck).hp == 100 - damage
    assert hero(blocking).hp == pytest.approx(100 - 0.2 * damage)


@pytest.mark.parametrize("height", HEIGHTS)
@pytest.mark.parametrize(("ticks_before", "expected"), [(0, "parried"), (12, "parried"), (13, "blocked")])
def test_a_block_begun_within_a_fifth_of_a_second_is_a_parry(height, ticks_before, expected):
    game = facing(height)
    assert answer(game, BLOCK, ticks_before) == expected
    assert (hero(game).hp == 100) == (diego(game).act == "stunned") == (expected == "parried")


@pytest.mark.parametrize("intent", [STILL, ATTACK])
def test_a_parry_stuns_him_for_one_second_whether_or_not_he_is_struck(intent):
    game = facing("high")
    answer(game, BLOCK, 5)
    play(game, SECOND - 1, intent)
    assert diego(game).act == "stunned"
    game.step()
    assert diego(game).act != "stunned"


def test_a_fresh_tap_on_a_guard_that_is_still_up_is_no_parry():
    game = facing("high")
    play(game, diego(game).lasts - 20)
    game.step(tap("guard"))
    assert answer(game, BLOCK, 5) == "blocked"


@pytest.mark.parametrize(
    ("height", "intent", "hp"),
    [("high", DUCK, 100), ("low", DUCK, 90), ("high", BACK, 92), ("low", BACK, 100)],
)
def test_ducking_avoids_only_high_blows_and_backing_away_only_low_ones(height, intent, hp):
    game = facing(height)
    play(game, SECOND // 2)
    until(game, DiegoStruck, intent)
    assert hero(game).hp == hp


def test_six_blows_in_ten_are_high():
    game, heights = Espadas(1, Setup(hp=1e6, max_hp=1e6)), []
    while len(heights) < 2000:
        diego(game).begin("ready")
        game.world.single(Diego).rests_for = 0
        heights.append(until(game, WoundUp).height)
    assert heights.count("high") / len(heights) == pytest.approx(0.6, abs=0.03)


def test_even_his_quickest_wind_up_leaves_half_a_second():
    game, wind_ups = Espadas(2), []
    diego(game).hp = 1
    for _ in range(20):
        until(game, WoundUp, BLOCK)
        wind_ups.append(diego(game).lasts)
    assert SECOND / 2 <= min(wind_ups) < 0.6 * SECOND


@pytest.mark.parametrize(("strength", "least", "most"), [(1, 8, 12), (6, 13, 17)])
def test_a_thrust_into_an_opening_takes_eight_to_twelve_and_more_with_strength(strength, least, most):
    damages = set()
    for seed in range(25):
        game = Espadas(seed, Setup(strength=strength))
        until(game, WoundUp)
        answer(game, BLOCK, 5)
        until(game, HeroStruck, ATTACK)
        damages.add(diego(game).max_hp - diego(game).hp)
    assert damages == set(range(least, most + 1))


@pytest.mark.parametrize("move", [(0, 0), (1, 0)])
@pytest.mark.parametrize("held", [(), ("guard",), ("down",)])
def test_mashing_attack_loses(move, held):
    mashing = [StoryIntent(move, ("act",), held), *[StoryIntent(move, (), held)] * 7]
    assert outcome_of(mashing, 0, "force") == "lost"


def test_a_speech_comes_every_five_seconds_and_only_in_the_pacifist_duel():
    def speeches(branch):
        game = Espadas(0, Setup(branch=branch))
        return [game.tick for _ in range(16 * SECOND) if game.step() or game.world.events_of(Spoke)]

    assert speeches("peace") == [5 * SECOND, 10 * SECOND, 15 * SECOND]
    assert speeches("force") == []


def test_a_parry_adds_eight_a_speech_twelve_and_an_attack_takes_eight_away():
    game = facing("high", branch="peace")
    answer(game, BLOCK, 5)
    assert parley_of(game.world).conviction == 8
    until(game, Spoke)
    assert parley_of(game.world).conviction == 20
    until(game, HeroStruck, StoryIntent((1, 0), ("act",)))
    assert parley_of(game.world).conviction == 12


def test_he_slows_as_he_is_convinced():
    def first_wind_up(conviction):
        game = Espadas(0, Setup(branch="peace"))
        parley_of(game.world).conviction = conviction
        until(game, WoundUp)
        return diego(game).lasts

    assert first_wind_up(0) < first_wind_up(40) < first_wind_up(80)


@pytest.mark.parametrize("intent", [STILL, BLOCK, DUCK, BACK])
def test_holding_one_key_does_not_win_the_pacifist_duel(intent):
    assert outcome_of([intent], 0, "peace") == "lost"


@pytest.mark.parametrize("every", [6, 15, 30, 45])
def test_drumming_on_the_guard_does_not_win_the_pacifist_duel(every):
    assert outcome_of([tap("guard"), *[STILL] * (every - 1)], 0, "peace") != "won"


def test_a_beginner_who_blocks_through_every_wind_up_is_still_heard():
    game, speeches = Espadas(0, Setup(branch="peace")), []
    while not game.outcome:
        game.step(STILL if diego(game).act == "ready" else BLOCK)
        speeches += game.world.events_of(Spoke)
    assert game.outcome.manner == "peace"
    assert not any(speech.muffled for speech in speeches)


@pytest.mark.parametrize("branch", Espadas.branches)
def test_each_branch_is_won_in_its_own_manner(branch):
    game = Espadas(7, Setup(branch=branch))
    outcome = attempt(game, new_player("skilled", game))
    assert (outcome.result, outcome.manner) == ("won", branch)


def test_striking_him_down_in_the_pacifist_duel_is_a_win_by_force():
    game = facing("high", branch="peace", strength=100)
    answer(game, BLOCK, 5)
    until(game, HeroStruck, ATTACK)
    assert (game.outcome.result, game.outcome.manner) == ("won", "force")


def point_at_the_blow(game, kind, intent, figure):
    view = EspadasView(game)
    while not game.world.events_of(kind):
        game.step(intent)
        view.follow()
    return getattr(view, figure).draw(Scene(None, None), 1.0)[1]


@pytest.mark.parametrize(("height", "least", "most"), [("high", 1.25, 1.6), ("low", 0.2, 0.6)])
def test_his_blade_arrives_where_and_when_the_blow_does(height, least, most):
    game = facing(height)
    x, y, z = point_at_the_blow(game, DiegoStruck, STILL, "diego")
    assert (x, z) == pytest.approx((hero(game).x, 0), abs=0.2)
    assert least < y < most


def test_the_players_blade_arrives_at_his_chest():
    game = facing("high")
    answer(game, BLOCK, 5)
    point = point_at_the_blow(game, HeroStruck, ATTACK, "hero")
    assert tuple(point) == pytest.approx((diego(game).x, 1.2, 0), abs=0.25)
