"""Writes docs/api.md from the docstrings of `game.mods` and `game.testing`. Run it with the game's Python."""

import ast
import importlib
import inspect
import itertools
import re
import textwrap
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from game import mods, testing

ROOT = Path(__file__).parents[1]
PAGE = ROOT / "docs" / "api.md"
HEAD = """# API reference

These are the names that mods can rely on. Import them from `game.mods`, and those of the last section from
`game.testing`. [Writing a mod](mods.md) has a tutorial and the data tables. `scripts/api_reference.py` writes
this page from the docstrings.
"""
SECTIONS = (
    "Mods",
    "Duel and world",
    "Actions",
    "Looks, HUD and sound",
    "Components",
    "Events",
    "Systems",
    "Classes",
    "Maths",
)


def section_of(name: str) -> str:
    thing = getattr(mods, name)
    kinds = {
        mods.Ability: "Classes",
        mods.Skill: "Classes",
        mods.Component: "Components",
        mods.Event: "Events",
        mods.System: "Systems",
    }
    for base, section in kinds.items():
        if isinstance(thing, type) and issubclass(thing, base):
            return section
    module = _module_of(name)
    for words, section in (
        ("shapes poses frame", "Looks, HUD and sound"),
        ("modding", "Mods"),
        ("portable geometry ground", "Maths"),
        ("actions blows status systems.moves", "Actions"),
        ("abilities", "Classes"),
    ):
        if any(word in module for word in words.split()):
            return section
    return "Duel and world"


def page() -> str:
    lines = [HEAD]
    for section in SECTIONS:
        names = sorted((name for name in mods.__all__ if section_of(name) == section), key=str.lower)
        lines += [f"## {section}\n", *(line for name in names for line in entry(name, getattr(mods, name)))]
    lines += [
        "## Testing\n",
        *(line for name in testing.__all__ for line in entry(name, getattr(testing, name))),
    ]
    return "\n".join(lines)


def entry(name: str, thing: Any) -> Iterator[str]:
    """Raises ValueError for a name with no docstring of its own."""
    is_defined = inspect.isclass(thing) or inspect.isfunction(thing)
    about = vars(thing).get("__doc__") if inspect.isclass(thing) else thing.__doc__ if is_defined else None
    about = about if is_defined else _attribute_docs(ast.parse(_source_of(_module_of(name)))).get(name)
    if not about:
        raise ValueError(f"{name} has no docstring")
    yield f"### `{name}{_signature(thing) if is_defined else ''}`\n\n{inspect.cleandoc(about)}\n"
    if inspect.isclass(thing) and (members := list(_members(thing))):
        yield "\n".join(members) + "\n"


def _members(kind: type) -> Iterator[str]:
    """Its documented attributes, properties and methods. A system's are only what `System` says."""
    if issubclass(kind, mods.System) and kind not in (mods.System, mods.Ability, mods.Skill):
        return
    found: dict[str, str] = {}
    for owner in (base for base in kind.__mro__ if base.__module__.startswith("game.")):
        if owner is not kind and (
            owner in (mods.Component, mods.System) or kind in (mods.Skill, mods.Duelist)
        ):
            continue
        found |= _attribute_docs(ast.parse(textwrap.dedent(inspect.getsource(owner))))
        for name, member in vars(owner).items():
            if isinstance(member, property) and member.__doc__:
                found.setdefault(name, member.__doc__)
            elif inspect.isfunction(member) and member.__doc__:
                found.setdefault(name + _signature(member), member.__doc__)
    for name, about in found.items():
        if not name.startswith("_"):
            yield f"- `{name}`: {textwrap.indent(inspect.cleandoc(about), '  ').lstrip()}"


def _signature(thing: Any) -> str:
    """With defaults and without annotations, except for the fields of plain data."""
    is_data = inspect.isclass(thing) and issubclass(thing, msgspec.Struct)
    if (
        inspect.isclass(thing)
        and not is_data
        and (thing is mods.Frame or issubclass(thing, mods.System | mods.Actor | mods.World | Exception))
    ):
        return ""  # the game makes these, or they are only named
    if is_data:
        fields = msgspec.structs.fields(thing)
        given = [f.name if f.required else f"{f.name}={_default(f)!r}" for f in fields]
        return f"({', '.join(given)})" if given else ""
    parameters = inspect.signature(thing).parameters.values()
    plain = [each.replace(annotation=each.empty) for each in parameters if each.name != "self"]
    return re.sub(r"Intent\(.*?dash=False\)", "IDLE", str(inspect.Signature(plain)))


def _default(field: msgspec.structs.FieldInfo) -> object:
    return field.default if field.default_factory is msgspec.NODEFAULT else field.default_factory()


def _attribute_docs(tree: ast.AST) -> dict[str, str]:
    """The strings that stand under assignments."""
    found = {}
    for body in (
        node.body for node in ast.walk(tree) if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef)
    ):
        for node, following in itertools.pairwise(body):
            match node, following:
                case ((ast.Assign([target]) | ast.AnnAssign(target)), ast.Expr(ast.Constant(str(about)))):
                    found[ast.unparse(target).removeprefix("self.")] = about
    return found


@cache
def _module_of(name: str) -> str:
    """The module from which `game.mods` imports it."""
    imports = (node for node in ast.parse(_source_of("game.mods")).body if isinstance(node, ast.ImportFrom))
    module = next(
        str(node.module) for node in imports if name in [each.asname or each.name for each in node.names]
    )
    return "game.components.control" if name == "IDLE" else module


def _source_of(module: str) -> str:
    return inspect.getsource(importlib.import_module(module))


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8", newline="\n")
