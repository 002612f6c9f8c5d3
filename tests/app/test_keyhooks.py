"""The Windows and macOS hooks, fed the messages that those systems document. X11's is in tests/window."""

import types

import pytest

pytestmark = pytest.mark.graphics


@pytest.fixture
def hooks(draw):
    from game.app import keyhooks

    return keyhooks


@pytest.mark.parametrize(
    ("details", "key"),
    [(0x00110001, "w"), (0x004B0001, "num_4"), (0x014B0001, "left"), (0x004F0001, "num_1")],
)
def test_windows_tells_the_numpad_from_the_arrows(hooks, monkeypatch, details, key):
    monkeypatch.setattr(hooks, "_user32", lambda: types.SimpleNamespace(GetMessageTime=lambda: 5000))
    events = []
    window = hooks.WindowsKeys(events.append)
    window._event_key(0x0100, 0, details)
    window._event_key(0x0101, 0, details | 3 << 30)
    assert [(event.key, event.down) for event in events] == [(key, True), (key, False)]


@pytest.mark.parametrize(
    ("code", "key"), [(0x0D, "w"), (0x26, "j"), (0x12, "1"), (0x56, "num_4"), (0x7E, "up")]
)
def test_macos_key_codes(hooks, code, key):
    events = []
    hooks.MacKeys(events.append).on_key_press((code, 1.0), 0)
    assert [event.key for event in events] == [key]


def test_without_hooks_keys_go_by_symbol(hooks):
    from pyglet.window import key

    events = []
    for symbol in (key.W, key._1, key.NUM_1, key.RETURN, key.LSHIFT):
        hooks.SymbolKeys(events.append).on_key_press(symbol, 0)
    assert [event.key for event in events] == ["w", "1", "num_1", "enter"]


def test_keys_keep_their_spacing_however_late_they_are_read(hooks):
    clock = hooks.KeyClock()
    assert clock.local(100.0, now=5.0) == 5.0
    assert [clock.local(101.0, now=6.3), clock.local(101.2, now=6.3)] == pytest.approx([6.0, 6.2])
    assert clock.local(0.5, now=7.0) == 7.0  # the system's clock has wrapped round
