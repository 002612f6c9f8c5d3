"""Finds whatever a player could miss for good: an album subject, a page, a step of a quest or a secret."""

from collections.abc import Collection, Iterator

from game.content.story.book import book
from game.content.story.place import Place, Thing
from game.content.story.terms import Term, choices_in, term_of

LASTING = ("flag", "with", "done", "knows", "finished", "settled", "eco", "reputation")
BROUGHT_ABOUT_BY = {"set": "flag", "join": "with", "finish": "finished", "fight": "settled", "eco": "eco"}


def effects_of(place: Place, script: str | None) -> list[Term]:
    """This returns the effects of a script, and of every script that it can lead to."""
    for name in (reached := [script]):
        for step in place.scripts.get(name or "", ()):
            onward = dict.fromkeys([step.goto, *(reply.goto for reply in step.replies)])
            reached += [each for each in onward if each not in reached]
    steps = (step for name in reached for step in place.scripts.get(name or "", ()))
    return [term_of(effect) for step in steps for effect in step.do]


def effects_of_using(place: Place, thing: str) -> list[Term]:
    solved = place.puzzles[thing].right if thing in place.puzzles else None
    return effects_of(place, place.things[thing].script) + effects_of(place, solved)


def givers_of(item: str, places: dict[str, Place]) -> list[tuple[str, str]]:
    """This returns each place and thing that gives the item."""
    things = ((name, thing) for name, place in places.items() for thing in place.things)
    return [
        (name, thing)
        for name, thing in things
        if term_of(f"give {item}") in effects_of_using(places[name], thing)
    ]


def missable_content(places: dict[str, Place], cleared: Collection[str]) -> Iterator[str]:
    """`cleared` are the flags that some script clears."""
    for name, place in places.items():
        staying = {
            thing.subject(key) for key, thing in place.things.items() if not _ways_to_go(thing, cleared)
        }
        for key, thing in place.things.items():
            if thing.about and key not in staying:
                why = f"the album can miss it, by `{_ways_to_go(thing, cleared)[0]}`"
                yield f"places/{name}.toml: things.{key}: {why}: add a thing that stays and `recalls` it"
    story = book()
    needed = [(f"the page {name}", page.place, page.thing) for name, page in story.pages.items()]
    for name, quest in story.quests.items():
        needed += [(f"the quest {name}", errand.place, errand.thing) for errand in quest.errands]
    for name in (name for name, item in story.items.items() if item.kind == "secret"):
        needed += [(f"the secret {name}", *giver) for giver in givers_of(name, places)]
    for what, name, key in needed:
        if name in places and key in places[name].things:
            for condition in _ways_to_go_unused(places[name], key):
                yield f"places/{name}.toml: things.{key}: {what} can be missed, by `{condition}`"


def _ways_to_go(thing: Thing, cleared: Collection[str] = ()) -> list[str]:
    """This returns the thing's conditions that can stop being true, or that may never come true."""
    return [
        condition
        for condition in thing.when
        if not any(
            term.verb in LASTING and not term.negated and term.arguments[0] not in cleared
            for term in choices_in(condition)
        )
    ]


def _ways_to_go_unused(place: Place, key: str) -> list[str]:
    """A thing may go once it has been used, or once a thing that waits for it has.

    A flag that is cleared does not count, since it can be set again.
    """
    facts = _brought_about_by(place, key)
    for other in [name for name, thing in place.things.items() if facts & {*thing.when}]:
        facts |= _brought_about_by(place, other)
    return [condition for condition in _ways_to_go(place.things[key]) if condition[1:] not in facts]


def _brought_about_by(place: Place, key: str) -> set[str]:
    effects = (term for term in effects_of_using(place, key) if term.verb in BROUGHT_ABOUT_BY)
    return {f"{BROUGHT_ABOUT_BY[term.verb]} {term.arguments[0]}" for term in effects}
