"""The nine mini-games in the real window, with keys from xdotool."""

import sys

import pytest

from game.modes.minigames.catalogue import IDS
from tests.support.desktop import wait_for

pytestmark = pytest.mark.window

# The game as it is, except that it also writes down each screen that it reaches and each sound that it makes.
OVERHEARD = """
import sys
from game.app.cli import main
from game.ui.shell import Shell

log, tick = open(sys.argv.pop(1), "w", buffering=1), Shell.tick

def overheard_tick(shell):
    if "play" not in vars(shell.speaker):
        play = shell.speaker.play
        shell.speaker.play = lambda cue: (print(cue.name, file=log), play(cue))
    tick(shell)
    print(f"{type(shell.top).__name__}:{getattr(shell.top, 'phase', '')}", file=log)

Shell.tick = overheard_tick
raise SystemExit(main())
"""

# Keys, and a sound that the rules make only in answer to them.
PLAYS = {
    "espadas": {"down": "espadas_duck", "q": "espadas_guard"},
    "cemi": {"e": "cemi_swing"},
    "areito": {"left": "areito_step"},
    "rapel": {"up": "rapel_clink"},
    "buceo": {"+s +space ~0.1 -space -s": "buceo_sprint"},
    "batu": {"space": "batu_jump", "e": "batu_brace"},
    "calibracion": {"down": "calibracion_choose", "left right": "calibracion_turn"},
    "programacion": {"e": "programacion_place", "space": "programacion_swim"},
    "cables": {"down": "cables_move"},
}


class Player:
    def __init__(self, desktop, log, *arguments):
        self.desktop, self._log = desktop, log
        desktop.launch(log, *arguments, program=(sys.executable, "-c", OVERHEARD))

    def heard(self):
        return self._log.read_text().split()

    def press(self, keys, until):
        start = len(self.heard())
        self.desktop.keys(keys)
        wait_for(lambda: until in self.heard()[start:], f"{until} after {keys}")

    def drum(self, keys, until):
        """Again and again, since a fighter who has just been hit does not answer."""
        assert until not in self.heard()
        wait_for(lambda: self.desktop.keys(f"{keys} ~0.15") or until in self.heard(), f"{until} after {keys}")

    def play(self, name):
        """From its instruction card back to the list."""
        self.press("e", until=f"{name.title()}Stage:playing")
        for keys, sound in PLAYS[name].items():
            self.drum(keys, until=sound)
        assert self.desktop.picture()[:720, :1280].std() > 15
        self.press("escape", until="MiniGamesMenu:")


def test_eight_are_opened_from_the_menu_and_played(desktop, tmp_path, shell):
    shell.open_main_menu()
    row = [row.label for row in shell.top.rows()].index(shell.texts("main.minigames"))
    player = Player(desktop, tmp_path / "log")
    player.press("escape " + "down " * (row - shell.top.selected) + "enter", until="MiniGamesMenu:")
    for number, name in enumerate(IDS[:-1]):
        player.press("down " * bool(number) + "enter", until=f"{name.title()}Stage:instructions")
        player.play(name)
    assert desktop.stop() == 0


def test_the_ninth_is_opened_by_its_command_and_played(desktop, tmp_path):
    Player(desktop, tmp_path / "log", "minigame", IDS[-1]).play(IDS[-1])
    assert desktop.stop() == 0
