import pyglet
import pytest

from game.audio.clips import Clips
from game.content.music import music
from game.content.sounds import recipes

pyglet.options.audio = ("silent",)  # no test reaches the loudspeakers of whoever runs it


@pytest.fixture(scope="session")
def clips():
    """With every track rendered, so that no test waits on a thread."""
    clips = Clips(recipes(), music(), kept_tracks=len(music().tracks))
    for name in music().tracks:
        while clips.track(name) is None:
            clips._tracks[name].result()
    return clips
