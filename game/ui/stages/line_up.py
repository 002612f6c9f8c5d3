"""The group photo."""

from game.content.figures import TICK_RATE
from game.render.overlay import Box, Overlay
from game.render.scene import Scene
from game.ui import theme
from game.ui.inputs import Press
from game.ui.stages.gallery import Gallery
from game.views.showroom import line_up_camera, places_in_line


class LineUpStage(Gallery):
    """Every class side by side."""

    def press(self, press: Press) -> None:
        if press.command in ("accept", "back"):
            self.pause()

    def point(self, x: float, y: float, act: str) -> None:
        if act in ("click", "back"):
            self.pause()

    def scene(self, aspect: float, blend: float) -> Scene:
        return self.showroom.line_up(self.rows, aspect, (self.shell.ticks + blend) / TICK_RATE)

    def draw(self, overlay: Overlay, blend: float) -> None:
        camera = line_up_camera(overlay.width / overlay.height)
        for name, at in places_in_line(self.rows).items():
            x, y = camera.project(at) * (overlay.width, overlay.height)
            plate = Box.around(x, y + 30, overlay.text_width(self.name_of(name), theme.KEY) + 14, 22)
            overlay.add_shape(plate, theme.WELL, radius=8)
            overlay.add_text(self.name_of(name), x, y + 30, theme.KEY, theme.WHITE, floating=True)
        theme.draw_help_bar(overlay, [self.texts("breakdown.help")])
