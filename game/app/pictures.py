"""Screenshots and animated GIFs, drawn by the game's renderer with no window showing."""

import contextlib
import io
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from PIL import GifImagePlugin, Image

from game.app import graphics
from game.app.progress import progress
from game.app.scenes import SCENES, perform, title_card
from game.content.figures import TICK_RATE
from game.content.settings import Quality
from game.content.texts import Language
from game.render.governor import Governor
from game.render.overlay import Overlay
from game.render.quality import LEVELS
from game.storage.replay_file import AnyRecording
from game.ui.shell import Shell
from game.ui.stages.duel import DuelStage, Setup
from game.ui.stages.replay import viewer_of
from game.ui.stages.viewer import Viewer

Size = tuple[int, int]
TICKS_A_GIF_FRAME = 4


def screenshot(scene: str, size: Size, language: Language, quality: Quality = "high") -> bytes:
    with _offscreen(size, language, quality) as (shell, shoot):
        perform(shell, SCENES[scene])
        return _png(shoot())


def screenshot_of_duel(
    setup: Setup, seconds: float, size: Size, language: Language, quality: Quality = "high", keys: str = ""
) -> bytes:
    """A duel this long after it began, and after the script `keys`."""
    with _offscreen(size, language, quality) as (shell, shoot):
        shell.show(DuelStage(shell, setup))
        perform(shell, f":{round(seconds * TICK_RATE)} {keys}")
        return _png(shoot())


def _png(image: Image.Image) -> bytes:
    png = io.BytesIO()
    image.save(png, "PNG")
    return png.getvalue()


def gif(recording: AnyRecording, size: Size, language: Language, quality: Quality = "medium") -> bytes:
    """Each frame is compressed as it is drawn, so a long match takes little more memory than its file."""
    parts: list[bytes] = []
    with _offscreen(size, language, quality) as (shell, shoot):
        stage = viewer_of(shell, recording, controls=False)
        shell.show(stage)
        for _ in _frames_of(stage):
            frame = shoot().quantize(method=Image.Quantize.MAXCOVERAGE)
            if not parts:
                parts += GifImagePlugin.getheader(frame, info={"loop": 0})[0]
            duration = 1000 * TICKS_A_GIF_FRAME // TICK_RATE
            parts += GifImagePlugin.getdata(frame, duration=duration, include_color_table=True)
            perform(shell, f":{TICKS_A_GIF_FRAME}")
    return b"".join([*parts, b";"])


def _frames_of(stage: Viewer) -> Iterator[None]:
    """One for each frame's worth of the recording, and more where it plays slower than the shell ticks."""
    length = stage.reel.length
    starts = range(0, length + 1, TICKS_A_GIF_FRAME)
    for start in progress(starts, len(starts), "Drawing"):
        yield
        while stage.playhead < min(start + TICKS_A_GIF_FRAME, length):
            yield


@contextlib.contextmanager
def _offscreen(
    size: Size, language: Language, quality: Quality
) -> Iterator[tuple[Shell, Callable[[], Image.Image]]]:
    """A game that touches none of the player's files, and a function that takes its picture."""
    with contextlib.closing(graphics.open_hidden_context()), tempfile.TemporaryDirectory() as folder:
        from game.render.opengl.renderer import Renderer, has_gpu

        level = LEVELS.get(quality) or Governor.for_machine(has_gpu=has_gpu()).rung.level
        shell, renderer = title_card(Path(folder), language), Renderer(level)

        def shoot() -> Image.Image:
            overlay = Overlay(*size)
            renderer.draw(shell.draw(overlay, 1.0), overlay)
            return renderer.image()

        yield shell, shoot
