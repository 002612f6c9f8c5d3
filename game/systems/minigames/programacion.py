"""These systems build the tank, and run the program one block at a time."""

from game.components.minigames.lab import StageCleared
from game.components.minigames.programacion import (
    Berth,
    Block,
    BlockBegan,
    BlockEnded,
    Collected,
    Course,
    Edited,
    Editor,
    Failed,
    Fault,
    Launched,
    Loop,
    Recalled,
    Robot,
    Run,
)
from game.components.story_intent import Steering
from game.content.minigames.programacion import DOCK, REEF, ROBOT, SAMPLE, Cell, programming
from game.content.story_controls import story_ticks
from game.engine.world import System, World
from game.systems.minigames.chance import pick
from game.systems.minigames.lab import is_at_work
from game.systems.minigames.programacion_editor import mission_of


def lay_course(world: World) -> None:
    charts = mission_of(world).courses
    chart, east, south = charts[pick(world, len(charts))], (1, -1)[pick(world, 2)], (1, -1)[pick(world, 2)]
    rows = [row[::east] for row in chart.split()[::south]]

    def cells(mark: str) -> tuple[Cell, ...]:
        return tuple((x, z) for z, row in enumerate(rows) for x, each in enumerate(row) if each == mark)

    course, editor, run = world.single(Course), world.single(Editor), world.single(Run)
    course.start, course.dock = Berth(cells(ROBOT)[0], (east, 0)), cells(DOCK)[0]
    course.samples, course.reefs = cells(SAMPLE), cells(REEF)
    editor.blocks, editor.cursor, editor.picked = [], 0, mission_of(world).blocks[0]
    run.fault, run.count = None, 0
    _put_back(world)


def _put_back(world: World) -> None:
    robot, run = world.single(Robot), world.single(Run)
    robot.berth, robot.collected = world.single(Course).start, []
    run.slot, run.loops = None, []


def _begin_block(world: World, slot: int) -> None:
    run, kind = world.single(Run), world.single(Editor).blocks[slot].kind
    run.slot, run.ticks_left = slot, story_ticks(programming().takes[kind])
    if kind == "repeat":
        run.loops.append(Loop(slot))
    world.emit(BlockBegan(kind))


def _fail(world: World, fault: Fault) -> None:
    run = world.single(Run)
    run.fault, run.ticks_left = fault, story_ticks(programming().rests)
    world.emit(Failed(fault))


class LaunchSystem(System):
    """The same button starts a run and stops it."""

    def process(self, world: World) -> None:
        if "jump" not in world.single(Steering).intent.pressed or not is_at_work(world):
            return
        run = world.single(Run)
        if run.slot is not None:
            _put_back(world)
            world.emit(Recalled())
        elif world.single(Editor).blocks:
            run.fault, run.count = None, run.count + 1
            world.emit(Launched())
            _begin_block(world, 0)
        else:
            world.emit(Edited("refused"))


class BlockTimerSystem(System):
    """This system times each block, and the pause after a fault."""

    def process(self, world: World) -> None:
        run = world.single(Run)
        if run.slot is None or not is_at_work(world):
            return
        run.ticks_left -= 1
        if run.ticks_left > 0:
            return
        if run.fault:
            _put_back(world)
            world.emit(Recalled())
        else:
            world.emit(BlockEnded(world.single(Editor).blocks[run.slot].kind))


class SwimmingSystem(System):
    """The robot is done as soon as it docks with every sample, whatever is left of the program."""

    def process(self, world: World) -> None:
        for ended in world.events_of(BlockEnded):
            robot, course = world.single(Robot), world.single(Course)
            berth = robot.berth.after(ended.kind)
            if not course.is_open(berth.cell):
                _fail(world, "crashed")
                return
            robot.berth = berth
            if berth.cell in course.samples and berth.cell not in robot.collected:
                robot.collected.append(berth.cell)
                world.emit(Collected(berth.cell))
            if berth.cell == course.dock and len(robot.collected) == len(course.samples):
                world.emit(StageCleared(_bonus(world)))


def _bonus(world: World) -> int:
    rules, spare = programming(), mission_of(world).slots - len(world.single(Editor).blocks)
    return rules.spare_slot_points * spare + rules.first_run_points * (world.single(Run).count == 1)


class NextBlockSystem(System):
    def process(self, world: World) -> None:
        run = world.single(Run)
        if not world.events_of(BlockEnded) or run.slot is None or run.fault or world.events_of(StageCleared):
            return
        blocks = world.single(Editor).blocks
        slot = _leave_loop(run, blocks, run.slot + 1) if blocks[run.slot].kind == "end" else run.slot + 1
        while slot == len(blocks) and run.loops:
            slot = _leave_loop(run, blocks, slot)
        if slot < len(blocks):
            _begin_block(world, slot)
        else:
            is_docked = world.single(Robot).berth.cell == world.single(Course).dock
            _fail(world, "missed_samples" if is_docked else "fell_short")


def _leave_loop(run: Run, blocks: list[Block], onward: int) -> int:
    """This returns the slot after the innermost loop's end: its first slot again, or else `onward`."""
    if not run.loops:
        return onward
    loop = run.loops[-1]
    if loop.lap < blocks[loop.slot].times:
        loop.lap += 1
        return loop.slot + 1
    run.loops.pop()
    return onward
