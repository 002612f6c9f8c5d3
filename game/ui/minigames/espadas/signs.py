"""What floats round the fencers: warnings, remarks on each blow, and the player's words."""

import math

import numpy as np

from game.components.minigames.espadas import Diego, DiegoStruck, HeroStruck, Spoke, Swayed
from game.content.minigames.espadas import Height
from game.content.story_controls import Button
from game.render.colour import Rgba, rgba
from game.render.overlay import LEFT, Box, Font, Overlay
from game.systems.minigames.espadas.standing import fencers
from game.ui import theme
from game.ui.controls_bar import cap_width, draw_legend, legend_of
from game.ui.shell import Shell
from game.views.easing import ease_out, ramp
from game.views.minigames.espadas.effects import THREAT_COLOURS
from game.views.minigames.espadas.view import EspadasView

REMARK, WARNING = Font("BlackIt", 27), Font("BlackIt", 22)
PAPER, INK = rgba("#fffaf0"), rgba("#2b1d14")
REMARK_LASTS, SPEECH_LASTS, FADE = 42, 210, 12  # ticks
SIGN_WIDTH, SIGN_HEIGHT, BUBBLE_WIDTH, LINE = 172, 62, 240, 22
SIGN_LEVELS: dict[Height, float] = {"high": 2.2, "low": -0.2}  # metres
ESCAPES: dict[Height, Button] = {"high": "down", "low": "left"}
WIDEST_CAP = 48


class Signs:
    """One frame's worth."""

    def __init__(self, overlay: Overlay, shell: Shell, view: EspadasView, blend: float) -> None:
        self._overlay, self._shell, self._view = overlay, shell, view
        self._camera, self._now = (
            view.camera(overlay.width / overlay.height, blend),
            view.game.tick - 1 + blend,
        )
        self._hero_x, self._diego_x = view.hero.x(blend), view.diego.x(blend)

    def draw(self) -> None:
        game = self._view.game
        latest = {type(event): (max(0.0, self._now - tick), event) for tick, event in self._view.recent}
        for age, event in latest.values():
            match event:
                case Spoke():
                    self._draw_bubble(event, age)
                case DiegoStruck(_, answer, damage):
                    words = self._shell.texts(f"espadas.answer_{answer}", damage=round(damage))
                    self._draw_remark(
                        words,
                        self._hero_x - 0.85,
                        1.1,
                        {"hit": theme.ALARM, "parried": theme.GOLD}.get(answer, theme.WHITE),
                        age,
                    )
                case HeroStruck(effect, damage):
                    words = self._shell.texts(f"espadas.effect_{effect}", damage=round(damage))
                    self._draw_remark(
                        words, self._diego_x + 0.85, 1.1, theme.GOLD if damage else theme.WHITE, age
                    )
                case Swayed(change):
                    self._draw_remark(
                        self._shell.texts.percent(change, "+.0f"),
                        self._diego_x + 0.85,
                        1.7,
                        theme.GOOD if change > 0 else theme.ALARM,
                        age,
                    )
        self._overlay.opacity = 1.0
        diego = fencers(game.world)[1]
        if diego.act == "stunned":
            self._draw_stars()
        if diego.act == "wind_up":
            self._draw_warning(game.world.single(Diego).height)
        elif diego.is_exposed and game.setup.branch == "force":
            self._draw_opening()

    def _point(self, x: float, y: float) -> tuple[float, float]:
        across, down = self._camera.project(np.array([x, y, 0.0])).tolist()
        return across * self._overlay.width, down * self._overlay.height

    def _draw_sign(self, level: float, icon: str, words: str, colour: Rgba) -> Box:
        overlay = self._overlay
        y = min(self._point(self._hero_x, level)[1], overlay.height - theme.FOOT - 44 - SIGN_HEIGHT / 2)
        box = Box.around(overlay.width / 2, y, SIGN_WIDTH, SIGN_HEIGHT)
        overlay.add_shape(box, theme.faint(theme.GLASS, 0.88), radius=12, border=colour)
        overlay.add_icon(icon, box.x + 28, y, 40, colour)
        overlay.add_text(
            words, box.x + 54, y - 14, WARNING, colour, align=LEFT, room=SIGN_WIDTH - 62, floating=True
        )
        return box

    def _draw_cap(self, sign: Box, x: float, button: Button) -> Box:
        cap = Box(x, sign.bottom - 29, min(WIDEST_CAP, cap_width(self._overlay, self._shell, button) + 4), 23)
        self._overlay.add_shape(
            cap, theme.faint(theme.WHITE, 0.14), radius=5, border=theme.faint(theme.WHITE, 0.7)
        )
        draw_legend(self._overlay, self._shell, button, cap, floating=True)
        return cap

    def _draw_warning(self, height: Height) -> None:
        """Told apart by its place, its figure and its words, and it shows the two keys that answer it."""
        words, colour = self._shell.texts(f"espadas.blow_{height}"), rgba(THREAT_COLOURS[height])
        sign = self._draw_sign(SIGN_LEVELS[height], f"espadas_{height}", words, colour)
        cap = self._draw_cap(sign, sign.x + 54, "guard")
        self._overlay.add_text("/", cap.right + 8, cap.centre[1], theme.KEY, theme.MUTED, floating=True)
        self._draw_cap(sign, cap.right + 16, ESCAPES[height])

    def _draw_stars(self) -> None:
        for number in range(3):
            angle = self._now / 8 + number * math.tau / 3
            x, y = self._point(self._diego_x + 0.2 + 0.36 * math.cos(angle), 2.05 + 0.08 * math.sin(angle))
            self._overlay.add_icon("star", x, y, 24, theme.GOLD, zoom=1 - 0.25 * math.sin(angle))

    def _draw_opening(self) -> None:
        """Over Diego, and filled, so that it is never taken for a warning."""
        overlay, (x, y) = self._overlay, self._point(self._diego_x, 2.4)
        words = f"{self._shell.texts('espadas.now')} [{legend_of(self._shell, 'act')}]"
        box = Box.around(x, y, overlay.text_width(words, WARNING) + 62, 40)
        overlay.add_shape(box, theme.GOOD, radius=20)
        overlay.add_icon("espadas_sword", box.x + 26, y, 26, INK)
        overlay.add_text(words, box.x + 45, y, WARNING, INK, align=LEFT, floating=True)

    def _draw_remark(self, words: str, x: float, y: float, colour: Rgba, age: float) -> None:
        if age >= REMARK_LASTS:
            return
        overlay, (x, y) = self._overlay, self._point(x, y + 0.25 * ease_out(age / REMARK_LASTS))
        overlay.opacity = 1 - ramp(age, REMARK_LASTS - FADE, REMARK_LASTS)
        width = overlay.text_width(words, REMARK) + 24
        x = max(width / 2, min(overlay.width - width / 2, x))
        overlay.add_shape(Box.around(x, y, width, 36), theme.faint(theme.GLASS, 0.7), radius=18)
        overlay.add_text(words, x, y, REMARK, colour, zoom=1.25 - 0.25 * ramp(age, 0, 6), floating=True)

    def _draw_bubble(self, speech: Spoke, age: float) -> None:
        """It keeps to the left of the warnings."""
        if age >= SPEECH_LASTS:
            return
        overlay, (x, y) = self._overlay, self._point(self._hero_x, 1.75)
        overlay.opacity = ramp(age, -1, 5) - ramp(age, SPEECH_LASTS - FADE, SPEECH_LASTS)
        words = self._shell.texts("espadas.muffled" if speech.muffled else f"espadas.plea_{speech.line}")
        lines = overlay.wrap(words, theme.BODY, BUBBLE_WIDTH - 24)
        height, right = 20 + LINE * len(lines), min(x + 20, (overlay.width - SIGN_WIDTH) / 2 - 8)
        box = Box(max(theme.MARGIN, right - BUBBLE_WIDTH), max(132, y - 24 - height), BUBBLE_WIDTH, height)
        overlay.add_shape(box, PAPER, radius=16)
        overlay.add_icon("espadas_tail", box.right - 44, box.bottom + 10, 24, PAPER)
        for number, line in enumerate(lines):
            overlay.add_text(line, box.centre[0], box.y + 21 + LINE * number, theme.BODY, INK, floating=True)
