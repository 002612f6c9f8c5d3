"""The arcade: one rival after another, up the ladder."""

import msgspec

from game.components import Health
from game.content.figures import TICK_RATE
from game.content.rivals import rivals
from game.players.bots import Player, new_bot
from game.roster import roster
from game.storage.arcade_results import Win
from game.ui.cards import menu_key
from game.ui.shell import Shell
from game.ui.stages.duel import GET_READY, DuelStage, Setup
from game.ui.widgets import Row, button
from game.views.appearance import Appearance

INTRODUCTION = 250  # ticks


class ArcadeStage(DuelStage):
    """`climbed` is the ticks that the ladder has taken so far; None if it was not begun at the foot."""

    def __init__(self, shell: Shell, rung: int, climbed: int | None, own_class: str | None = None) -> None:
        self._number, self._rung, self._climbed = rung, rivals().ladder[rung], climbed
        self._is_best = False
        self._own_class = own_class
        # A rung's own class may have been removed; the rival then mirrors the player.
        theirs = self._rung.fighter_class if self._rung.fighter_class in roster().classes else own_class
        classes = (own_class, theirs) if own_class and theirs else None
        super().__init__(shell, Setup(("human", self._rung.level), classes=classes))
        self.waits = INTRODUCTION

    @property
    def _won(self) -> bool:
        return self.duel.result == "p1"

    @property
    def _is_top(self) -> bool:
        return self._number == len(rivals().ladder) - 1

    def new_player(self, side: int) -> Player:
        return (
            new_bot(self._rung.level, self.duel, side, self._rung.style) if side else super().new_player(side)
        )

    def restart(self) -> None:
        if self.is_playing:
            self._count_time()  # starting again does not win back the time
        super().restart()
        self.waits = GET_READY

    def finish(self) -> None:
        super().finish()
        self._count_time()
        if self._won and not self.world.edited:
            with_classes = self._own_class is not None
            before = self.shell.store.results.ladder(with_classes)
            hp = self.duel.world.get(self.duel.fighters[0], Health).hp
            results = before.with_win(self._rung.id, Win(self.duel.tick / TICK_RATE, hp))
            if self._is_top and self._climbed is not None:
                results = results.with_ladder(self._climbed / TICK_RATE)
            self._is_best = results != before
            self.shell.store.keep_results(self.shell.store.results.with_book(results, with_classes))

    def _count_time(self) -> None:
        if self.world.edited:
            self._climbed = None
        elif self._climbed is not None:
            self._climbed += self.duel.tick

    def go_on(self) -> None:
        if not self._won:
            self.restart()
        elif self._is_top:
            self.shell.open_main_menu()
        else:
            self.shell.show(ArcadeStage(self.shell, self._number + 1, self._climbed, self._own_class))

    def menu_rows(self) -> list[Row]:
        onward = [button(self.texts("arcade.next"), self.go_on)] if self._won and not self._is_top else []
        return [*onward, *super().menu_rows()]

    def appearance(self) -> Appearance:
        usual = super().appearance()
        if self.shell.settings.colour_blind:
            return usual
        rival = msgspec.structs.replace(usual.palettes[1], body=self._rung.body, accent=self._rung.accent)
        return usual._replace(palettes=(usual.palettes[0], rival))

    def names(self) -> list[str]:
        return [super().names()[0], self.texts(f"rival.{self._rung.id}")]

    def result_card(self) -> tuple[list[str], str]:
        texts, name = self.texts, self.names()[1]
        hint = texts("arcade.hint", key=menu_key(self.shell))
        if not self._won:
            headline = texts("result.draw") if self.duel.result == "draw" else texts("arcade.lost", name=name)
            return [headline, texts("arcade.retry")], hint
        best = [texts("arcade.new_best")] if self._is_best else []
        if self._is_top:
            return [texts("arcade.champion"), *best, texts("arcade.finish")], hint
        return [texts("arcade.won", name=name), *best, texts("arcade.onward")], hint

    def while_waiting(self) -> list[str]:
        place = self.texts("arcade.place", number=self._number + 1, total=len(rivals().ladder))
        return [place, self.texts(f"rival.{self._rung.id}_style"), self.texts("arcade.get_ready")]
