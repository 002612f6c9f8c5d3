"""Runs the real game unchanged, and reports what it shows, so that tests can wait on conditions.

    python observed.py FOLDER PROGRAM [ARGUMENT...]

PROGRAM is a module or a script. Each frame adds a line of JSON to FOLDER/report. If FOLDER/shoot appears,
the next frame is read back into FOLDER/picture.png. It imports nothing from the tests, so that it also
runs beside an installed wheel, under any Python.
"""

import json
import runpy
import sys
from collections import Counter
from pathlib import Path


def after(owner, name):
    """Call the decorated function, with the same arguments, after each call of this method."""

    def install(listener):
        method = getattr(owner, name)
        setattr(owner, name, lambda *arguments: (method(*arguments), listener(*arguments))[0])

    return install


def observe(folder):
    from game.app.display import Display
    from game.app.session import Session
    from game.ui.inputs import KeyEvent, PointerEvent
    from game.ui.shell import Shell

    report = (folder / "report").open("a", buffering=1)
    seen = {"frames": 0, "clicks": 0, "released": Counter(), "sounds": Counter()}

    @after(Shell, "handle")
    def count_input(_shell, event):
        if isinstance(event, KeyEvent) and not event.down:
            seen["released"][event.key] += 1
        seen["clicks"] += isinstance(event, PointerEvent) and event.act == "click"

    @after(Shell, "draw")
    def read_the_screen(_shell, overlay, _blend):
        seen["frames"] += 1
        seen["size"] = overlay.size
        seen["texts"] = {label.lettering.text: label.box.centre for label in overlay.labels}

    @after(Display, "__init__")
    def watch_the_picture(display, _window):
        @after(display.renderer, "finish_frame")
        def read_back(*_):
            if (folder / "shoot").exists():
                display.renderer._window.read().save(folder / "picture.png", compress_level=1)
                (folder / "shoot").unlink()

    @after(Session, "advance")
    def write(session, *_):
        shell, top = session.shell, session.shell.top
        if "play" not in vars(shell.speaker):
            after(shell.speaker, "play")(lambda cue: seen["sounds"].update([cue.name]))
        duel, story = getattr(shell.stage, "duel", None), getattr(shell.stage, "story", None)
        menu = top.active_menu
        now = {
            "ticks": shell.ticks,
            "screen": type(top).__name__,
            "phase": str(getattr(top, "phase", "")),
            "is_playing": shell.stage.is_playing and not shell.cards,
            "language": shell.settings.language,
            "held": [key for key, _ in shell.seats.held],
            "rows": [(row.label, row.value) for row in menu.rows()] if menu else [],
            "selected": getattr(menu or top, "selected", None),
            "duel": duel and duel.state(),
            "place": story and story.place_name,
            "talk": story and story.talk and story.talk.phase,
        }
        print(json.dumps(seen | now), file=report)


if __name__ == "__main__":
    _, folder, *sys.argv = sys.argv
    sys.path[0] = ""  # as with `python -m`
    observe(Path(folder))
    if Path(sys.argv[0]).is_file():
        runpy.run_path(sys.argv[0], run_name="__main__")
    else:
        runpy.run_module(sys.argv[0], run_name="__main__")
