"""Named moments for `screenshot`. Each is reached from the title card by pressing keys, as a player would."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import cast

from game.app.launch import new_shell
from game.content.texts import Language
from game.engine.data import load_all, merged
from game.engine.home import Home
from game.players.minigames.bots import LONGEST_ATTEMPT, Kind, new_player
from game.storage.store import Store
from game.ui.inputs import KeyEvent
from game.ui.menu import Menu
from game.ui.minigames.stage import MiniGameStage
from game.ui.shell import Shell
from game.ui.stages.duel import DuelStage


def perform(shell: Shell, script: str) -> Shell:
    """Play steps such as `d+left:40 j :20`: hold these keys, or none, for that many ticks, or for one.

    `>main.duel` goes down a menu to the row with that text, and accepts it. `skilled:300` has that kind of
    bot play a mini-game for that many ticks, and `skilled:end` until its outcome. For steps like
    `visit=marien`, see `story_scenes`.
    """
    for _ in performing(shell, script):
        pass
    return shell


def performing(shell: Shell, script: str) -> Iterator[None]:
    """`perform`, pausing after each tick."""
    for step in script.split():
        names, _, ticks = step.partition(":")
        if step.startswith(">"):
            yield from _choosing(shell, shell.texts(step[1:]))
        elif "=" in step:
            from game.app.story_scenes import take_step

            take_step(shell, *step.split("="))
        elif names in ("skilled", "idle", "random"):
            yield from _with_a_bot(shell, cast(Kind, names), ticks)
        else:
            yield from _holding(shell, names.split("+") if names else [], int(ticks or 1))


def _holding(shell: Shell, keys: list[str], ticks: int) -> Iterator[None]:
    for key in keys:
        shell.handle(KeyEvent(0.0, key, True))
    for _ in range(ticks):
        shell.tick()
        yield
    for key in keys:
        shell.handle(KeyEvent(0.0, key, False))


def _choosing(shell: Shell, label: str) -> Iterator[None]:
    menu = shell.top
    assert isinstance(menu, Menu)
    labels = [row.label for row in menu.rows()]
    yield from performing(shell, "down " * ((labels.index(label) - menu.selected) % len(labels)) + "enter")


def _with_a_bot(shell: Shell, kind: Kind, ticks: str) -> Iterator[None]:
    stage = shell.stage
    assert isinstance(stage, MiniGameStage)
    person, stage.player = stage.player, new_player(kind, stage.game)
    for _ in _holding(shell, [], 2 * LONGEST_ATTEMPT if ticks == "end" else int(ticks)):
        yield
        if ticks == "end" and stage.game.outcome:
            break
    stage.player = person


def title_card(folder: Path, language: Language | None = None) -> Shell:
    """The game as it opens, keeping its files in `folder`."""
    shell = new_shell(partial(DuelStage, at_title=True), Store(Home.within(folder)))
    if language:
        shell.change(language=language)
    return shell


_FACE_TO_FACE = "w+down:19 d+left:39 :30"
_EXCHANGE = f"enter:200 {_FACE_TO_FACE} 2:50 d:9 k:140 left:9 1:130 d:5"
_THREE_HITS = "d+j:18 d+k:27 d+l"
_KNOCKOUT = f"{_EXCHANGE} {_THREE_HITS}:38 u:150 d:24 {_THREE_HITS}:38"
_MENU = ":60 escape"
_OPTIONS = f"{_MENU} w w j"
_CONTROLS = f"{_OPTIONS} w w w j"
_VERSUS = f"{_MENU} j s s a a s d s s s j"
_TRAINING = f"{_MENU} >main.training :60"
_CLASSES = f"{_MENU} j s s a a s s j s s j d d d j s s j"
_COLISEUM = f"{_MENU} s s j"
_TEAMS = f"{_COLISEUM} s d w j"
_REPLAYS = f"{_EXCHANGE} r:1 {_KNOCKOUT.removeprefix('enter')} :80 escape w w j :200 >main.replays"

SCENES = {
    "title": ":60",
    "start": "enter:200",
    "duel": f"{_EXCHANGE} 2:16",
    "combo": f"{_EXCHANGE} {_THREE_HITS}:24",
    "skill": f"{_EXCHANGE} right:16 :10 4:29",
    "ropes": "enter w+down:19 d+left:39 s+down:160 d+left:20 :90 k:16",
    "in-line": "enter:100 d+left:57 :100 k:16",
    "pause": f"{_EXCHANGE} escape",
    "result": f"{_KNOCKOUT} :210",
    "breakdown": f"{_KNOCKOUT} :210 enter",
    "menu": _MENU,
    "setup": f"{_MENU} j s s s d",
    "countdown": f"{_VERSUS} :130",
    "guard": f"{_VERSUS} :380 {_FACE_TO_FACE} 5:20 5+l:21",
    "dash": f"{_VERSUS} :380 d+o:13",
    "round-over": f"{_VERSUS} :100 {_KNOCKOUT.removeprefix('enter')} :170",
    "arcade": f"{_MENU} s j s",
    "arcade-fight": f"{_MENU} s j j :130",
    "arcade-result": f"{_MENU} s j j :3000",
    "training": f"{_TRAINING} d:24 :20 d+j:18 d+k:27 d+l:18",
    "training-menu": f"{_TRAINING} escape s",
    "lesson": f"{_MENU} >main.lesson a:60 d:60 :40",
    "replays": _REPLAYS,
    "replay-entry": f"{_REPLAYS} j s j",
    "replay": f"{_REPLAYS} j j d d d d d d :92",
    "replay-menu": f"{_REPLAYS} j j :100 escape",
    "gauges": f"f3 {_EXCHANGE} 2:16",
    "options": _OPTIONS,
    "accessibility": f"{_OPTIONS} w w j s s j",
    "colour-blind": f"{_OPTIONS} w w j s s j s s d d k k k {_EXCHANGE} 2:16",
    "controls": f"{_CONTROLS} s s s",
    "bindings": f"{_CONTROLS} j s s s s j k :20",
    "key-tester": f"{_CONTROLS} s s s s j w+d+j+up+1:260",
    "class-select": f"{_MENU} j w w j s s j d d d j s s a a a :30",
    "class-duel": f"{_CLASSES} :200 {_FACE_TO_FACE} 3:90 d:20 k:140 1:30 3:19",
    "coliseum-menu": f"{_COLISEUM} s d",
    "roster": f"{_COLISEUM} s s s j s s d d :30",
    "line-up": f"{_COLISEUM} s s s s j",
    "coliseum": f"{_TEAMS} l :420",
    "coliseum-result": f"{_TEAMS} l w w w :1200",
    "coliseum-breakdown": f"{_TEAMS} l w w w :1200 j",
    "free-for-all": f"{_COLISEUM} s d d s d d d w w j l :250",
    "bracket": f"{_COLISEUM} s d d d w j l" + " j w w w :1400 j" * 3,
    "crowd": f"{_COLISEUM} s a w j :900",
    "minigames": f"{_MENU} >main.minigames",
    **merged("scenes", load_all("scenes", dict[str, str])),
}
