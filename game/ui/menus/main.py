"""The main menu, and the pages that set up a match."""

from functools import partial
from typing import Any

from game.content.rivals import Who
from game.modding.parts import Bot
from game.modding.registry import registry
from game.ui.menu import Menu
from game.ui.menus.arcade import ArcadeMenu
from game.ui.menus.coliseum import ColiseumMenu
from game.ui.menus.mod_rows import mod_rows, rules_row
from game.ui.menus.options import OptionsMenu
from game.ui.menus.replays import ReplaysMenu
from game.ui.minigames.menu import MiniGamesMenu
from game.ui.school.menu import SchoolMenu
from game.ui.shell import Shell
from game.ui.stages.duel import DuelStage, Setup
from game.ui.stages.ring import player_name
from game.ui.stages.roster import RosterStage
from game.ui.stages.training import TrainingStage
from game.ui.widgets import Row, button, selector, switch


def open_main_menu(shell: Shell) -> None:
    """Over the title's arena, leaving whatever stage was on."""
    if not (isinstance(shell.stage, DuelStage) and shell.stage.at_title):
        shell.show(DuelStage(shell, at_title=True))
    shell.open(MainMenu(shell))


def _adventure_menu(shell: Shell) -> Menu:
    from game.ui.story.menu import (
        AdventureMenu,
    )  # only now, so that the title card need not wait for the story

    return AdventureMenu(shell)


class MainMenu(Menu):
    title_key = "title.name"

    def rows(self) -> list[Row]:
        shell, texts = self.shell, self.texts

        def training(key: str, with_lesson: bool) -> Row:
            stage = partial(TrainingStage, shell, with_lesson=with_lesson)
            return button(texts(key), lambda: shell.show(stage()), hint=texts(f"{key}_hint"))

        return [
            self.link("main.duel", SetupMenu, texts("main.duel_hint")),
            self.link("main.arcade", ArcadeMenu, texts("main.arcade_hint")),
            self.link("main.coliseum", ColiseumMenu, texts("main.coliseum_hint")),
            self.link("main.adventure", _adventure_menu, texts("main.adventure_hint")),
            self.link("main.minigames", MiniGamesMenu, texts("main.minigames_hint")),
            training("main.training", with_lesson=False),
            training("main.lesson", with_lesson=True),
            self.link("school.title", SchoolMenu, texts("school.hint")),
            self.link("main.replays", ReplaysMenu, texts("main.replays_hint")),
            self.link("menu.options", OptionsMenu, texts("main.options_hint")),
            button(texts("menu.quit"), shell.quit),
        ]


class SetupMenu(Menu):
    title_key = "main.duel"

    @property
    def _setup(self) -> Setup:
        setup: Setup = self.shell.memory.get("duel", Setup(("human", "normal")))
        return setup

    @_setup.setter
    def _setup(self, setup: Setup) -> None:
        self.shell.memory["duel"] = setup

    def rows(self) -> list[Row]:
        shell, texts, setup = self.shell, self.texts, self._setup
        rules = rules_row(shell, setup, self._change)
        return [
            button(texts("setup.fight"), self._fight, hint=rules.hint),
            *(self._player_row(side, who) for side, who in enumerate(setup.players)),
            rules,
            _classes_row(shell),
            *mod_rows(shell, setup, self._change),
            self.back_row(),
        ]

    def _player_row(self, side: int, who: Who) -> Row:
        texts, bots = self.texts, registry().listed(Bot)
        hint = bots[who].hint(texts) if who in bots else texts("who.human_hint")
        label, name = texts("player.name", number=side + 1), partial(player_name, texts=texts)
        return selector(label, ["human", *bots], who, name, partial(self._seat, side), hint)

    def _seat(self, side: int, who: Who) -> None:
        first, second = self._setup.players
        self._setup = self._setup._replace(players=(first, who) if side else (who, second))

    def _change(self, **choices: Any) -> None:
        self._setup = self._setup._replace(**choices)

    def _fight(self) -> None:
        shell, setup = self.shell, self._setup
        if not shell.memory.get("classes"):
            shell.show(DuelStage(shell, setup))
            return

        def begin(picks: list[str]) -> None:
            shell.show(DuelStage(shell, setup._replace(classes=(picks[0], picks[1]))))

        slots = [self.texts("player.name", number=number) for number in (1, 2)]
        shell.show(RosterStage(shell, slots, begin, rules=setup.rules))


def _classes_row(shell: Shell) -> Row:
    chosen, choose = bool(shell.memory.get("classes")), partial(shell.memory.__setitem__, "classes")
    return switch(shell.texts, "setup.classes", chosen, choose, shell.texts("setup.classes_hint"))
