"""The header of the lab's three games: the stage, the clock, the score and a line of advice."""

import math

from game.components.minigames.attempt import Attempt, Outcome
from game.content.story_controls import STORY_RATE
from game.content.texts import Texts
from game.modes.minigames.lab import LabGame
from game.render.colour import Rgba
from game.render.overlay import LEFT, RIGHT, Box, Font, Overlay
from game.ui import theme

WIDTH, HEIGHT, PADDING, PIP = 660, 68, 18, 20
CLOCK = Font("Bold", 28)
HURRY = 10  # seconds


def draw_header(overlay: Overlay, texts: Texts, game: LabGame, advice: str, ink: Rgba = theme.TEXT) -> Box:
    box, progress = Box((overlay.width - WIDTH) / 2, theme.MARGIN, WIDTH, HEIGHT), game.progress
    theme.draw_panel(overlay, box)
    x, y = box.x + PADDING, box.y + 23
    stage = texts("lab.stage", number=progress.stage + 1)
    overlay.add_text(stage, x, y, theme.STRONG, theme.WHITE, align=LEFT)
    x += overlay.text_width(stage, theme.STRONG) + PIP
    for number in range(len(game.exercise.stages)):
        if number < progress.stage + progress.cleared:
            overlay.add_icon("tick", x + PIP * number, y, 17, theme.GOOD)
        else:
            fill = theme.GOLD if number == progress.stage else theme.WELL
            overlay.add_shape(Box.around(x + PIP * number, y, 11, 11), fill, radius=5.5, border=theme.MUTED)

    seconds = math.ceil(progress.ticks_left / STORY_RATE)
    urgency = theme.ALARM if seconds <= HURRY else theme.WHITE
    overlay.add_icon("lab_clock", box.centre[0] - 40, y, 22, urgency)
    overlay.add_text(f"{seconds // 60}:{seconds % 60:02}", box.centre[0] - 22, y, CLOCK, urgency, align=LEFT)
    score = texts("minigame.score", score=game.world.single(Attempt).score)
    overlay.add_text(score, box.right - PADDING, y, theme.STRONG, theme.GOLD, align=RIGHT)

    if progress.cleared:
        advice, ink = texts(f"{game.id}.cleared_{progress.stage + 1}"), theme.GOOD
    overlay.add_text(advice, box.centre[0], box.bottom - 17, theme.SMALL, ink, room=WIDTH - 2 * PADDING)
    return box


def verdict_of(texts: Texts, game: LabGame, outcome: Outcome) -> list[str]:
    if outcome.result == "won":
        return [texts(f"{game.id}.won"), texts(f"{game.id}.won_detail")]
    reached = texts("lab.reached", number=game.progress.stage + 1, stages=len(game.exercise.stages))
    return [texts("lab.time_up"), reached]
