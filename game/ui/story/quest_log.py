"""The quest log: the levels on one tab, and on the other the side quests discovered, and rumours of more."""

from collections.abc import Callable
from functools import partial

from game.content.story.book import book
from game.content.story_controls import WAYS, Button
from game.modes.adventure import Adventure
from game.render.overlay import LEFT, RIGHT, Box, Overlay
from game.systems.story.facts import state_of
from game.systems.story.guidance import next_level
from game.systems.story.quests import available_errands, next_errand, rumours, tracked_quest
from game.systems.story.tally import whole_tally
from game.ui import theme
from game.ui.controls_bar import Hint
from game.ui.shell import Shell
from game.ui.story.card_frame import CardFrame, FramedCard
from game.ui.story.pieces import STATES, draw_paragraphs, draw_tally
from game.ui.story.wording import Wording

WIDTH, HEIGHT, TABS, TOTALS, ROW, STATE_WIDTH = 760, 670, 40, 36, 33, 150
MAIN, SIDE = range(2)


class QuestLog(FramedCard):
    """`track` is given the quest for the marker to follow, or "" for the story. It closes the log."""

    def __init__(
        self, shell: Shell, story: Adventure, track: Callable[[str], None] | None = None, tab: int = MAIN
    ) -> None:
        self._shell, self._frame, self._track = shell, CardFrame(shell, "quest_log", self._obey), track
        self._texts, self._say, self._progress = shell.texts, Wording(story, shell.texts), story.progress
        progress = story.progress
        known = {quest: state for quest, state in progress.quests.items() if quest in book().quests}
        self._quests = sorted([*known, *rumours(progress)], key=lambda quest: known.get(quest) == "finished")
        self._unheard = len(book().quests) - len(known)
        self._at_hand, self._tracked = available_errands(progress), tracked_quest(progress)
        self._tally, self._tab, self._cursor = whole_tally(progress), tab, 0
        if self._tracked and self._tracked in self._quests:
            self._tab, self._cursor = SIDE, self._quests.index(self._tracked)

    def _obey(self, button: Button) -> None:
        across, down = WAYS.get(button, (0, 0))
        if button == "act":
            self._accept()
        elif across:
            self._turn_to(SIDE if self._tab == MAIN else MAIN)
        elif self._tab == SIDE and self._quests:
            self._select((self._cursor + down) % len(self._quests))

    def _turn_to(self, tab: int) -> None:
        self._tab = self._frame.moved(self._tab, tab)

    def _select(self, number: int) -> None:
        self._cursor = self._frame.moved(self._cursor, number)

    def _to_track(self) -> str | None:
        """What E would track now. For the quest that is tracked already, it is the story."""
        chosen = self._quests[self._cursor] if self._tab == SIDE and self._quests else self._tracked
        if chosen == self._tracked:
            return "" if chosen else None
        return chosen if chosen in self._at_hand else None

    def _accept(self) -> None:
        quest = self._to_track()
        self._shell.sound("menu_refuse" if quest is None else "menu_accept")
        if quest is not None and self._track:
            self._track(quest)

    def _click(self, number: int) -> None:
        self._select(number)
        self._accept()

    def draw(self, overlay: Overlay, blend: float) -> None:
        texts, hints = self._texts, [Hint(("left", "right"), self._texts("cards.tab"))]
        if self._tab == SIDE and self._quests:
            hints.append(Hint(("up", "down"), texts("story.key_choose")))
        if (quest := self._to_track()) is not None:
            hints.append(Hint(("act",), texts("quests.track" if quest else "quests.untrack")))
        room = self._frame.draw_card(overlay, WIDTH, HEIGHT, *hints)
        labels = texts("cards.main_story"), texts("cards.side_quests")
        self._frame.draw_tabs(overlay, room._replace(height=TABS), labels, self._tab, self._turn_to)
        draw_tally(overlay, Box(room.x, room.bottom - TOTALS, room.width, TOTALS), self._tally, texts)
        page = Box(room.x, room.y + TABS + theme.GAP, room.width, room.height - TABS - theme.GAP - TOTALS)
        if self._tab == MAIN:
            self._draw_levels(overlay, page)
            return
        if self._quests:
            self._draw_quests(overlay, page)
        else:
            x, y = page.centre
            overlay.add_icon("scroll", x, y - 60, 72, theme.MUTED)
            overlay.add_text(texts("cards.no_quests"), x, y + 4, theme.STRONG, theme.WHITE)
            overlay.add_text(texts("cards.no_quests_hint"), x, y + 34, theme.SMALL, theme.TEXT)
        if self._unheard:
            line, y = texts("quests.unheard", count=self._unheard), page.bottom - 14
            x = page.centre[0] - overlay.text_width(line, theme.SMALL) / 2 - 14
            overlay.add_text(line, x, y, theme.SMALL, theme.BRAND[0], align=LEFT)
            overlay.add_icon("sign_new", 2 * page.centre[0] - x - 10, y, 24, theme.WHITE)

    def _draw_levels(self, overlay: Overlay, page: Box) -> None:
        progress, current = self._progress, next_level(self._progress)
        for number, level in enumerate(book().levels()):
            row, site = _row_of(page, number), book().atlas[level]
            self._frame.draw_cell(overlay, row, chosen=level == current)
            overlay.add_text(str(site.level), row.x + 22, row.centre[1], theme.KEY, theme.MUTED)
            self._draw_entry(overlay, row, self._say(site.name), state_of(level, progress))

    def _draw_quests(self, overlay: Overlay, page: Box) -> None:
        for number, name in enumerate(self._quests):
            row, quest, state = _row_of(page, number), book().quests[name], self._progress.quests.get(name)
            self._frame.draw_cell(overlay, row, chosen=number == self._cursor)
            self._frame.offer(row, partial(self._click, number))
            self._frame.offer(row, partial(self._select, number), on_hover=True)
            icon = "marker" if name == self._tracked else "scroll" if state else "sign_new"
            overlay.add_icon(icon, row.x + 22, row.centre[1], 18 if icon == "scroll" else 22, theme.MUTED)
            if state:
                self._draw_entry(overlay, row, self._say(quest.name), state)
            else:
                label = f"{self._texts('quests.rumour')}  ·  {self._say.place(quest.errands[0].place)}"
                overlay.add_text(label, row.x + 46, row.centre[1], theme.BODY, theme.BRAND[0], align=LEFT)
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
        quest, is_known = book().quests[name], name in self._progress.quests
        paragraphs = [(say(quest.about if is_known else quest.rumour), theme.BODY, theme.TEXT)]
        if errand := next_errand(name, self._progress):
            if is_known:
                paragraphs += [
                    (self._texts("cards.next_errand", place=say.place(errand.place)), theme.KEY, theme.GOLD),
                    (say(errand), theme.BODY, theme.WHITE),
                ]
            if name not in self._at_hand:
                paragraphs.append((self._texts("quests.not_yet"), theme.SMALL, theme.MUTED))
        y = draw_paragraphs(overlay, paragraphs, box.x + 18, box.y + 22, box.width - 36)
        overlay.add_shape(box._replace(height=y - box.y - 8), theme.WELL, radius=10, border=theme.EDGE)


def _row_of(page: Box, number: int) -> Box:
    return Box(page.x, page.y + ROW * number, page.width, ROW - 4)
