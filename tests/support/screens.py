"""Reading and working the game's screens with no window."""

import importlib
import pkgutil

import numpy as np

import game.ui
from game.app.scenes import perform
from game.audio.speaker import Speaker
from game.render.overlay import Overlay
from game.ui.inputs import KeyEvent, PointerEvent
from game.ui.screen import Screen

ODD_SIZES = [(0, 0), (900, 1), (1, 900), (900, 4), (4, 900), (40, 30), (16384, 16384)]


def every_screen():
    """Each kind of screen that a player can meet."""
    for module in pkgutil.walk_packages(game.ui.__path__, "game.ui."):
        importlib.import_module(module.name)
    bases = """
        Gallery Stage RingStage PracticeStage SchoolStage InfoCard Menu SettingsMenu MiniGameStage ArrowStage
        LabStage SlotsMenu KeysMenu MatchStage SideMenu TileMenu ButtonBar RematchBar Interlude CampStage
        SandsStage Viewer FramedCard
    """
    return {kind for kind in kinds_of(Screen) if kind.__name__ not in bases.split()}


def kinds_of(base):
    children = [child for child in base.__subclasses__() if child.__module__.startswith("game.")]
    return {kind for child in children for kind in (child, *kinds_of(child))}


def check_finite(scene, overlay):
    """No NaN or infinity reaches the renderer from the camera or the overlay."""
    boxes = [label.box for label in overlay.labels] + [
        box for _, box, _ in (*overlay.stencils, *overlay.pictures)
    ]
    for numbers in (scene.camera.view_projection, overlay.panels, overlay.shapes, boxes):
        assert np.isfinite(numbers).all(), "a number is not finite"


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


def tap(shell, buttons, pad=0, ticks=1):
    """Press a pad's buttons one after another."""
    for button in buttons.split():
        for down in (True, False):
            shell.handle(KeyEvent(0.0, button, down, pad))
        perform(shell, f":{ticks}")
    return shell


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
