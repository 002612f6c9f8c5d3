"""What a lesson and a trial share: the ring, a dummy, and a way back to the menu that led there."""

from collections.abc import Callable

from game.modes.duel import Duel
from game.render.overlay import Overlay
from game.render.scene import Scene
from game.ui.inputs import Press
from game.ui.legends import device_of
from game.ui.menus.move_list import Seat, move_list_row
from game.ui.menus.pause import PauseMenu
from game.ui.shell import Shell
from game.ui.stages.ring import RingStage, names_of
from game.ui.widgets import Row, button
from game.views.director import STUDY, Framing
from game.views.hit_areas import draw_hit_areas

CHEERS_FOR = 250  # ticks


def passed(shell: Shell) -> set[str]:
    """The lessons, by name, and the trials, as in "tank 0", that were passed since the game opened."""
    names: set[str] = shell.memory.setdefault("school", set())
    return names


class SchoolStage(RingStage):
    """`leave` opens the school's menu."""

    def __init__(self, shell: Shell, duel: Duel, leave: Callable[[], None]) -> None:
        super().__init__(shell, duel)
        self.leave = leave
        self.over_for = 0

    @property
    def is_playing(self) -> bool:
        return True

    def restart(self) -> None:
        raise NotImplementedError

    def finish(self) -> None:
        self.leave()
        self.shell.ignore_fight_keys()

    def own_rows(self) -> list[Row]:
        return []

    def press(self, press: Press) -> None:
        if press.opens_menu:
            self.pause()
        elif press.key in ("r", "pad_back"):
            self.restart()

    def point(self, x: float, y: float, act: str) -> None:
        if act in ("click", "back"):
            self.pause()

    def pause(self) -> None:
        self.shell.open(PauseMenu(self.shell, self._menu_rows, restart=self.restart))

    def _menu_rows(self) -> list[Row]:
        seats = list(map(Seat, self.names(), (device_of(self.shell), None)))
        return [
            *self.own_rows(),
            button(self.texts("school.again"), self.restart),
            move_list_row(self.shell, self.duel, seats, self.appearance()),
            button(self.texts("school.title"), self.leave),
        ]

    def names(self) -> list[str]:
        return [names_of(("human", "human"), self.texts, self.duel.classes)[0], self.texts("training.dummy")]

    def framing(self) -> Framing:
        return STUDY

    def scene(self, aspect: float, blend: float) -> Scene:
        scene = super().scene(aspect, blend)
        draw_hit_areas(scene, self.duel)
        return scene

    def draw(self, overlay: Overlay, blend: float) -> None:
        self.draw_hud(overlay, self.names(), clock="∞")
        with overlay.enlarged(self.shell.settings.hud_scale / 100):
            self.draw_task(overlay)

    def draw_task(self, overlay: Overlay) -> None:
        raise NotImplementedError
