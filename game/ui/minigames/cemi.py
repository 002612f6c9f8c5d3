"""The HUD and the words of the fight with the Espíritu del Cemí."""

from collections.abc import Sequence

from game.components.minigames.attempt import Attempt, Outcome
from game.components.minigames.cemi import Hero, Spirit
from game.content.minigames.cemi import cemi_figures
from game.content.story_controls import story_ticks
from game.modes.minigames.cemi import Cemi
from game.render.colour import rgba
from game.render.overlay import LEFT, RIGHT, Box, Overlay
from game.systems.minigames.cemi import is_within_reach
from game.ui import theme
from game.ui.controls_bar import ARROWS, Hint, draw_hints
from game.ui.minigames.stage import MiniGameStage
from game.views.easing import ease_out, ramp
from game.views.minigames.cemi import CemiView
from game.views.minigames.cemi.endings import LENGTH, Ending

WIDTH, STUN_WIDTH, HEIGHT, PADDING = 232, 290, 88, 16
MIST, LETTERBOX = rgba("#e9e6f7"), 56


class CemiStage(MiniGameStage[Cemi, CemiView]):
    game_type, view_type = Cemi, CemiView
    track = "cemi"
    leaves_with = ("leave", "guard")
    settles_for = LENGTH

    @property
    def music(self) -> str | None:
        """The drums stop for the cinematics."""
        return None if self.game.outcome else self.track

    def controls(self) -> list[Hint]:
        texts, is_stunned = self.texts, self.world.single(Spirit).mood == "stunned"
        other = Hint(("act",), texts("cemi.strike")) if is_stunned else Hint(("jump",), texts("cemi.careful"))
        return [Hint(ARROWS, texts("cemi.move")), other]

    def last_words(self, outcome: Outcome) -> Sequence[tuple[str, str]]:
        texts, spirit = self.texts, self.texts("minigame.cemi")
        if outcome.result == "won":
            return [(spirit, texts("cemi.calmed")), (spirit, texts("cemi.blesses"))]
        return [("", texts("cemi.wakes")), ("", texts("cemi.sword_waits"))]

    def verdict(self, outcome: Outcome) -> list[str]:
        if outcome.result == "won":
            return [self.texts("cemi.won"), self.texts("cemi.gifts" if self.in_story else "cemi.at_peace")]
        return [self.texts("cemi.lost"), self.texts("cemi.advice")]

    def draw_hud(self, overlay: Overlay, blend: float) -> None:
        if self.game.outcome:
            self._draw_cinema(overlay, self.view.ending(blend))
            return
        self._draw_hero(overlay, Box(theme.MARGIN, theme.MARGIN, WIDTH, HEIGHT))
        self._draw_spirit(overlay, Box(overlay.width - theme.MARGIN - WIDTH, theme.MARGIN, WIDTH, HEIGHT))
        if self.world.single(Spirit).mood == "stunned":
            # In the corner, since the foot of the field is where the hero usually stands.
            left, top = overlay.width - theme.MARGIN - STUN_WIDTH, theme.MARGIN + HEIGHT + theme.GAP
            self._draw_stun(overlay, Box(left, top, STUN_WIDTH, 76))

    def _draw_hero(self, overlay: Overlay, box: Box) -> None:
        hero, figures = self.world.single(Hero), cemi_figures().hero
        theme.draw_panel(overlay, box)
        mercy, apart = story_ticks(figures.mercy), (box.width - 2 * PADDING) / figures.hearts
        for number in range(figures.hearts):
            x, y = box.x + PADDING + apart * (number + 0.5), box.y + 31
            if number < hero.hearts:
                overlay.add_icon("heart", x, y, 34, theme.ALARM)
            else:
                fresh = ramp(hero.mercy, mercy - 30, mercy) * (number == hero.hearts)
                overlay.add_icon(
                    "heart", x, y, 20, theme.faint(theme.WHITE, 0.2 + 0.8 * fresh), zoom=1 + fresh
                )
        score = self.texts("minigame.score", score=self.world.single(Attempt).score)
        overlay.add_text(score, box.centre[0], box.y + 68, theme.KEY, theme.GOLD)

    def _draw_spirit(self, overlay: Overlay, box: Box) -> None:
        """The cycle and its pace, a gauge for each seal, and what is being fired."""
        spirit, figures, texts = self.world.single(Spirit), cemi_figures(), self.texts
        cycle, seals, inside = figures.cycles[spirit.cycle], len(figures.cycles), box.inset(PADDING)
        theme.draw_panel(overlay, box)
        title = texts("cemi.cycle", number=spirit.cycle + 1, of=seals)
        overlay.add_text(title, inside.x, box.y + 21, theme.KEY, theme.WHITE, align=LEFT)
        pace = "×" + texts.number(cycle.pace, ".1f")
        overlay.add_text(pace, inside.right, box.y + 21, theme.KEY, theme.GOLD, align=RIGHT)
        for seal in range(seals):
            track = Box(
                inside.x + seal * (inside.width + 4) / seals, box.y + 37, (inside.width + 4) / seals - 4, 14
            )
            theme.draw_gauge(overlay, track, seals - seal - spirit.blows / figures.spirit.blows, theme.ALARM)
        doing = cycle.bouts[spirit.bout] if spirit.mood == "raging" else (spirit.mood,)
        words = " + ".join(texts(f"cemi.{name}") for name in doing)
        overlay.add_text(words, box.centre[0], box.y + 68, theme.SMALL, theme.TEXT, room=inside.width)

    def _draw_stun(self, overlay: Overlay, box: Box) -> None:
        spirit, x = self.world.single(Spirit), box.centre[0]
        theme.draw_panel(overlay, box, theme.faint(theme.GOLD, 0.7))
        if is_within_reach(self.world.single(Hero), spirit):
            draw_hints(overlay, self.shell, [Hint(("act",), self.texts("cemi.strike_now"))], x, box.y + 28)
        else:
            overlay.add_text(
                self.texts("cemi.come_near"), x, box.y + 28, theme.STRONG, theme.GOLD, room=box.width - 24
            )
        left = 1 - spirit.age / story_ticks(cemi_figures().spirit.stun)
        theme.draw_gauge(overlay, Box.around(x, box.bottom - 19, box.width - 48, 10), left, theme.GOLD)

    def _draw_cinema(self, overlay: Overlay, ending: Ending) -> None:
        seconds = max(ending)
        if ending.veil:
            theme.draw_veil(overlay, theme.faint(MIST, ending.veil))
        bar = LETTERBOX * (ease_out(ramp(seconds, 0, 0.8)) - ramp(seconds, LENGTH - 0.5, LENGTH))
        for y in (-2, overlay.height - bar):
            overlay.add_shape(Box(-2, y, overlay.width + 4, bar + 2), theme.GLASS)


STAGE = CemiStage
