"""A process that draws for its parent: pickled scenes come in on standard input, and pictures go out."""

import contextlib
import os
import pickle
import signal
import sys

from game.app import graphics
from game.engine.errors import UserError


def serve() -> None:
    """Answer each request until the parent has gone. A UserError is the last answer."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with contextlib.suppress(EOFError, BrokenPipeError), os.fdopen(os.dup(1), "wb") as answers:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # what a driver prints must not end up in a picture
        request = pickle.load(sys.stdin.buffer)
        try:
            with contextlib.closing(graphics.open_hidden_context()):
                from game.render.opengl.renderer import Renderer  # only once pyglet has its options

                renderer = Renderer(multisample=False)
                while True:
                    renderer.draw(*request)
                    pickle.dump(renderer.image(), answers)
                    answers.flush()
                    request = pickle.load(sys.stdin.buffer)
        except UserError as error:
            pickle.dump(error, answers)
