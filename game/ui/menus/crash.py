"""The card that tells the player that something has failed."""

from pathlib import Path
from typing import NamedTuple

from game.render.overlay import Overlay
from game.ui import theme
from game.ui.inputs import Press
from game.ui.screen import Screen
from game.ui.shell import Shell

WIDTH, HEAD, LINE, FOOT = 760, 108, 25, 44
LONGEST_CAUSE = 110  # characters; the log has all of it
UNHEARD_FOR = 100  # ticks, so that the keys of the fight that has just ended do not dismiss it


class Crash(NamedTuple):
    cause: str
    plug_in: str | None
    log: Path | None
    is_saved: bool


class CrashCard(Screen):
    def __init__(self, shell: Shell, crash: Crash) -> None:
        self._shell, self._crash = shell, crash
        self._age = 0

    def tick(self) -> None:
        self._age += 1

    def press(self, press: Press) -> None:
        if press.opens_menu or press.key in ("enter", "num_enter", "pad_a"):
            self._dismiss()

    def point(self, x: float, y: float, act: str) -> None:
        if act in ("click", "back"):
            self._dismiss()

    def _dismiss(self) -> None:
        if self._age >= UNHEARD_FOR:
            self._shell.back()
            self._shell.open_main_menu()

    def draw(self, overlay: Overlay, blend: float) -> None:
        texts, crash = self._shell.texts, self._crash
        width = min(WIDTH, overlay.width - 2 * theme.MARGIN)
        cause = " ".join(crash.cause.split())
        lines = [
            (texts("crash.saved" if crash.is_saved else "crash.not_saved"), theme.STRONG, theme.WHITE),
            ("", theme.SMALL, theme.TEXT),
            (texts("crash.plug_in" if crash.plug_in else "crash.game"), theme.BODY, theme.TEXT),
            *([(crash.plug_in, theme.SMALL, theme.GOLD)] if crash.plug_in else []),
            (cause[:LONGEST_CAUSE] + "…" * (len(cause) > LONGEST_CAUSE), theme.SMALL, theme.ALARM),
            ("", theme.SMALL, theme.TEXT),
            (texts("crash.log" if crash.log else "crash.no_log"), theme.BODY, theme.TEXT),
        ]
        if crash.log:
            lines += [(part, theme.SMALL, theme.GOLD) for part in (str(crash.log.parent), crash.log.name)]
        box = theme.draw_card(overlay, texts("crash.title"), width, HEAD + LINE * len(lines) + FOOT)
        x = box.centre[0]
        for number, (line, font, ink) in enumerate(lines):
            overlay.add_text(line, x, box.y + HEAD + LINE * number, font, ink, room=width - 48)
        if self._age >= UNHEARD_FOR:
            overlay.add_text(texts("crash.go_on"), x, box.bottom - 26, theme.SMALL, theme.MUTED)
