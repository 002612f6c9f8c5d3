"""A mod's sets, props and music, among the game's. They are slow to read, so each waits until needed."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path

from game.content.music import Music, music
from game.content.scenery import Prop, Set, check_prop, check_set, props, set_named, set_names
from game.engine.data import load
from game.engine.errors import DataError, nearest
from game.modding.data import AssetTables, gather


class Assets:
    """A name is looked up in the mod first, and then in the game. Every method raises DataError."""

    def __init__(
        self, mod: str, data: AssetTables, sources: Mapping[str, str], files: Sequence[Path]
    ) -> None:
        self._mod, self._data, self._sources, self._files = mod, data, dict(sources), files

    def props(self) -> dict[str, Prop]:
        return props() | self._own.props

    def set_named(self, name: str, source: str) -> Set:
        """`source` is where the name is written."""
        known_props = self.props()
        for prop in self._own.props:
            check_prop(prop, known_props, self._sources[f"props.{prop}"])
        if name not in self._own.sets:
            if name not in (known := [*self._own.sets, *set_names()]):
                raise DataError(f"{source}: there is no set {name!r}. {nearest(name, known)}")
            return set_named(name)
        check_set(self._own.sets[name], known_props, f"{self._sources[f'sets.{name}']}: sets.{name}")
        return self._own.sets[name]

    def track_id(self, name: str, source: str) -> str:
        """The name by which the speaker knows a track. `source` is where the name is written."""
        if (id := f"{self._mod}.{name}") in self.music.tracks:
            return id
        if name not in (known := [*self._own.tracks, *music().tracks]):
            raise DataError(f"{source}: there is no track {name!r}. {nearest(name, known)}")
        return name

    @cached_property
    def music(self) -> Music:
        """The mod's own tracks, by their ids."""
        instruments = music().instruments | self._own.instruments
        for title, track in self._own.tracks.items():
            for name, part in track.parts.items():
                if part.instrument not in instruments:
                    raise DataError(
                        f"{self._sources[f'tracks.{title}']}: tracks.{title}.parts.{name}: there is no "
                        f"instrument {part.instrument!r}. {nearest(part.instrument, instruments)}"
                    )
        return Music(instruments, {f"{self._mod}.{title}": each for title, each in self._own.tracks.items()})

    @cached_property
    def _own(self) -> AssetTables:
        inline = AssetTables(*(dict(getattr(self._data, table)) for table in AssetTables.__struct_fields__))
        parts = {str(file): load(file.absolute(), AssetTables) for file in self._files}
        return gather(parts, inline, self._sources)
