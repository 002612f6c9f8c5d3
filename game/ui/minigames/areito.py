"""The areíto's stage, which also keeps the music in step with the arrows."""

from collections.abc import Sequence

from game.components.minigames.areito import Marks
from game.components.minigames.arrows import Tally
from game.components.minigames.attempt import Attempt, Outcome
from game.content.minigames.areito import dance
from game.content.minigames.arrows import LANES
from game.content.story_controls import STORY_RATE
from game.modes.minigames.areito import Areito
from game.render.overlay import LEFT, RIGHT, Box, Overlay
from game.systems.minigames.arrows import tick_on_screen
from game.ui import theme
from game.ui.controls_bar import Hint
from game.ui.menus.audio_delay import AudioDelayCard
from game.ui.minigames.arrow_stage import ArrowStage
from game.ui.minigames.arrows import GRADE, Track
from game.ui.minigames.stage import CardKey
from game.views.easing import ramp
from game.views.minigames.areito import AreitoView

TRACK = "areito"
PANEL_WIDTH, PANEL_HEIGHT, PADDING = 300, 132, 18


class AreitoStage(ArrowStage[Areito, AreitoView]):
    game_type, view_type, track = Areito, AreitoView, TRACK
    settles_for = 1.8

    @property
    def music(self) -> str | None:
        """The song sounds only while the game runs."""
        if self.phase == "instructions" and not self.game.tick:
            return "menu"
        return None if self.phase in ("instructions", "ready") else TRACK

    def tick(self) -> None:
        super().tick()
        if self.music == TRACK:
            # Sound that is heard late is played that much ahead.
            shown = (tick_on_screen(self.world) + self.pace.blend(0.0)) / STORY_RATE
            self.shell.speaker.keep_music_at(shown + self.shell.settings.audio_delay / 1000)
        else:
            self.shell.speaker.prepare_music(TRACK)

    def card_keys(self) -> list[CardKey]:
        words = self.texts("areito.delay", delay=self.shell.settings.audio_delay)
        return [CardKey(Hint(("detect",), words), self._calibrate)]

    def _calibrate(self) -> None:
        self.shell.sound("menu_accept")
        self.shell.open(AudioDelayCard(self.shell))

    def controls(self) -> list[Hint]:
        return [Hint(LANES, self.texts("areito.dance"))]

    def last_words(self, outcome: Outcome) -> Sequence[tuple[str, str]]:
        return [("Higüemota", self.texts(f"areito.says_{outcome.result}"))]

    def verdict(self, outcome: Outcome) -> list[str]:
        tally, percent = self.world.single(Tally), self.world.single(Marks).percent
        return [
            self.texts(f"areito.{outcome.result}", rank=dance().rank(percent)),
            self.texts("areito.summary", percent=percent, combo=tally.best_combo),
            self.tally(),
        ]

    def draw_hud(self, overlay: Overlay, blend: float) -> None:
        if not self.is_playing:
            return
        x = max(theme.MARGIN + 150, overlay.width / 2 - 0.5 * overlay.height)
        track = Track.centred_on(overlay, x, len(LANES), self.world, blend)
        track.draw_strip()
        track.draw_marks(self.view.echoes)
        track.draw_arrows(self.world)
        track.draw_judgements(self.shell, self.view.echoes, (track.box.right + 92, track.mark + 104))
        self._draw_song(overlay, track)
        self._draw_marks(
            overlay, Box(overlay.width - theme.MARGIN - PANEL_WIDTH, theme.MARGIN, PANEL_WIDTH, PANEL_HEIGHT)
        )

    def _draw_song(self, overlay: Overlay, track: Track) -> None:
        """How far it has gone, and each phase's name in the empty bar before it."""
        bar, phase = track.now / dance().ticks_a_bar, dance().phase_at(track.now)
        gauge = Box(track.box.x + 16, track.box.y + 14, track.box.width - 32, 8)
        theme.draw_gauge(overlay, gauge, bar / dance().ends_at_bar, *theme.BRAND)
        for later in dance().phases[1:]:
            x = gauge.x + gauge.width * (later.first_bar - 1) / dance().ends_at_bar
            overlay.add_shape(Box.around(x, gauge.centre[1], 2, 12), theme.WHITE)
        to_go = dance().phases[phase].first_bar - bar
        overlay.opacity = ramp(to_go, 0.3, 0.45) * (1 - ramp(to_go, 0.95, 1.0) if phase else 1)
        if overlay.opacity:
            x, number = track.box.centre[0], self.texts("areito.phase", number=phase + 1)
            overlay.add_text(number, x, track.mark + 62, GRADE, theme.WHITE, floating=True)
            name = self.texts(f"areito.phase_{phase + 1}")
            overlay.add_text(name, x, track.mark + 92, theme.BODY, theme.GOLD, floating=True)
        overlay.opacity = 1.0

    def _draw_marks(self, overlay: Overlay, box: Box) -> None:
        marks, combo, inner = self.world.single(Marks), self.world.single(Tally).combo, box.inset(PADDING)
        theme.draw_panel(overlay, box)
        overlay.add_text(
            str(self.world.single(Attempt).score), inner.x, box.y + 32, GRADE, theme.WHITE, align=LEFT
        )
        ink = theme.GOLD if marks.multiplier > 1 else theme.MUTED
        overlay.add_text(f"×{marks.multiplier}", inner.right, box.y + 32, GRADE, ink, align=RIGHT)
        accuracy = self.texts("areito.accuracy", percent=marks.percent)
        overlay.add_text(accuracy, inner.x, box.y + 68, theme.SMALL, theme.TEXT, align=LEFT)
        overlay.add_text(
            self.texts("areito.combo", combo=combo), inner.right, box.y + 68, theme.SMALL, ink, align=RIGHT
        )
        gauge = Box(inner.x, box.y + 84, inner.width, 14)
        theme.draw_gauge(
            overlay,
            gauge,
            marks.percent / 100,
            theme.GOOD if marks.percent >= dance().wins_from else theme.ALARM,
        )
        for rank, least in dance().ranks.items():
            x, is_held = gauge.x + gauge.width * least / 100, rank == dance().rank(marks.percent)
            if least:
                overlay.add_shape(Box.around(x, gauge.centre[1], 2, 14), theme.GLASS)
            overlay.add_text(
                rank,
                x + 3,
                box.y + 113,
                theme.KEY,
                theme.GOLD if is_held else theme.MUTED,
                zoom=1.3 if is_held else 1,
            )


STAGE = AreitoStage
