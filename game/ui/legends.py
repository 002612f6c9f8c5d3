"""The keys or pad buttons that a player really uses, and how they are drawn in a row."""

from collections.abc import Sequence

from game.content.controls import Device
from game.render.colour import Rgba
from game.render.overlay import Overlay
from game.ui import theme
from game.ui.shell import Shell

TOGETHER: dict[str, tuple[str, ...]] = {"throw": ("guard", "attack1"), "burst": ("dash",)}
GAP = 6


def device_of(shell: Shell, side: int | None = None) -> Device:
    """With no side, that of a person who plays alone, and so may use any."""
    if side is not None:
        return shell.seats.devices[side]
    return "pad" if shell.texts.for_pad else shell.seats.latest_keys


def legend_for(shell: Shell, device: Device, action: str) -> str:
    """As in "J", or "I + J" for a throw."""
    bindings = shell.settings.keys.of(device)
    keys = [bindings[each][0] for each in TOGETHER.get(action, (action,))]
    return " + ".join(map(shell.legend, keys))


def draw_keys(overlay: Overlay, x: float, y: float, legends: Sequence[str], colour: Rgba) -> None:
    """Key caps side by side, centred on a point."""
    widths = [theme.key_width(overlay, legend) + GAP for legend in legends]
    x -= sum(widths) / 2
    for legend, width in zip(legends, widths, strict=True):
        theme.draw_key(overlay, x + width / 2, y, legend, colour)
        x += width
