import pytest

from game.components.minigames.programacion import Berth, Block, BlockBegan, Course, Editor, Robot, Run
from game.components.story_intent import tap
from game.content.minigames.programacion import KINDS, Mission, programming
from game.modes.minigames.programacion import Programacion
from game.players.minigames.programacion import folded, keys_for, route_through

LETTERS = {"F": "forward", "L": "left", "R": "right", ")": "end"}


def blocks(program):
    """A digit is a repeat."""
    return [Block("repeat", int(mark)) if mark.isdigit() else Block(LETTERS[mark]) for mark in program]


def press(game, *buttons):
    for button in buttons:
        game.step(tap(button))
    return game


def written(program, samples=(), reefs=()):
    """In an open tank, with the robot at (0, 2) facing east and the dock at (4, 2)."""
    game = Programacion()
    game.progress.stage = 3
    course = game.world.single(Course)
    course.start, course.dock, course.samples, course.reefs = Berth((0, 2)), (4, 2), samples, reefs
    game.world.single(Robot).berth = course.start
    return press(game, *keys_for(blocks(program), KINDS, "forward"))


def run(game):
    """The slots that light up, in order."""
    state, lit = press(game, "jump").world.single(Run), []
    while not (state.fault or game.progress.cleared):
        lit += [state.slot] * len(game.world.events_of(BlockBegan))
        game.step()
    return lit


@pytest.mark.parametrize(
    ("program", "lit"),
    [
        ("FLF", [0, 1, 2]),
        ("3L)R", [0, 1, 2, 1, 2, 1, 2, 3]),
        ("2LR", [0, 1, 2, 1, 2]),
        ("22L)R)", [0, 1, 2, 3, 2, 3, 4, 5, 1, 2, 3, 2, 3, 4, 5]),
        ("22L", [0, 1, 2, 2, 1, 2, 2]),
        (")L66", [0, 1, 2, *[3] * 6]),
    ],
)
def test_blocks_run_one_at_a_time_and_repeats_go_round(program, lit):
    assert run(written(program)) == lit


@pytest.mark.parametrize(("program", "cell"), [("LF", (0, 1)), ("RF", (0, 3)), ("FLFLF", (0, 1))])
def test_left_and_right_are_the_robots_own(program, cell):
    run(game := written(program))
    assert game.world.single(Robot).berth.cell == cell


@pytest.mark.parametrize(
    ("program", "course", "fault"),
    [
        ("4F", {"reefs": ((2, 2),)}, "crashed"),
        ("LLF", {}, "crashed"),
        ("3F", {"samples": ((1, 2),)}, "fell_short"),
        ("4F", {"samples": ((0, 0),)}, "missed_samples"),
    ],
)
def test_a_failed_run_says_why_and_puts_everything_back_but_the_program(program, course, fault):
    run(game := written(program, **course))
    for _ in range(90):
        game.step()
    world = game.world
    assert (world.single(Run).fault, world.single(Run).slot, game.outcome) == (fault, None, None)
    assert (world.single(Robot), world.single(Editor).blocks) == (Robot(Berth((0, 2))), blocks(program))


def test_docking_with_every_sample_ends_the_run():
    run(game := written("6F", samples=((2, 2),)))
    assert game.outcome.result == "won"


@pytest.mark.parametrize(
    ("program", "keys", "after"),
    [
        ("FL", "guard", "F"),
        ("FLR", "left left guard", "FR"),
        ("FL", "left down act", "FRL"),
        ("6F", "detect", "2F"),
        ("22F)L", "detect", "32F)L"),
        ("2F)L", "detect", "3F)L"),
        ("F" * 12, "down act", "F" * 12),
        ("", "guard detect jump left act", "F"),
        ("FL", "jump guard jump act", "FLL"),
    ],
)
def test_editing(program, keys, after):
    assert press(written(program), *keys.split()).world.single(Editor).blocks == blocks(after)


@pytest.mark.parametrize("stage", range(4))
def test_every_course_can_be_done_and_after_the_first_stage_only_with_a_repeat(stage):
    mission, courses, game = programming().stages[stage], {}, Programacion()
    game.progress.stage = stage
    for _ in range(60):
        game.set_up(game.world)
        course = game.world.single(Course)
        if repr(course) not in courses:
            courses[repr(course)] = route = route_through(course)
            assert 0 < len(folded(route)) <= mission.slots
            assert (len(route) > mission.slots) == (stage > 0)
    assert len(courses) == 4 * len(mission.courses)


def test_a_course_with_no_dock_is_refused():
    with pytest.raises(ValueError, match="one dock"):
        Mission(60, 8, (">......" + " ......." * 4,))
