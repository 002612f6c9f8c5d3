"""The last set-up, as far as what it names still exists."""

from typing import Any

import msgspec

from game.content.rivals import LEVELS
from game.modding.parts import ArenaPart, Bot, Rule, RuleSet
from game.modding.registry import registry
from game.roster import roster
from game.storage.last_setup import LastSetup
from game.ui.shell import Shell


def remembered(shell: Shell) -> LastSetup:
    """Whatever is no longer installed gives way to its default. The file keeps it, in case it returns."""
    stored, usual, listed = shell.store.last_setup.setup, LastSetup(), registry().listed
    first, second = (
        who if who == "human" or who in listed(Bot) else usual.players[1] for who in stored.players
    )
    classes = roster().classes
    picks = [name if name in classes else next(iter(classes)) for name in stored.picks or ()]
    return LastSetup(
        players=(first, second),
        rules=stored.rules if stored.rules in listed(RuleSet) else usual.rules,
        with_classes=stored.with_classes,
        picks=(picks[0], picks[1]) if picks else None,
        arena=stored.arena if stored.arena in listed(ArenaPart) else None,
        mods=tuple(name for name in stored.mods if name in listed(Rule)),
        cpu=stored.cpu if stored.cpu in LEVELS else usual.cpu,
        arcade_rules=stored.arcade_rules if stored.arcade_rules in listed(RuleSet) else usual.arcade_rules,
        arcade_classes=stored.arcade_classes,
        arcade_difficulty=stored.arcade_difficulty,
    )


def remember(shell: Shell, **choices: Any) -> None:
    """Change these fields of the last set-up, and save it."""
    file = shell.store.last_setup
    file.save(msgspec.structs.replace(file.setup, **choices))
