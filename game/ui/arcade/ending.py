"""The arcade's ending: a party, a few words, and the final score."""

from game.content.figures import TICK_RATE
from game.modding.parts import RuleSet
from game.modding.registry import find
from game.modes.arcade import Run
from game.render.overlay import Box, Overlay
from game.render.scene import Scene
from game.ui import theme
from game.ui.arcade.interlude import Interlude
from game.ui.shell import Shell
from game.ui.speech import LETTERS_A_SECOND, draw_speech
from game.views.easing import ramp
from game.views.rivals import Party

PAGES = ("arcade.ending_1", "arcade.ending_2", "arcade.ending_3")
FADES_IN = 90  # ticks
SCORE_STAYS = 60  # ticks at the least, so that skipping the words does not skip it
CARD_WIDTH, CARD_HEIGHT = 560, 186


class EndingStage(Interlude):
    def __init__(self, shell: Shell, run: Run) -> None:
        super().__init__(shell, run)
        self._party = Party(run.terms.own_class)
        self._page = self._turned_at = 0

    @property
    def music(self) -> str:
        return "isla"

    def _typed(self, blend: float = 0.0) -> float:
        return (self.age + blend - self._turned_at) * LETTERS_A_SECOND / TICK_RATE

    def go_on(self) -> None:
        if self._page < len(PAGES):
            self._page, self._turned_at = self._page + 1, self.age
            self.shell.sound("menu_move" if self._page < len(PAGES) else "victory")
        elif self.age >= self._turned_at + SCORE_STAYS:
            self.shell.open_main_menu()

    def scene(self, aspect: float, blend: float) -> Scene:
        return self._party.scene(aspect, (self.age + blend) / TICK_RATE, self.shell.appearance)

    def draw(self, overlay: Overlay, blend: float) -> None:
        bottom = overlay.height - theme.FOOT
        if self.age < FADES_IN:
            theme.draw_veil(overlay, theme.faint(theme.GLASS, 1 - ramp(self.age + blend, 0, FADES_IN)))
        if self._page < len(PAGES):
            draw_speech(overlay, bottom, "", self.texts(PAGES[self._page]), self._typed(blend))
        else:
            box = Box((overlay.width - CARD_WIDTH) / 2, bottom - CARD_HEIGHT, CARD_WIDTH, CARD_HEIGHT)
            self._draw_score(overlay, box)

    def _draw_score(self, overlay: Overlay, box: Box) -> None:
        texts, run = self.texts, self.run
        score = [texts("arcade.final_score", score=run.score), *[texts("arcade.new_best")] * run.is_record]
        terms = [
            find(RuleSet, run.terms.rules).name(texts),
            texts(f"arcade.{run.terms.difficulty}"),
            texts("arcade.continues_used", continues=run.difficulty.continues - run.continues),
        ]
        theme.draw_panel(overlay, box, theme.faint(theme.GOLD, 0.55))
        for text, y, font, ink in (
            (texts("arcade.champion"), 38, theme.CARD_TITLE, theme.WHITE),
            ("  ·  ".join(score), 88, theme.CREDIT, theme.GOLD),
            ("  ·  ".join(terms), 126, theme.BODY, theme.TEXT),
            (texts("arcade.finish"), 161, theme.SMALL, theme.MUTED),
        ):
            overlay.add_text(text, box.centre[0], box.y + y, font, ink, room=box.width - 40)
