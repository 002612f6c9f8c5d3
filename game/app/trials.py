"""The fights by which a mod or a class is checked."""

import itertools
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.content.figures import RULES
from game.content.texts import DEFAULT_LANGUAGE, Language, Texts
from game.modding.mod import Mod
from game.modding.parts import ArenaPart, Bot, Part, Rule, RuleSet
from game.modes.coliseum import Coliseum
from game.modes.duel import Duel
from game.players.sync_test import BRAWL, STROLL, Fight
from game.roster import roster

LONGEST = 62  # seconds of one fight, just past time-up; a mod with many parts gets down to half of it
SHORTEST = 10
RULE_SETS = (*RULES, "pro")


class Trial(NamedTuple):
    """A duel, or with `teams` a fight in the Coliseum. It is plain data, so that it can go to a worker."""

    seed: int
    seconds: float
    players: tuple[str, str] = BRAWL
    rules: str = RULES[0]
    classes: tuple[str, str] | None = None
    rule: str | None = None
    arena: str | None = None
    teams: Sequence[Sequence[str]] = ()

    def new(self, language: Language = DEFAULT_LANGUAGE) -> Fight:
        if self.teams:
            return Coliseum(self.teams, self.seed)
        mods, texts = [self.rule] if self.rule else [], Texts(language)
        return Duel(self.seed, self.classes, rules=self.rules, mods=mods, arena=self.arena, texts=texts)

    def __str__(self) -> str:
        """As the arguments of `simulate` that play it."""
        if self.teams:
            return f"coliseum --teams {' '.join(map(','.join, self.teams))} --seed {self.seed}"
        options = {"p1": self.players[0], "p2": self.players[1], "rules": self.rules, "with": self.rule}
        options |= {"arena": self.arena, "classes": " ".join(self.classes or ()), "seed": str(self.seed)}
        return " ".join(["duel", *(f"--{name} {value}" for name, value in options.items() if value)])


def trials_of_mod(mod: Mod) -> list[Trial]:
    """Each part under each rule set, with and without classes. Parts of different kinds share their duels."""

    def ids(kind: type[Part]) -> list[str]:
        return [part.id for part in mod.parts if isinstance(part, kind)]

    # A hidden rule may need the rest of its rule set, so it is played only there.
    in_sets = {rule for part in mod.parts if isinstance(part, RuleSet) for rule in part.rules}
    hidden = {part.id for part in mod.parts if isinstance(part, Rule) and not part.listed}
    rules = [rule for rule in ids(Rule) if rule not in in_sets & hidden]
    classes = [kind.id for kind in mod.fighters if roster().classes.get(kind.id) is kind]
    bots = [part.id for part in mod.parts if isinstance(part, Bot) and part.rules is None]
    line_ups = list(itertools.zip_longest(rules, ids(ArenaPart), bots, classes)) or [(None,) * 4]
    rule_sets = list(dict.fromkeys([*RULE_SETS, *ids(RuleSet)]))
    seconds = max(LONGEST / 2, LONGEST / len(line_ups))
    trials = [_melee(name, seed, seconds) for seed, name in enumerate(classes)]
    for (rule, arena, bot, own), rule_set, with_classes in itertools.product(line_ups, rule_sets, (0, 1)):
        if rule_set == RULE_SETS[-1] and not with_classes:
            continue
        seed, players = len(trials), STROLL if rule_set == RULES[0] and not with_classes else BRAWL
        if bot:
            players = (players[0], bot) if with_classes else (bot, players[1])
        rivals = _rivals(seed)
        cast = (own or next(rivals), next(rivals)) if with_classes else None
        trials.append(Trial(seed, seconds, players, rule_set, cast, rule, arena))
    return [*trials, *(_stroll(name, seconds) for name in classes), *_trials_of_own_rules(mod)]


def _trials_of_own_rules(mod: Mod) -> Iterator[Trial]:
    """Each bot that needs a rule set, and every class under each rule set that gives them Skills."""
    for seed, part in enumerate(mod.parts):
        if isinstance(part, Bot) and part.rules:
            yield Trial(seed, SHORTEST, (part.id, BRAWL[1]), part.rules)
        elif isinstance(part, RuleSet) and part.has_skills:
            names = _built_in_classes()
            for number, cast in enumerate(zip(names[::2], [*names[1::2], names[0]], strict=False)):
                yield Trial(number, LONGEST / 2, BRAWL, part.id, cast)


def trials_of_class(name: str) -> list[Trial]:
    duels = [
        Trial(seed, LONGEST, BRAWL, rules, (name, next(_rivals(seed))))
        for seed, rules in enumerate(RULE_SETS)
    ]
    return [_melee(name, 0, LONGEST), *duels, _stroll(name, LONGEST)]


def _stroll(name: str, seconds: float) -> Trial:
    return Trial(0, seconds, STROLL, classes=(name, name))


def _melee(name: str, seed: int, seconds: float) -> Trial:
    rivals = _rivals(seed)
    return Trial(seed, seconds, teams=[[name, next(rivals)], [name, next(rivals)]])


def _rivals(seed: int) -> Iterator[str]:
    return itertools.islice(itertools.cycle(_built_in_classes()), 5 * seed, None, 7)


def _built_in_classes() -> list[str]:
    """Only these are rivals, so that no other plug-in's fault is blamed on this one."""
    return [name for name, kind in roster().classes.items() if kind.ability.__module__.startswith("game.")]
