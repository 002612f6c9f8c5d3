"""This module reads the content files under `game/data/` and checks them against their schemas."""

import bisect
import contextlib
import json
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, TypeVar

import msgspec

from game.engine.errors import DataError

DATA_FOLDER = Path(__file__).parents[1] / "data"

T = TypeVar("T")

schemas: dict[Path, type] = {}
"""What each file was last read as, so that `--dev` can check it when it changes."""
last_good: dict[Path, bytes] = {}
"""What `--dev` has the game read in place of a file with a mistake."""

# Each number has bounds at both ends, which also refuses `nan` and `inf`.
Number = Annotated[float, msgspec.Meta(ge=-1e6, le=1e6)]
Amount = Annotated[float, msgspec.Meta(ge=0, le=1e6)]
"""This is the type of a `Record` field that holds a number from 0 to a million."""
Positive = Annotated[float, msgspec.Meta(gt=0, le=1e6)]
"""This is the type of a `Record` field that holds a number above 0, up to a million."""
Share = Annotated[float, msgspec.Meta(ge=0, le=1)]
"""This is the type of a `Record` field that holds a number from 0 to 1."""
Count = Annotated[int, msgspec.Meta(ge=0, le=1000)]
"""This is the type of a `Record` field that holds a whole number from 0 to 1,000."""
Point = tuple[Number, Number, Number]
HexColour = Annotated[str, msgspec.Meta(pattern="^#[0-9a-fA-F]{6}$")]


class Record(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A record is the immutable schema of a TOML table, such as the one that `Mod.tuning` reads.

    Subclass it as `class Tuning(Record, frozen=True)`, and annotate one field per key. A field with a default
    is optional. An unknown key or a wrong type is refused, with the file and the field in the message.
    `__post_init__` may raise ValueError to refuse other values.
    """


def load(path: str | Path, schema: type[T]) -> T:
    """This reads the TOML file at `path`, and checks it against the `Record` class `schema`.

    A relative path starts at the game's data folder. It raises DataError, which names the file and the field.
    """
    path = DATA_FOLDER / path
    schemas[path] = schema
    try:
        text = decode_text(read_bytes(path))
    except OSError as error:
        raise DataError(f"{path}: cannot be read: {error.strerror}") from None
    except UnicodeDecodeError:
        raise DataError(f"{path}: is not UTF-8 text; save it again as UTF-8") from None
    return parse(text, schema, str(path))


def read_bytes(path: Path) -> bytes:
    return last_good[path] if path in last_good else path.read_bytes()


def load_all(folder: str, schema: type[T]) -> dict[str, T]:
    """This reads every TOML file in a subfolder of the data folder, by name. It raises DataError."""
    return {path.stem: load(path, schema) for path in sorted((DATA_FOLDER / folder).glob("*.toml"))}


def merged(folder: str, tables: Mapping[str, Mapping[str, T]]) -> dict[str, T]:
    """This joins the tables of a folder's files. It raises DataError if a name is in two files."""
    found: dict[str, T] = {}
    for file, table in tables.items():
        if repeated := table.keys() & found.keys():
            raise DataError(
                f"{DATA_FOLDER / folder / file}.toml: {min(repeated)}: an earlier file has this name"
            )
        found |= table
    return found


def parse(text: str, schema: type[T], source: str) -> T:
    """This parses TOML text and checks it against a schema. It raises DataError, naming the source."""
    try:
        table = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise DataError(f"{source}: is not valid TOML: {error}") from None
    return convert(table, schema, source)


def overridden(record: T, changes: Mapping[str, Any], source: str) -> T:
    """This returns a copy of a record with `changes` merged in at any depth. It raises DataError."""
    return convert(deep_merge(msgspec.to_builtins(record), changes), type(record), source)


def deep_merge(usual: Any, own: Any) -> Any:
    """This returns plain data with `own` merged into `usual` at any depth."""
    if isinstance(usual, dict) and isinstance(own, Mapping):
        return usual | {key: deep_merge(usual.get(key), value) for key, value in own.items()}
    return own


def convert(table: Any, schema: type[T], source: str) -> T:
    """This checks plain data against a schema. It raises DataError, naming the source and the field."""
    try:
        return msgspec.convert(table, schema)
    except msgspec.ValidationError as error:
        raise DataError(f"{source}: {explain(error, table, schema)}") from None


def explain(error: msgspec.ValidationError, table: Any, schema: type, *, str_keys: bool = False) -> str:
    """This returns the message of a failed conversion, starting with the field's full dotted name."""
    problem, _, place = str(error).partition(" - at `$")
    place = place.removesuffix("`")
    with contextlib.suppress(LookupError, ValueError):  # a key with dots or brackets of its own
        for _ in range(place.count("[...]")):
            place = _name_the_key(place, str(error), table, schema, str_keys)
    return f"{place.lstrip('.')}: {problem}" if place else problem


def _name_the_key(place: str, message: str, table: Any, schema: type, str_keys: bool) -> str:
    """msgspec writes `[...]` for a dictionary's key. This finds the key by bisecting the entries."""
    before, _, after = place.partition("[...]")
    entries = table
    for step in before.replace("[", ".").replace("]", "").split(".")[1:]:
        entries = entries[int(step)] if isinstance(entries, list) else entries[step]
    original = list(entries.items())

    def fails_with(last: int) -> bool:
        entries.clear()
        entries.update(original[: last + 1])
        try:
            msgspec.convert(table, schema, str_keys=str_keys)
        except msgspec.ValidationError as error:
            return str(error) == message
        return False

    first = bisect.bisect_left(range(len(original)), True, key=fails_with)
    return f"{before}.{original[first][0]}{after}" if fails_with(first) else before


def decode_text(content: bytes, errors: str = "strict") -> str:
    """This decodes UTF-8, with or without a byte-order mark, or UTF-16. It raises UnicodeDecodeError."""
    return content.decode(json.detect_encoding(content), errors)
