"""Draws rising arrows, the marks that they rise to, and how each press was judged."""

from typing import NamedTuple

from game.components.minigames.arrows import Arrow, Grade
from game.content.minigames.arrows import LANES, Way
from game.engine.world import World
from game.render.colour import Rgba, rgba
from game.render.overlay import CLEAR, Box, Font, Overlay
from game.systems.minigames.arrows import arrows_in_sight, tick_on_screen
from game.ui import theme
from game.ui.controls_bar import TURNS
from game.ui.shell import Shell
from game.views.easing import ease_out, ramp
from game.views.minigames.arrows import COLOURS, REMEMBERED_FOR, Echoes

LANE, ARROW, MARK_DOWN = 70, 56, 76
ABOVE_THE_BAR = 50  # left free for the controls
BURST_LASTS, GLOW_LASTS = 16, 8  # ticks
GRADE = Font("BlackIt", 34)
INKS: dict[Grade, Rgba] = {"perfect": theme.GOLD, "good": theme.GOOD, "miss": theme.ALARM}


class Track(NamedTuple):
    """The strip up which arrows rise, in four lanes or in one. `now` is the tick shown, with its fraction."""

    overlay: Overlay
    box: Box
    lanes: int
    now: float

    @classmethod
    def centred_on(cls, overlay: Overlay, x: float, lanes: int, world: World, blend: float) -> "Track":
        width, height = LANE * lanes + 20, overlay.height - theme.MARGIN - theme.FOOT - ABOVE_THE_BAR
        return cls(
            overlay, Box(x - width / 2, theme.MARGIN, width, height), lanes, tick_on_screen(world) + blend
        )

    @property
    def mark(self) -> float:
        return self.box.y + MARK_DOWN

    @property
    def run(self) -> float:
        """How far an arrow rises before it reaches the mark."""
        return self.box.bottom - self.mark - ARROW / 2

    def x_of(self, way: Way) -> float:
        return self.box.centre[0] + LANE * (LANES.index(way) % self.lanes - (self.lanes - 1) / 2)

    def y_of(self, arrow: Arrow) -> float:
        return self.mark + self.run * (arrow.due - self.now) / arrow.rise

    def draw_strip(self) -> None:
        self.overlay.add_shape(
            self.box, theme.faint(theme.GLASS, 0.74), radius=theme.RADIUS, border=theme.EDGE
        )
        for way in LANES[: self.lanes]:
            line = Box(self.x_of(way) - 1, self.mark + LANE / 2, 2, self.run - 20)
            self.overlay.add_shape(line, theme.faint(theme.WHITE, 0.09))

    def draw_marks(self, echoes: Echoes) -> None:
        for way in LANES[: self.lanes]:
            ring = Box.around(self.x_of(way), self.mark, LANE - 6, LANE - 6)
            self.overlay.add_shape(
                ring, theme.WELL, radius=LANE / 2 - 3, border=theme.faint(theme.WHITE, 0.7)
            )
        for way in LANES:
            lit = 1 - ramp(self.now - echoes.held_at[way], 1, GLOW_LASTS)
            if self.lanes > 1 or lit:
                ink = rgba(COLOURS[way], 0.3 * (self.lanes > 1) + 0.7 * lit)
                self._add_arrow(way, self.mark, ink, 0.74 - 0.08 * lit)

    def draw_arrows(self, world: World) -> None:
        before: Arrow | None = None
        for _, arrow in arrows_in_sight(world):
            late, y = self.now - arrow.due, self.y_of(arrow)
            shown = ramp(late, -arrow.rise, 10 - arrow.rise) * (
                1 - 0.8 * ramp(late, arrow.perfect, arrow.reach)
            )
            if before and before.due == arrow.due:
                left, right = sorted((self.x_of(before.way), self.x_of(arrow.way)))
                self.overlay.add_shape(
                    Box(left, y - 4, right - left, 8), theme.faint(theme.WHITE, 0.6 * shown)
                )
            self._add_arrow(arrow.way, y, rgba(COLOURS[arrow.way], shown), icon="arrows_note")
            before = arrow

    def draw_judgements(self, shell: Shell, echoes: Echoes, word_at: tuple[float, float]) -> None:
        for judged, tick in echoes.recent:
            if (age := (self.now - tick) / BURST_LASTS) < 1:
                self._draw_burst(self.x_of(judged.way), judged.grade, age, shell.appearance.flashing)
        for judged, tick in echoes.recent[-1:]:
            (x, y), age = word_at, self.now - tick
            shown, zoom = 1 - ramp(age, 24, REMEMBERED_FOR), 1.2 - 0.2 * ease_out(ramp(age, 0, 8))
            word, ink = shell.texts(f"arrows.{judged.grade}"), theme.faint(INKS[judged.grade], shown)
            self.overlay.add_text(
                word, x + 2, y + 2, GRADE, theme.faint(theme.GLASS, shown), zoom=zoom, floating=True
            )
            self.overlay.add_text(word, x, y, GRADE, ink, zoom=zoom, floating=True)
            if judged.grade == "good":
                advice = shell.texts("arrows.late" if judged.late > 0 else "arrows.early")
                self.overlay.add_text(
                    advice, x, y + 27, theme.SMALL, theme.faint(theme.WHITE, shown), floating=True
                )

    def _draw_burst(self, x: float, grade: Grade, age: float, flashing: float) -> None:
        ink = theme.faint(INKS[grade], 1 - age)
        if grade == "miss":
            self.overlay.add_icon("cross", x, self.mark, 40, ink)
            return
        side = LANE + (44 if grade == "perfect" else 18) * ease_out(age)
        ring = Box.around(x, self.mark, side, side)
        self.overlay.add_shape(
            ring.inset(8), theme.faint(ink, 0.75 * flashing), radius=side / 2 - 8, softness=12
        )
        self.overlay.add_shape(ring, CLEAR, radius=side / 2, border=ink)

    def _add_arrow(self, way: Way, y: float, ink: Rgba, zoom: float = 1.0, icon: str = "arrow") -> None:
        self.overlay.add_icon(icon, self.x_of(way), y, ARROW, ink, turn=TURNS[way], zoom=zoom)
