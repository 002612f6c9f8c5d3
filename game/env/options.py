"""This module defines and validates an environment's options."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from numbers import Integral
from typing import Any, Literal

from game.content.figures import Rules
from game.modes.duel import Duel


@dataclass(frozen=True, slots=True)
class Options:
    """`reaction_delay` is in ticks, and `render_size` is a width and a height in pixels."""

    classes: Sequence[str] | None = None
    rules: Rules = "classic"
    ticks_per_step: int = 1
    reaction_delay: int = 0
    max_steps: int | None = None
    render_mode: Literal["rgb_array"] | None = None
    render_size: tuple[int, int] = (640, 360)
    mods: Sequence[str] = ()
    arena: str | None = None


def checked_options(chosen: dict[str, Any]) -> Options:
    """This validates options. An unknown one raises TypeError, and a wrong value raises ValueError."""
    known = [field.name for field in fields(Options)]
    for name in chosen:
        if name not in known:
            raise TypeError(f"unknown option {name!r}: use {', '.join(known)}")
    given = Options(**chosen)
    if not (given.classes is None or _is_pair(given.classes)):
        raise ValueError(f"classes must be two names, not {given.classes!r}")
    if given.render_mode not in (None, "rgb_array"):
        raise ValueError(f"render_mode must be 'rgb_array' or None, not {given.render_mode!r}")
    if not _is_pair(given.render_size):
        raise ValueError(f"render_size must be a width and a height, not {given.render_size!r}")
    width, height = (whole_number("each side of render_size", side, least=16) for side in given.render_size)
    # A duel checks the rest.
    duel = Duel(classes=given.classes, rules=given.rules, mods=given.mods, arena=given.arena)
    return Options(
        classes=duel.classes,
        rules=duel.rules,
        mods=duel.mods,
        arena=given.arena and duel.arena,
        ticks_per_step=whole_number("ticks_per_step", given.ticks_per_step, least=1),
        reaction_delay=whole_number("reaction_delay", given.reaction_delay, least=0),
        max_steps=None if given.max_steps is None else whole_number("max_steps", given.max_steps, least=1),
        render_mode=given.render_mode,
        render_size=(width, height),
    )


def whole_number(name: str, value: object, *, least: int) -> int:
    """This converts a Python or numpy integer to an int. It raises ValueError for anything else."""
    if isinstance(value, bool) or not isinstance(value, Integral) or int(value) < least:
        raise ValueError(f"{name} must be a whole number, {least} or more, not {value!r}")
    return int(value)


def _is_pair(value: object) -> bool:
    return isinstance(value, tuple | list) and len(value) == 2
