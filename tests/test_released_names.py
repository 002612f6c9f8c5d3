"""A program written against a release keeps working: its names exist, and take the same calls."""

import importlib
import inspect
import re
from pathlib import Path

import pytest

from tests.support.public_names import attributes_set_in, commands_of, parameters_of

SAMPLES = sorted((Path(__file__).parent / "samples").glob("names-*.txt"))
RELEASED = [line.split(":") for path in SAMPLES for line in path.read_text(encoding="utf-8").splitlines()]


def takes_the_calls_of(released, function):
    """Tries the shortest and the longest call, by position and by keyword."""
    if released == parameters_of(function):
        return True
    written = released.replace("=", "=...")[1:-1]
    written = re.sub(r"^([^*/]*\b_\w+)(?=,[^/]*$|$)", r"\1,/", written)  # nobody passes `_unused` by keyword
    old = list(inspect.signature(eval(f"lambda {written}: 0")).parameters.values())
    new = inspect.signature(function)
    if {each.kind for each in old if "VAR" in each.kind.name} - {p.kind for p in new.parameters.values()}:
        return False
    named = [each for each in old if "VAR" not in each.kind.name]
    for given in (named, [each for each in named if each.default is each.empty]):
        for last_by_position in (inspect.Parameter.POSITIONAL_ONLY, inspect.Parameter.POSITIONAL_OR_KEYWORD):
            by_position = [each.name for each in given if each.kind <= last_by_position]
            by_keyword = {each.name: each.name for each in given if each.kind > last_by_position}
            try:
                bound = new.bind(*by_position, **by_keyword).arguments
            except TypeError:
                return False
            if any(bound.get(each.name) != each.name for each in given if each.name in new.parameters):
                return False  # the order has changed
    return True


def has_member(kind, name):
    own = (base for base in kind.__mro__ if base.__module__.startswith("game"))
    return hasattr(kind, name) or any(
        name in attributes_set_in(base.__module__).get(base.__name__, ()) for base in own
    )


def broken_in(module, entries):
    for entry in entries:
        name, bracket, parameters = entry.partition("(")
        if not name.startswith("."):
            owner = value = getattr(module, name, None)
            exists, label = hasattr(module, name), name
            owner_name = name
        else:
            value, label = getattr(owner, name[1:], None), owner_name + name
            exists = owner is not None and has_member(owner, name[1:])
        if not exists:
            yield f"{module.__name__}.{label} is gone"
        elif bracket and not takes_the_calls_of(bracket + parameters, value):
            yield f"{module.__name__}.{label} took ({parameters}, and now takes {parameters_of(value)}"


def test_every_released_name_exists_and_takes_its_released_calls():
    modules = [(name, entries) for name, entries in RELEASED if name.startswith("game")]
    assert len(modules) > 400
    broken = [
        problem
        for name, entries in modules
        for problem in broken_in(importlib.import_module(name), entries.split())
    ]
    assert not broken, "\n".join(broken)


def test_every_released_command_has_its_released_flags():
    released = {(name, flag) for name, flags in RELEASED if name[:5] == "arena" for flag in flags.split()}
    assert ("arena-doble replay", "--verify") in released
    assert released - {(name, flag) for name, flags in commands_of().items() for flag in flags} == set()


@pytest.mark.parametrize(
    ("function", "accepted"),
    [
        (lambda a, b=0, c=0, *, d=0: 0, True),
        (lambda b, a=0: 0, False),
        (lambda a, renamed=0: 0, False),
        (lambda a, b: 0, False),
        (lambda a, *, b=0: 0, False),
        (lambda a, c=0, b=0: 0, False),
    ],
)
def test_only_a_compatible_signature_passes(function, accepted):
    assert takes_the_calls_of("(a,b=)", function) == accepted
