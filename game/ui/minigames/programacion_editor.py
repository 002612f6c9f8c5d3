"""Draws the palette of blocks, and the program in its slots."""

from game.components.minigames.programacion import Editor, Run
from game.content.minigames.programacion import Kind
from game.content.texts import Texts
from game.engine.world import World
from game.render.colour import rgba
from game.render.overlay import CLEAR, LEFT, Box, Overlay
from game.systems.minigames.programacion_editor import loops_in, mission_of
from game.ui import theme

COLOURS: dict[Kind, str] = {
    "forward": "#1f8fe0",
    "left": "#9558e8",
    "right": "#13a085",
    "repeat": "#d9730d",
    "end": "#a85a12",
}
LOOP = rgba("#ffab40")
PALETTE_WIDTH, ROW = 162, 36
SLOT, PITCH, PADDING, BRACKETS = 48, 54, 12, 8
DEEPEST_BRACKET = 2


def draw_palette(overlay: Overlay, texts: Texts, world: World, top: float) -> None:
    kinds, is_editing = mission_of(world).blocks, world.single(Run).slot is None
    box = Box(theme.MARGIN, top, PALETTE_WIDTH, ROW * len(kinds) + PADDING)
    theme.draw_panel(overlay, box)
    for number, kind in enumerate(kinds):
        row = Box(box.x + 6, box.y + 6 + ROW * number, box.width - 12, ROW)
        is_picked = is_editing and kind == world.single(Editor).picked
        if is_picked:
            overlay.add_shape(row, theme.faint(theme.GOLD, 0.16), radius=9, border=theme.GOLD)
        _draw_block(overlay, Box.around(row.x + 19, row.centre[1], 28, 28), kind)
        name, ink = texts(f"programacion.{kind}"), theme.WHITE if is_picked else theme.MUTED
        overlay.add_text(name, row.x + 40, row.centre[1], theme.SMALL, ink, align=LEFT, room=row.width - 44)


def draw_program(overlay: Overlay, world: World, bottom: float) -> None:
    editor, run, count = world.single(Editor), world.single(Run), mission_of(world).slots
    width, height = PITCH * (count - 1) + SLOT + 2 * PADDING, SLOT + 2 * PADDING + BRACKETS
    box = Box((overlay.width - width) / 2, bottom - height, width, height)
    theme.draw_panel(overlay, box)
    slots = [Box(box.x + PADDING + PITCH * n, box.y + PADDING + BRACKETS, SLOT, SLOT) for n in range(count)]
    _draw_brackets(overlay, slots, loops_in(editor.blocks))
    for slot in slots[len(editor.blocks) :]:
        overlay.add_shape(slot, theme.WELL, radius=9, border=theme.faint(theme.WHITE, 0.22))

    ink = theme.GOLD if run.slot is None else theme.ALARM if run.fault else theme.WHITE
    lit = slots[editor.cursor if run.slot is None else run.slot]
    if run.slot is not None:
        overlay.add_shape(lit.inset(-6), theme.faint(ink, 0.8), radius=14, softness=8)
    laps = {loop.slot: loop.lap for loop in run.loops}
    for number, (slot, block) in enumerate(zip(slots, editor.blocks, strict=False)):
        overlay.opacity = 1.0 if run.slot in (None, number) else 0.55
        times = f"{laps[number]}/{block.times}" if number in laps else f"×{block.times}"
        _draw_block(overlay, slot, block.kind, times if block.kind == "repeat" else "")
    overlay.opacity = 1.0
    for inset in (-1.5, -2.5, -3.5):
        overlay.add_shape(lit.inset(inset), CLEAR, radius=9 - inset, border=ink)
    if run.slot is None and editor.cursor == len(editor.blocks):
        overlay.add_icon(f"programacion_{editor.picked}", *lit.centre, 30, theme.faint(theme.WHITE, 0.3))


def _draw_brackets(overlay: Overlay, slots: list[Box], loops: dict[int, int]) -> None:
    """A frame round what each repeat holds; inner ones lie lower."""
    for first, last in loops.items():
        depth = sum(start < first <= end for start, end in loops.items())
        rise, left = 13 - 4 * min(depth, DEEPEST_BRACKET), slots[first]
        frame = Box(left.x - 2, left.y - rise, slots[last].right - left.x + 4, SLOT + rise + 3)
        overlay.add_shape(frame, theme.faint(LOOP, 0.3), radius=9, border=LOOP)


def _draw_block(overlay: Overlay, box: Box, kind: Kind, caption: str = "") -> None:
    (x, y), icon = box.centre, f"programacion_{kind}"
    overlay.add_shape(box, rgba(COLOURS[kind]), radius=box.width * 0.19, border=theme.faint(theme.WHITE, 0.3))
    if caption:
        overlay.add_icon(icon, x, y - 10, 22, theme.WHITE)
        overlay.add_text(caption, x, y + 12, theme.ROW, theme.WHITE)
    else:
        overlay.add_icon(icon, x, y, box.width * 0.68, theme.WHITE)
