"""Lays out what mods put on the HUD, each item in a slot of its own."""

from collections.abc import Sequence
from typing import NamedTuple

from game.components.status import Statuses
from game.content.icons import Stroke, icons
from game.content.shapes import Banner, HudItem, one_line
from game.engine.errors import nearest
from game.modding.parts import Hook
from game.modding.registry import registry
from game.modes.duel import Duel
from game.render.colour import rgba
from game.render.overlay import LEFT, Box, Font, Overlay
from game.ui import theme
from game.views.easing import ease_out, ramp
from game.views.hooks import Hooks

ROW, PADDING, ICON = 28, 18, 16
CENTRE_HEIGHT = 36
MOST_IN_A_PANEL, MOST_IN_THE_CENTRE = 8, 5
LARGE, BANNER = Font("Bold", 26), Font("BlackIt", 60)
POP_TICKS = 14


class Slot(NamedTuple):
    item: HudItem
    icon: Sequence[Stroke]


class HudSlots:
    """The items of one frame: those of each fighter's panel, those under the clock, and the banners."""

    def __init__(self, duel: Duel) -> None:
        self.panels: tuple[list[Slot], list[Slot]] = ([], [])
        self.centre: list[Slot] = []
        self.banners: list[Banner] = []
        places = dict(zip(duel.fighters, self.panels, strict=True))
        items = Hooks(duel.world, duel.texts).for_components("hud", HudItem | Banner)
        # Statuses come and go, so they are last: the others keep their slots.
        for hook, entity, item in sorted(items, key=lambda found: found[0].subject is Statuses):
            if isinstance(item, Banner):
                self.banners.append(item)
            else:
                places.get(entity, self.centre).append(
                    Slot(item, _icon(hook, item.icon) if item.icon else ())
                )

    def height(self, side: int) -> float:
        """What a fighter's items add to its panel."""
        return ROW * ((min(len(self.panels[side]), MOST_IN_A_PANEL) + 1) // 2)

    def draw_in_panel(self, overlay: Overlay, side: int, panel: Box) -> None:
        width, top = (panel.width - 3 * PADDING) / 2, panel.bottom - self.height(side)
        for number, slot in enumerate(self.panels[side][:MOST_IN_A_PANEL]):
            row, column = divmod(number, 2)
            _draw_slot(
                overlay, slot, Box(panel.x + PADDING + (width + PADDING) * column, top + ROW * row, width, 19)
            )

    def draw_under(self, overlay: Overlay, clock: Box) -> None:
        box = clock
        for slot in self.centre[:MOST_IN_THE_CENTRE]:
            item, box = slot.item, Box(clock.x, box.bottom + theme.GAP * 0.7, clock.width, CENTRE_HEIGHT)
            theme.draw_panel(overlay, box)
            if item.share is None and not slot.icon:
                overlay.add_text(
                    one_line(item.label), *box.centre, LARGE, rgba(item.colour), room=box.width - 16
                )
            else:
                _draw_slot(overlay, slot, Box(box.x + 10, box.y + 11, box.width - 20, 19))
        for banner in self.banners:
            box = _draw_banner(overlay, banner, box.bottom)


def _icon(hook: Hook, name: str) -> Sequence[Stroke]:
    owner, _, name = name.rpartition(".")
    known = icons() | registry().mods.get(owner, hook.mod).data.icons
    if name not in known:
        raise hook.error(f"there is no icon {name!r}. {nearest(name, known)}")
    return known[name]


def _draw_slot(overlay: Overlay, slot: Slot, box: Box) -> None:
    item, colour = slot.item, rgba(slot.item.colour, 0.6 if slot.item.dimmed else 1.0)
    y, indent = box.y + (7 if item.share is None else 3), (ICON + 4) * bool(slot.icon)
    if slot.icon:
        overlay.add_icon(slot.icon, box.x + ICON / 2, y, ICON, colour)
    ink = colour if item.share is None else theme.TEXT
    overlay.add_text(
        one_line(item.label), box.x + indent, y, theme.SMALL, ink, align=LEFT, room=box.width - indent
    )
    if item.share is not None:
        theme.draw_thin_gauge(overlay, Box(box.x, box.y + 14, box.width, 5), min(1.0, item.share), colour)


def _draw_banner(overlay: Overlay, banner: Banner, top: float) -> Box:
    x, text, headed = overlay.width / 2, one_line(banner.text), bool(banner.heading)
    width = min(max(190, overlay.text_width(text, BANNER) * 1.2 + 40), overlay.width - 2 * theme.MARGIN)
    box = Box.around(x, top + 66, width, 88 + 26 * headed)
    zoom = 1.2 - 0.2 * ease_out(ramp(banner.age, 0, POP_TICKS))
    theme.draw_panel(overlay, box)
    overlay.add_text(one_line(banner.heading), x, box.y + 22, theme.STRONG, theme.GOLD, room=width - 24)
    overlay.add_text(text, x, box.bottom - 47, BANNER, theme.WHITE, zoom=zoom, room=(width - 38) / 1.2)
    return box
