"""What training shows beside the fight: the keys pressed, the frame data and the lesson."""

import math
from collections import deque

from game.components import Intent
from game.components.training import FrameData
from game.content.effects import effects
from game.content.figures import TICK_RATE
from game.content.texts import Texts
from game.modes.duel import Duel
from game.modes.lesson import Lesson
from game.render.colour import Rgba, rgba
from game.render.overlay import LEFT, RIGHT, Box, Overlay
from game.systems.moves import look_of
from game.ui import theme
from game.ui.hud import meter_boxes
from game.ui.legends import device_of, draw_keys, legend_for
from game.ui.move_words import move_name
from game.ui.shell import Shell

TOP, LINE = 192, 21
COMBO_ROOM = 68  # under a player's panel, for the combo counter
HISTORY = 9
LONGEST_SHOWN = 99
TIGHTEST_LINE = 16
GAP_SHOWS_FOR = 200  # ticks


def top_under_hud(overlay: Overlay, duel: Duel) -> float:
    """Where the panels begin: lower if mods' slots have made the HUD grow."""
    return max(TOP, *(box.bottom + COMBO_ROOM for box in meter_boxes(overlay, duel)))


class InputHistory:
    """The latest changes of input, newest first, with the ticks that each lasted."""

    def __init__(self) -> None:
        self.lines: deque[tuple[Intent, int]] = deque(maxlen=HISTORY)

    def add(self, intent: Intent) -> None:
        x, z = (round(part * 1.3) for part in intent.move)  # a stick's nearest of eight ways
        rough = Intent((x, z), intent.attack, intent.guard, intent.dash)
        last, ticks = self.lines[0] if self.lines else (None, 0)
        # A press lasts one tick, so its line goes on counting until something else changes.
        if last and not (rough.attack or rough.dash) and (last.move, last.guard) == (rough.move, rough.guard):
            self.lines[0] = (last, ticks + 1)
        else:
            self.lines.appendleft((rough, 1))

    def draw(
        self,
        overlay: Overlay,
        texts: Texts,
        top: float = TOP,
        bottom: float = math.inf,
        *,
        throws: bool = False,
    ) -> None:
        shown = int(max(1, min(HISTORY, (bottom - top - 48) / LINE)))
        box = Box(theme.MARGIN, top, 168, 42 + LINE * shown)
        theme.draw_panel(overlay, box)
        overlay.add_text(texts("training.inputs"), box.x + 14, box.y + 20, theme.KEY, theme.WHITE, align=LEFT)
        for number, (intent, ticks) in enumerate([*self.lines][:shown]):
            y, (x, z) = box.y + 46 + LINE * number, intent.move
            arrows = "←" * (x < 0) + "↑" * (z < 0) + "↓" * (z > 0) + "→" * (x > 0)
            action: str | None = intent.attack or (
                "dash" if intent.dash else "guard" if intent.guard else None
            )
            if throws and intent.guard and intent.attack == "attack1":
                action = "throw"
            ink = rgba(effects().moves[intent.attack].colour) if intent.attack else theme.TEXT
            overlay.add_text(
                str(min(ticks, LONGEST_SHOWN)), box.x + 32, y, theme.SMALL, theme.MUTED, align=RIGHT
            )
            overlay.add_text(arrows or "·", box.x + 56, y, theme.KEY, theme.WHITE)
            overlay.add_text(
                texts(f"action.{action}") if action else "",
                box.x + 80,
                y,
                theme.SMALL,
                ink,
                align=LEFT,
                room=80,
            )


def draw_frame_data(
    overlay: Overlay, duel: Duel, side: int, texts: Texts, top: float = TOP, bottom: float = math.inf
) -> None:
    data = duel.world.get(duel.fighters[side], FrameData)
    line = max(TIGHTEST_LINE, min(LINE, (bottom - top - 84) / 7))
    box = Box(overlay.width - theme.MARGIN - 206, top, 206, 80 + line * 7)
    left, right = box.x + 14, box.right - 14
    theme.draw_panel(overlay, box)
    title = move_name(duel, side, data.move, texts) if data.move else texts("training.frame_data")
    colour = rgba(look_of(duel.world, duel.fighters[side], data.move).colour) if data.move else theme.WHITE
    overlay.add_text(title, left, box.y + 20, theme.KEY, colour, align=LEFT, room=right - left)

    phases = {"start_up": data.start_up, "active": data.active, "recovery": data.recovery}
    x, each = left, (right - left) / max(1, sum(phases.values()))
    overlay.add_shape(Box(left, box.y + 36, right - left, 8), theme.WELL)
    for length, ink in zip(
        phases.values(), (theme.MUTED, colour, theme.faint(theme.MUTED, 0.4)), strict=True
    ):
        if length:
            overlay.add_shape(Box(x, box.y + 36, length * each, 8), ink)
        x += length * each

    lines = [
        *((name, str(length) if data.move else "–", theme.WHITE) for name, length in phases.items()),
        ("on_hit", *_advantage(data.on_hit)),
        ("on_block", *_advantage(data.on_block)),
        ("combo", str(data.combo), theme.ALARM if data.gap else theme.WHITE),
        ("combo_damage", texts.number(data.combo_damage), theme.WHITE),
    ]
    for number, (name, value, ink) in enumerate(lines):
        y = box.y + 60 + line * number
        overlay.add_text(
            texts(f"training.{name}"),
            left,
            y,
            theme.SMALL,
            theme.TEXT,
            align=LEFT,
            room=142 if name.startswith("on_") else 126,
        )
        overlay.add_text(value, right, y, theme.KEY, ink, align=RIGHT)
    overlay.add_text(
        texts("training.unit"), left, box.bottom - 16, theme.TINY, theme.MUTED, align=LEFT, room=168
    )


def _advantage(ticks: int | None) -> tuple[str, Rgba]:
    ink = theme.WHITE if not ticks else theme.GOOD if ticks > 0 else theme.ALARM
    return "–" if ticks is None else f"{ticks:+d}", ink


def draw_gap(overlay: Overlay, duel: Duel, side: int, texts: Texts, bottom: float) -> None:
    """The mark of a combo that was not true, above `bottom`."""
    data = duel.world.get(duel.fighters[side], FrameData)
    if data.gap and data.victim_free_for < GAP_SHOWS_FOR:
        box = Box.around(overlay.width / 2, bottom - 36, 250, 54)
        x, gap = box.centre[0], texts("training.gap", seconds=texts.number(data.gap / TICK_RATE, ".2f"))
        theme.draw_panel(overlay, box, theme.ALARM)
        overlay.add_text(texts("training.not_true"), x, box.y + 18, theme.ROW, theme.ALARM, room=230)
        overlay.add_text(gap, x, box.y + 39, theme.TINY, theme.TEXT, room=230)


def draw_lesson(overlay: Overlay, lesson: Lesson, shell: Shell) -> Box:
    step, texts = lesson.step, shell.texts
    words = texts(step.text if step else "school.lesson_done" if lesson.name else "lesson.done")
    count = f"  {lesson.times}/{step.times}" if step and step.times > 1 else ""
    lines = overlay.wrap(words + count, theme.STRONG, 600)
    height = 46 + 26 * len(lines) + 38 * bool(step)
    box = Box((overlay.width - 660) / 2, overlay.height - theme.FOOT - height, 660, height)
    x = box.centre[0]
    theme.draw_panel(overlay, box, theme.EDGE if step else theme.GOLD)
    for number in range(len(lesson.steps)):
        ink = theme.BRAND[0] if number < lesson.done else theme.WHITE if number == lesson.done else theme.EDGE
        overlay.add_shape(
            Box.around(x + 30 * (number - (len(lesson.steps) - 1) / 2), box.y + 16, 24, 5), ink, radius=2
        )
    for number, line in enumerate(lines):
        overlay.add_text(line, x, box.y + 44 + 26 * number, theme.STRONG, theme.WHITE if step else theme.GOLD)
    legends = [legend_for(shell, device_of(shell), action) for action in (step.keys if step else ())]
    draw_keys(overlay, x, box.bottom - 28, legends, theme.BRAND[0])
    return box
