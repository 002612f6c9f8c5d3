"""Takes the pictures in docs/images from the game's own scenes.

Run it with the project's Python after a change to the look: `python scripts/doc_pictures.py [NAME...]`.
`balance.png` comes from the command `balance --plot` instead.
"""

import contextlib
import itertools
import sys
import tempfile
from pathlib import Path

from PIL import Image

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))  # this checkout's game, not an installed one

from game.app import graphics
from game.app.scenes import SCENES, perform, title_card
from game.content.figures import TICK_RATE
from game.render.overlay import Overlay
from game.render.quality import HIGH, LEVELS, Level
from game.ui.shell import Shell
from game.ui.stages.duel import DuelStage, Setup

IMAGES = Path(__file__).resolve().parents[1] / "docs" / "images"
SCREENS = {
    "adventure": "marien-talk",
    "arcade": "arcade-versus",
    "broadcast": "coliseum",
    "campaign": "campaign-market",
    "line-up": "line-up",
    "online": "online-guest",
    "picking": "pick-together",
    "placing": "campaign-placing",
    "title": "title",
    "training": "training",
    "trial": "trial",
}
ARENAS = ("arena-coliseum", "arena-batey", "arena-zona_colonial", "arena-cenote")
FIGHT = Setup(("hard", "hard"), "pro", ("star", "berserker"))
BEFORE_KNOCKOUT, AFTER_KNOCKOUT, TICKS_PER_FRAME = 400, 150, 5


def main(names: list[str]) -> None:
    with contextlib.closing(graphics.open_hidden_context()), tempfile.TemporaryDirectory() as folder:
        from game.render.opengl.renderer import Renderer

        renderer, homes = Renderer(), (Path(folder, str(number)) for number in itertools.count())

        def staged(scene: str) -> Shell:
            return perform(title_card(next(homes)), SCENES[scene])

        def shoot(shell: Shell, width: int, level: Level = HIGH) -> Image.Image:
            renderer.level, overlay = level, Overlay(width, width * 9 // 16)
            renderer.draw(shell.draw(overlay, 1.0), overlay)
            return renderer.image()

        for name in names or [*SCREENS, "arenas", "quality", "fight"]:
            if name == "fight":
                shell, frames = _before_the_knockout(next(homes)), []
                for _ in range((BEFORE_KNOCKOUT + AFTER_KNOCKOUT) // TICKS_PER_FRAME):
                    frames.append(shoot(perform(shell, f":{TICKS_PER_FRAME}"), 512))
                _save_gif(frames, IMAGES / "fight.gif")
                continue
            if name == "arenas":
                image = _tiled([shoot(staged(scene), 640) for scene in ARENAS], columns=2)
            elif name == "quality":
                image = _tiled([shoot(staged("skill"), 560, level) for level in LEVELS.values()], columns=3)
            else:
                image = shoot(staged(SCREENS[name]), 960)
            image.save(IMAGES / f"{name}.png", optimize=True)


def _before_the_knockout(home: Path) -> Shell:
    """The fight is played twice: once to learn when its first knockout falls."""
    scout, shell = title_card(home / "scout"), title_card(home / "shown")
    scout.show(stage := DuelStage(scout, FIGHT))
    while stage.knockout_age is None:
        scout.tick()
    shell.show(DuelStage(shell, FIGHT))
    return perform(shell, f":{scout.ticks - BEFORE_KNOCKOUT}")


def _save_gif(frames: list[Image.Image], path: Path) -> None:
    """One palette for all, so that the floor does not flicker."""
    palette = _tiled(frames[::8], columns=1).quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=20)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(path, save_all=True, append_images=rest, duration=1000 * TICKS_PER_FRAME // TICK_RATE, loop=0)


def _tiled(images: list[Image.Image], columns: int) -> Image.Image:
    width, height = images[0].size
    sheet = Image.new("RGB", (width * columns, height * len(images) // columns))
    for number, image in enumerate(images):
        sheet.paste(image, (width * (number % columns), height * (number // columns)))
    return sheet


if __name__ == "__main__":
    main(sys.argv[1:])
