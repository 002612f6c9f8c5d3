"""Finds the lines that no script can come to, and the things that the hero cannot walk to."""

from collections.abc import Iterator

from game.content.story.book import book
from game.content.story.course import course_of
from game.content.story.place import Place
from game.content.story.script import Step
from game.content.story.terms import term_of
from game.engine.errors import DataError
from game.players.story.paths import paths_in


def unreachable_lines(place: Place) -> Iterator[str]:
    outcomes = (script for puzzle in place.puzzles.values() for script in (puzzle.right, puzzle.wrong))
    reached = {place.arrival, *outcomes, *(thing.script for thing in place.things.values())} & {
        *place.scripts
    }
    waiting = list(reached)
    while waiting:
        script, gone_if = waiting.pop(), list[set[str]]()
        for number, step in enumerate(place.scripts[script or ""]):
            is_contradictory = any(f"!{condition}" in step.when for condition in step.when)
            if is_contradictory or any(conditions <= {*step.when} for conditions in gone_if):
                yield f"scripts.{script}[{number}]: it can never be reached"
                continue
            onward = {step.goto, *(reply.goto for reply in step.replies)}
            waiting += (new := (onward & {*place.scripts}) - reached)
            reached |= new
            if step.do:  # which may change what any condition asks about
                gone_if = [conditions for conditions in gone_if if not conditions]
            if _never_goes_on(step):
                gone_if.append({*step.when})
    yield from (f"scripts.{script}: nothing leads to it" for script in place.scripts if script not in reached)


def _never_goes_on(step: Step) -> bool:
    travels = any(term_of(effect).verb == "travel" for effect in step.do)
    return bool(step.goto or travels or (step.replies and all(reply.goto for reply in step.replies)))


def unreachable_things(name: str, place: Place) -> Iterator[str]:
    """The hero must be able to walk to everything that can be used or photographed, and back."""
    try:
        course, paths = course_of(name), paths_in(name)
    except DataError as error:
        yield str(error)
        return
    start = (place.start[0], course.standing_height(*place.start), place.start[1])
    for id, thing in place.things.items():
        if thing.script or thing.action or thing.about:
            reach = thing.reach if thing.script or thing.action else book().figures.finding.photo
            way = paths.find(
                start, (thing.at[0], course.standing_height(*thing.at), thing.at[1]), reach - 0.4
            )
            if way is None or paths.find(way[-1], start, 1.0) is None:
                yield f"things.{id}: there is no way {'back from' if way else 'to'} it"
