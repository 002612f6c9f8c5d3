"""Programación on the screen: the header, and the block editor."""

from game.components.minigames.programacion import Editor, Run
from game.modes.minigames.programacion import Programacion
from game.render.colour import Rgba
from game.render.overlay import Overlay
from game.systems.minigames.programacion_editor import mission_of
from game.ui import theme
from game.ui.controls_bar import Hint
from game.ui.minigames.lab import LabStage
from game.ui.minigames.programacion_editor import draw_palette, draw_program
from game.views.minigames.programacion import ProgramacionView

ABOVE_CONTROLS = 76  # room for two lines of them


class ProgramacionStage(LabStage[Programacion, ProgramacionView]):
    game_type, view_type = Programacion, ProgramacionView
    settles_for = 1.6

    def controls(self) -> list[Hint]:
        texts = self.texts
        if self.world.single(Run).slot is not None:
            return [Hint(("jump",), texts("programacion.stop"))]
        counting = [Hint(("detect",), texts("programacion.count"))]
        return [
            Hint(("up", "down"), texts("programacion.pick")),
            Hint(("act",), texts("programacion.place")),
            Hint(("left", "right"), texts("programacion.move")),
            Hint(("guard",), texts("programacion.remove")),
            *counting * ("repeat" in mission_of(self.world).blocks),
            Hint(("jump",), texts("programacion.run")),
        ]

    def draw_hud(self, overlay: Overlay, blend: float) -> None:
        header = self.draw_header(overlay, *self._advice())
        draw_palette(overlay, self.texts, self.world, header.bottom + theme.GAP)
        draw_program(overlay, self.world, overlay.height - theme.FOOT - ABOVE_CONTROLS)

    def _advice(self) -> tuple[str, Rgba]:
        run, editor = self.world.single(Run), self.world.single(Editor)
        if run.fault:
            return self.texts(f"programacion.{run.fault}"), theme.ALARM
        if run.slot is not None:
            return self.texts("programacion.running"), theme.TEXT
        if len(editor.blocks) == mission_of(self.world).slots:
            return self.texts("programacion.full"), theme.GOLD
        if editor.picked in ("repeat", "end"):
            return self.texts(f"programacion.{editor.picked}_help"), theme.TEXT
        return self.usual_advice()


STAGE = ProgramacionStage
