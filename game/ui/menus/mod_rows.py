"""The rows that choose a duel's rule set, arena and mods, wherever a duel is set up."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, Protocol

from game.modding.parts import ArenaPart, Part, Rule, RuleSet
from game.modding.registry import registry
from game.modes.duel import DEFAULT_ARENA
from game.ui.shell import Shell
from game.ui.widgets import Row, selector


class Choices(Protocol):
    """A `Duel` or a `Setup`."""

    @property
    def rules(self) -> str: ...
    @property
    def arena(self) -> str | None: ...
    @property
    def mods(self) -> tuple[str, ...]: ...


def part_row(
    shell: Shell, label: str, parts: Mapping[str, Part], current: str, choose: Callable[[str], None]
) -> Row:
    """Steps round these parts. A hint may name the guard and dash keys, as `{guard1}` or `{dash2}`."""
    texts, keys = shell.texts, shell.settings.keys
    legends = {
        f"{action}{number}": shell.legend(bindings[action][0])
        for number, bindings in ((1, keys.p1), (2, keys.p2))
        for action in ("guard", "dash")
    }
    hint = parts[current].hint(texts, **legends) if current in parts else ""
    return selector(
        label, list(parts), current, lambda id: parts[id].name(texts) if id in parts else id, choose, hint
    )


def rules_row(shell: Shell, chosen: Choices, change: Callable[..., Any]) -> Row:
    rule_sets = registry().listed(RuleSet)
    return part_row(shell, shell.texts("setup.rules"), rule_sets, chosen.rules, lambda id: change(rules=id))


def mod_rows(shell: Shell, chosen: Choices, change: Callable[..., Any]) -> list[Row]:
    """The arena, and a switch for each rule. `change` takes `arena=` or `mods=`."""
    texts, arenas, rules = shell.texts, registry().listed(ArenaPart), registry().listed(Rule)
    states = {True: texts("menu.on"), False: texts("menu.off")}

    def turn(id: str, on: bool) -> None:
        change(mods=(*(other for other in chosen.mods if other != id), *[id] * on))

    return [
        part_row(
            shell, texts("setup.arena"), arenas, chosen.arena or DEFAULT_ARENA, lambda id: change(arena=id)
        ),
        *(
            selector(
                rule.name(texts),
                (False, True),
                id in chosen.mods,
                states.__getitem__,
                partial(turn, id),
                rule.hint(texts),
            )
            for id, rule in rules.items()
        ),
    ]
