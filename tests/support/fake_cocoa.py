"""Just enough of Cocoa for pyglet's own `app/cocoa.py` to run on any system.

`install` changes pyglet for good, so call it only in a process of its own.
"""

import contextlib
import itertools
import os
import sys
import time
from collections import defaultdict, deque
from types import SimpleNamespace
from unittest.mock import MagicMock

APPLICATION_DEFINED, KEY_DOWN = 15, 10


class NSObject:
    @classmethod
    def alloc(cls):
        return cls()

    def init(self):
        return self


class Application(MagicMock):
    """Events are functions, which `sendEvent_` calls."""

    def _get_child_mock(self, **options):
        return MagicMock(**options)

    def post(self, action):
        self.events.append(SimpleNamespace(type=lambda: KEY_DOWN, action=action))

    def isRunning(self):  # noqa: N802
        return False

    def nextEventMatchingMask_untilDate_inMode_dequeue_(self, *_):  # noqa: N802
        if self.events and next(self.losses):
            self.events.popleft()
        return self.events.popleft() if self.events else time.sleep(0.0001)

    def sendEvent_(self, event):  # noqa: N802
        event.action()

    def postEvent_atStart_(self, *_):  # noqa: N802
        self.post(lambda: None)

    def stop_(self, _sender):
        self.is_stopping = True

    def run(self):
        """As documented, `stop:` takes effect only after an event, and not after a timer."""
        self.is_stopping = False
        while True:
            while self.events:
                self.sendEvent_(self.events.popleft())
                if self.is_stopping:
                    return
            if not self.is_stopping:
                with contextlib.suppress(Exception):  # as ctypes does in a callback
                    self.timer_target.updatePyglet_()

    def terminate_(self, _sender):
        for observer, selector in self.observers["NSApplicationWillTerminateNotification"]:
            getattr(observer, selector.replace(":", "_"))(None)
        os._exit(0)


def install(chip):
    """Give pyglet the event loop that it picks on a Mac with this chip. Returns the application."""
    app = Application()
    app.events, app.observers = deque(), defaultdict(list)
    # pyglet's source warns that an M1 loses some of the events that are fetched by hand.
    app.losses = itertools.cycle([chip == "M1", False, False])
    classes = defaultdict(MagicMock)
    classes["NSApplication"].sharedApplication.return_value = app
    classes["NSNotificationCenter"].defaultCenter().addObserver_selector_name_object_ = (
        lambda observer, selector, name, _: app.observers[name].append((observer, selector))
    )
    classes["NSTimer"].scheduledTimerWithTimeInterval_target_selector_userInfo_repeats_ = (
        lambda _interval, target, *_: setattr(app, "timer_target", target)
    )

    def subclass(_base, name):
        kind = classes[name] = type(name, (NSObject,), {})
        return SimpleNamespace(method=lambda _: lambda function: setattr(kind, function.__name__, function))

    names = {
        "ObjCClass": classes.__getitem__,
        "ObjCSubclass": subclass,
        "ObjCInstance": lambda instance: instance,
        "send_super": lambda instance, _: instance,
        "AutoReleasePool": contextlib.nullcontext,
        "PyObjectEncoding": b"@",
        "NSApplicationDefined": APPLICATION_DEFINED,
        "get_selector": str,
        "get_NSString": str,
    }
    sys.modules["pyglet.libs.darwin"] = SimpleNamespace(cocoapy=MagicMock(**names), **names)

    import pyglet
    from pyglet.app import cocoa

    pyglet.compat_platform = "darwin"
    pyglet.app.platform_event_loop = cocoa.CocoaPlatformEventLoop()
    pyglet.app.event_loop = cocoa.CocoaAlternateEventLoop() if chip == "M1" else cocoa.EventLoop()
    return app
