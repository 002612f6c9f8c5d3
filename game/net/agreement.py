"""Whether two copies of the game would play the same match, and if not, what differs."""

from collections.abc import Iterator
from typing import NamedTuple

from game.content.texts import Texts
from game.engine.checksum import checksum
from game.engine.errors import UserError
from game.modding.mod import Mod
from game.modding.parts import ArenaPart, Rule, RuleSet
from game.modding.registry import registry
from game.modding.stamps import Stamp
from game.modes.duel import DEFAULT_ARENA, Duel
from game.net.errors import NetError
from game.net.messages import Digests, Terms
from game.players.recording import mods_behind
from game.roster import roster


class Need(NamedTuple):
    """A part that terms name, and the mods behind it on this computer: None if it is not installed."""

    id: str
    mods: list[Mod] | None


def new_duel(terms: Terms, seed: int = 0, texts: Texts | None = None) -> Duel:
    return Duel(seed, terms.classes, rules=terms.rules, mods=terms.mods, arena=terms.arena, texts=texts)


def digests_of(terms: Terms) -> Digests:
    """One for each part that the terms name, and a last one for the figures of the whole."""
    parts = [
        None if need.mods is None else _digest([(Stamp.of(mod), mod.data.tuning) for mod in need.mods])
        for need in _needs(terms)
    ]
    try:
        duel = new_duel(terms)
    except UserError:
        return (*parts, None)
    return (*parts, _digest([duel.initial_figures, duel.kit, duel.moves(0), duel.moves(1), duel.checksum()]))


def difference(terms: Terms, own: Digests, theirs: Digests) -> NetError | None:
    for need, mine, other in zip(_needs(terms), own, theirs, strict=False):
        names = [f"{mod.id} {mod.version}" for mod in need.mods or () if not mod.is_built_in]
        name = ", ".join(dict.fromkeys(names)) or need.id
        if mine is None or other is None:
            return NetError("own_mod_missing" if mine is None else "their_mod_missing", mod=name)
        if mine != other:
            return NetError("mod_differs", mod=name) if names else NetError("figures_differ")
    if own != theirs:
        return NetError("figures_differ")
    return NetError("cannot_be_played") if None in own else None


def _needs(terms: Terms) -> Iterator[Need]:
    """These ids come from the other side, so they are only ever looked up among what is already loaded."""
    known = registry()
    rules = known.all(RuleSet).get(terms.rules)
    own_rules = [rule for name, rule in known.all(Rule).items() if rules and name in rules.rules]
    yield Need(terms.rules, [part.mod for part in (rules, *own_rules)] if rules else None)
    for kind, name in [(ArenaPart, terms.arena or DEFAULT_ARENA), *((Rule, name) for name in terms.mods)]:
        part = known.all(kind).get(name)
        yield Need(name, [part.mod] if part else None)
    for name in terms.classes or ():
        yield Need(name, mods_behind([name]) if name in roster().classes else None)


def _digest(value: object) -> int:
    return int(checksum(value), 16) >> 33
