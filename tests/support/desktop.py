"""A virtual screen with a keyboard, on which the real game runs as its own process."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
from PIL import ImageGrab

ROOT = Path(__file__).parents[2]
GAME = (sys.executable, "-m", "game")
PATIENCE = 60  # seconds; only a failure waits this long

# X11 codes name places on the keyboard, so these presses are the same under every layout.
CODES = {
    **dict(zip("wasdjklur", (25, 38, 39, 40, 44, 45, 46, 30, 27), strict=True)),
    **{"1": 10, "2": 11, "3": 12, "4": 13, "num_1": 87, "num_2": 88, "num_3": 89, "num_4": 83},
    **{"up": 111, "left": 113, "right": 114, "down": 116, "enter": 36, "space": 65, "f11": 95},
    **{"shift": 50, "caps_lock": 66, "num_lock": 77, "escape": "Escape"},
    **{"i": 31, "o": 32, "h": 43, "f1": 67, "f2": 68, "f5": 71, "f6": 72},
    **dict(zip("eqfmptg", (26, 24, 41, 58, 33, 28, 42), strict=True)),
}


def wait_for(condition, what):
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.05)
    return found


class Desktop:
    def __init__(self):
        reader, writer = os.pipe()
        options = ["-displayfd", str(writer), "-screen", "0", "1600x900x24", "-nolisten", "tcp", "-noreset"]
        self._server = subprocess.Popen(["Xvfb", *options], pass_fds=[writer], stderr=subprocess.DEVNULL)
        os.close(writer)
        with os.fdopen(reader) as number:
            self.display = f":{int(number.readline())}"
        self.game = None
        self._held = set()

    def run(self, *command):
        environment = {**os.environ, "DISPLAY": self.display}
        done = subprocess.run(list(map(str, command)), env=environment, capture_output=True, text=True)
        return done.stdout.strip()

    def launch(self, *arguments, program=GAME, cwd=ROOT):
        """Start the game, and wait for its first picture."""
        environment = {**os.environ, "DISPLAY": self.display}
        command = list(map(str, [*program, *arguments]))
        self.game = subprocess.Popen(command, env=environment, cwd=cwd, stderr=subprocess.PIPE, text=True)
        wait_for(lambda: self.game.poll() is not None or self.picture().max() > 200, "the first frame")
        assert self.game.poll() is None, self.game.stderr.read()

    @property
    def window(self):
        search = ("xdotool", "search", "--onlyvisible", "--name", "^Arena Doble$")
        return wait_for(lambda: self.run(*search), "the window")

    def keys(self, script):
        """`+w` presses, `-w` releases, `w` does both, and `~0.2` waits."""
        steps = []
        for step in script.split():
            verb = {"+": "keydown", "-": "keyup", "~": "sleep"}.get(step[0])
            name = step[1:] if verb else step
            steps += [verb or "key", name if verb == "sleep" else CODES[name]]
            self._held = self._held | {name} if verb == "keydown" else self._held - {name}
        self.run("xdotool", *steps)

    def picture(self):
        return np.asarray(ImageGrab.grab(xdisplay=self.display).convert("RGB")).astype(int)

    def stop(self, how=signal.SIGINT):
        self.game.send_signal(how)
        return self.wait_for_exit()

    def wait_for_exit(self):
        _, errors = self.game.communicate(timeout=PATIENCE)
        assert "Traceback" not in errors, errors
        return self.game.returncode

    def tidy(self):
        if self.game and self.game.poll() is None:
            self.game.kill()
            self.game.communicate()
        if self._held:
            self.keys(" ".join(f"-{name}" for name in self._held))
        self.run("setxkbmap", "us")
        self.run("xdotool", "mousemove", 800, 450)
        wait_for(lambda: self.picture().max() == 0, "an empty screen")

    def close(self):
        self._server.terminate()
        self._server.wait()
