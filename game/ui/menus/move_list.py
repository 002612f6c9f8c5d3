"""The move list: what both fighters can do under the rules of this duel, on their players' own keys."""

from collections.abc import Sequence
from typing import NamedTuple

from game.components.gladiator import SkillKey
from game.content.controls import Device
from game.content.families import is_pro
from game.content.figures import MOVE_NAMES
from game.modes.duel import Duel
from game.render.colour import Rgba, rgba
from game.render.overlay import LEFT, RIGHT, Box, Overlay
from game.systems.moves import has_own_move, look_of
from game.ui import theme
from game.ui.legends import legend_for
from game.ui.menu import InfoCard
from game.ui.move_words import class_words, footwork_of, move_name, start_up_and_damage
from game.ui.shell import Shell
from game.ui.widgets import Row, button
from game.views.appearance import MARKERS, Appearance

WIDTH, PADDING, HEAD, FOOT = 700, 24, 96, 36
ROW, LINE = 26, 18
COLUMN = (WIDTH - 3 * PADDING) / 2
NOTE_LABEL = 118
NOTE = theme.SMALL._replace(size=14.5)


class Seat(NamedTuple):
    """`device` is None for a fighter that no person plays."""

    name: str
    device: Device | None


def move_list_row(shell: Shell, duel: Duel, seats: Sequence[Seat], appearance: Appearance) -> Row:
    return button(
        shell.texts("moves.title"), lambda: shell.open(MoveListCard(shell, duel, seats, appearance))
    )


class MoveListCard(InfoCard):
    def __init__(self, shell: Shell, duel: Duel, seats: Sequence[Seat], appearance: Appearance) -> None:
        super().__init__(shell)
        self._duel, self._seats = duel, seats
        self._colours = [rgba(palette.accent) for palette in appearance.palettes]
        footwork = footwork_of(duel)
        if is_pro(duel.figures):
            self._actions = [*MOVE_NAMES, "throw", *footwork, "burst"]
            self._notes = ["chain", "throw", "aura", "burst"]
        else:
            self._actions, self._notes = [*MOVE_NAMES, *footwork], ["combo", *footwork]

    def draw(self, overlay: Overlay, blend: float) -> None:
        texts, duel = self.shell.texts, self._duel
        classes = [class_words(name, duel.rules, texts) for name in duel.classes or ()]
        abouts = [overlay.fill_lines(words.about, NOTE, COLUMN)[:4] for words in classes]
        room = WIDTH - 2 * PADDING - NOTE_LABEL
        notes = {name: overlay.fill_lines(texts(f"moves.{name}_note"), NOTE, room) for name in self._notes}
        table = 50 + ROW * len(self._actions)
        columns = table + (30 + LINE * max(map(len, abouts)) if abouts else 0)
        height = HEAD + columns + 18 + sum(LINE * len(lines) + 5 for lines in notes.values()) + FOOT
        box = theme.draw_card(overlay, texts("moves.title"), WIDTH, height)

        for side in (0, 1):
            x, y = box.x + PADDING + side * (COLUMN + PADDING), box.y + HEAD
            self._draw_table(overlay, side, x, y)
            if classes:
                title, y = classes[side].title, y + table + 16
                overlay.add_text(title, x, y, theme.KEY, self._colours[side], align=LEFT, room=COLUMN)
                _draw_lines(overlay, abouts[side], x, y + 20)
        x, y = box.x + PADDING, box.y + HEAD + columns + 8
        overlay.add_shape(Box(x, y, WIDTH - 2 * PADDING, 1), theme.EDGE)
        y += 18
        for name, lines in notes.items():
            label = texts(f"action.{name}")
            overlay.add_text(label, x, y, theme.TINY_KEY, theme.GOLD, align=LEFT, room=NOTE_LABEL - 8)
            _draw_lines(overlay, lines, x + NOTE_LABEL, y)
            y += LINE * len(lines) + 5
        help_line = f"{texts('moves.unit')}   ·   {texts('breakdown.help')}"
        overlay.add_text(help_line, box.centre[0], box.bottom - 20, theme.TINY, theme.MUTED, room=WIDTH - 40)

    def _draw_table(self, overlay: Overlay, side: int, x: float, y: float) -> None:
        duel, texts, (name, device), colour = (
            self._duel,
            self.shell.texts,
            self._seats[side],
            self._colours[side],
        )
        overlay.add_text(f"{MARKERS[side]} {name}", x, y + 12, theme.ROW, colour, align=LEFT, room=COLUMN)
        edges = x + COLUMN - 66, x + COLUMN - 6
        for edge, key in zip(edges, ("training.start_up", "moves.damage"), strict=True):
            overlay.add_text(texts(key), edge, y + 38, theme.TINY, theme.MUTED, align=RIGHT)
        for number, action in enumerate(self._actions):
            row = Box(x, y + 50 + ROW * number, COLUMN, ROW)
            middle, is_attack = row.centre[1], action in MOVE_NAMES
            if number % 2 == 0:
                overlay.add_shape(row, theme.faint(colour, 0.07), radius=5)
            ink = rgba(look_of(duel.world, duel.fighters[side], action).colour) if is_attack else theme.TEXT
            label = move_name(duel, side, action, texts)
            overlay.add_text(label, x + 6, middle, theme.KEY, ink, align=LEFT, room=104)
            if device:
                _draw_cap(overlay, x + 164, middle, legend_for(self.shell, device, action), colour)
            for edge, figure in zip(edges, self._stats(side, action), strict=False):
                overlay.add_text(figure or "–", edge, middle, theme.KEY, theme.WHITE, align=RIGHT)

    def _stats(self, side: int, action: str) -> tuple[str, ...]:
        duel, world, fighter = self._duel, self._duel.world, self._duel.fighters[side]
        fires_ability = world.find(fighter, SkillKey) and not has_own_move(world, fighter, "skill")
        if action in ("guard", "dash") or (action == "skill" and fires_ability):
            return ()
        power = duel.kit.classes[duel.classes[side]].power if duel.kit and duel.classes else 1.0
        return start_up_and_damage(duel.moves(side), action, self.shell.texts, power)


def _draw_cap(overlay: Overlay, x: float, y: float, legend: str, colour: Rgba) -> None:
    width = min(100, max(24, overlay.text_width(legend, theme.TINY_KEY) + 12))
    cap = Box.around(x, y, width, ROW - 4)
    overlay.add_shape(cap, theme.faint(colour, 0.14), radius=5, border=theme.faint(colour, 0.75))
    overlay.add_text(legend, x, y, theme.TINY_KEY, theme.WHITE, room=96)


def _draw_lines(overlay: Overlay, lines: Sequence[str], x: float, y: float) -> None:
    for number, line in enumerate(lines):
        overlay.add_text(line, x, y + LINE * number, NOTE, theme.TEXT, align=LEFT)
