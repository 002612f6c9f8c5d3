"""Plays a scene's script on a shell, through a player's keys. docs/testing.md lists the steps."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import cast

from game.app import arcade_scenes, campaign_scenes
from game.components.versus import Rounds
from game.content.controls import DEVICES
from game.engine.errors import UserError
from game.modding.registry import registry
from game.players.minigames.bots import LONGEST_ATTEMPT, Kind, new_player
from game.ui.inputs import KeyEvent
from game.ui.menus.crash import Crash, CrashCard
from game.ui.minigames.stage import MiniGameStage
from game.ui.shell import Shell
from game.ui.stages.roster import RosterStage
from game.ui.widgets import Row

LONGEST_WAIT = 12_000  # ticks
TAP = 2  # ticks; the story is slower than the shell, and steps at least once in these
EXAMPLE_CRASH = Crash("KeyError: 'fangs'", "vampire.py", Path("logs", "crash.log"), is_saved=True)


class ScriptError(UserError, ValueError):
    """A step of a script cannot be taken."""


def perform(shell: Shell, script: str) -> Shell:
    """Play steps such as `escape >main.duel @setup.rules=rules.versus >setup.fight ?round d+j:18`."""
    for _ in performing(shell, script):
        pass
    return shell


def performing(shell: Shell, script: str) -> Iterator[None]:
    """`perform`, pausing after each tick."""
    for step in script.split():
        try:
            yield from _taking(shell, step)
        except ScriptError as error:
            raise ScriptError(f"Step {step!r}, on {type(shell.top).__name__}: {error}") from None


def _taking(shell: Shell, step: str) -> Iterator[None]:
    names, _, ticks = step.partition(":")
    if step.startswith(">"):
        _select(shell, step[1:])
        yield from _holding(shell, "enter", 1)
    elif step.startswith("@"):
        name, _, value = step[1:].partition("=")
        _select(shell, name)
        if value:
            _set(shell, name, value)
    elif "?" in step:
        yield from _waiting(shell, *step.split("?", 1))
    elif step.startswith(("rival=", "fells=")):
        if problem := arcade_scenes.take_step(shell, *step.split("=", 1)):
            raise ScriptError(problem)
    elif step.startswith(("bout=", "verdict=")):
        if problem := campaign_scenes.take_step(shell, *step.split("=", 1)):
            raise ScriptError(problem)
    elif step.startswith("peer="):
        from game.app import online_scenes

        if problem := online_scenes.take_step(shell, step.removeprefix("peer=")):
            raise ScriptError(problem)
    elif "=" in step:
        from game.app.story_scenes import take_step

        take_step(shell, *step.split("="))
    elif step == "dev":
        from game.ui.inspector.inspector import Inspector

        shell.inspector = Inspector(shell)
    elif step == "crash":
        shell.open(CrashCard(shell, EXAMPLE_CRASH))
    elif names in ("skilled", "idle", "random"):
        yield from _with_a_bot(shell, cast(Kind, names), ticks)
    elif re.fullmatch(r"\d{0,6}", ticks):
        yield from _holding(shell, names, int(ticks or 1))
    else:
        raise ScriptError("write keys and the ticks to hold them for, as in `d+j:18`")


def _holding(shell: Shell, names: str, ticks: int) -> Iterator[None]:
    keys = names.split("+") if names else []
    for key in keys:
        shell.handle(KeyEvent(0.0, key, True))
    for _ in range(ticks):
        shell.tick()
        yield
    for key in keys:
        shell.handle(KeyEvent(0.0, key, False))


def _with_a_bot(shell: Shell, kind: Kind, ticks: str) -> Iterator[None]:
    stage = shell.stage
    if not isinstance(stage, MiniGameStage):
        raise ScriptError("bots play only mini-games")
    person, stage.player = stage.player, new_player(kind, stage.game)
    for _ in _holding(shell, "", 2 * LONGEST_ATTEMPT if ticks == "end" else int(ticks)):
        yield
        if ticks == "end" and stage.game.outcome:
            break
    stage.player = person


# Choosing. It takes no ticks, so the order of a menu cannot change what a scene shows.


def _select(shell: Shell, name: str) -> None:
    top = shell.top
    if isinstance(top, RosterStage):
        line = next((line for line in top.rows if name in line), None)
        if line is None:
            raise ScriptError(f"there is no class {name!r}")
        keys = shell.settings.keys.of(DEVICES[top.turn])  # when two pick at once, each has its own
        _tap_until(shell, keys["down"][0], len(top.rows), lambda: top.current in line)
        _tap_until(shell, keys["right"][0], len(line), lambda: top.current == name)
    elif menu := top.active_menu:
        number, _ = _find_row(shell, name)
        _tap_until(shell, "down", len(menu.rows()), lambda: menu.selected == number)
    else:
        raise ScriptError("it has no rows")


def _tap_until(shell: Shell, key: str, most: int, is_there: Callable[[], bool]) -> None:
    for _ in range(most):
        if is_there():
            return
        perform(shell, f"{key}:0")
    raise ScriptError(f"the key {key!r} does not lead there")


def _find_row(shell: Shell, name: str) -> tuple[int, Row]:
    """The row with that label, or else the only one that shows those words."""
    if not (menu := shell.top.active_menu):
        raise ScriptError("it has no rows")
    words, rows = _words(shell, name), list(enumerate(menu.rows()))
    labelled = [(number, row) for number, row in rows if row.label == words]
    found = labelled[:1] or [(number, row) for number, row in rows if words in f"{row.label}\n{row.value}"]
    if len(found) != 1:
        raise ScriptError(f"{len(found)} rows show {words!r}, among {[row.label for _, row in rows]}")
    return found[0]


def _set(shell: Shell, name: str, value: str) -> None:
    for key in ("right", "left"):  # a slider does not wrap round
        seen: list[str] = []
        while (shown := _find_row(shell, name)[1].value) not in seen:
            if shown == _words(shell, value):
                return
            seen.append(shown)
            perform(shell, f"{key}:0")
    raise ScriptError(f"the row offers only {seen}")


def _words(shell: Shell, name: str) -> str:
    """A name with a dot is a text's key, perhaps with its `{number}`: `player.name,2`.

    A mod's text is `mod/key`, and `120%` stands for that percentage in any language.
    """
    if name.endswith("%") and name[:-1].isdecimal():
        return shell.texts.percent(int(name[:-1]))
    mod, _, key = name.partition("/")
    if key and mod in registry().mods:
        return registry().mods[mod].text(key, shell.texts)
    key, _, number = name.partition(",")
    return shell.texts(key, number=number) if key.partition(".")[2][:1].isalpha() else name


# Waiting


def _in_phase(phase: str) -> Callable[[Shell], bool]:
    return lambda shell: isinstance(shell.stage, MiniGameStage) and shell.stage.phase == phase


def _round_is_on(shell: Shell) -> bool:
    world = shell.stage.world
    return world is not None and any(not (each.countdown or each.pause) for _, each in world.query(Rounds))


def _in_the_story(moment: str) -> Callable[[Shell], bool]:
    def holds(shell: Shell) -> bool:
        from game.app.story_scenes import is_at

        return is_at(shell, moment)

    return holds


CONDITIONS: dict[str, Callable[[Shell], bool]] = {
    "no_menu": lambda shell: not shell.cards,
    "over": lambda shell: not shell.stage.is_playing,
    "round": _round_is_on,
    **{phase: _in_phase(phase) for phase in ("playing", "last_words", "result")},
    **{moment: _in_the_story(moment) for moment in ("line", "choice", "turn", "windup", "credits")},
}


def _waiting(shell: Shell, keys: str, condition: str) -> Iterator[None]:
    if condition not in CONDITIONS:
        raise ScriptError(f"there is no such condition: use one of {', '.join(CONDITIONS)}")
    last_tick = shell.ticks + LONGEST_WAIT
    while not CONDITIONS[condition](shell):
        if shell.ticks >= last_tick:
            raise ScriptError(f"it did not happen in {LONGEST_WAIT} ticks")
        yield from _holding(shell, keys, TAP if keys else 1)
