"""What is shown while there is something to work out: the notes, the hint and the attempt so far."""

from collections.abc import Sequence

from game.components.story.places import PuzzleState
from game.content.story.puzzle import Puzzle
from game.modes.adventure import Adventure
from game.render.overlay import LEFT, Box, Font, Overlay
from game.systems.story.facts import all_hold
from game.systems.story.puzzles import hints_left, puzzle_in
from game.ui import theme
from game.ui.cached import draw_cached
from game.ui.controls_bar import legend_of
from game.ui.shell import Shell
from game.ui.story.hud import STATUS
from game.ui.story.wording import Wording

NOTES_WIDTH, HINT_WIDTH, PADDING, LINE, SLOT, SLOT_HEIGHT = 310, 350, 14, 20, 112, 34
TEXT = Font("Semibold", 16.5)


def draw(overlay: Overlay, shell: Shell, story: Adventure, top: float, bottom: float) -> float:
    """This draws between the aim's panel and the controls, and returns where the toasts may start."""
    puzzle, say = puzzle_in(story.world), Wording(story, shell.texts)
    if puzzle is None:
        return top
    if puzzle.notes:
        known = tuple(say(note) if all_hold(note.when, story.progress) else "" for note in puzzle.notes)
        draw_cached(overlay, _draw_notes, say.texts("puzzles.notes"), known, say.texts("puzzles.unknown"))
    if puzzle.order:
        names = tuple(
            say(story.place.things[thing].name) for thing in story.world.single(PuzzleState).attempt
        )
        undo = f"[{legend_of(shell, 'guard')}] {say.texts('puzzles.undo')}"
        draw_cached(overlay, _draw_attempt, names, len(puzzle.order), undo, bottom)
    hint, offer = _hint_and_offer(story, puzzle, say, legend_of(shell, "hint"))
    return draw_cached(overlay, _draw_hint, hint, offer, top) if hint or offer else top


def _draw_notes(overlay: Overlay, title: str, known: Sequence[str], unknown: str) -> None:
    """A note that is still to be learnt keeps its place, so the player knows how many there are."""
    notes = [overlay.fill_lines(note, TEXT, NOTES_WIDTH - 2 * PADDING - 14) for note in known]
    box = Box(STATUS.x, STATUS.bottom + theme.GAP, NOTES_WIDTH, 40 + sum(LINE * len(n) + 7 for n in notes))
    theme.draw_panel(overlay, box)
    x, y = box.x + PADDING, box.y + 44
    overlay.add_text(title, x, box.y + 20, theme.SMALL, theme.GOLD, align=LEFT)
    for note, lines in zip(known, notes, strict=True):
        ink = theme.WHITE if note else theme.MUTED
        overlay.add_shape(Box.around(x + 3, y, 6, 6), theme.GOLD if note else ink, radius=3)
        for line in lines:
            overlay.add_text(line or unknown, x + 14, y, TEXT, ink, align=LEFT)
            y += LINE
        y += 7


def _hint_and_offer(story: Adventure, puzzle: Puzzle, say: Wording, key: str) -> tuple[str, str]:
    """Return the latest hint and the offer of the next. Either may be empty."""
    state = story.world.single(PuzzleState)
    if state.is_optional and not state.hints:
        return "", ""
    latest, left = puzzle.hints[state.hints - 1], hints_left(story.world)
    offer = "answer" if len(left) == 1 else "more" if state.hints else "first"
    return (
        say(latest) if state.hints and all_hold(latest.when, story.progress) else "",
        f"[{key}] {say.texts(f'puzzles.hint_{offer}')}" if left else "",
    )


def _draw_hint(overlay: Overlay, hint: str, offer: str, top: float) -> float:
    """Return where another panel could start."""
    lines = overlay.fill_lines(hint, TEXT, HINT_WIDTH - 2 * PADDING) if hint else []
    foot = [offer] if offer else []
    width = HINT_WIDTH if lines else overlay.text_width(foot[0], TEXT) + 2 * PADDING
    box = Box(overlay.width - theme.MARGIN - width, top, width, 18 + LINE * len(lines + foot))
    theme.draw_panel(overlay, box, theme.BRAND[0] if lines else theme.EDGE)
    for number, line in enumerate(lines + foot):
        ink = theme.WHITE if number < len(lines) else theme.BRAND[0]
        overlay.add_text(line, box.x + PADDING, box.y + 19 + LINE * number, TEXT, ink, align=LEFT)
    return box.bottom + theme.GAP


def _draw_attempt(overlay: Overlay, names: Sequence[str], length: int, undo: str, bottom: float) -> None:
    """Each thing to use in order has a slot."""
    width = SLOT * (length + 1) + 8
    box = Box((overlay.width - width) / 2, bottom - SLOT_HEIGHT - 14, width, SLOT_HEIGHT + 14)
    theme.draw_panel(overlay, box)
    for number in range(length):
        slot = Box(box.x + 7 + SLOT * number, box.y + 7, SLOT - 6, SLOT_HEIGHT)
        theme.draw_button(overlay, slot, theme.GOLD, lit=number < len(names))
        name, ink = (names[number], theme.WHITE) if number < len(names) else ("?", theme.MUTED)
        overlay.add_text(name, *slot.centre, theme.KEY, ink, room=slot.width - 10)
    ink = theme.BRAND[0] if names else theme.faint(theme.MUTED, 0.6)
    overlay.add_text(undo, box.right - 4 - SLOT / 2, box.centre[1], theme.SMALL, ink, room=SLOT - 10)
