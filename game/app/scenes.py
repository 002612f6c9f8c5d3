"""Named moments for `screenshot`. Each is reached by pressing keys, as a player would."""

from collections.abc import Callable

from game.ui.duel_screen import DuelScreen
from game.ui.screen import Screen, usual_legend


class NoWindow:
    """The host of a screen that has no window."""

    def quit(self) -> None:
        """There is nothing to close."""

    def toggle_fullscreen(self) -> None:
        """There is nothing to resize."""

    def legend(self, key: str) -> str:
        return usual_legend(key)


def perform(screen: Screen, script: str) -> None:
    """Play steps such as `d+left:40 j:6 :20`: hold these keys, or none, for that many ticks."""
    for step in script.split():
        names, _, ticks = step.partition(":")
        keys = names.split("+") if names else []
        for key in keys:
            screen.press(key)
        for _ in range(int(ticks)):
            screen.tick()
        for key in keys:
            screen.release(key)


def _duel(script: str) -> Callable[[], Screen]:
    def stage() -> Screen:
        screen = DuelScreen(NoWindow())
        perform(screen, script)
        return screen

    return stage


_FACE_TO_FACE = "enter:200 w+down:19 d+left:39 :30"
_EXCHANGE = f"{_FACE_TO_FACE} 2:50 d:9 k:140 left:9 1:130 d:5"
_THREE_HITS = "d+j:18 d+k:27 d+l"
_KNOCKOUT = f"{_EXCHANGE} {_THREE_HITS}:38 u:150 d:24 {_THREE_HITS}:38"

SCENES: dict[str, Callable[[], Screen]] = {
    "title": _duel(":60"),
    "start": _duel("enter:200"),
    "duel": _duel(f"{_EXCHANGE} 2:16"),
    "combo": _duel(f"{_EXCHANGE} {_THREE_HITS}:24"),
    "skill": _duel(f"{_EXCHANGE} right:16 :10 4:29"),
    "ropes": _duel("enter:1 w+down:19 d+left:39 s+down:160 d+left:20 :90 k:16"),
    "pause": _duel(f"{_EXCHANGE} escape:1"),
    "result": _duel(f"{_KNOCKOUT} :210"),
    "menu": _duel(":60 escape:1"),
}
