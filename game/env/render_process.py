"""All the environments of a process share one subprocess that renders.

OpenGL does not survive a fork: a child hangs if its parent has drawn. So the caller's process never loads it.
"""

import contextlib
import os
import pickle
import subprocess
import sys
from typing import ClassVar

from PIL import Image

from game.engine.errors import UserError
from game.render.overlay import Overlay
from game.render.scene import Scene

SERVER = "import sys; sys.path[:] = sys.argv[1:]; from game.app.render_server import serve; serve()"


class RenderProcess:
    """The subprocess starts at the first image, and stops when its last user has left."""

    _open: ClassVar["RenderProcess | None"] = None

    def __init__(self) -> None:
        self._users = 0
        self._server: subprocess.Popen[bytes] | None = None
        self._owner = os.getpid()

    @classmethod
    def rent(cls) -> "RenderProcess":
        """This returns the shared instance, and counts one more user. Each user must call `leave`."""
        process = cls._open = cls._open or cls()
        process._users += 1
        return process

    def draw(self, scene: Scene, overlay: Overlay) -> Image.Image:
        """This renders one image. It raises UserError without OpenGL 3.3."""
        try:
            answer = self._ask(pickle.dumps((scene, overlay)))
            if isinstance(answer, UserError):
                raise answer
        except BaseException:  # after Ctrl-C too, or the next picture would be this one
            self._stop()
            raise
        return answer

    def leave(self) -> None:
        self._users -= 1
        if not self._users:
            self._stop()

    def _ask(self, request: bytes) -> Image.Image | UserError:
        if self._owner != os.getpid():
            self._stop()
        if self._server is None:
            command, pipe = [sys.executable, "-c", SERVER, *map(str, sys.path)], subprocess.PIPE
            self._server = subprocess.Popen(command, stdin=pipe, stdout=pipe, start_new_session=True)
            self._owner = os.getpid()
        assert self._server.stdin
        assert self._server.stdout
        try:
            self._server.stdin.write(request)
            self._server.stdin.flush()
            return pickle.load(self._server.stdout)  # type: ignore[no-any-return]
        except (OSError, EOFError, pickle.UnpicklingError):
            return UserError(
                "The process that draws the pictures has ended. The next render() starts another."
            )

    def _stop(self) -> None:
        if server := self._server:
            self._server = None
            with contextlib.suppress(OSError), server:
                if self._owner == os.getpid():  # a forked child only lets go of its parent's
                    server.kill()
