import pyglet
import pytest

from game.audio.clips import Clips
from game.content.music import music
from game.content.sounds import recipes
from game.modding.registry import mod_music
from game.views.ability_sounds import ability_recipes

pyglet.options.audio = ("silent",)  # no test reaches the loudspeakers of whoever runs it


class PatientClips(Clips):
    """It waits for a track, so that no test depends on a thread."""

    def track(self, name):
        return super().track(name) or self._tracks[name].result()


@pytest.fixture(scope="session")
def clips():
    return PatientClips({**recipes(), **ability_recipes()}, music(), kept_tracks=99, find_music=mod_music)
