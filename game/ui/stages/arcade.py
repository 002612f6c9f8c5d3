"""One fight of the arcade, and the way from it to the next screen."""

from functools import partial

from game.components import Health, Match
from game.content.arcade import USUAL_DIFFICULTY, Rival
from game.content.figures import TICK_RATE
from game.modes.arcade import Performance, Run, Terms
from game.players.bots import Player, new_bot
from game.players.habit import HabitPlayer
from game.render.colour import rgba
from game.render.overlay import Overlay
from game.storage.arcade_results import Best, Win, board_name
from game.ui.arcade import outcome
from game.ui.arcade.defeat import ContinueMenu, GameOverMenu
from game.ui.arcade.ending import EndingStage
from game.ui.arcade.ladder import place_of
from game.ui.arcade.versus import VersusStage
from game.ui.cards import menu_key
from game.ui.menus.confirm import RestartMenu
from game.ui.shell import Shell
from game.ui.stages.duel import DuelStage, Setup
from game.ui.stages.ring import CARD_FADES_IN
from game.ui.widgets import Row, button
from game.views.easing import ease_out, ramp

INTRODUCTION = 120  # ticks before a fight that has no countdown of its own


def introduce(shell: Shell, run: Run) -> None:
    """Show the run's next rival, and then its fight."""
    versus = VersusStage(shell, run, ArcadeStage(shell, run.rung, None, run=run))
    versus.at_stake = versus.fight.at_stake = "leave.arcade" if run.rung and not run.is_practice else ""
    shell.show(versus)


class ArcadeStage(DuelStage):
    """The next fight of `run`.

    With no run, one starts at `rung` under the classic rules. It is practice if `climbed` is None.
    """

    def __init__(
        self,
        shell: Shell,
        rung: int,
        climbed: int | None,
        own_class: str | None = None,
        *,
        run: Run | None = None,
    ) -> None:
        self.run = run = run or Run(Terms(own_class=own_class), rung, is_practice=climbed is None)
        self.rival: Rival = run.rival
        setup = Setup(("human", run.level), run.terms.rules, run.classes, arena=run.arena)
        super().__init__(shell, setup)
        self._get_ready()

    def _get_ready(self) -> None:
        self._performance = Performance()
        self.waits = 0 if self.world.single(Match).stopped else INTRODUCTION

    def new_player(self, side: int) -> Player:
        if side == 0:
            return super().new_player(side)
        cpu = new_bot(self.run.level, self.duel, side, self.rival.style)
        return HabitPlayer(cpu, self.rival.habit, self.duel, side)

    def show_tick(self, *, aloud: bool = True) -> None:
        super().show_tick(aloud=aloud)
        self._performance.watch(self.duel)
        row, late = divmod(self.card_age - outcome.TALLY_BEGINS, outcome.TALLY_EVERY)
        if self._shows_tally and not late and 0 <= row <= len(self.run.tally):
            self.shell.sound("menu_move")

    # The run

    def finish(self) -> None:
        super().finish()
        run = self.run
        run.is_ranked &= not self.world.edited
        run.finish(self.duel.result, self._performance)
        if run.is_final if run.phase == "won" else not run.can_retry:
            self.at_stake = ""  # the run is over
        if run.phase == "won" and not self.world.edited:
            self._keep_results()

    def _keep_results(self) -> None:
        """After every win, so that leaving the run loses nothing."""
        run, results, with_classes = self.run, self.shell.store.results, bool(self.run.terms.own_class)
        if run.terms[:2] == ("classic", USUAL_DIFFICULTY):  # the terms of 0.1's records
            win = Win(self.duel.tick / TICK_RATE, self.world.get(self.duel.fighters[0], Health).hp)
            results = results.with_book(
                results.ladder(with_classes).with_win(run.rival.id, win), with_classes
            )
        if run.is_ranked:
            board = board_name(run.terms.rules, with_classes, run.terms.difficulty)
            run.is_record = run.score > results.scores.get(board, Best()).score
            results = results.with_score(board, Best(run.score, run.beaten))
        self.shell.store.keep_results(results)

    def restart(self) -> None:
        """It costs a continue."""
        if self.run.retry():
            super().restart()
            self._get_ready()

    def ask_to_restart(self) -> None:
        if self.run.is_practice:
            super().ask_to_restart()
        elif self.run.phase == "lost":
            self.go_on()
        elif self.run.can_retry:
            self.shell.open(RestartMenu(self.shell, self.restart, "arcade.restart_cost"))
        elif self.is_playing:
            self.shell.say("arcade.no_continues")

    def go_on(self) -> None:
        shell, run = self.shell, self.run
        if run.phase == "fighting":
            return
        if run.phase == "lost" and run.is_practice:
            self.restart()
        elif run.phase == "lost":
            shell.resume()
            shell.open(
                (ContinueMenu if run.can_retry else GameOverMenu)(shell, run, partial(introduce, shell))
            )
        elif run.is_practice:
            shell.open_main_menu()
        elif run.advance():
            introduce(shell, run)
        else:
            shell.show(EndingStage(shell, run))

    def point(self, x: float, y: float, act: str) -> None:
        if act == "click" and self.card_age >= CARD_FADES_IN[1]:
            self.go_on()
        else:
            super().point(x, y, act)

    def menu_rows(self) -> list[Row]:
        texts, run, usual = self.texts, self.run, super().menu_rows()
        if run.is_practice:
            return usual
        others = [row for row in usual if row.accept != self.restart]
        if run.phase != "fighting":
            return [button(texts("arcade.next"), self.go_on), *others]
        hint = texts("arcade.restart_cost" if run.can_retry else "arcade.no_continues")
        return [
            button(texts("menu.restart"), self.ask_to_restart if run.can_retry else None, hint=hint),
            *others,
        ]

    # The picture

    @property
    def _shows_tally(self) -> bool:
        return self.run.phase == "won" and not self.run.is_practice

    def while_waiting(self) -> list[str]:
        return [place_of(self.run, self.texts), self.texts("arcade.get_ready")]

    def result_card(self) -> tuple[list[str], str]:
        texts, name, has_won = self.texts, self.names()[1], self.duel.result == "p1"
        words = texts("arcade.quote", words=texts(f"rival.{self.rival.id}_{'beaten' if has_won else 'wins'}"))
        lines = [texts("arcade.won" if has_won else "arcade.lost", name=name), words]
        if self.duel.result == "draw":
            lines = [texts("result.draw"), texts("arcade.draw")]
        in_practice = "arcade.finish" if has_won else "arcade.retry"
        prompt = texts(in_practice if self.run.is_practice else "arcade.onward")
        return [*lines, prompt], texts("arcade.hint", key=menu_key(self.shell))

    def draw(self, overlay: Overlay, blend: float) -> None:
        if self.duel.result is None:
            super().draw(overlay, blend)
            return
        self.draw_hud(overlay, self.names())
        overlay.opacity = shown = ease_out(ramp(self.card_age + blend, *CARD_FADES_IN))
        accent = rgba(self.appearance().palettes[1].accent)
        side = outcome.draw_outcome(overlay, *self.result_card(), accent, shown)
        if self._shows_tally:
            outcome.draw_tally(overlay, side, self.run, self.texts, self.card_age + blend)
        else:
            habit = self.texts(f"rival.{self.rival.id}_habit")
            outcome.draw_note(overlay, side, self.texts("arcade.tip"), habit)
        overlay.opacity = 1.0
