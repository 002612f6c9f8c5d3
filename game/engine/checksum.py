"""These checksums are equal for equal values, in any process and in later releases."""

import dataclasses
import hashlib
import json
from enum import Enum
from functools import cache

import msgspec

from game.engine.component import fields_of


def checksum(value: object) -> str:
    """This returns 16 hex digits for any mix of structs, containers, numbers and strings."""
    text = json.dumps(_canonical(value), sort_keys=True, separators=(",", ":"))
    return hashlib.blake2b(text.encode(), digest_size=8).hexdigest()


def _canonical(value: object) -> object:
    match value:
        case Enum():
            return _canonical(value.value)
        case None | int() | str():
            return value
        case float():
            return int(value) if value.is_integer() else value  # 1.0 is 1, and -0.0 is 0
        case msgspec.Struct():
            # A field at its default is left out, so a new field keeps old recordings valid.
            fields = ((name, getattr(value, name), default) for name, default in _defaults(type(value)))
            return {name: _canonical(held) for name, held, default in fields if held != default}
        case dict():
            return {str(key): _canonical(held) for key, held in value.items()}
        case set() | frozenset():
            return sorted(map(checksum, value))
        case list() | tuple():
            return [_canonical(held) for held in value]
        case _ if dataclasses.is_dataclass(value):  # `to_builtins` would list its sets in hash order
            return _canonical(fields_of(value))
        case _:
            return _canonical(msgspec.to_builtins(value))


@cache
def _defaults(kind: type[msgspec.Struct]) -> list[tuple[str, object]]:
    return [
        (field.name, field.default if field.default_factory is msgspec.NODEFAULT else field.default_factory())
        for field in msgspec.structs.fields(kind)
    ]
