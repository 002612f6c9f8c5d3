"""Abuela's notebook, open at two pages. A page that is still blank names its place."""

from functools import partial

from game.components.story.places import Notebook
from game.content.story.book import Page, book
from game.content.story_controls import WAYS, Button
from game.modes.adventure import Adventure
from game.render.colour import rgba
from game.render.overlay import LEFT, RIGHT, Box, Font, Overlay
from game.systems.story.notebook import pages_written
from game.ui import theme
from game.ui.controls_bar import Hint
from game.ui.shell import Shell
from game.ui.story.card_frame import CardFrame, FramedCard
from game.ui.story.pieces import draw_paragraphs
from game.ui.story.wording import Wording

WIDTH, HEIGHT, INDEX, PADDING, DRAWING = 860, 660, 34, 20, 190
COVER, PAPER, PENCIL, FADED, RED = map(rgba, ("#6b3a24", "#f3ead7", "#33291f", "#75644d", "#9c3418"))
WRITING = Font("Semibold", 17.5)


class NotebookCard(FramedCard):
    """It opens at a page that is new, or else where it was left."""

    def __init__(self, shell: Shell, story: Adventure) -> None:
        self._frame = CardFrame(shell, "notebook", self._obey)
        self._texts, self._say = shell.texts, Wording(story, shell.texts)
        self._names, self._written = list(book().pages), pages_written(story.progress)
        self._newest = story.world.single(Notebook).newest
        self._left_at: dict[str | None, int] = shell.memory.setdefault("notebook", {})
        self._spread = self._left_at.get(
            self._newest, self._names.index(self._newest) // 2 if self._newest else 0
        )

    def _obey(self, button: Button) -> None:
        self._turn_to((self._spread + sum(WAYS.get(button, (0, 0)))) % len(self._names[::2]))

    def _turn_to(self, spread: int) -> None:
        self._spread = self._left_at[self._newest] = self._frame.moved(self._spread, spread)

    def draw(self, overlay: Overlay, blend: float) -> None:
        turn = Hint(("left", "right"), self._texts("puzzles.turn"))
        room = self._frame.draw_card(overlay, WIDTH, HEIGHT, turn)
        cover = room._replace(height=room.height - INDEX)
        overlay.add_shape(cover, COVER, radius=12)
        paper = cover.inset(7)._replace(width=cover.width / 2 - 8)
        for side, name in enumerate(self._names[2 * self._spread :][:2]):
            self._draw_page(overlay, paper._replace(x=paper.x + side * (paper.width + 2)), name)
        self._draw_index(overlay, Box(room.x, cover.bottom + 12, room.width, INDEX - 12))

    def _draw_page(self, overlay: Overlay, box: Box, name: str) -> None:
        page, say, x, room = book().pages[name], self._say, box.centre[0], box.width - 2 * PADDING
        overlay.add_shape(box, PAPER, radius=6)
        overlay.add_text(say(book().atlas[page.place].name), x, box.y + 24, theme.SMALL, FADED, room=room)
        frame = Box.around(x, box.y + 72 + DRAWING / 2, DRAWING, DRAWING)
        if name in self._written:
            overlay.add_text(say(page.name), x, box.y + 51, theme.STRONG, PENCIL, room=room)
            overlay.add_icon(f"page_{name}", *frame.centre, DRAWING, PENCIL)
            paragraph = say(page), WRITING, PENCIL
            self._draw_use(overlay, box, page)
        else:
            overlay.add_text(self._texts("puzzles.blank"), x, box.y + 51, theme.STRONG, FADED, room=room)
            overlay.add_shape(
                frame.inset(14), theme.faint(FADED, 0.06), radius=8, border=theme.faint(FADED, 0.4)
            )
            overlay.add_text("?", *frame.centre, theme.DISPLAY, theme.faint(FADED, 0.4))
            paragraph = say(page.rumour), WRITING, FADED
        draw_paragraphs(overlay, [paragraph], box.x + PADDING, frame.bottom + 20, room)

    def _draw_use(self, overlay: Overlay, box: Box, page: Page) -> None:
        """This names the option of a fight that the page strengthens."""
        for enemy in book().enemies.values():
            for option, answer in enemy.answers.items():
                if answer.clue and answer.clue.when == page.when:
                    name, y = self._say.option(enemy, option), box.bottom - 22
                    line, room = self._texts("puzzles.clue", name=name), box.width - 2 * PADDING - 24
                    overlay.add_icon("item_cuaderno", box.x + PADDING + 8, y, 17, RED)
                    overlay.add_text(line, box.x + PADDING + 24, y, theme.KEY, RED, align=LEFT, room=room)

    def _draw_index(self, overlay: Overlay, strip: Box) -> None:
        """Each page has a tab, which is filled once it is written."""
        count, step = f"{len(self._written)} / {len(self._names)}", (strip.width - 70) / len(self._names)
        overlay.add_text(count, strip.right, strip.centre[1], theme.KEY, theme.TEXT, align=RIGHT)
        for number, name in enumerate(self._names):
            tab = strip._replace(x=strip.x + step * number - 3 * (number % 2), width=step - 5)
            fill = PAPER if name in self._written else theme.faint(theme.WHITE, 0.05)
            overlay.add_shape(tab.inset(3), fill, radius=3, border=theme.EDGE)
            if number // 2 == self._spread:
                overlay.add_shape(tab._replace(y=tab.bottom, height=3), theme.GOLD)
            self._frame.offer(tab, partial(self._turn_to, number // 2))
