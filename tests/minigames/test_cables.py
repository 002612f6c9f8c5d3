import pytest

from game.components.minigames.cables import Loom, Pliers
from game.components.story_intent import tap
from game.content.icons import icons
from game.content.minigames.cables import wiring
from game.modes.minigames.cables import Cables
from game.players.minigames.bots import attempt, new_player


def face(game, is_right):
    loom, pliers = game.world.single(Loom), game.world.single(Pliers)
    while (loom.sockets[pliers.row] == loom.loose[0]) != is_right:
        game.step(tap("down"))
    return loom


@pytest.mark.parametrize("seed", range(20))
def test_a_quick_person_can_do_it_all_in_under_fifteen_seconds(seed):
    """The bot takes 0.45 to 0.9 s to follow each cable, and then presses about five keys a second."""
    game = Cables(seed)
    outcome = attempt(game, new_player("skilled", game))
    assert outcome.result == "won"
    assert outcome.seconds < 15


def test_every_sign_has_a_shape_of_its_own():
    shapes = [tuple(icons()[sign.icon]) for sign in wiring().signs]
    assert len(set(shapes)) == len(shapes)


def test_the_right_socket_takes_the_plug_and_is_skipped_from_then_on():
    game = Cables(2)
    loom, pliers = face(game, True), game.world.single(Pliers)
    held, taken, visited = loom.loose[0], pliers.row, set()
    game.step(tap("act"))
    for _ in range(4):
        game.step(tap("up"))
        visited.add(pliers.row)
    assert (loom.connected, visited) == ([held], {0, 1, 2} - {taken})


def test_a_wrong_socket_costs_four_seconds_once_however_hard_it_is_pushed():
    game = Cables(2)
    loom, before = face(game, False), game.progress.ticks_left
    for _ in range(20):
        game.step(tap("act"))
    assert (loom.connected, before - game.progress.ticks_left) == ([], 4 * 60 + 20)


def test_a_short_circuit_can_run_out_the_clock():
    game = Cables(2)
    face(game, False)
    game.progress.ticks_left = 100
    game.step(tap("act"))
    assert (game.outcome.result, game.progress.ticks_left) == ("lost", 0)


def test_each_board_has_more_cables_and_they_change_places():
    game, counts = Cables(5), []
    for stage in range(3):
        game.progress.stage = stage
        game.set_up(game.world)
        loom = game.world.single(Loom)
        counts.append(len(loom.loose))
        assert loom.columns[0] != loom.loose
        assert set(loom.columns[0]) == set(loom.loose) <= set(loom.sockets)
    assert counts == [3, 4, 5]
