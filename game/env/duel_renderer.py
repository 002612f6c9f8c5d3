"""This module renders a duel to images, as the game would show it."""

from collections.abc import Callable
from functools import partial

import numpy as np
from numpy.typing import NDArray

from game.content.rivals import HUMANS
from game.content.texts import Texts
from game.env.render_process import RenderProcess
from game.modes.duel import Duel
from game.render.overlay import Overlay
from game.ui.class_hud import draw_class_hud
from game.ui.floaters import draw_floaters
from game.ui.hud import draw_hud
from game.ui.stages.ring import names_of
from game.views.appearance import Appearance
from game.views.director import FIGHT
from game.views.duel import DuelView


class DuelRenderer:
    """The renderer needs OpenGL only from its first image until it is closed."""

    def __init__(self, size: tuple[int, int]) -> None:
        self._size = size
        self._texts, self._appearance = Texts(), Appearance.usual()
        self._process: RenderProcess | None = None

    def __getstate__(self) -> dict[str, object]:
        return {**vars(self), "_process": None}  # a copy acquires the process by itself

    def watch(self, duel: Duel) -> Callable[[], None]:
        """This switches to a new duel, and returns a function to call after each of its ticks."""
        self._duel, self._view = duel, DuelView(duel, FIGHT)
        return partial(self._view.follow, FIGHT)

    def shoot(self) -> NDArray[np.uint8]:
        """This returns rows of RGB pixels, from the top. It raises UserError without OpenGL 3.3."""
        self._process = self._process or RenderProcess.rent()
        overlay = Overlay(*self._size)
        scene = self._view.scene(overlay.width / overlay.height, 1.0, self._appearance)
        draw_floaters(overlay, scene.camera, self._view.abilities.floaters, self._texts)
        draw_hud(overlay, self._duel, names_of(HUMANS, self._texts, self._duel.classes), self._appearance)
        draw_class_hud(overlay, self._duel, self._texts)
        return np.array(self._process.draw(scene, overlay))

    def close(self) -> None:
        if self._process:
            self._process.leave()
            self._process = None
