"""`settings.toml`, read as people really save it. A wrong entry costs only that entry."""

import difflib
import re
import tomllib
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
import tomli_w

from game.content.controls import Controls, check_keys, clashes
from game.content.settings import Settings
from game.storage.kept_file import DamagedError, KeptFile, Table, read_table
from game.storage.notices import Notice

VERSION = 1


class Fault(NamedTuple):
    entry: str
    problem: str


class Reading(NamedTuple):
    settings: Settings
    faults: list[Fault]
    has_comments: bool = False


def read_settings(path: Path) -> Reading:
    """Changes nothing on disk. Raises DamagedError."""
    # Every name and value is lower case, so this forgives any other case, `True` included.
    table, text = read_table(path, lambda text: _parse(text.lower()), VERSION)
    faults: list[Fault] = []
    chosen = {"keys": _read_keys(table.pop("keys", {}), faults)}
    for name, value in table.items():
        if name not in Settings.__struct_fields__:
            near = difflib.get_close_matches(name, Settings.__struct_fields__, n=1)
            faults.append(
                Fault(name, f"no such setting; did you mean {near[0]}?" if near else "no such setting")
            )
            continue
        try:
            chosen[name] = getattr(msgspec.convert({name: _trimmed(value)}, Settings, strict=False), name)
        except msgspec.ValidationError as error:
            faults.append(Fault(name, f"{value!r} cannot be used: {str(error).partition(' - at ')[0]}"))
    return Reading(msgspec.structs.replace(Settings(), **chosen), faults, "#" in text)


def _parse(text: str) -> Table:
    """TOML, where a value left bare, as in `language = fr`, or too long for a number, is taken as text."""
    text = re.sub(r"=[ \t]*([\w.+-]{40,})", lambda found: f'= "{found[1][:40]}"', text)
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError:
        bare = r"(?m)^([\w. \t]+=)[ \t]*(?!(?:true|false|\d+)[ \t]*(?:#|$))"
        bare += r"([^\s\"'\[{#\\][^\"'#\\\n]*?)[ \t]*(?=#|$)"
        return tomllib.loads(re.sub(bare, r'\1 "\2"', text))


def _read_keys(table: Any, faults: list[Fault]) -> Controls:
    usual = Settings().keys.slots()
    known = {f"keys.{'.'.join(slot)}": slot for slot in usual}
    slots = dict(usual)
    for entry, value in _flattened("keys", table).items():
        keys = tuple(str(key).strip() for key in (value if isinstance(value, list) else [value]))
        try:
            check_keys(known[entry], keys)
            slots[known[entry]] = keys
        except (KeyError, ValueError) as error:
            faults.append(Fault(entry, "no such action" if isinstance(error, KeyError) else str(error)))
    # The usual keys never clash, so taking changes back one at a time comes to an end.
    while clash := next(clashes(slots), None):
        key, first, second = clash
        loser, winner = (first, second) if key in usual[second] else (second, first)
        faults.append(Fault(f"keys.{'.'.join(loser)}", f"{key!r} is already {'.'.join(winner)}"))
        slots[loser] = usual[loser]
    return Controls.from_slots(slots)


def _flattened(name: str, value: Any) -> Table:
    if not isinstance(value, dict):
        return {name: value}
    return {
        entry: leaf
        for key, held in value.items()
        for entry, leaf in _flattened(f"{name}.{key}", held).items()
    }


def _trimmed(value: Any) -> Any:
    return value.strip() if isinstance(value, str) else value


class SettingsFile(KeptFile):
    def load(self) -> Settings:
        try:
            reading = read_settings(self.path)
        except DamagedError as error:
            self.give_up_on(error)
            return Settings()
        for entry, problem in reading.faults:
            self.notices.tell(Notice("notice.bad_setting", entry), f"{self.path}: {entry}: {problem}")
        self.copy_before_writing = bool(reading.faults) or reading.has_comments  # writing would lose them
        return reading.settings

    def save(self, settings: Settings) -> None:
        self.write(tomli_w.dumps({"version": VERSION, **msgspec.to_builtins(settings)}).encode())
