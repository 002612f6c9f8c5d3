"""The card that describes a fighter class."""

from typing import NamedTuple

from game.content.figures import TICK_RATE, Rules
from game.content.texts import Texts
from game.modding.parts import RuleSet
from game.modding.registry import find
from game.render.colour import Rgba, rgba
from game.render.overlay import LEFT, RIGHT, Box, Overlay
from game.roster import class_name, roster
from game.ui import theme
from game.ui.move_words import class_words, start_up_and_damage

HEIGHT, BAND, PADDING, LINE = 376, 32, 18, 19
MOST_LINES = 4


class Heading(NamedTuple):
    """The band at the top of a card. It is filled with its colour once it `is_lit`."""

    text: str
    colour: Rgba
    is_lit: bool = False


def draw_class_card(
    overlay: Overlay,
    box: Box,
    name: str | None,
    rules: Rules | None,
    heading: Heading,
    texts: Texts,
    hp_factor: float = 1.0,
) -> None:
    """What the class does under `rules`, or with none in the Coliseum. The random slot has no `name`.

    `hp_factor` multiplies the HP that it states, for a gladiator with levels.
    """
    colour = heading.colour
    theme.draw_panel(overlay, box, theme.faint(colour, 1.0 if heading.is_lit else 0.5))
    band = box.inset(6)._replace(height=BAND)
    overlay.add_shape(band, theme.faint(colour, 1.0 if heading.is_lit else 0.2), radius=9)
    ink = theme.GLASS if heading.is_lit else theme.WHITE
    overlay.add_text(heading.text, *band.centre, theme.KEY, ink, room=band.width - 16)
    inner = Box(box.x + PADDING, band.bottom, box.width - 2 * PADDING, box.bottom - band.bottom)
    title = class_name(name, texts) if name else texts("choose.random")
    overlay.add_text(title, inner.x, inner.y + 28, theme.CREDIT, theme.WHITE, align=LEFT, room=inner.width)
    if name:
        _draw_stats(overlay, inner, name, texts, hp_factor)
        _draw_words(overlay, inner, name, rules, texts)
        return
    x, y = inner.centre
    overlay.add_icon("dice", x, y - 10, 110, colour)
    for number, line in enumerate(overlay.wrap(texts("choose.random_about"), theme.SMALL, inner.width)):
        overlay.add_text(line, x, y + 80 + LINE * number, theme.SMALL, theme.TEXT)


def _draw_stats(overlay: Overlay, box: Box, name: str, texts: Texts, hp_factor: float) -> None:
    sheet, sheets = roster()[name].sheet, [kind.sheet for kind in roster().classes.values()]
    for number, stat in enumerate(("hp", "speed")):
        y, value = box.y + 64 + 22 * number, getattr(sheet, stat)
        overlay.add_text(texts(f"roster.{stat}"), box.x, y, theme.SMALL, theme.MUTED, align=LEFT)
        share = value / max(1e-9, *(getattr(other, stat) for other in sheets))
        track = Box(box.x + 82, y - 4, box.width - 120, 8)
        theme.draw_thin_gauge(overlay, track, share, rgba(sheet.look.accent))
        value = round(value * hp_factor) if stat == "hp" and hp_factor != 1 else value
        overlay.add_text(texts.number(value), box.right, y, theme.KEY, theme.WHITE, align=RIGHT)


def _draw_words(overlay: Overlay, box: Box, name: str, rules: Rules | None, texts: Texts) -> None:
    sheet = roster()[name].sheet
    words, accent = sheet.words(texts.language), rgba(sheet.look.accent)
    own = class_words(name, rules, texts) if rules else None
    title, about, xp, bonus = own[:4] if own else (words.ability, words.about, words.xp, words.bonus)
    is_short = len(overlay.fill_lines(about, theme.BODY, box.width)) < MOST_LINES
    body, pitch = (theme.BODY, 23) if is_short else (theme.SMALL, LINE)
    lines = overlay.wrap(about, body, box.width)[:MOST_LINES]
    use = _use(name, rules, own.is_on_key, texts) if own and rules else ""
    for y, text, font, ink in (
        (120, title, theme.ROW, accent),
        *((124 + pitch * (number + 1), line, body, theme.TEXT) for number, line in enumerate(lines)),
        (147 + pitch * len(lines), use, theme.SMALL, theme.GOLD),
        (251, texts("roster.xp"), theme.KEY, accent),
        (270, xp, theme.SMALL, theme.TEXT),
        (297, texts("roster.bonus"), theme.KEY, accent),
        (316, bonus, theme.SMALL, theme.TEXT),
    ):
        overlay.add_text(text, box.x, box.y + y, font, ink, align=LEFT, room=box.width)


def _use(name: str, rules: Rules, is_on_key: bool, texts: Texts) -> str:
    """The figures of the class's own move on the Skill key, or else what sets its ability off."""
    figures = roster()[name].figures(in_duel=True, with_skill=find(RuleSet, rules).has_skills)
    if "skill" not in figures.moves:
        return texts("moves.on_key" if is_on_key else "moves.by_itself")
    start_up, damage = start_up_and_damage(figures.moves, "skill", texts, figures.power)
    timing = f"{texts('training.start_up')} {texts.number(int(start_up) / TICK_RATE, '.2f')} s"
    return f"{timing}   ·   {texts('moves.damage')} {damage}" if damage else timing
