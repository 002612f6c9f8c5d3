"""What the rest of the game knows about sound."""

from collections.abc import Mapping
from typing import NamedTuple

from game.content.music import Music
from game.content.sounds import Recipe


class Cue(NamedTuple):
    """A sound to play. `pan` runs from -1 (left) to 1. Each `step`, from 0, raises its pitch."""

    name: str
    pan: float = 0.0
    step: int = 0


class Speaker:
    """Silence. `game.audio.playback` has the one that sounds."""

    def play(self, cue: Cue) -> None:
        """Start a sound effect."""

    def play_music(self, track: str | None) -> None:
        """Loop a track, or none. Asking for the one that is playing changes nothing."""

    def prepare_music(self, track: str) -> None:
        """Get a track ready, so that it can start the moment that it is asked for."""

    def keep_music_at(self, seconds: float) -> None:
        """Where in its track the music should be now. If it has strayed, it jumps there."""

    def set_volumes(self, music: float, effects: float) -> None:
        """Each from 0 to 1."""

    def reload(self, recipes: Mapping[str, Recipe], music: Music) -> None:
        """Play these from now on. What is sounding plays on."""

    def update(self) -> None:
        """Call once a frame."""

    def close(self) -> None:
        """Stop everything and let go of the device."""
