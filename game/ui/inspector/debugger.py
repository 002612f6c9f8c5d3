"""What the inspector can do to the world on stage: pause it, step it, edit it and switch its systems."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from game.engine.errors import UserError
from game.engine.plug_ins import describe_error
from game.engine.snapshot import FrozenEntity, Snapshot, SnapshotError
from game.render.overlay import Overlay
from game.ui.inspector.history import History
from game.ui.inspector.values import Path, leaves_of, name_of, replaced
from game.ui.screen import Stage
from game.ui.shell import Shell

LARGEST = 10**6  # as in the data files


class Message(NamedTuple):
    text: str
    tone: Literal["good", "bad"]


def explain(error: BaseException) -> str:
    return str(error) if isinstance(error, UserError) else describe_error(error)


def try_drawing(stage: Stage) -> None:
    """Raises whatever its next frame would."""
    stage.draw(Overlay(1280, 720), 1.0)
    stage.scene(16 / 9, 1.0)


class Debugger:
    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        self.paused = False
        self.history: History | None = None
        self.message: Message | None = None

    def follow(self, *, watching: bool) -> None:
        """Keep `history` on the world that is on stage, or on none."""
        world = self.shell.stage.world if watching else None
        if world is not (self.history and self.history.world):
            if self.history:
                self.history.close()
            try:
                self.history = History(world) if world else None
            except SnapshotError as error:
                self.history, self.message = None, Message(str(error), "bad")

    def play(self, ticks: Callable[[], None]) -> None:
        """If they raise, pause on the last whole tick and say why."""
        history, stage = self.history, self.shell.stage
        try:
            ticks()
        except Exception as error:
            if history is None or history.world is not stage.world:
                raise
            self.paused = True
            self._show(history.moments[-1].snapshot)
            self.message = Message(self.shell.texts("inspector.raised", problem=explain(error)), "bad")

    def step(self) -> None:
        self.paused = True
        self.play(self.shell.stage.step)

    def step_back(self) -> None:
        self.paused = True
        if self.history and self.history.now is not self.history.moments[0]:
            self.history.moments.pop()
            self._show(self.history.moments[-1].snapshot)
        else:
            self.message = Message(self.shell.texts("inspector.no_history"), "bad")

    def switch(self, system: type) -> None:
        assert self.history
        world = self.history.world
        world.edited = True
        world.schedule.switch(system, on=system in world.schedule.switched_off)

    def nudge(self, path: Path, steps: int) -> None:
        """A whole number moves by ones, as does a large float; a small one by tenths."""
        match value := self._value(path):
            case bool():
                self._edit(path, not value)
            case int():
                self._edit(path, value + steps)
            case float():
                self._edit(path, round(value + steps * (1 if abs(value) > 10 else 0.1), 9))

    def type_in(self, path: Path, text: str) -> None:
        try:
            number = float(text)
        except ValueError:
            self._refuse(path, self.shell.texts("inspector.not_a_number", text=text))
            return
        # A float that happens to hold a whole number may be a float field's: the snapshot decides.
        kind = type(self._value(path))
        self._edit(path, kind(number) if kind in (int, bool) and number.is_integer() else number)

    def _value(self, path: Path) -> object:
        history = self.history
        if history and history.selected and history.world.exists(history.selected):
            return leaves_of(history.world.components_of(history.selected)).get(path)
        return None

    def _edit(self, path: Path, value: float) -> None:
        """A value that the field's type or the picture cannot take is refused."""
        if self._value(path) is None:
            return
        assert self.history
        assert self.history.selected
        world, entity = self.history.world, self.history.selected
        if abs(value) > LARGEST:
            self._refuse(path, self.shell.texts("inspector.too_large", most=LARGEST))
            return
        before, parts = world.snapshot(), world.components_of(entity)
        try:
            edited = [replaced(part, path[1:], value) if type(part) is path[0] else part for part in parts]
            frozen = FrozenEntity.of(entity, FrozenEntity.of(entity, edited).thaw())
        except (ValueError, SnapshotError) as error:
            self._refuse(path, str(error).rpartition("cannot restore: ")[2])
            return
        try:
            self._show(
                before._replace(entities=tuple(frozen if e.entity == entity else e for e in before.entities))
            )
            try_drawing(self.shell.stage)
        except Exception as error:
            self._show(before)
            self._refuse(path, explain(error))
        else:
            self.history.note_edit(FrozenEntity.of(entity, parts))
            self.message = None

    def _refuse(self, path: Path, problem: str) -> None:
        self.message = Message(
            self.shell.texts("inspector.refused", name=name_of(path), problem=problem), "bad"
        )

    def _show(self, snapshot: Snapshot) -> None:
        stage = self.shell.stage
        assert stage.simulation
        stage.simulation.world.edited = True
        stage.simulation.restore(snapshot)
        stage.carry_on(stage.simulation)
