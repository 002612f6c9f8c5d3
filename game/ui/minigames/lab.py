"""What the stages of the lab's three games share."""

import math
from typing import TypeVar

from game.components.minigames.attempt import Attempt, Outcome
from game.content.story_controls import STORY_RATE
from game.modes.minigames.lab import LabGame
from game.render.colour import Rgba
from game.render.overlay import LEFT, RIGHT, Box, Font, Overlay
from game.render.scene import Scene
from game.ui import theme
from game.ui.minigames.stage import MiniGameStage
from game.views.minigames.lab import LabView

WIDTH, HEIGHT, PADDING, PIP = 660, 68, 18, 20
CLOCK = Font("Bold", 28)
HURRY = 10  # seconds


Game = TypeVar("Game", bound=LabGame)
View = TypeVar("View", bound=LabView)  # type: ignore[type-arg]


class LabStage(MiniGameStage[Game, View]):
    track = "lab"

    def verdict(self, outcome: Outcome) -> list[str]:
        texts, game = self.texts, self.game
        if outcome.result == "won":
            return [texts(f"{game.id}.won"), texts(f"{game.id}.won_detail")]
        reached = texts("lab.reached", number=game.progress.stage + 1, stages=len(game.exercise.stages))
        return [texts("lab.time_up"), reached]

    def scene(self, aspect: float, blend: float) -> Scene:
        self.view.hud_scale = self.shell.settings.hud_scale / 100
        return super().scene(aspect, blend)

    def usual_advice(self) -> tuple[str, Rgba]:
        return self.texts(f"{self.game.id}.advice_{self.game.progress.stage + 1}"), theme.TEXT

    def draw_header(self, overlay: Overlay, advice: str, ink: Rgba) -> Box:
        """The stage, the clock, the score and a line of advice, whose ink colours the edge too."""
        texts, game = self.texts, self.game
        box, progress = Box((overlay.width - WIDTH) / 2, theme.MARGIN, WIDTH, HEIGHT), game.progress
        if progress.cleared:
            advice, ink = texts(f"{game.id}.cleared_{progress.stage + 1}"), theme.GOOD
        theme.draw_panel(overlay, box, theme.EDGE if ink == theme.TEXT else ink)
        if ink == theme.ALARM:
            ink = theme.WHITE  # small red letters cannot be read on glass over a bright wall
        x, y = box.x + PADDING, box.y + 23
        stage = texts("lab.stage", number=progress.stage + 1)
        overlay.add_text(stage, x, y, theme.STRONG, theme.WHITE, align=LEFT)
        x += overlay.text_width(stage, theme.STRONG) + PIP
        for number in range(len(game.exercise.stages)):
            if number < progress.stage + progress.cleared:
                overlay.add_icon("tick", x + PIP * number, y, 17, theme.GOOD)
            else:
                fill = theme.GOLD if number == progress.stage else theme.WELL
                overlay.add_shape(
                    Box.around(x + PIP * number, y, 11, 11), fill, radius=5.5, border=theme.MUTED
                )

        seconds = math.ceil(progress.ticks_left / STORY_RATE)
        urgency = theme.ALARM if seconds <= HURRY else theme.WHITE
        overlay.add_icon("lab_clock", box.centre[0] - 40, y, 22, urgency)
        overlay.add_text(
            f"{seconds // 60}:{seconds % 60:02}", box.centre[0] - 22, y, CLOCK, urgency, align=LEFT
        )
        score = texts("minigame.score", score=game.world.single(Attempt).score)
        overlay.add_text(score, box.right - PADDING, y, theme.STRONG, theme.GOLD, align=RIGHT)

        overlay.add_text(advice, box.centre[0], box.bottom - 17, theme.SMALL, ink, room=WIDTH - 2 * PADDING)
        return box
