"""A match as its set-up and its intents, with checksums to prove that it plays back the same."""

import contextlib
import itertools
from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated, Any

import msgspec

from game.components import IDLE, Intent, Result
from game.content.figures import LONGEST_MATCH, RULES, TICK_RATE, DuelTuning, ticks
from game.content.gladiators import RosterTuning
from game.content.rivals import HUMANS, Who
from game.content.texts import Texts
from game.engine.data import Record
from game.engine.errors import DataError, UserError
from game.engine.simulation import Simulation
from game.modding import stamps
from game.modding.mod import Mod
from game.modding.parts import ArenaPart, ModError, Rule, RuleSet
from game.modding.registry import find, registry
from game.modding.stamps import Id, Stamp
from game.modes.duel import DEFAULT_ARENA, Duel
from game.roster import roster

MOST_MODS = 100


class RecordingError(UserError):
    """A recording cannot be read, or does not play back as it was recorded."""


class IncompatibleRecordingError(RecordingError):
    """A recording may be whole, but this installation cannot play it."""


class MissingClassError(IncompatibleRecordingError):
    """A recording needs plug-in classes that are not installed."""

    def __init__(self, *names: str) -> None:
        self.names = names
        needs = (f"the class {name!r}, which is not installed" for name in names)
        super().__init__(f"needs {', and '.join(needs)}")


class MissingModError(IncompatibleRecordingError):
    """A recording needs mods that are not installed."""

    def __init__(self, *needed: Stamp) -> None:
        self.names = [stamp.id for stamp in needed]
        needs = (f"the mod {stamp.id!r} {stamp.version}, which is not installed" for stamp in needed)
        super().__init__(f"needs {', and '.join(needs)}")


class ChangedModError(IncompatibleRecordingError):
    """A recording does not play back, and mods that it needs are not as they were."""

    def __init__(self, problem: object, *changed: Stamp) -> None:
        self.names = [stamp.id for stamp in changed]
        super().__init__(f"{'; '.join(map(stamps.describe_change, changed))}: {problem}")


class Run(Record, frozen=True, array_like=True):
    """Consecutive ticks with the same two intents."""

    ticks: Annotated[int, msgspec.Meta(ge=1)]
    p1: Intent
    p2: Intent


class Recording(Record, frozen=True):
    """`checksums` has one for tick 0, one for each whole second and one for the last tick.

    `players` and `result` are for lists of recordings, which need not play each one to describe it.
    `mods` are the rules that were switched on, and `needs` the mods behind its rules, arena and classes.
    `rival` is the arcade's rival that Player 2 was, for its name and its costume.
    """

    seed: int
    rules: Id
    classes: tuple[str, str] | None
    figures: DuelTuning
    intents: list[Run]
    checksums: dict[int, str]
    players: tuple[Id, Id] = HUMANS
    result: Result | None = None
    kit: RosterTuning | None = None
    mods: Annotated[tuple[Id, ...], msgspec.Meta(max_length=MOST_MODS)] = ()
    arena: Id | None = None
    needs: Annotated[tuple[Stamp, ...], msgspec.Meta(max_length=MOST_MODS)] = ()
    rival: Id | None = None

    def __post_init__(self) -> None:
        if set(self.classes or ()) != set(self.kit.classes if self.kit else ()):
            raise ValueError("`kit` must have the figures of the `classes`, and no others")
        seconds, versus = self.figures.match.lasts, self.figures.versus
        if self.needs:
            seconds = LONGEST_MATCH
        elif self.mods or self.arena or self.rules not in RULES:
            raise ValueError("`rules`, `mods` or `arena` names something of a mod, and `needs` names no mod")
        elif self.rules == "versus":
            if versus is None:
                raise ValueError("`figures` lacks `versus`, which these rules need")
            seconds = versus.rounds.most * (versus.rounds.countdown + seconds + versus.rounds.pause)
        if self.length > ticks(seconds):
            raise ValueError("`intents` has more ticks than the match lasts")

    @property
    def length(self) -> int:
        return sum(run.ticks for run in self.intents)

    @property
    def missing_classes(self) -> list[str]:
        return not_installed(self.classes or ())

    @property
    def is_complete(self) -> bool:
        """Whether every class and mod that it needs is installed."""
        return not (self.missing_classes or stamps.missing(self.needs))

    def new_duel(self, texts: Texts | None = None) -> Duel:
        """Raises RecordingError if it needs a class or a mod that is not here, or not as it was."""
        given: dict[str, Any] = {"rules": self.rules, "mods": self.mods, "arena": self.arena}
        with setting_up(self.classes or (), self.needs):
            return Duel(self.seed, self.classes, figures=self.figures, kit=self.kit, texts=texts, **given)

    def each_tick(self) -> Iterator[tuple[Intent, Intent]]:
        for run in self.intents:
            yield from itertools.repeat((run.p1, run.p2), run.ticks)


class Recorder:
    """Steps a duel from its tick 0, and keeps its intents up to the result, or up to `LONGEST_MATCH`."""

    def __init__(self, duel: Duel, players: tuple[Who, Who] = HUMANS) -> None:
        self.duel = duel
        self.players = players
        self.rival: str | None = None
        self._intents: list[tuple[Intent, Intent]] = []
        self.inherited = 0
        """The ticks that came from a replay, before it was taken over."""
        self.checksums = {0: duel.checksum()}
        """By tick, in order: one for each second, and one for the result."""
        self._is_mid_tick = False
        self._needs = _needs_of(duel)
        self._is_cut = False

    def step(self, p1: Intent, p2: Intent) -> None:
        was_running = self.duel.result is None
        self._is_mid_tick = True
        self.duel.step(p1, p2)
        self._is_mid_tick = False
        if was_running and self._needs and len(self._intents) >= ticks(LONGEST_MATCH):
            self._is_cut = True
        elif was_running:
            self._intents.append((p1, p2))
            if self.duel.tick % TICK_RATE == 0 or self.duel.result:
                self.checksums[self.duel.tick] = self.duel.checksum()

    @property
    def has_input(self) -> bool:
        """Whether a person has pressed anything, or, with no person playing, whether anyone has."""
        sides = [side for side, who in enumerate(self.players) if who == "human"] or [0, 1]
        return any(pair[side] != IDLE for pair in self._intents[self.inherited :] for side in sides)

    def recording(self) -> Recording:
        """If a tick has raised, it ends at the last checksum: half a tick could never be played back."""
        intents = self._intents[: max(self.checksums)] if self._is_mid_tick else self._intents
        runs = [Run(len(list(same)), *pair) for pair, same in itertools.groupby(intents)]
        checksums = dict(self.checksums)
        checksums.setdefault(len(intents), self.duel.checksum())
        duel = self.duel
        return Recording(
            duel.seed,
            duel.rules,
            duel.classes,
            duel.initial_figures,
            runs,
            checksums,
            self.players,
            None if self._is_cut else duel.result,
            duel.kit,
            duel.mods,
            None if duel.arena == DEFAULT_ARENA else duel.arena,
            self._needs,
            self.rival,
        )


def _needs_of(duel: Duel) -> tuple[Stamp, ...]:
    """The mods behind a duel, besides those that every recording can count on."""
    mods = [find(Rule, name).mod for name in duel.mods]
    if duel.rules not in RULES:
        rule_set = find(RuleSet, duel.rules)
        mods += [rule_set.mod, *(find(Rule, name).mod for name in rule_set.rules)]
    if duel.arena != DEFAULT_ARENA:
        mods.append(find(ArenaPart, duel.arena).mod)
    return tuple(map(Stamp.of, dict.fromkeys([*mods, *mods_behind(duel.classes or ())])))


def mods_behind(classes: Iterable[str]) -> list[Mod]:
    mods = registry().mods.values()
    return [mod for name in classes for mod in mods if any(kind.id == name for kind in mod.fighters)]


def not_installed(classes: Iterable[str]) -> list[str]:
    return [name for name in dict.fromkeys(classes) if name not in roster().classes]


@contextlib.contextmanager
def setting_up(classes: Iterable[str], needs: Sequence[Stamp]) -> Iterator[None]:
    """Raises RecordingError if a class or a mod is not here, or refuses the recorded set-up."""
    if missing_mods := stamps.missing(needs):
        raise MissingModError(*missing_mods)
    if missing_classes := not_installed(classes):
        raise MissingClassError(*missing_classes)
    try:
        yield
    except ModError as error:
        changed = stamps.changed(needs)
        raise ChangedModError(error, *changed) if changed else IncompatibleRecordingError(error) from None
    except DataError as error:
        raise IncompatibleRecordingError(f"has figures that its class no longer takes: {error}") from None


def play_back(recording: Recording) -> Duel:
    """The duel at the recording's last tick. Raises RecordingError at the first checksum that differs."""
    duel = recording.new_duel()
    length = recording.length
    compare(duel, recording.checksums, recording.needs)
    for p1, p2 in recording.each_tick():
        duel.step(p1, p2)
        if duel.tick % TICK_RATE == 0 or duel.tick == length:
            compare(duel, recording.checksums, recording.needs)
    return duel


def compare(played: Simulation, checksums: dict[int, str], needs: Sequence[Stamp]) -> None:
    if played.tick not in checksums:
        raise RecordingError(f"has no checksum for tick {played.tick}; it was cut or edited")
    if played.checksum() != checksums[played.tick]:
        problem = f"diverges at tick {played.tick}: the match played back is not the one recorded"
        changed = stamps.changed(needs)
        raise ChangedModError(problem, *changed) if changed else RecordingError(problem)
