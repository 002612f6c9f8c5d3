"""The roster: a card for each class, to browse or to pick from."""

import random
from collections.abc import Callable, Sequence

from game.content.figures import TICK_RATE, Rules
from game.modding.parts import RuleSet
from game.modding.registry import find
from game.render.colour import rgba
from game.render.overlay import LEFT, RIGHT, Box, Overlay
from game.render.scene import Scene
from game.roster import roster
from game.ui import theme
from game.ui.inputs import Press
from game.ui.move_words import class_words, start_up_and_damage
from game.ui.shell import Shell
from game.ui.stages.gallery import LATER_ROWS, Gallery

ROWS_SHOWN = 3
TILE, CARD_WIDTH = 40, 350
MOVES = {"left": (0, -1), "right": (0, 1), "up": (-1, 0), "down": (1, 0)}


class RosterStage(Gallery):
    """Asks for a class for each of `slots`, and hands them to `done`. With no slots it only shows them.

    The cards describe a duel under `rules`, or with none the Coliseum.
    """

    repeats_keys = True

    def __init__(
        self,
        shell: Shell,
        slots: Sequence[str] = (),
        done: Callable[[list[str]], None] | None = None,
        *,
        rules: Rules | None = None,
    ) -> None:
        super().__init__(shell)
        self._slots, self._done, self._rules = slots, done, rules
        self.picks: list[str] = []
        self._line = self._column = 0
        self._tiles: dict[tuple[int, int], Box] = {}
        self._across = 0.0

    @property
    def current(self) -> str:
        return self.rows[self._line][self._column]

    def press(self, press: Press) -> None:
        if press.command in MOVES:
            down, right = MOVES[press.command]
            line = (self._line + down) % len(self.rows)
            self._move_to(line, (min(self._column, len(self.rows[line]) - 1) + right) % len(self.rows[line]))
        elif press.command == "accept":
            self._pick([self.current])
        elif press.command == "back" and self.picks:
            self.picks.pop()
            self.shell.sound("menu_back")
        elif press.command == "back":
            self.pause()
        elif press.action == "attack3" or press.key == "pad_y":
            self._pick(self._at_random(len(self._slots) - len(self.picks)))

    def point(self, x: float, y: float, act: str) -> None:
        if act in ("back", "up", "down"):
            self.press(Press("", command=act))
        for place, tile in self._tiles.items() if act in ("move", "click") else ():
            if tile.contains(x, y):
                self._move_to(*place)
                self._pick([self.current] if act == "click" else [])

    def _move_to(self, line: int, column: int) -> None:
        if (line, column) != (self._line, self._column):
            self._line, self._column = line, column
            self.shell.sound("menu_move")

    def _at_random(self, count: int) -> list[str]:
        """With no repeats, while there are classes left."""
        chance, names = random.Random(next(self.shell.seeds)), list(roster().classes)
        fresh = [name for name in names if name not in self.picks]
        return (chance.sample(fresh, len(fresh)) + chance.choices(names, k=count))[:count]

    def _pick(self, names: list[str]) -> None:
        if names and self._done:
            self.picks += names
            self.shell.sound("menu_accept")
            if len(self.picks) >= len(self._slots):
                self._done(self.picks)

    def scene(self, aspect: float, blend: float) -> Scene:
        return self.showroom.one(self.current, aspect, self._across, (self.shell.ticks + blend) / TICK_RATE)

    def draw(self, overlay: Overlay, blend: float) -> None:
        width = min(900, overlay.width - 2 * theme.MARGIN)
        left, key = (overlay.width - width) / 2, self.shell.legend(self.shell.settings.keys.p1["attack3"][0])
        hints = ("move", "pick", "random", "back") if self._done else ("move", "back")
        above = theme.draw_help_bar(overlay, [self.texts(f"roster.hint_{n}", key=key) for n in hints]).y - 8
        grid = Box(left, above - ROWS_SHOWN * TILE - 16, width, ROWS_SHOWN * TILE + 16)
        self._draw_heading(overlay, Box(left, theme.MARGIN, width, 70))
        self._draw_grid(overlay, grid)
        self._draw_card(overlay, Box(grid.right - CARD_WIDTH, (grid.y + 90) / 2 - 196, CARD_WIDTH, 392))
        self._across = -CARD_WIDTH / overlay.width

    def _draw_heading(self, overlay: Overlay, box: Box) -> None:
        theme.draw_panel(overlay, box)
        asking = self._slots[len(self.picks)] if len(self.picks) < len(self._slots) else None
        heading = self.texts("roster.asks", slot=asking) if asking else self.texts("roster.title")
        overlay.add_text(
            heading,
            box.centre[0],
            box.y + (24 if self.picks else 35),
            theme.STRONG._replace(size=26),
            theme.WHITE,
        )
        picked = " · ".join(map(self.name_of, self.picks[-6:]))
        overlay.add_text(picked, box.centre[0], box.y + 52, theme.SMALL, theme.GOLD, room=box.width - 30)

    def _draw_grid(self, overlay: Overlay, box: Box) -> None:
        theme.draw_panel(overlay, box)
        first, width = max(0, self._line - ROWS_SHOWN + 1), (box.width - 16) / LATER_ROWS
        self._tiles = {}
        for line, row in list(enumerate(self.rows))[first : first + ROWS_SHOWN]:
            for column, name in enumerate(row):
                x = box.centre[0] + (column - len(row) / 2) * width
                tile = self._tiles[line, column] = Box(x, box.y + 8 + TILE * (line - first), width, TILE)
                colour, chosen = rgba(roster()[name].sheet.look.body), name == self.current
                border = theme.WHITE if chosen else theme.faint(rgba(roster()[name].sheet.look.accent), 0.3)
                overlay.add_shape(
                    tile.inset(2.5), theme.faint(colour, 0.45 if chosen else 0.22), radius=8, border=border
                )
                overlay.add_text(self.name_of(name), *tile.centre, theme.KEY, theme.WHITE, room=width - 12)
        if first + ROWS_SHOWN < len(self.rows):
            overlay.add_shape(Box.around(box.centre[0], box.bottom - 4, 60, 3), theme.GOLD, radius=1)

    def _draw_card(self, overlay: Overlay, box: Box) -> None:
        texts, sheet, inner = self.texts, roster()[self.current].sheet, box.inset(22)
        words, accent = sheet.words(texts.language), rgba(sheet.look.accent)
        theme.draw_panel(overlay, box, theme.faint(accent, 0.5))
        overlay.add_text(
            words.name, inner.x, box.y + 40, theme.CARD_TITLE, theme.WHITE, align=LEFT, room=inner.width
        )
        sheets = [kind.sheet for kind in roster().classes.values()]
        for number, figure in enumerate(("hp", "speed")):
            y, value = box.y + 88 + 26 * number, getattr(sheet, figure)
            overlay.add_text(texts(f"roster.{figure}"), inner.x, y, theme.SMALL, theme.MUTED, align=LEFT)
            share = value / max(1e-9, *(getattr(other, figure) for other in sheets))
            theme.draw_thin_gauge(overlay, Box(inner.x + 84, y - 4, inner.width - 130, 8), share, accent)
            overlay.add_text(f"{value:g}", inner.right, y, theme.KEY, theme.WHITE, align=RIGHT)
        own = class_words(self.current, self._rules, texts) if self._rules else None
        title, about, xp, bonus = own[:4] if own else (words.ability, words.about, words.xp, words.bonus)
        lines = overlay.wrap(about, theme.SMALL, inner.width)[:4]
        use = self._use(own.is_on_key) if own else ""
        for y, heading, body in (
            (152, title, lines),
            (max(276, 212 + 20 * len(lines)), texts("roster.xp"), [xp]),
            (max(332, 264 + 20 * len(lines)), texts("roster.bonus"), [bonus]),
        ):
            overlay.add_text(heading, inner.x, box.y + y, theme.ROW, accent, align=LEFT, room=inner.width)
            for number, line in enumerate(body):
                at = box.y + y + 24 + 20 * number
                overlay.add_text(line, inner.x, at, theme.SMALL, theme.TEXT, align=LEFT, room=inner.width)
        y = box.y + 180 + 20 * len(lines)
        overlay.add_text(use, inner.x, y, theme.SMALL, theme.GOLD, align=LEFT, room=inner.width)

    def _use(self, is_on_key: bool) -> str:
        """The figures of the class's own move on the Skill key, or else what sets its ability off."""
        texts, kind = self.texts, roster()[self.current]
        figures = kind.figures(in_duel=True, with_skill=find(RuleSet, self._rules or "").has_skills)
        if "skill" not in figures.moves:
            return texts("moves.on_key" if is_on_key else "moves.by_itself")
        start_up, damage = start_up_and_damage(figures.moves, "skill", figures.power)
        timing = f"{texts('training.start_up')} {int(start_up) / TICK_RATE:.2f} s"
        return f"{timing}   ·   {texts('moves.damage')} {damage}" if damage else timing
