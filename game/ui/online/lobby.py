"""Where the host picks the rules, each picks a class, and both say when they are ready."""

from collections.abc import Callable
from functools import partial
from typing import Any

import msgspec

from game.content.figures import TICK_RATE
from game.modding.parts import ArenaPart
from game.modding.registry import registry
from game.net.messages import MOST_MODS
from game.net.peer import Peer
from game.net.transport import LONGEST_DELAY
from game.render.colour import rgba
from game.render.overlay import Box, Overlay
from game.render.scene import Scene
from game.roster import class_name, roster
from game.ui import theme
from game.ui.inputs import Press
from game.ui.menu import SideMenu
from game.ui.menus.mod_rows import mod_rows, rules_row
from game.ui.online.class_picker import ClassPicker
from game.ui.online.words import in_ms, names_in, silence_in
from game.ui.paragraphs import draw_centred
from game.ui.remembered import remember, remembered
from game.ui.shell import Shell
from game.ui.widgets import Row, button, selector, switch
from game.views.appearance import MARKERS
from game.views.preview import arena_tour

PLATE, SCORE_WIDTH = 84, 84


def usual_classes(shell: Shell) -> tuple[str, str]:
    first, second = remembered(shell).picks or list(roster().classes)[:2]
    return first, second


def delay_row(shell: Shell) -> Row:
    texts, file = shell.texts, shell.store.online
    return selector(
        texts("online.delay"),
        [None, *range(LONGEST_DELAY + 1)],
        file.choices.delay,
        lambda delay: texts("online.automatic") if delay is None else f"{in_ms(delay)} ms",
        lambda delay: file.change(delay=delay),
        texts("online.delay_hint"),
    )


def ready_row(shell: Shell, peer: Peer, text_key: str) -> Row:
    def turn() -> None:
        peer.is_ready = not peer.is_ready

    label = shell.texts("online.not_ready" if peer.is_ready else text_key)
    return button(label, turn, hint=shell.texts("online.ready_hint"))


class Lobby(SideMenu):
    title_key = "online.lobby"
    banner = PLATE + 52

    def __init__(self, shell: Shell, peer: Peer, leave: Callable[[], None]) -> None:
        super().__init__(shell)
        self._peer, self._leave = peer, leave

    def rows(self) -> list[Row]:
        shell, texts, peer, terms = self.shell, self.texts, self._peer, self._peer.offer

        def set_classes(on: bool) -> None:
            self._change(classes=usual_classes(shell) if on else None)

        hosts = [
            rules_row(shell, terms, self._change),
            switch(texts, "setup.classes", bool(terms.classes), set_classes, texts("setup.classes_hint")),
            *mod_rows(shell, terms, self._change),
        ]
        if peer.is_guest:
            hosts = [Row(row.label, row.value, hint=texts("online.host_chooses")) for row in hosts]
        leave = button(texts("online.leave"), self._leave)
        return [ready_row(shell, peer, "online.ready"), self._class_row(), *hosts, delay_row(shell), leave]

    def _class_row(self) -> Row:
        """It is there even with no classes, so that the rows do not move under the guest's cursor."""
        texts, peer, label = self.texts, self._peer, self.texts("online.own_class")
        if not (classes := peer.offer.classes):
            return Row(label, "–")
        name, hint = partial(class_name, texts=texts), texts("online.own_class_hint")
        row = selector(label, list(roster().classes), classes[peer.side], name, self._pick, hint)
        return row._replace(accept=lambda: self.shell.open(ClassPicker(self.shell, peer, self._pick)))

    def _pick(self, name: str) -> None:
        self._peer.pick = name
        if not self._peer.is_guest:
            remember(self.shell, picks=(name, usual_classes(self.shell)[1]))

    def _change(self, **choices: Any) -> None:
        if len(choices.get("mods", ())) > MOST_MODS:
            self.shell.say("net.too_many_mods", most=MOST_MODS)
            return
        terms = self._peer.terms = msgspec.structs.replace(self._peer.terms, **choices)
        remember(  # the next lobby starts from the last set-up
            self.shell,
            rules=terms.rules,
            with_classes=bool(terms.classes),
            mods=terms.mods,
            arena=terms.arena,
        )

    def press(self, press: Press) -> None:
        """Before the first match there is no result to go back to."""
        if press.command == "back" and not self._peer.session:
            self.shell.stage.pause()
        else:
            super().press(press)

    def backdrop(self, aspect: float) -> Scene:
        shell, terms = self.shell, self._peer.offer
        arena = terms.arena if terms.arena in registry().all(ArenaPart) else None
        classes = terms.classes if set(terms.classes or ()) <= roster().classes.keys() else None
        return arena_tour(
            arena, aspect, shell.ticks / TICK_RATE, shell.appearance, pan=self.pan, classes=classes
        )

    def draw_banner(self, overlay: Overlay, box: Box) -> None:
        peer, x, width = self._peer, box.centre[0], (box.width - SCORE_WIDTH) / 2
        for side in (0, 1):
            self._draw_plate(overlay, Box((box.x, box.right - width)[side], box.y, width, PLATE), side)
        score = f"{peer.score['p1']} – {peer.score['p2']}"
        overlay.add_text(score, x, box.y + PLATE / 2, theme.CREDIT, theme.WHITE, room=SCORE_WIDTH - 12)
        note, ink = self.texts("online.ping", ping=in_ms(peer.link.ping)), theme.MUTED
        if warning := silence_in(self.shell, peer) or (peer.problem and peer.problem.words(self.texts)):
            note, ink = warning, theme.ALARM
        lines = overlay.wrap(note, theme.SMALL, box.width)[:2]
        draw_centred(overlay, lines, Box(box.x, box.y + PLATE, box.width, 52), theme.SMALL, ink)

    def _draw_plate(self, overlay: Overlay, box: Box, side: int) -> None:
        texts, peer, x, room = self.texts, self._peer, box.centre[0], box.width - 16
        colour, classes = rgba(self.shell.appearance.palettes[side].accent), peer.offer.classes
        is_ready = peer.is_ready if side == peer.side else peer.rival_is_ready
        theme.draw_button(overlay, box, colour, lit=is_ready)
        name = f"{MARKERS[side]} {names_in(self.shell, peer)[side]}"
        overlay.add_text(name, x, box.y + 19, theme.ROW, colour, room=room)
        about = [texts("online.you")] * (side == peer.side) + (
            [class_name(classes[side], texts)] if classes else []
        )
        overlay.add_text(" · ".join(about), x, box.y + 44, theme.SMALL, theme.TEXT, room=room)
        state, ink = ("online.is_ready", theme.GOLD) if is_ready else ("online.is_choosing", theme.MUTED)
        overlay.add_text(texts(state), x, box.y + 67, theme.KEY, ink, room=room)
