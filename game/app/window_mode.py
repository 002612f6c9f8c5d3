"""The window's icon, least size and full screen, where pyglet differs from one system to the next."""

from typing import Any

import pyglet
from PIL import Image

from game.app.graphics import restore_size, size_to_ask_for
from game.engine.data import DATA_FOLDER

ICON = DATA_FOLDER / "icon.png"
ICON_SIDES = (16, 32, 128)
LEAST_SIZE = (640, 360)


class WindowMode:
    def __init__(self, window: Any) -> None:
        self._window = window
        self._windowed_size = window.get_size()
        with Image.open(ICON) as icon:
            self._icons = [
                pyglet.image.ImageData(side, side, "RGBA", icon.resize((side, side)).tobytes(), -4 * side)
                for side in ICON_SIDES
            ]
        self._apply()

    def set_fullscreen(self, wanted: bool) -> None:
        """The window comes back at the size that the player dragged it to, not the one first asked for."""
        window = self._window
        if wanted:
            self._windowed_size = window.get_size()
            window.set_fullscreen(True)
        else:
            width, height = size_to_ask_for(window, self._windowed_size)
            window.set_fullscreen(False, width=width, height=height)  # enough for macOS alone
            restore_size(window, self._windowed_size)
        self._apply()
        window.activate()

    def _apply(self) -> None:
        """Set what pyglet forgets on each change of mode."""
        window = self._window
        window.set_icon(*self._icons)
        window.set_minimum_size(*LEAST_SIZE)
        window.context.set_vsync(True)  # on Windows, the window's own `set_vsync` turns it off
