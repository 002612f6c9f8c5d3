"""What the training room, the lessons and the trials share."""

from game.render.overlay import Overlay
from game.render.scene import Scene
from game.ui.legends import device_of
from game.ui.menus.move_list import Seat, move_list_row
from game.ui.menus.pause import PauseMenu
from game.ui.stages.ring import RingStage
from game.ui.widgets import Row
from game.views.director import STUDY, Framing
from game.views.hit_areas import draw_hit_areas


class PracticeStage(RingStage):
    """One person and a dummy, with no clock and no result."""

    shows_areas = True

    @property
    def is_playing(self) -> bool:
        return True

    def reset(self) -> None:
        """What R does."""
        raise NotImplementedError

    def menu_rows(self) -> list[Row]:
        raise NotImplementedError

    def names(self) -> list[str]:
        raise NotImplementedError

    def draw_panels(self, overlay: Overlay) -> None:
        """What it shows besides the HUD."""
        raise NotImplementedError

    def move_list_row(self) -> Row:
        seats = list(map(Seat, self.names(), (device_of(self.shell), None)))
        return move_list_row(self.shell, self.duel, seats, self.appearance())

    def point(self, x: float, y: float, act: str) -> None:
        if act in ("click", "back"):
            self.pause()

    def pause(self) -> None:
        self.shell.open(PauseMenu(self.shell, self.menu_rows, restart=self.reset))

    def framing(self) -> Framing:
        return STUDY

    def scene(self, aspect: float, blend: float) -> Scene:
        scene = super().scene(aspect, blend)
        if self.shows_areas:
            draw_hit_areas(scene, self.duel)
        return scene

    def draw(self, overlay: Overlay, blend: float) -> None:
        self.draw_hud(overlay, self.names(), clock="∞")
        with overlay.enlarged(self.shell.settings.hud_scale / 100):
            self.draw_panels(overlay)
