"""Opens pyglet's audio driver, says why it could not, and watches its device.

pyglet's media module opens the device and loads `pyglet.gl` as it is imported, so that waits for the
first call here. Set pyglet's options for graphics before then.
"""

import ctypes
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from typing import Any

import pyglet

from game.audio import xaudio2

ALC_CONNECTED = 0x313


def load_media() -> Any:
    pyglet.options.shadow_window = False  # sound needs no display
    with _without_library_chatter():
        from pyglet import media

    return media


def why_silent() -> str:
    """Say why no driver opened, and what to do."""
    name = "DirectSound" if sys.platform == "win32" else "OpenAL"  # Windows falls back to it from XAudio2
    if name.lower() not in pyglet.options.audio:
        return "no audio device was found"
    try:
        import_module(f"pyglet.media.drivers.{name.lower()}")  # this loads the library and opens nothing
    except (ImportError, OSError):
        advice = "; install libopenal1 (Debian, Ubuntu), openal-soft (Fedora) or openal (Arch)"
        return f"the {name} library is missing{advice if sys.platform == 'linux' else ''}"
    return f"{name} found no output device; plug one in or enable it, then start the game again"


def is_connected(driver: Any) -> bool:
    """Tell whether the driver still has its device. Only XAudio2 and OpenAL Soft can say no."""
    if xaudio2.drives(driver):
        return xaudio2.is_connected(driver)
    connected = ctypes.c_int(1)
    if hasattr(driver, "have_extension") and driver.have_extension("ALC_EXT_disconnect"):
        alc = import_module("pyglet.media.drivers.openal.lib_alc")
        alc.alcGetIntegerv(driver.device._al_device, ALC_CONNECTED, 1, connected)
    return bool(connected.value)


def reconnect(media: Any) -> None:
    """Move to the default device, if there is one. Delete every player first."""
    lost = media.get_audio_driver()
    with suppress(Exception), _without_library_chatter():  # with no device, each driver raises its own
        if xaudio2.drives(lost):
            xaudio2.reconnect(lost)
            return
        found = media.drivers._audio_driver = type(lost)()
        try:
            lost.context.make_current()
            lost.delete()
        finally:
            found.context.make_current()


@contextmanager
def _without_library_chatter() -> Iterator[None]:
    """With no device, ALSA and OpenAL write a screenful to standard error, from C."""
    if sys.__stderr__ is None:  # as under pythonw
        yield
        return
    kept, nowhere = os.dup(2), os.open(os.devnull, os.O_WRONLY)
    try:
        os.dup2(nowhere, 2)
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)
        os.close(nowhere)
