"""The screen before a fight: the rival in its arena, its words, and the ladder."""

from game.content.figures import TICK_RATE
from game.modding.parts import ArenaPart
from game.modding.registry import find
from game.modes.arcade import Run
from game.render.colour import rgba
from game.render.overlay import LEFT, Box, Overlay
from game.render.scene import Scene
from game.roster import roster
from game.ui import theme
from game.ui.arcade.interlude import Interlude
from game.ui.arcade.ladder import LADDER_HEIGHT, WIDEST, draw_ladder
from game.ui.arcade.outcome import PADDING, draw_note
from game.ui.paragraphs import draw_paragraph
from game.ui.shell import Shell
from game.ui.speech import LETTERS_A_SECOND, WORDS
from game.ui.stages.match import MatchStage
from game.views.rivals import portrait_camera

CARD_WIDTH, CARD_HEIGHT = 430, 388
SPEAKS_AFTER = 35  # ticks


class VersusStage(Interlude):
    """It shows the stage of the `fight` to come, and hands over to it."""

    def __init__(self, shell: Shell, run: Run, fight: MatchStage) -> None:
        super().__init__(shell, run)
        self.fight = fight
        self._pan = self._lift = 0.0
        shell.sound("fight_start")

    def go_on(self) -> None:
        self.shell.sound("menu_accept")
        self.shell.seats.forget_presses()
        self.shell.show(self.fight)

    def tick(self) -> None:
        super().tick()
        self.fight.view.wait(self.fight.framing())

    def scene(self, aspect: float, blend: float) -> Scene:
        view, appearance = self.fight.view, self.fight.appearance()
        scene = view.scene(aspect, blend, appearance._replace(markers=False), hidden=0)
        seconds = (self.age + blend) / TICK_RATE if appearance.shake else 60.0  # no camera move, if calmed
        at = view.animators[1].look(blend).at
        scene.camera = portrait_camera(self.run.rival, at, aspect, seconds, self._pan, self._lift)
        return scene

    def draw(self, overlay: Overlay, blend: float) -> None:
        draw_ladder(overlay, self.run, self.texts)
        top, bottom = theme.MARGIN + LADDER_HEIGHT, overlay.height - theme.FOOT
        if overlay.height > overlay.width:  # the rival stands above the card, or else beside it
            box = Box((overlay.width - CARD_WIDTH) / 2, bottom - CARD_HEIGHT, CARD_WIDTH, CARD_HEIGHT)
            self._pan, self._lift = 0.0, 1 - (top + box.y) / overlay.height
        else:
            left = max(theme.MARGIN, (overlay.width - WIDEST) / 2)
            box = Box(left, (top + bottom - CARD_HEIGHT) / 2, CARD_WIDTH, CARD_HEIGHT)
            self._pan, self._lift = (CARD_WIDTH + 20) / overlay.width, -0.1
        self._draw_card(overlay, box, (self.age + blend - SPEAKS_AFTER) * LETTERS_A_SECOND / TICK_RATE)

    def _draw_card(self, overlay: Overlay, box: Box, typed: float) -> None:
        texts, key, inner = self.texts, f"rival.{self.run.rival.id}", box.inset(PADDING)
        accent = rgba(self.fight.appearance().palettes[1].accent)
        theme.draw_panel(overlay, box, theme.faint(accent, 0.5))
        for text, y, font, ink in (
            (texts("arcade.versus", name=self.fight.names()[0]), 27, theme.KEY, theme.BRAND[0]),
            (texts(key), 74, theme.DISPLAY, theme.WHITE),
            (texts(f"{key}_title"), 125, theme.STRONG, accent),
            (self._billing(), 150, theme.SMALL, theme.MUTED),
            (texts("arcade.begin"), CARD_HEIGHT - 28, theme.KEY, theme.GOLD),
        ):
            overlay.add_text(text, inner.x, box.y + y, font, ink, align=LEFT, room=inner.width)
        theme.draw_rule(overlay, box.centre[0], box.y + 174, inner.width, accent, theme.faint(accent, 0.0))
        body = inner._replace(y=box.y + 190)
        if self.run.is_retry:
            draw_note(overlay, body, texts("arcade.tip"), texts(f"{key}_habit"), WORDS)
        else:
            quote = texts("arcade.quote", words=texts(f"{key}_before"))
            draw_paragraph(overlay, quote, body, WORDS, theme.WHITE, typed)
            draw_paragraph(
                overlay, texts(f"{key}_style"), body._replace(y=box.bottom - 70), theme.SMALL, theme.MUTED
            )

    def _billing(self) -> str:
        """The rival's class, if it has one, and the arena."""
        duel, language = self.fight.duel, self.texts.language
        classes = [roster()[duel.classes[1]].sheet.words(language).name] if duel.classes else []
        return "  ·  ".join([*classes, find(ArenaPart, duel.arena).name(self.texts)])
