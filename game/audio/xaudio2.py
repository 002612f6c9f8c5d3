"""Adapts pyglet's XAudio2 driver, on Windows, through its private parts.

pyglet has the mixing thread call into Python twice in every 10 ms pass, and again for each voice. Each
call waits for the GIL, so the sound breaks up whenever the game is busy, and under Wine it can deadlock.
Here XAudio2 gets no callbacks, and pyglet's own worker thread asks it which buffers have ended.
"""

import ctypes
import threading
from functools import cache
from importlib import import_module
from typing import Any

import pyglet


class NoCallback(ctypes.c_void_p):
    """A null pointer on which pyglet can still set attributes."""


def drives(driver: Any) -> bool:
    return hasattr(driver, "_xa2_driver")


def is_connected(driver: Any) -> bool:
    engine = driver._xa2_driver
    if engine._dead:  # Windows has said that no output is left
        driver.needs_restart = True
    return not driver.needs_restart


def reconnect(driver: Any) -> None:
    engine = driver._xa2_driver
    engine._delete_driver()
    if not engine._dead:
        engine._create_xa2()
        driver.needs_restart = False


@cache
def adapt(driver: Any) -> None:
    """Call this before the driver's first player is made."""
    adaptation = import_module("pyglet.media.drivers.xaudio2.adaptation")
    interface, engine = adaptation.interface, driver._xa2_driver
    usual_work = adaptation.XAudio2AudioPlayer.work

    def work(player: Any) -> None:
        for _ in range(len(player._audio_data_in_use) - player._xa2_source_voice.buffers_queued):
            player.on_buffer_end(None)
        usual_work(player)

    def return_voice(voice: Any, _buffers: Any) -> None:
        # pyglet would wait for a callback to put the voice back in its pool.
        del engine._in_use[voice]
        if voice.is_emitter:
            engine._emitting_voices.remove(voice)
        voice.destroy()

    adaptation.XAudio2AudioPlayer.work = work
    engine.return_voice = return_voice
    interface.XAudio2VoiceCallback = NoCallback
    interface.lib.IXAudio2.RegisterForCallbacks = lambda *_: None  # for the engine of the next device
    engine._xaudio2.UnregisterForCallbacks(engine._engine_callback)
    engine.lock = threading.Lock()  # a pass that had begun holds the old one for ever
    # pyglet's own restart leaves players that cannot be deleted while the device is away.
    pyglet.clock.unschedule(engine._check_state)
    driver.needs_restart = False
