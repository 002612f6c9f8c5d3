"""Training: a duel with the rule of `game/mods/training.py`."""

from collections.abc import Sequence

from game.components.training import AuraFloor
from game.content.figures import Rules
from game.content.texts import Texts
from game.modes.duel import Duel

START_X = 1.2


def training_duel(
    rules: Rules = "classic",
    texts: Texts | None = None,
    classes: tuple[str, str] | None = None,
    mods: Sequence[str] = (),
    arena: str | None = None,
) -> Duel:
    """Under the versus rules it has guard and dash, but no rounds."""
    return Duel(0, classes, rules=rules, mods=["training", *mods], arena=arena, texts=texts)


def keep_aura(duel: Duel, share: float) -> None:
    """From now on, Player 1's aura returns to at least this share between exchanges."""
    duel.world.attach(duel.fighters[0], AuraFloor(share))
