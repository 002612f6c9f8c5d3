"""The menus that set up a run through the arcade, or practice against one rival."""

import math
from functools import partial

from game.content.arcade import USUAL_DIFFICULTY, arcade
from game.modding.parts import RuleSet
from game.modding.registry import registry
from game.modes.arcade import Run, Terms
from game.storage.arcade_results import board_name
from game.ui.menu import Menu
from game.ui.menus.mod_rows import part_row
from game.ui.remembered import remember, remembered
from game.ui.shell import Shell
from game.ui.stages.arcade import introduce
from game.ui.stages.roster import RosterStage
from game.ui.widgets import Row, button, selector, switch


class ArcadeMenu(Menu):
    title_key = "main.arcade"

    def rows(self) -> list[Row]:
        shell, texts, terms = self.shell, self.texts, _terms(self.shell)
        with_classes, difficulties = remembered(shell).arcade_classes, arcade().difficulties
        best = shell.store.results.scores.get(board_name(terms.rules, with_classes, terms.difficulty))
        record = (
            texts("arcade.best", score=best.score, beaten=best.beaten, total=len(arcade().ladder))
            if best
            else "–"
        )
        chosen = difficulties[terms.difficulty]
        return [
            button(texts("arcade.climb"), partial(_begin, shell), record, texts("arcade.climb_hint")),
            selector(
                texts("arcade.difficulty"),
                list(difficulties),
                terms.difficulty,
                lambda name: texts(f"arcade.{name}"),
                lambda name: remember(shell, arcade_difficulty=name),
                texts("arcade.difficulty_hint", continues=chosen.continues, multiplier=chosen.multiplier),
            ),
            part_row(
                shell,
                texts("setup.rules"),
                registry().listed(RuleSet),
                terms.rules,
                lambda rules: remember(shell, arcade_rules=rules),
            ),
            switch(
                texts,
                "setup.classes",
                with_classes,
                lambda is_on: remember(shell, arcade_classes=is_on),
                texts("setup.classes_hint"),
            ),
            self.link("arcade.rivals", RivalsMenu, texts("arcade.rivals_hint")),
            self.back_row(),
        ]


class RivalsMenu(Menu):
    """A rival that has been beaten, on any terms, can be practised against."""

    title_key = "arcade.rivals"

    def rows(self) -> list[Row]:
        texts, results = self.texts, self.shell.store.results
        book = results.ladder(remembered(self.shell).arcade_classes)
        highest = max((best.beaten for best in results.scores.values()), default=0)
        rows = []
        for rung, rival in enumerate(arcade().ladder):
            is_beaten = rung < highest or rival.id in results.wins or rival.id in results.ladder(True).wins
            is_secret = not is_beaten and rung == len(arcade().ladder) - 1
            label = f"{rung + 1}  {'?' if is_secret else texts(f'rival.{rival.id}')}"
            if is_beaten:
                win = book.wins.get(rival.id)
                value = (
                    texts("arcade.win", seconds=texts.number(win.seconds, ".2f"), hp=math.ceil(win.hp))
                    if win
                    else texts("arcade.practise")
                )
                rows.append(
                    button(label, partial(_begin, self.shell, rung), value, texts(f"rival.{rival.id}_habit"))
                )
            else:
                rows.append(button(label, None, texts("arcade.locked"), texts("arcade.locked_hint")))
        if book.ladder_seconds:
            seconds = texts("arcade.seconds", seconds=texts.number(book.ladder_seconds, ".2f"))
            rows.append(
                button(texts("arcade.short_ladder"), None, seconds, texts("arcade.short_ladder_hint"))
            )
        return [*rows, self.back_row()]


def _terms(shell: Shell) -> Terms:
    """As last chosen, but for a difficulty that is no longer there."""
    last = remembered(shell)
    is_known = last.arcade_difficulty in arcade().difficulties
    return Terms(last.arcade_rules, last.arcade_difficulty if is_known else USUAL_DIFFICULTY)


def _begin(shell: Shell, practised: int | None = None) -> None:
    """A run, or practice against the rival on that rung. With classes on, the player picks one first."""
    terms, last = _terms(shell), remembered(shell)

    def begin(own_class: str | None) -> None:
        run = Run(terms._replace(own_class=own_class), practised or 0, is_practice=practised is not None)
        introduce(shell, run)

    def picked(picks: list[str]) -> None:
        remember(shell, picks=(picks[0], (last.picks or picks)[-1]))
        begin(picks[0])

    if last.arcade_classes:
        slots = [shell.texts("player.name", number=1)]
        shell.show(RosterStage(shell, slots, picked, rules=terms.rules, start=last.picks))
    else:
        begin(None)
