"""The duel as players meet it: the title card, the fight, the pause menu and the result."""

from collections.abc import Callable

from game.components import Hud
from game.content.controls import default_controls
from game.content.figures import MOVE_NAMES, TICK_RATE
from game.content.texts import texts_in
from game.modes.duel import Duel
from game.players.keyboard import KeyboardPlayer
from game.players.recording import Recorder
from game.render.overlay import Box, Overlay
from game.render.scene import Scene
from game.ui import theme
from game.ui.cards import draw_result, draw_title
from game.ui.hud import draw_hud
from game.ui.menu import ACCEPT, Choice, Menu
from game.ui.screen import Host
from game.views.director import FIGHT, RESULT, TITLE, Framing
from game.views.duel import DuelView
from game.views.easing import ease_out, ramp

CARD_FADES_IN = (25, 65)  # ticks after the result, so that the last blow is seen
NOTICE_TICKS = 5 * TICK_RATE


class DuelScreen:
    """`keep` is handed each match as it ends or is left, and returns False if it could not save it."""

    tick_rate = TICK_RATE

    def __init__(
        self,
        host: Host,
        *,
        at_title: bool = True,
        new_duel: Callable[[], Duel] = Duel,
        keep: Callable[[Recorder], bool] = lambda _: True,
    ) -> None:
        self._host, self._new_duel, self._keep = host, new_duel, keep
        self._texts = texts_in()
        controls = default_controls()
        self._players = [KeyboardPlayer(controls.p1), KeyboardPlayer(controls.p2)]
        self._recorder = Recorder(new_duel())
        self.at_title = at_title
        self.menu: Menu | None = None
        self._ticks = self._ticks_since_result = self._notice_ticks = 0
        self._view = DuelView(self.duel, self._framing())

    @property
    def duel(self) -> Duel:
        return self._recorder.duel

    @property
    def _on_card(self) -> bool:
        return self.at_title or self.duel.result is not None

    @property
    def _paused(self) -> bool:
        return self.menu is not None and not self._on_card

    # Keys

    def press(self, key: str) -> None:
        was_fighting = not (self._on_card or self.menu)
        for player in self._players:
            player.press(key)
        if key == "r":
            self._restart()
        elif key == "escape":
            self.menu = None if self.menu else self._new_menu()
        elif self.menu:
            self.menu.press(key)
        elif self.at_title and self._starts_fight(key):
            self._restart()
        if not was_fighting:
            self._forget_presses()  # the key that starts or resumes a fight is not also its first blow

    def release(self, key: str) -> None:
        for player in self._players:
            player.release(key)

    def interrupt(self) -> None:
        if not (self._on_card or self.menu):
            self.menu = self._new_menu()

    def _starts_fight(self, key: str) -> bool:
        return key in ACCEPT or any(player.bindings.action_of(key) in MOVE_NAMES for player in self._players)

    def _forget_presses(self) -> None:
        for player in self._players:
            player.forget_presses()

    # The match

    def tick(self) -> None:
        self._ticks += 1
        self._notice_ticks = max(0, self._notice_ticks - 1)
        if self._paused:
            return
        if not self.at_title:
            first, second = (player.next_intent() for player in self._players)
            self._recorder.step(first, second)
        if self.duel.result:
            if not self._ticks_since_result:
                self._hand_over()
            self._ticks_since_result += 1
        self._view.follow(self._framing())

    def close(self) -> None:
        if not self._on_card:
            self._hand_over()

    def _restart(self) -> None:
        self.close()
        self._recorder = Recorder(self._new_duel())
        self._view.watch(self.duel)
        self._forget_presses()
        self.at_title, self.menu, self._ticks_since_result = False, None, 0

    def _hand_over(self) -> None:
        if not self._keep(self._recorder):
            self._notice_ticks = NOTICE_TICKS

    def _new_menu(self) -> Menu:
        title, back = ("menu.title", "menu.back") if self._on_card else ("menu.paused", "menu.resume")
        choices = [
            Choice(back, self._close_menu),
            Choice("menu.restart", self._restart),
            Choice("menu.fullscreen", self._host.toggle_fullscreen),
            Choice("menu.quit", self._host.quit),
        ]
        return Menu(title, choices)

    def _close_menu(self) -> None:
        self.menu = None

    # The picture

    def _framing(self) -> Framing:
        return TITLE if self.at_title else RESULT if self._ticks_since_result > CARD_FADES_IN[0] else FIGHT

    def draw(self, overlay: Overlay, blend: float) -> Scene:
        if not self.at_title:
            draw_hud(overlay, self.duel, self._texts)
        if self.menu:
            self.menu.draw(overlay, self._texts)
        elif self.at_title:
            bindings = [player.bindings for player in self._players]
            draw_title(overlay, self._texts, bindings, self._host.legend, self._ticks / TICK_RATE)
        elif self.duel.result:
            shown = ease_out(ramp(self._ticks_since_result + blend, *CARD_FADES_IN))
            draw_result(overlay, self._texts, self.duel.result, self.duel.world.single(Hud).card, shown)
        if self._notice_ticks:
            self._draw_notice(overlay, self._texts("notice.not_recorded"))
        return self._view.scene(overlay.width / overlay.height, 1.0 if self._paused else blend)

    def _draw_notice(self, overlay: Overlay, text: str) -> None:
        box = Box.around(overlay.width / 2, 130, overlay.text_width(text, theme.BODY) + 40, 40)
        theme.draw_panel(overlay, box, theme.ALARM)
        overlay.add_text(text, *box.centre, theme.BODY, theme.WHITE)
