"""How a recording names the mods that it needs."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta

from game.abilities.registration import ID
from game.engine.data import Record
from game.modding.mod import LONGEST_VERSION, Mod
from game.modding.registry import registry

Id = Annotated[str, Meta(pattern=rf"^{ID.pattern}\Z")]


class Stamp(Record, frozen=True):
    """One mod as it was. These are only ever compared: nothing that a recording names is imported."""

    id: Id
    version: Annotated[str, Meta(pattern=r"^[^\x00-\x1f\x7f-\x9f]+\Z", max_length=LONGEST_VERSION)]
    digest: Annotated[str, Meta(pattern=r"^[0-9a-f]{0,16}\Z")] = ""

    @classmethod
    def of(cls, mod: Mod) -> "Stamp":
        return cls(mod.id, mod.version, mod.digest)


def missing(stamps: Iterable[Stamp]) -> list[Stamp]:
    return [stamp for stamp in stamps if stamp.id not in registry().mods]


def changed(stamps: Iterable[Stamp]) -> list[Stamp]:
    return [stamp for stamp in stamps if (mod := registry().mods.get(stamp.id)) and Stamp.of(mod) != stamp]


def describe_change(stamp: Stamp) -> str:
    now = registry().mods[stamp.id].version
    how = "its files have changed" if now == stamp.version else f"the one installed is {now}"
    return f"it was recorded with the mod {stamp.id!r} {stamp.version}, and {how}"
