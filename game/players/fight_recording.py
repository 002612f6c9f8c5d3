"""A fight in the Coliseum as its set-up, with checksums to prove that it plays back the same.

Nobody steers a gladiator, so there are no intents.
"""

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Meta

from game.components.gladiator import Combatant
from game.content.gladiators import FRAME_RATE, RosterTuning
from game.engine.data import Record
from game.modding import stamps
from game.modding.stamps import Id, Stamp
from game.modes.coliseum import Coliseum
from game.modes.starts import Level, Start
from game.players.recording import MOST_MODS, compare, mods_behind, not_installed, setting_up

MOST_GLADIATORS = 500  # a larger crowd's checksums would each hold up its picture for several frames
LONGEST_FIGHT = 3 * 60 * FRAME_RATE  # ticks; the drain ends a fight in half of that
LONGEST_NAME = 60

Name = Annotated[str, Meta(pattern=r"^[^\x00-\x1f\x7f-\x9f]*\Z", max_length=LONGEST_NAME)]


class FightRecording(Record, frozen=True, tag_field="kind", tag="coliseum"):
    """`checksums` has one for tick 0, one for each whole second and one for the tick of the result.

    `names` has one for each gladiator, team by team. `team_names` has one for each team, or none.
    """

    seed: int
    teams: Annotated[list[Annotated[list[Id], Meta(min_length=1)]], Meta(min_length=2)]
    kit: RosterTuning
    starts: list[list[Start]] | None
    level_limit: Level | None
    names: list[Name]
    team_names: list[Name]
    checksums: dict[int, str]
    result: int | Literal["draw"]
    needs: Annotated[tuple[Stamp, ...], Meta(max_length=MOST_MODS)] = ()

    def __post_init__(self) -> None:
        if len(self.classes) > MOST_GLADIATORS:
            raise ValueError(f"`teams` has over {MOST_GLADIATORS} gladiators")
        if set(self.classes) != set(self.kit.classes):
            raise ValueError("`kit` must have the figures of the classes in `teams`, and no others")
        if self.starts is not None and [*map(len, self.starts)] != [*map(len, self.teams)]:
            raise ValueError("`starts` must have one start for each gladiator, team by team")
        if len(self.names) != len(self.classes) or len(self.team_names) not in (0, len(self.teams)):
            raise ValueError("`names` and `team_names` must match the `teams`")
        if self.result != "draw" and self.result not in range(len(self.teams)):
            raise ValueError("`result` is not one of the `teams`")
        if not 0 < self.length <= LONGEST_FIGHT:
            raise ValueError(f"`checksums` must end between tick 1 and tick {LONGEST_FIGHT}")

    @property
    def length(self) -> int:
        return max(self.checksums, default=0)

    @property
    def classes(self) -> list[str]:
        """Each gladiator's, team by team."""
        return [name for team in self.teams for name in team]

    @property
    def missing_classes(self) -> list[str]:
        return not_installed(self.classes)

    @property
    def is_complete(self) -> bool:
        """Whether every class and mod that it needs is installed."""
        return not (self.missing_classes or stamps.missing(self.needs))

    def new_fight(self) -> Coliseum:
        """Raises RecordingError if it needs a class or a mod that is not here, or not as it was."""
        with setting_up(self.classes, self.needs):
            fight = Coliseum(
                self.teams, self.seed, kit=self.kit, starts=self.starts, level_limit=self.level_limit
            )
        compare(fight, self.checksums, self.needs)
        return fight

    def advance(self, fight: Coliseum) -> int:
        """Play a tick, and return the work that it took: about one for each body that is fighting.

        Raises RecordingError if a checksum differs.
        """
        fight.step()
        if _has_checksum(fight) or fight.tick == self.length:
            compare(fight, self.checksums, self.needs)
        return len(fight.world.query(Combatant)) + len(fight.gladiators) // 4 + 4


class FightRecorder:
    """Watches a fight that another plays, and may play again from its start."""

    def __init__(self, fight: Coliseum, names: Sequence[str], team_names: Sequence[str] = ()) -> None:
        self._fight, self._names, self._team_names = fight, names, team_names
        self._checksums: dict[int, str] = {}
        self._is_on = fight.tick == 0 and len(fight.gladiators) <= MOST_GLADIATORS
        self.watch()

    def watch(self) -> FightRecording | None:
        """Call after each tick. It returns the recording once, on the tick of the result."""
        fight = self._fight
        self._is_on &= not fight.world.edited and fight.tick <= LONGEST_FIGHT
        if not (self._is_on and _has_checksum(fight)):
            return None
        self._checksums[fight.tick] = fight.checksum()
        if fight.result is None:
            return None
        self._is_on = False
        if any(tick not in self._checksums for tick in range(0, fight.tick, FRAME_RATE)):
            return None  # part of it was played unwatched
        return FightRecording(
            fight.seed,
            fight.teams,
            fight.kit,
            fight.starts,
            fight.level_limit and fight.kit.shared.levels.highest,
            [*map(_tidied, self._names)],
            [*map(_tidied, self._team_names)],
            self._checksums,
            fight.result,
            tuple(map(Stamp.of, dict.fromkeys(mods_behind(fight.kit.classes)))),
        )


def play_back_fight(recording: FightRecording, most_work: float = float("inf")) -> Coliseum:
    """The fight at its result, or after `most_work`. Raises RecordingError where a checksum differs."""
    fight, length = recording.new_fight(), recording.length
    while fight.tick < length and most_work > 0:
        most_work -= recording.advance(fight)
    return fight


def _has_checksum(fight: Coliseum) -> bool:
    return fight.tick % FRAME_RATE == 0 or fight.result is not None


def _tidied(name: str) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in name[:LONGEST_NAME])
