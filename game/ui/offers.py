"""What a lone player is offered: the CPU, and on the title card the pro rules."""

from collections.abc import Sequence
from typing import NamedTuple

from game.components import IDLE, Intent
from game.render.colour import Rgba
from game.render.overlay import LEFT, Box, Overlay
from game.ui import theme
from game.ui.inputs import Press
from game.ui.legends import GAP, draw_keys
from game.ui.shell import Shell
from game.views.easing import ease_out, ramp

FIRST_WAIT, LATER_WAIT = 300, 1000  # ticks of stillness, before and after a player has shown up
FADES_IN = 25  # ticks


class Shortcut(NamedTuple):
    """A key that no player fights with, and a pad's button."""

    key: str
    button: str

    def is_pressed_in(self, press: Press) -> bool:
        return press.key in self

    def legends(self, shell: Shell) -> list[str]:
        """The button is shown only while there is a pad."""
        has_pad = shell.texts.for_pad or "pad" in shell.seats.devices
        button = shell.texts("keys.pad_back") if self.button == "pad_back" else shell.legend(self.button)
        return [shell.legend(self.key), *[button] * has_pad]


def cpu_shortcut(shell: Shell) -> Shortcut:
    return Shortcut(_first_free(shell, "c", "x", "f1"), "pad_back")


def pro_shortcut(shell: Shell) -> Shortcut:
    """On a pad it is the dash, which has no other job on the title card."""
    return Shortcut(_first_free(shell, "p", "m", "f2"), shell.settings.keys.pad["dash"][0])


def _first_free(shell: Shell, *keys: str) -> str:
    """The last of `keys` must be one that cannot be bound."""
    return next(key for key in keys if not shell.settings.keys.slot_of(key))


def draw_offer(overlay: Overlay, box: Box, legends: list[str], label: str, colour: Rgba) -> None:
    """Key caps at the left of a box, and what they do."""
    keys, y = _keys_width(overlay, legends), box.centre[1]
    draw_keys(overlay, box.x + 6 + keys / 2, y, legends, colour)
    overlay.add_text(
        label, box.x + keys + 14, y, theme.ROW, theme.WHITE, align=LEFT, room=box.width - keys - 22
    )


def _keys_width(overlay: Overlay, legends: list[str]) -> float:
    return sum(theme.key_width(overlay, legend) + GAP for legend in legends)


class CpuOffer:
    """Watches one fight between two people for a player who is not there."""

    def __init__(self) -> None:
        self.box: Box | None = None
        """Where it was last drawn."""
        self._ages = [-FIRST_WAIT, -FIRST_WAIT]  # for each player, the ticks since the offer fell due
        self._present: set[int] = set()

    def watch(self, intents: Sequence[Intent], *, clock_runs: bool) -> None:
        for side, intent in enumerate(intents):
            if intent == IDLE:
                self._ages[side] += clock_runs
            else:
                self._ages[side] = -LATER_WAIT
                self._present.add(side)

    @property
    def have_both_played(self) -> bool:
        return len(self._present) == 2

    @property
    def is_open(self) -> bool:
        return max(self._ages) >= 0

    def draw(self, overlay: Overlay, shell: Shell) -> None:
        """At the foot of the window, clear of the fight."""
        absent = 1 if self._ages[0] > self._ages[1] else 2
        question, label = shell.texts("front.nobody", number=absent), shell.texts("front.fight_the_cpu")
        legends, asks = cpu_shortcut(shell).legends(shell), overlay.text_width(question, theme.BODY) + 30
        width = asks + _keys_width(overlay, legends) + overlay.text_width(label, theme.ROW) + 34
        box = self.box = Box((overlay.width - width) / 2, overlay.height - theme.FOOT - 48, width, 48)
        overlay.opacity = ease_out(ramp(max(self._ages), -1, FADES_IN))
        theme.draw_panel(overlay, box, theme.faint(theme.GOLD, 0.7))
        overlay.add_text(question, box.x + 20, box.centre[1], theme.BODY, theme.TEXT, align=LEFT)
        draw_offer(overlay, box._replace(x=box.x + asks, width=width - asks), legends, label, theme.GOLD)
        overlay.opacity = 1.0
