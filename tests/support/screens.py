"""Reading and working the game's screens with no window."""

from game.app.scenes import perform
from game.audio.speaker import Speaker
from game.render.overlay import Overlay
from game.ui.inputs import PointerEvent


def drawn(shell, size=(1280, 720)):
    overlay = Overlay(*size)
    shell.draw(overlay, 1.0)
    return overlay


def shown(shell):
    return [label.lettering.text for label in drawn(shell).labels if label.ink[3] > 0]


def choose(shell, *labels, then="j"):
    """Go down each menu to the row with this label and press a key there, with Player 1's keys."""
    for label in labels:
        rows = [row.label for row in shell.top.rows()]
        perform(shell, "s " * ((rows.index(label) - shell.top.selected) % len(rows)) + then)
    return shell


def point_at(shell, text, act="click", size=(1920, 1080), shift=0):
    label = next(label for label in drawn(shell, size).labels if label.lettering.text == text)
    shell.handle(PointerEvent(0.0, label.box.centre[0] + shift, label.box.centre[1], act))


def fighters(shell):
    return shell.stage.duel.state()["fighters"]


class Ear(Speaker):
    def __init__(self):
        self.cues, self.track, self.volumes = [], None, None

    def play(self, cue):
        self.cues.append(cue)

    def play_music(self, track):
        self.track = track

    def set_volumes(self, music, effects):
        self.volumes = (music, effects)
