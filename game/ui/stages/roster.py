"""The roster: a portrait and a card for each class, to browse or to pick from."""

import math
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from game.content.controls import DIRECTIONS
from game.content.figures import TICK_RATE, Rules
from game.render.camera import Camera
from game.render.colour import rgba
from game.render.overlay import LAYOUT_SIZE, Box, Overlay
from game.render.scene import Scene
from game.roster import roster
from game.ui import class_card, theme
from game.ui.class_card import Heading, draw_class_card
from game.ui.class_grid import MOVES as MOVES
from game.ui.class_grid import RANDOM, ClassGrid, Mark, in_even_rows
from game.ui.inputs import Press
from game.ui.legends import device_of, legend_for
from game.ui.offers import FIRST_WAIT, cpu_shortcut
from game.ui.shell import Shell
from game.ui.stages.gallery import Gallery
from game.views.preview import FOV, arena_scene, draw_on_show

ROWS_SHOWN = 4  # of the Coliseum's own; any more are laid out afresh
TILE = 40  # the height of the list of picks
CARD_WIDTH, NARROWEST_CARD = 350, 262
WIDEST = {1: 860, 2: 1240}  # by the number of cursors
ROOM_FOR_FIGURES, TALL = 376, 1000  # in a window this tall, they stand above the cards
NARROWEST_STAND = 210  # with less room, the figures stand partly behind the cards
APART, FIGURE = 1.2, (2.4, 3.7)  # in the scene: from the centre, and the width and height that one needs
SHUFFLES_EVERY = 45  # ticks, for the figure on the random slot


@dataclass
class Cursor:
    """`name` is the tile that it is on, and `picked_at` the tick at which it picked that class."""

    name: str
    picked_at: int | None = None

    @property
    def has_picked(self) -> bool:
        return self.picked_at is not None


class RosterStage(Gallery):
    """Asks for a class for each of `slots`, and hands them to `done`. With no slots it only shows them.

    The cards describe a duel under `rules`, in `arena`, or with no rules the Coliseum. Two slots have a
    cursor each, which start on the classes in `start`. They pick `together`, each with one player's keys or
    pad, or else in turn.
    """

    repeats_keys = True

    def __init__(
        self,
        shell: Shell,
        slots: Sequence[str] = (),
        done: Callable[[list[str]], None] | None = None,
        *,
        rules: Rules | None = None,
        arena: str | None = None,
        start: Sequence[str] | None = None,
        together: bool = False,
    ) -> None:
        super().__init__(shell)
        self._slots, self._done, self._rules, self._arena = slots, done, rules, arena
        self._together, self._opened_at = together, shell.ticks
        self._present: set[int | None] = set()
        self.against_the_cpu: Callable[[list[str]], None] | None = None
        """If set, it is offered to one who has picked and waits for nobody. It gets that class first."""
        if hasattr(shell, "stage"):
            self._go_back = shell.way_back()
        names = [name for row in self.rows for name in row]
        if rules or len(self.rows) > ROWS_SHOWN:
            self.rows = in_even_rows(names + [RANDOM] * bool(done))
        self._grid = ClassGrid(self.rows)
        wanted = [*(name for name in start or () if name in names), *list(roster().classes) * 2]
        self.cursors = [Cursor(name) for name in wanted[: 2 if len(slots) == 2 else 1]]
        self._queue: list[str] = []  # what one cursor has picked for many slots
        self._latest = 0
        self._stand = Box(0.0, 0.0, 1.0, 1.0)  # where the figures go, in window heights from its centre

    @property
    def picks(self) -> list[str]:
        return self._queue + [cursor.name for cursor in self.cursors if cursor.has_picked]

    @property
    def turn(self) -> int:
        """The first cursor that has yet to pick."""
        return next((side for side, cursor in enumerate(self.cursors) if not cursor.has_picked), 0)

    @property
    def current(self) -> str:
        return self.cursors[self.turn].name

    @property
    def _offers_the_cpu(self) -> bool:
        is_waiting = self._together and len(self.picks) == 1 and self.turn not in self._present
        return bool(self.against_the_cpu) and is_waiting and self.shell.ticks >= self._opened_at + FIRST_WAIT

    # Input

    def press(self, press: Press) -> None:
        if self.against_the_cpu and self._offers_the_cpu and cpu_shortcut(self.shell).is_pressed_in(press):
            self.against_the_cpu([*self.picks, self._class_on(self.current)])
            return
        self._present.add(press.side)
        own = press.side if self._together and not press.opens_menu else None
        side = self._free_side() if own is None else own
        if press.command == "back":
            self._take_back(own)
        elif self.cursors[side].has_picked:
            return
        elif press.command in MOVES:
            self._move(side, self._grid.next_to(self.cursors[side].name, press.command))
        elif press.command == "accept":
            self._pick(side, self.cursors[side].name)
        elif press.action == "attack3" or press.key == "pad_y":
            for _ in range(1 if self._together else len(self._slots) - len(self.picks)):
                self._pick(side if self._together else self.turn, RANDOM)

    def point(self, x: float, y: float, act: str) -> None:
        if act in ("back", "up", "down"):
            self.press(Press("", command=act))
        elif act in ("move", "click") and (name := self._grid.name_at(x, y)):
            self._move(self.turn, name)
            if act == "click":
                self._pick(self.turn, name)

    def _free_side(self) -> int:
        """The cursor for a key that is nobody's, such as Enter."""
        return self._latest if self._together and not self.cursors[self._latest].has_picked else self.turn

    def _move(self, side: int, name: str) -> None:
        self._latest = side
        if name != self.cursors[side].name:
            self.cursors[side].name = name
            self.shell.sound("menu_move")

    def _pick(self, side: int, name: str) -> None:
        if not self._done:
            return
        name = self._class_on(name)
        if len(self._slots) > len(self.cursors):
            self._queue.append(name)
        else:
            self.cursors[side] = Cursor(name, self.shell.ticks)
        self.shell.sound("menu_accept")
        if len(self.picks) >= len(self._slots):
            self._done(self.picks)

    def _class_on(self, tile: str) -> str:
        """The random slot gives no repeats, while there are classes left."""
        if tile != RANDOM:
            return tile
        names, picks = list(roster().classes), self.picks
        return random.Random(next(self.shell.seeds)).choice([n for n in names if n not in picks] or names)

    def _take_back(self, side: int | None) -> None:
        """A player's own key never undoes the other's pick. With no pick made, it leaves."""
        own = self.cursors if side is None else [self.cursors[side]]
        if not self.picks:
            self.pause()
        elif self._queue:
            self._queue.pop()
            self.shell.sound("menu_back")
        elif picked := [cursor for cursor in own if cursor.has_picked]:
            picked[-1].picked_at = None
            self.shell.sound("menu_back")

    # The picture

    def _colour(self, side: int) -> str:
        return self.shell.appearance.palettes[side].accent

    def scene(self, aspect: float, blend: float) -> Scene:
        ticks, camera, names = self.shell.ticks + blend, self._camera(aspect), list(roster().classes)
        seconds = ticks / TICK_RATE
        scene = (
            arena_scene(self._arena, camera, seconds) if self._rules else self.showroom.empty(camera, seconds)
        )
        places = [(-APART, 0.75), (APART, -0.3)] if len(self.cursors) == 2 else [(0.0, 0.5)]
        for side, (cursor, (x, heading)) in enumerate(zip(self.cursors, places, strict=True)):
            is_random = cursor.name == RANDOM
            draw_on_show(
                scene,
                names[(int(ticks) // SHUFFLES_EVERY + 7 * side) % len(names)] if is_random else cursor.name,
                np.array([x, 0.0, 0.0]),
                heading,
                self._colour(side),
                seconds + side,
                cheering_for=None if cursor.picked_at is None else (ticks - cursor.picked_at) / TICK_RATE,
                in_shadow=is_random,
            )
        return scene

    def _camera(self, aspect: float) -> Camera:
        """It fits the figures into the room that the cards leave."""
        stand, target = self._stand, np.array([0.0, 1.42, 0.0])
        width = FIGURE[0] + 2 * APART * (len(self.cursors) - 1)
        height = max(FIGURE[1] / stand.height, width / stand.width)  # of the whole window, in the scene
        distance = min(12.0, height / 2 / math.tan(math.radians(FOV / 2)))  # any further is in the scenery
        fov, (x, y) = 2 * math.degrees(math.atan(height / 2 / distance)), stand.centre
        eye = target + np.array([0.0, 0.2, 0.98]) * distance
        return Camera(eye, target, fov, aspect, lift=-2 * y, pan=2 * x / aspect)

    def draw(self, overlay: Overlay, blend: float) -> None:
        marks = [
            Mark(cursor.name, rgba(self._colour(side)), self._tag(side), side)
            for side, cursor in enumerate(self.cursors)
            if self._together or side <= self.turn
        ]
        bottom = theme.draw_help_bar(overlay, self._hints()).y - 8
        bottom = self._grid.draw(overlay, bottom, marks, self.texts).y - 8
        cards, stand = self._lay_out(overlay, bottom)
        for side, (cursor, box) in enumerate(zip(self.cursors, cards, strict=True)):
            name = None if cursor.name == RANDOM else cursor.name
            draw_class_card(overlay, box, name, self._rules, self._heading(side), self.texts)
        if self._queue:
            self._draw_queue(overlay, stand._replace(height=TILE))
        x, y = stand.centre
        shares = (x - overlay.width / 2, y - overlay.height / 2, max(stand.width, NARROWEST_STAND))
        self._stand = Box.around(*(units / overlay.height for units in (*shares, stand.height)))

    def _lay_out(self, overlay: Overlay, bottom: float) -> tuple[list[Box], Box]:
        """The cards, and the room that is left for the figures."""
        count = len(self.cursors)
        width = min(WIDEST[count], overlay.width - 2 * theme.MARGIN)
        area = Box((overlay.width - width) / 2, theme.MARGIN / 2, width, bottom - theme.MARGIN / 2)
        if overlay.height >= TALL:
            across, top = (LAYOUT_SIZE - 2 * theme.MARGIN - theme.GAP) / 2, bottom - class_card.HEIGHT
            lefts = [area.x, area.right - across] if count == 2 else [area.centre[0] - across / 2]
            stand = area._replace(height=top - area.y)
        else:
            across = max(NARROWEST_CARD, min(CARD_WIDTH, (width - ROOM_FOR_FIGURES) / count))
            top, lefts = area.centre[1] - class_card.HEIGHT / 2, [area.x, area.right - across][-count:]
            stand = area._replace(x=area.x + across * (count - 1), width=width - across * count - theme.GAP)
            stand = stand._replace(x=stand.x + theme.GAP / 2 * (count - 1))
        return [Box(left, top, across, class_card.HEIGHT) for left in lefts], stand

    def _tag(self, side: int) -> str:
        return self.texts("player.short", number=side + 1) if self._rules and len(self.cursors) == 2 else ""

    def _heading(self, side: int) -> Heading:
        texts, colour = self.texts, rgba(self._colour(side))
        if not self._slots:
            return Heading(texts("roster.title"), colour)
        slot = self._slots[min(side + len(self._queue), len(self._slots) - 1)]
        if self.cursors[side].has_picked:
            return Heading(texts("choose.ready", slot=slot), colour, is_lit=True)
        if self._offers_the_cpu:
            key = cpu_shortcut(self.shell).legends(self.shell)[-1 if texts.for_pad else 0]
            return Heading(texts("choose.nobody", key=key), theme.GOLD, is_lit=True)
        if self._together or side == self.turn:
            return Heading(texts("roster.asks", slot=slot), colour)
        return Heading(slot, theme.MUTED)

    def _draw_queue(self, overlay: Overlay, box: Box) -> None:
        theme.draw_panel(overlay, box)
        latest = " · ".join(map(self.name_of, self._queue[-4:]))
        overlay.add_text(latest, *box.centre, theme.SMALL, theme.GOLD, room=box.width - 24)

    def _hints(self) -> list[str]:
        texts, shell = self.texts, self.shell
        if self._together:
            return [self._keys_of(0), self._keys_of(1), texts("roster.hint_back")]
        hints = ["move", *["pick"] * bool(self._done), *["random"] * (len(self._slots) > 1), "back"]
        return [texts(f"roster.hint_{name}", key=legend_for(shell, "p1", "attack3")) for name in hints]

    def _keys_of(self, side: int) -> str:
        device, who = device_of(self.shell, side), self._tag(side)
        if device == "pad":
            return self.texts("choose.pad", who=who)
        ways = " ".join(legend_for(self.shell, device, way) for way in DIRECTIONS)
        pick, undo = (legend_for(self.shell, device, action) for action in ("attack1", "attack2"))
        if self.cursors[side].has_picked:
            return self.texts("choose.undo", who=who, key=undo)
        return self.texts("choose.keys", who=who, ways=ways, key=pick)
