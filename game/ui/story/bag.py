"""The inventory."""

from game.components.story.attention import OpenBag
from game.components.story.progress import Progress
from game.content.story.book import book
from game.render.overlay import LEFT, RIGHT, Box, Overlay
from game.systems.story.bag import COLUMNS, ROWS, SLOTS, pages_of
from game.systems.story.facts import max_hp, strength
from game.ui import theme
from game.ui.story.wording import Wording

WIDTH, HEIGHT, SLOT, PADDING = 680, 440, 72, 24


def draw_bag(overlay: Overlay, bag: OpenBag, progress: Progress, say: Wording) -> None:
    texts, page = say.texts, bag.cursor // SLOTS
    box = theme.draw_card(
        overlay, texts("story.bag_overflow" if page else "story.key_inventory"), WIDTH, HEIGHT
    )
    for slot in range(SLOTS):
        number = page * SLOTS + slot
        cell = Box(
            box.x + PADDING + SLOT * (slot % COLUMNS),
            box.y + 100 + SLOT * (slot // COLUMNS),
            SLOT - 6,
            SLOT - 6,
        )
        chosen = number == bag.cursor
        fill = theme.faint(theme.GOLD, 0.22) if chosen else theme.faint(theme.WHITE, 0.07)
        overlay.add_shape(cell, fill, radius=10, border=theme.GOLD if chosen else theme.EDGE)
        if number < len(progress.items):
            overlay.add_icon(f"item_{progress.items[number]}", *cell.centre, 52, theme.WHITE)
    side = Box(
        box.x + PADDING + SLOT * COLUMNS + 14,
        box.y + 100,
        WIDTH - 2 * PADDING - SLOT * COLUMNS - 14,
        SLOT * ROWS,
    )
    if bag.cursor < len(progress.items):
        _draw_item(overlay, side, progress.items[bag.cursor], say)
    figures = {
        "hp": f"{progress.hp:.0f}/{max_hp(progress):.0f}",
        "strength": strength(progress),
        "intelligence": book().figures.hero.intelligence,
    }
    overlay.add_text(
        texts("story.bag_figures", **figures),
        box.x + PADDING,
        box.bottom - 28,
        theme.SMALL,
        theme.TEXT,
        align=LEFT,
    )
    if (pages := pages_of(progress)) > 1:
        overlay.add_text(
            f"{page + 1} / {pages}",
            box.right - PADDING,
            box.bottom - 28,
            theme.SMALL,
            theme.GOLD,
            align=RIGHT,
        )


def _draw_item(overlay: Overlay, side: Box, name: str, say: Wording) -> None:
    item, y = book().items[name], side.y + 12
    paragraphs = (
        (say(item.name), theme.STRONG, theme.GOLD),
        (say.texts(f"story.kind_{item.kind}"), theme.SMALL, theme.BRAND[0]),
        (say(item.about), theme.BODY, theme.WHITE),
    )
    for text, font, ink in paragraphs:
        for line in overlay.fill_lines(text, font, side.width):
            overlay.add_text(line, side.x, y, font, ink, align=LEFT)
            y += font.size + 6
        y += 6
