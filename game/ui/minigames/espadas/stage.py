"""The duel's meters, controls and words."""

import math
from collections.abc import Sequence

from game.components.minigames.attempt import Outcome
from game.components.minigames.espadas import Fencer, Hero
from game.content.minigames.espadas import figures
from game.content.story_controls import story_ticks
from game.modes.minigames.espadas import Espadas
from game.render.colour import Rgba, rgba
from game.render.overlay import Box, Overlay
from game.systems.minigames.espadas.standing import fencers, parley_of, persuasion
from game.ui import theme
from game.ui.controls_bar import Hint
from game.ui.minigames.espadas.signs import Signs
from game.ui.minigames.meter import ROW, draw_meter
from game.ui.minigames.stage import MiniGameStage
from game.views.minigames.espadas.view import EspadasView

WIDTH = 320
CONVICTION = rgba("#7dd3fc")


class EspadasStage(MiniGameStage[Espadas, EspadasView]):
    game_type, view_type = Espadas, EspadasView
    track = "espadas"
    settles_for = 1.8

    def controls(self) -> list[Hint]:
        return [
            Hint(("left", "right"), self.texts("espadas.move")),
            Hint(("act",), self.texts("espadas.attack")),
            Hint(("guard",), self.texts("espadas.block")),
            Hint(("down",), self.texts("espadas.duck")),
        ]

    def instructions(self) -> list[str]:
        setup = self.game.setup
        goal = "peace_assisted" if setup.assist and setup.branch == "peace" else setup.branch
        return [self.texts(f"espadas.goal_{goal}"), *super().instructions()]

    def last_words(self, outcome: Outcome) -> Sequence[tuple[str, str]]:
        return [(self.texts("espadas.diego"), self.texts(f"espadas.says_{outcome.manner or 'lost'}"))]

    def verdict(self, outcome: Outcome) -> list[str]:
        hero, ending = fencers(self.world)[0], outcome.manner or "lost"
        tally = self.texts(
            "espadas.tally",
            parries=self.world.single(Hero).parries,
            hp=math.ceil(hero.hp),
            seconds=round(outcome.seconds),
        )
        return [self.texts(f"espadas.verdict_{ending}"), tally]

    def draw_hud(self, overlay: Overlay, blend: float) -> None:
        (hero, diego), parley = fencers(self.world), parley_of(self.world)
        left = Box(theme.MARGIN, theme.MARGIN, WIDTH, 16 + ROW * (2 if parley else 1))
        right = left._replace(x=overlay.width - theme.MARGIN - WIDTH)
        self._draw_health(overlay, left, self.texts("espadas.you"), hero, theme.GOOD)
        self._draw_health(overlay, right, self.texts("espadas.diego"), diego, theme.ALARM)
        if parley:
            wait = parley.silence / story_ticks(figures().talk.every)
            draw_meter(
                overlay, left, 1, "espadas_speech", self.texts("espadas.next_words"), "", wait, theme.TEXT
            )
            title, value = self.texts("espadas.conviction"), self.texts.percent(parley.conviction)
            draw_meter(overlay, right, 1, "espadas_speech", title, value, persuasion(self.world), CONVICTION)
        Signs(overlay, self.shell, self.view, blend).draw()

    def _draw_health(self, overlay: Overlay, box: Box, name: str, fencer: Fencer, colour: Rgba) -> None:
        theme.draw_panel(overlay, box)
        draw_meter(overlay, box, 0, "heart", name, str(math.ceil(fencer.hp)), fencer.health, colour)
