"""The quest log: the levels on one tab, and the side quests that have been discovered on the other."""

from functools import partial

from game.content.story.book import book
from game.content.story_controls import WAYS, Button
from game.modes.adventure import Adventure
from game.render.overlay import LEFT, RIGHT, Box, Overlay
from game.systems.story.facts import state_of
from game.systems.story.guidance import next_errand, next_level
from game.ui import theme
from game.ui.controls_bar import Hint
from game.ui.inputs import Press
from game.ui.screen import Screen
from game.ui.shell import Shell
from game.ui.story.card_frame import CardFrame
from game.ui.story.pieces import STATES, draw_paragraphs
from game.ui.story.wording import Wording

WIDTH, HEIGHT, TABS, ROW, STATE_WIDTH = 720, 640, 40, 34, 150
MAIN, SIDE = range(2)


class QuestLog(Screen):
    def __init__(self, shell: Shell, story: Adventure) -> None:
        self._frame = CardFrame(shell, "quest_log", self._obey)
        self._texts, self._say, self._progress = shell.texts, Wording(story, shell.texts), story.progress
        known = {quest: state for quest, state in story.progress.quests.items() if quest in book().quests}
        self._quests = sorted(known, key=lambda quest: known[quest] == "finished")
        self._tab, self._cursor = MAIN, 0

    def press(self, press: Press) -> None:
        self._frame.press(press)

    def point(self, x: float, y: float, act: str) -> None:
        self._frame.point(x, y, act)

    def _obey(self, button: Button) -> None:
        across, down = WAYS.get(button, (0, 0))
        if across:
            self._turn_to(SIDE if self._tab == MAIN else MAIN)
        elif self._tab == SIDE and self._quests:
            self._select((self._cursor + down) % len(self._quests))

    def _turn_to(self, tab: int) -> None:
        self._tab = self._frame.moved(self._tab, tab)

    def _select(self, number: int) -> None:
        self._cursor = self._frame.moved(self._cursor, number)

    def draw(self, overlay: Overlay, blend: float) -> None:
        texts, hints = self._texts, [Hint(("left", "right"), self._texts("cards.tab"))]
        if self._tab == SIDE and self._quests:
            hints.append(Hint(("up", "down"), texts("story.key_choose")))
        room = self._frame.draw_card(overlay, WIDTH, HEIGHT, *hints)
        labels = texts("cards.main_story"), texts("cards.side_quests")
        self._frame.draw_tabs(overlay, room._replace(height=TABS), labels, self._tab, self._turn_to)
        page = Box(room.x, room.y + TABS + theme.GAP, room.width, room.height - TABS - theme.GAP)
        if self._tab == MAIN:
            self._draw_levels(overlay, page)
        elif self._quests:
            self._draw_quests(overlay, page)
        else:
            x, y = page.centre
            overlay.add_icon("scroll", x, y - 60, 72, theme.MUTED)
            overlay.add_text(texts("cards.no_quests"), x, y + 4, theme.STRONG, theme.WHITE)
            overlay.add_text(texts("cards.no_quests_hint"), x, y + 34, theme.SMALL, theme.TEXT)

    def _draw_levels(self, overlay: Overlay, page: Box) -> None:
        progress = self._progress
        for number, level in enumerate(book().levels()):
            row, site = _row_of(page, number), book().atlas[level]
            self._frame.draw_cell(overlay, row, chosen=level == next_level(progress))
            overlay.add_text(str(site.level), row.x + 22, row.centre[1], theme.KEY, theme.MUTED)
            self._draw_entry(overlay, row, self._say(site.name), state_of(level, progress))

    def _draw_quests(self, overlay: Overlay, page: Box) -> None:
        for number, quest in enumerate(self._quests):
            row = _row_of(page, number)
            self._frame.draw_cell(overlay, row, chosen=number == self._cursor)
            self._frame.offer(row, partial(self._select, number), on_hover=True)
            overlay.add_icon("scroll", row.x + 22, row.centre[1], 18, theme.MUTED)
            self._draw_entry(overlay, row, self._say(book().quests[quest].name), self._progress.quests[quest])
        top = _row_of(page, len(self._quests)).y + 8
        self._draw_details(overlay, Box(page.x, top, page.width, page.bottom - top))

    def _draw_entry(self, overlay: Overlay, row: Box, name: str, state: str) -> None:
        (icon, ink), y = STATES[state], row.centre[1]
        name_ink, room = theme.MUTED if state == "locked" else theme.WHITE, row.width - 56 - STATE_WIDTH
        overlay.add_text(name, row.x + 46, y, theme.BODY, name_ink, align=LEFT, room=room)
        overlay.add_text(self._texts(f"cards.{state}"), row.right - 40, y, theme.SMALL, ink, align=RIGHT)
        overlay.add_icon(icon, row.right - 21, y, 18, ink)

    def _draw_details(self, overlay: Overlay, box: Box) -> None:
        name, say = self._quests[self._cursor], self._say
        paragraphs = [(say(book().quests[name].about), theme.BODY, theme.TEXT)]
        if errand := next_errand(name, self._progress):
            site = book().atlas.get(errand.place)
            place = say(site.name) if site else self._texts("story.island")
            paragraphs += [
                (self._texts("cards.next_errand", place=place), theme.KEY, theme.GOLD),
                (say(errand), theme.BODY, theme.WHITE),
            ]
        y = draw_paragraphs(overlay, paragraphs, box.x + 18, box.y + 22, box.width - 36)
        overlay.add_shape(box._replace(height=y - box.y - 8), theme.WELL, radius=10, border=theme.EDGE)


def _row_of(page: Box, number: int) -> Box:
    return Box(page.x, page.y + ROW * number, page.width, ROW - 4)
