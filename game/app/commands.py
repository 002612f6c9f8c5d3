"""What each command does. Each imports only what it needs, so that one with no window needs no pyglet."""

import difflib
import io
import json
from argparse import Namespace
from functools import partial

from game.app.files import check_writable, write_atomically
from game.app.replay_file import RecordingFile, verify
from game.engine.errors import UserError

RESULTS = {"p1": "Player 1 wins", "p2": "Player 2 wins", "draw": "a draw", None: "unfinished"}


def duel(arguments: Namespace) -> int:
    from game.app.window import play
    from game.ui.duel_screen import DuelScreen

    screen = partial(DuelScreen, at_title=arguments.command is None)
    if arguments.record is None:
        play(screen)
        return 0
    file = RecordingFile(arguments.record)
    play(partial(screen, keep=file.keep))
    return 1 if file.failed else 0


def replay(arguments: Namespace) -> int:
    if not arguments.verify:
        raise UserError("replay checks a recording with no window: add --verify")
    state = verify(arguments.file).state()
    if arguments.json:
        print(json.dumps(state))
    else:
        hp = " to ".join(f"{fighter['hp']:g}" for fighter in state["fighters"])
        print(f"{arguments.file}: verified. {state['tick']} ticks, {RESULTS[state['result']]}, {hp} HP.")
    return 0


def screenshot(arguments: Namespace) -> int:
    from game.app import graphics
    from game.app.scenes import SCENES
    from game.render.overlay import Overlay

    if arguments.list:
        print("\n".join(SCENES))
        return 0
    if arguments.scene is None or arguments.out is None:
        raise UserError("screenshot needs a SCENE and an OUT.png, or --list")
    if arguments.scene not in SCENES:
        near = difflib.get_close_matches(arguments.scene.lower(), SCENES, n=1)
        hint = f"Did you mean {near[0]!r}?" if near else f"The scenes are {', '.join(SCENES)}."
        raise UserError(f"There is no scene {arguments.scene!r}. {hint}")
    check_writable(arguments.out)

    context = graphics.open_hidden_context()
    from game.render.opengl.renderer import Renderer

    renderer, overlay = Renderer(multisample=True), Overlay(*arguments.size)
    renderer.draw(SCENES[arguments.scene]().draw(overlay, 1.0), overlay)
    png = io.BytesIO()
    renderer.image().save(png, "PNG")
    context.close()
    write_atomically(arguments.out, png.getvalue())
    return 0
