"""This module has the rules of puzzles: their hints, what the marker may show, and things used in order."""

from game.components.story.attention import Talk
from game.components.story.events import News, Sounded
from game.components.story.places import Explorer, PuzzleState, Whereabouts
from game.components.story.progress import Progress
from game.components.story_intent import Steering
from game.content.story.book import book, place_of
from game.content.story.figures import Finding
from game.content.story.puzzle import Note, Puzzle
from game.content.story_controls import story_ticks
from game.engine.world import System, World
from game.systems.story.facts import all_hold
from game.systems.story.guidance import blank_page_in, lead_in, task_in
from game.systems.story.input import hero_of, is_busy


def update_puzzle(world: World) -> None:
    """This finds what the hero is after. Whenever that changes, the hints start afresh."""
    where, progress, state = world.single(Whereabouts), world.single(Progress), world.single(PuzzleState)
    task = task_in(where.place, progress, world.single(Explorer).postponed)
    wanted = task or blank_page_in(where.place, progress)
    thing = wanted.thing if wanted else None
    if (state.place, state.thing, state.is_optional) != (where.place, thing, task is None):
        world.attach(hero_of(world), PuzzleState(where.place, thing, task is None))


def puzzle_in(world: World) -> Puzzle | None:
    """This returns the place's own puzzle, or else a plain search for what is hidden or for a blank page."""
    state, progress = world.single(PuzzleState), world.single(Progress)
    if state.thing is None:
        return None
    place, searches = place_of(state.place), book().searches
    if state.is_optional and (page := blank_page_in(state.place, progress)):
        rumour = Note(page.rumour.es, page.rumour.fr, page.rumour.en)
        return Puzzle((rumour, searches["radar"].hints[-1]))
    thing = place.things[state.thing]
    puzzle = place.puzzles.get(state.thing) or searches.get(thing.hidden or "")
    was_found = world.single(Whereabouts).name_of(state.thing) in progress.found
    is_in_sight = thing.hidden and was_found and all_hold(thing.when, progress)
    return None if is_in_sight and not (puzzle and puzzle.order) else puzzle


def next_move(world: World) -> str | None:
    """This returns the thing that the solution uses next."""
    state, puzzle, progress = world.single(PuzzleState), puzzle_in(world), world.single(Progress)
    if puzzle is None:
        return state.thing
    if puzzle.order:
        return puzzle.order[len(state.attempt)]
    return next((move.thing for move in puzzle.first if not all_hold(move.until, progress)), state.thing)


def is_answer_shown(world: World) -> bool:
    puzzle = puzzle_in(world)
    return puzzle is not None and world.single(PuzzleState).hints == len(puzzle.hints)


def marked_thing(world: World) -> str | None:
    """This returns the thing that the gold marker is over. A puzzle has none until its last hint."""
    lead, state = lead_in(world), world.single(PuzzleState)
    is_led_away = lead.quest is not None and lead.place != state.place
    if is_answer_shown(world) and (state.is_optional or not is_led_away):
        return next_move(world)
    if puzzle_in(world) and not (state.is_optional or is_led_away):
        return None
    return lead.thing_in(state.place)


def hints_left(world: World) -> list[int]:
    """This returns the numbers, from 1, of the hints that are still to come and that apply."""
    puzzle, progress, given = puzzle_in(world), world.single(Progress), world.single(PuzzleState).hints
    hints = enumerate(puzzle.hints if puzzle else (), 1)
    return [number for number, hint in hints if number > given and all_hold(hint.when, progress)]


def add_to_attempt(world: World, thing: str) -> bool:
    """This returns whether the thing is one of those to use in order. Only a whole attempt is judged."""
    puzzle, state = puzzle_in(world), world.single(PuzzleState)
    if not (puzzle and thing in puzzle.among):
        return False
    state.attempt.append(thing)
    world.emit(Sounded(place_of(state.place).things[thing].sound))
    if len(state.attempt) == len(puzzle.order):
        script = puzzle.right if tuple(state.attempt) == puzzle.order else puzzle.wrong
        world.attach(hero_of(world), Talk(script or "end"))
        state.attempt = []
    return True


class HintSystem(System):
    """This system gives the next hint when it is asked for, or once the hero has searched for a while."""

    def __init__(self, figures: Finding) -> None:
        self._patience = story_ticks(figures.hint_after)

    def process(self, world: World) -> None:
        if is_busy(world):
            return
        state, pressed = world.single(PuzzleState), world.single(Steering).intent.pressed
        state.waited += not state.is_optional
        if "guard" in pressed and state.attempt:
            state.attempt = []
            world.emit(Sounded("menu_back"))
        if "hint" not in pressed and state.waited < self._patience:
            return
        state.waited = 0
        if left := hints_left(world):
            state.hints = left[0]
            world.emit(Sounded("story_toast"))
            if is_answer_shown(world):
                state.attempt = []  # so that the marker starts from the beginning
        elif "hint" in pressed:
            world.emit(News("no_hint"))
