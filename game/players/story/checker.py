"""Finds what is wrong in the story's data, beyond what its schemas refuse on loading."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator

from game.content.icons import icons
from game.content.music import music
from game.content.people import stances, wardrobe
from game.content.scenery import props
from game.content.sounds import recipes
from game.content.story.book import CONFLICTS, ENDINGS, INTRO, MAP, book, place_of
from game.content.story.moods import moods
from game.content.story.place import Place
from game.content.story.puzzle import GOAL, OPEN
from game.content.story.script import Step
from game.content.story.terms import CONDITIONS, EFFECTS, Term, choices_in, term_of
from game.engine.errors import DataError
from game.modes.minigames.catalogue import IDS, kind_of
from game.players.story.missables import effects_of_using, missable_content
from game.players.story.reachability import unreachable_lines, unreachable_things


def problems_in_the_story(only: Collection[str] = ()) -> Iterator[str]:
    """Each names its file and field. With `only`, other places are read but not judged."""
    places: dict[str, Place] = {}
    for name in (INTRO, MAP, *book().atlas):
        try:
            places[name] = place_of(name)
        except DataError as error:
            if not only or name in only:
                yield str(error)
    names = _names(places)
    for name, place in places.items():
        if not only or name in only:
            for problem in (
                *_dangling(place, names),
                *_in_the_puzzles(place, names),
                *unreachable_lines(place),
                *unreachable_things(name, place),
            ):
                yield f"places/{name}.toml: {problem}"
    if not only:
        yield from _dangling_in_the_book(places, names)
        yield from _in_the_notebook(places, names)
        yield from missable_content(places, names["cleared"])


def _names(places: dict[str, Place]) -> dict[str, Collection[str]]:
    """What each kind of argument may be. A flag or a deed must be one that some effect sets."""
    story = book()
    effects = [effect for place in places.values() for _, step in _steps(place) for effect in step.do]
    effects += [effect for quest in story.quests.values() for effect in quest.reward]
    made = defaultdict[str, set[str]](set)
    for verb, arguments, _ in map(term_of, effects):
        made[verb].update(arguments[:1])
    return {
        "flag": made["set"],
        "cleared": made["clear"],
        "deed": {*made["eco"], *made["honour"], *story.enemies},
        "item": story.items,
        "given": made["give"],
        "companion": story.companions,
        "place": {MAP, *story.atlas},
        "quest": story.quests,
        "conflict": CONFLICTS,
        "enemy": story.enemies,
        "ending": ENDINGS,
        "manner": ("peace", "force"),
        "hero": ("girl", "boy"),
        "minigame": {*IDS, *(f"espadas/{branch}" for branch in kind_of("espadas").branches)},
        "mood": moods(),
        "stance": stances().poses,
        "sound": recipes(),
        "person": wardrobe().costumes,
        "prop": props(),
        "music": music().tracks,
    }


def _steps(place: Place) -> Iterator[tuple[str, Step]]:
    for script, steps in place.scripts.items():
        yield from ((f"scripts.{script}[{number}]", step) for number, step in enumerate(steps))


def _dangling(place: Place, shared: dict[str, Collection[str]]) -> Iterator[str]:
    names = {**shared, "thing": {*place.things, "hero"}, "script": {*place.scripts, "end"}}
    names["speaker"] = {
        "hero",
        *shared["companion"],
        *(name for name, thing in place.things.items() if thing.name),
    }
    names["subject"] = {name for name, thing in place.things.items() if thing.about}
    names["enemy"] = {*shared["enemy"]} & {*place.things}  # the thing that is fought has the enemy's id
    yield from _unknown("music", names, music=place.music, script=place.arrival)
    for name, thing in place.things.items():
        wanted = {"person": thing.person, "prop": thing.prop, "script": thing.script, "item": thing.needs}
        yield from _unknown(f"things.{name}", names, stance=thing.stance, sound=thing.sound, **wanted)
        yield from _unknown(f"things.{name}", names, subject=thing.recalls)
        yield from _in_conditions(f"things.{name}", names, thing.when)
        if (
            thing.trigger or thing.hidden or thing.action not in (None, "enter", "leave")
        ) and not thing.script:
            yield f"things.{name}: it needs a `script`"
    for aim in place.aims:
        yield from _unknown("aims", names, thing=aim.thing)
        yield from _in_conditions("aims", names, aim.until + aim.when)
    for field, step in _steps(place):
        yield from _unknown(field, names, speaker=step.who, script=step.goto)
        yield from _in_terms(field, names, map(term_of, step.do), EFFECTS)
        yield from _in_conditions(field, names, step.when)
        for reply in step.replies:
            yield from _unknown(field, names, script=reply.goto)
            yield from _in_conditions(field, names, reply.when)


def _in_the_puzzles(place: Place, shared: dict[str, Collection[str]]) -> Iterator[str]:
    names = {
        **shared,
        "thing": place.things,
        "script": place.scripts,
        "aim": {aim.thing for aim in place.aims},
    }
    for name, puzzle in place.puzzles.items():
        field = f"puzzles.{name}"
        yield from _unknown(field, names, aim=name, script=puzzle.right)
        yield from _unknown(field, names, script=puzzle.wrong)
        for used in (*puzzle.among, *(move.thing for move in puzzle.first)):
            yield from _unknown(field, names, thing=used)
        for conditions in (*(n.when for n in puzzle.notes + puzzle.hints), *(m.until for m in puzzle.first)):
            yield from _in_conditions(field, names, conditions)
    for name, thing in place.things.items():
        if thing.hidden == "deep" and not (name in place.puzzles and place.puzzles[name].wrong):
            yield f"things.{name}: what is deep needs a puzzle, with a script for `wrong`"
        if maze := thing.maze:
            start = maze.cell_at(*thing.at)
            if start not in maze.cells_of(OPEN):
                yield f"things.{name}: it must start on open ground in its maze"
            for x, z in (cell for cell in maze.runs_from(start) if maze.solution_from(cell) is None):
                yield f"things.{name}: from column {x + 1} of row {z + 1}, no run leads to `{GOAL}`"


def _in_the_notebook(places: dict[str, Place], names: dict[str, Collection[str]]) -> Iterator[str]:
    """Each page must be written by its thing, and each clue must be a page that comes before its fight."""
    story = book()
    for name, page in story.pages.items():
        field, place = f"notebook.toml: {name}", places.get(page.place)
        there = {**names, "thing": place.things if place else (), "icon": icons()}
        yield from _unknown(field, there, place=page.place, thing=page.thing, icon=f"page_{name}")
        yield from _in_conditions(field, names, page.when)
        if place and page.thing in place.things:
            flags = {term.arguments[0] for term in effects_of_using(place, page.thing) if term.verb == "set"}
            for condition in page.when:
                if not any(f"flag {flag}" in map(str.strip, condition.split("|")) for flag in flags):
                    yield f"{field}: using {page.thing} does not bring about `{condition}`"
    for name, enemy in story.enemies.items():
        fought_in = min((story.atlas[at].level for at in places if name in places[at].things), default=0)
        for option, clue in ((option, each.clue) for option, each in enemy.answers.items() if each.clue):
            field = f"enemies/{name}.toml: answers.{option}.clue"
            yield from _in_conditions(field, names, clue.when)
            source = next((page for page in story.pages.values() if page.when == clue.when), None)
            if source is None:
                yield f"{field}: no page of the notebook has the same `when`"
            elif source.place in places and source.thing in places[source.place].things:
                needs = places[source.place].things[source.thing].when
                after = {f"{verb} {name}" for verb in ("settled", "peace", "force")} | {
                    f"done {source.place}"
                }
                if story.atlas[source.place].level > fought_in or after & {*needs}:
                    yield f"{field}: it cannot be found before the fight"


def _dangling_in_the_book(places: dict[str, Place], names: dict[str, Collection[str]]) -> Iterator[str]:
    story = book()
    for name, site in story.atlas.items():
        yield from _in_conditions(
            f"atlas.toml: {name}", names, (*site.opens, *site.protected, *site.threatened)
        )
        if not site.level and not _leads_to(name, site.way_in, places):
            yield f"atlas.toml: {name}: `way_in` must name a level, and a thing there that travels here"
        if site.level and name in places and not places[name].aims:
            yield f"places/{name}.toml: a level needs `aims`"
    for name, item in story.items.items():
        field, art = f"items.toml: {name}", {**names, "icon": icons(), "kit": wardrobe().kits}
        yield from _unknown(field, art, icon=f"item_{name}", kit=item.worn, prop=item.carried)
        yield from _in_terms(field, names, map(term_of, item.use), EFFECTS)
        if name not in names["given"]:
            yield f"{field}: nothing gives it"
    for name, enemy in story.enemies.items():
        yield from _unknown(
            f"enemies/{name}.toml", names, person=enemy.person, prop=enemy.prop or enemy.hound
        )
    for name, quest in story.quests.items():
        yield from _in_terms(f"quests/{name}.toml", names, map(term_of, quest.reward), EFFECTS)
        for errand in quest.errands:
            there = {**names, "thing": places[errand.place].things if errand.place in places else ()}
            yield from _unknown(f"quests/{name}.toml", there, place=errand.place, thing=errand.thing)
            yield from _in_conditions(f"quests/{name}.toml", names, errand.until + errand.when)


def _leads_to(name: str, way_in: tuple[str, str] | None, places: dict[str, Place]) -> bool:
    if not way_in or way_in[0] not in places or way_in[1] not in places[way_in[0]].things:
        return False
    return term_of(f"travel {name}") in effects_of_using(places[way_in[0]], way_in[1])


def _unknown(field: str, names: dict[str, Collection[str]], /, **wanted: str | None) -> Iterator[str]:
    for kind, name in wanted.items():
        if name is not None and kind != "number" and name not in names[kind]:
            yield f"{field}: there is no {kind} {name!r}"


def _in_conditions(field: str, names: dict[str, Collection[str]], conditions: Iterable[str]) -> Iterator[str]:
    return _in_terms(field, names, (term for each in conditions for term in choices_in(each)), CONDITIONS)


def _in_terms(
    field: str, names: dict[str, Collection[str]], terms: Iterable[Term], verbs: dict[str, tuple[str, ...]]
) -> Iterator[str]:
    for term in terms:
        for kind, name in zip(verbs[term.verb], term.arguments, strict=True):
            yield from _unknown(field, names, **{kind: name})
