"""Opens an OpenGL 3.3 window, or says in one message why it cannot."""

import math
import os
import sys
from typing import Any

import pyglet

from game.engine.allocator import hand_back_large_blocks
from game.engine.errors import UserError

TITLE = "Arena Doble"
DEPTH_BITS = 24
LINUX = sys.platform == "linux"

NO_DISPLAY = (
    "There is no display to open a window on. Start the game from a desktop session, or on a virtual "
    "screen with `xvfb-run`. `arena-doble replay FILE --verify` needs no display."
)
LINUX_PACKAGES = (
    "On Debian or Ubuntu: sudo apt-get install libgl1 libglx-mesa0 libgl1-mesa-dri libegl1 libegl-mesa0"
)


def has_display() -> bool:
    return not LINUX or bool(os.environ.get("DISPLAY"))


def prepare(*, headless: bool = False) -> None:
    """Call before anything imports `pyglet.gl` or `pyglet.window`. Raises UserError."""
    hand_back_large_blocks()
    pyglet.options.debug_gl = False  # it triples the cost of every call
    pyglet.options.shadow_window = False
    pyglet.options.dpi_scaling = "scaled"  # the window grows with the pixel ratio, and has every pixel
    pyglet.options.headless = headless
    if not (headless or has_display()):
        raise UserError(NO_DISPLAY)
    try:
        import pyglet.window as _  # noqa: F401
    except (ImportError, OSError) as error:
        raise UserError(_with_advice(f"A system library is missing: {error}", "Install OpenGL.")) from None


def open_window(kind: Any, **options: object) -> Any:
    """An instance of `kind`, a class of pyglet window, with its context current. Raises UserError."""
    screen = _screen()
    try:
        window = kind(caption=TITLE, config=_config_for(screen), **options)
    except Exception as error:  # as does each driver, from a bare Exception to a failed shader
        raise _too_old(str(error).strip() or type(error).__name__) from None
    if not pyglet.gl.gl_info.have_version(3, 3):
        raise _too_old(f"it has {pyglet.gl.gl_info.get_version_string()}")
    return window


def fit_to_screen(width: int, height: int) -> tuple[int, int]:
    """This size, or a smaller one of the same shape if the pixel ratio would take it past the screen."""
    screen = _screen()
    ratio = 1.0 if sys.platform == "darwin" else screen.get_scale()  # macOS measures screens in points
    room = 0.9 / ratio  # the rest is for the title bar and the task bar
    shrink = min(1.0, screen.width * room / width, screen.height * room / height)
    return round(width * shrink), round(height * shrink)


def restore_size(window: Any, size: tuple[int, int]) -> None:
    """Give a window this size in pixels. Except on X11, pyglet's `set_size` scales what it is given."""
    window.set_size(*size_to_ask_for(window, size))


def size_to_ask_for(window: Any, pixels: tuple[int, int]) -> tuple[int, int]:
    scale = window.scale if pyglet.compat_platform in ("win32", "darwin") else 1
    return math.ceil(pixels[0] / scale), math.ceil(pixels[1] / scale)


def open_hidden_context() -> Any:
    """A context for drawing off screen. On Linux it needs no display."""
    prepare(headless=not has_display())
    return open_window(pyglet.window.Window, width=16, height=16, visible=False)


def _config_for(screen: Any) -> Any:
    wanted = pyglet.gl.Config(
        major_version=3, minor_version=3, forward_compatible=True, double_buffer=True, depth_size=DEPTH_BITS
    )
    # Left to itself pyglet takes the deepest, which makes a software renderer a tenth slower.
    offered = (each for each in screen.get_matching_configs(wanted) if each.depth_size == DEPTH_BITS)
    return next((each for each in offered if each.red_size == 8 and not each.samples), wanted)


def _screen() -> Any:
    try:
        return pyglet.display.get_display().get_default_screen()
    except Exception as error:  # each platform raises its own
        raise UserError(f"{NO_DISPLAY} ({error})") from None


def _too_old(detail: str) -> UserError:
    problem = f"Arena Doble needs OpenGL 3.3, which this machine does not offer ({detail.splitlines()[0]})."
    return UserError(_with_advice(problem, "Update the graphics driver."))


def _with_advice(problem: str, advice: str) -> str:
    return " ".join([problem, advice, LINUX_PACKAGES] if LINUX else [problem, advice])
