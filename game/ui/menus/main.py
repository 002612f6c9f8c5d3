"""The main menu, and the pages that set up a match."""

from collections.abc import Callable
from functools import partial

from game.content.figures import TICK_RATE
from game.content.rivals import LEVELS, Who
from game.modding.parts import Bot
from game.modding.registry import registry
from game.render.scene import Scene
from game.ui.menu import Menu, SideMenu
from game.ui.menus.arcade import ArcadeMenu
from game.ui.menus.coliseum import ColiseumMenu
from game.ui.menus.mod_rows import mod_rows, rules_row
from game.ui.menus.options import OptionsMenu
from game.ui.menus.replays import ReplaysMenu
from game.ui.minigames.menu import MiniGamesMenu
from game.ui.remembered import remember, remembered
from game.ui.school.menu import SchoolMenu
from game.ui.shell import Shell
from game.ui.stages.duel import DuelStage, Setup, pick_classes
from game.ui.stages.ring import player_name
from game.ui.stages.training import TrainingStage
from game.ui.tile_menu import Column, Tile, TileMenu
from game.ui.widgets import Row, button, selector, switch
from game.views.horizon import neon_horizon
from game.views.preview import arena_tour


def open_main_menu(shell: Shell) -> None:
    """Over the title's arena, leaving whatever stage was on."""
    if not (isinstance(shell.stage, DuelStage) and shell.stage.at_title):
        shell.show(DuelStage(shell, at_title=True))
    shell.open(MainMenu(shell))


def _adventure_menu(shell: Shell) -> Menu:
    from game.ui.story.menu import AdventureMenu  # only now, so that the title need not wait for the story

    return AdventureMenu(shell)


def _online_menu(shell: Shell) -> Menu:
    from game.ui.online.menu import OnlineMenu  # nor for the cryptography

    return OnlineMenu(shell)


class MainMenu(TileMenu):
    title_key = "title.name"

    def columns(self) -> list[Column]:
        shell, texts = self.shell, self.texts

        def mode(name: str, row: Row, share: float = 1.0) -> Tile:
            return Tile(row, name, texts(f"front.tagline_{name}"), share)

        def page(name: str, card: Callable[[Shell], Menu], share: float = 1.0) -> Tile:
            return mode(name, self.link(f"main.{name}", card, texts(f"main.{name}_hint")), share)

        def room(name: str, with_lesson: bool) -> Tile:
            stage, key = partial(TrainingStage, shell, with_lesson=with_lesson), f"main.{name}"
            return mode(name, button(texts(key), lambda: shell.show(stage()), hint=texts(f"{key}_hint")))

        online = mode("online", self.link("online.title", _online_menu, texts("online.hint")))
        fight = [page("duel", SetupMenu, 1.5), page("arcade", ArcadeMenu), online]
        explore = [
            page("adventure", _adventure_menu, 1.5),
            page("coliseum", ColiseumMenu),
            page("minigames", MiniGamesMenu),
        ]
        school = mode("school", self.link("school.title", SchoolMenu, texts("school.hint")))
        learn = [room("lesson", with_lesson=True), room("training", with_lesson=False), school]
        more = [
            page("replays", ReplaysMenu),
            Tile(self.link("menu.options", OptionsMenu, texts("main.options_hint")), "sliders"),
            Tile(button(texts("menu.quit"), shell.quit, hint=texts("front.quit_hint")), "power"),
        ]
        return [
            Column(texts("front.fight"), fight, 1.45),
            Column(texts("front.explore"), explore, 1.25),
            Column(texts("front.learn"), learn, 1.1),
            Column(texts("front.more"), more, 0.85),
        ]

    def help_line(self) -> str:
        return self.texts("front.menu_help")

    def backdrop(self, aspect: float) -> Scene:
        return neon_horizon(aspect, self.shell.ticks / TICK_RATE)


class SetupMenu(SideMenu):
    title_key = "main.duel"

    def rows(self) -> list[Row]:
        shell, texts, setup = self.shell, self.texts, remembered(self.shell)
        change = partial(remember, shell)
        rules = rules_row(shell, setup, change)
        return [
            button(texts("setup.fight"), self._fight, hint=rules.hint),
            *(self._player_row(side, who) for side, who in enumerate(setup.players)),
            rules,
            switch(
                texts,
                "setup.classes",
                setup.with_classes,
                lambda on: change(with_classes=on),
                texts("setup.classes_hint"),
            ),
            *mod_rows(shell, setup, change),
            self.back_row(),
        ]

    def _player_row(self, side: int, who: Who) -> Row:
        texts, bots = self.texts, registry().listed(Bot)
        hint = bots[who].hint(texts) if who in bots else texts("who.human_hint")
        label, name = texts("player.name", number=side + 1), partial(player_name, texts=texts)
        return selector(label, ["human", *bots], who, name, partial(self._seat, side), hint)

    def _seat(self, side: int, who: Who) -> None:
        first, second = remembered(self.shell).players
        remember(self.shell, players=(first, who) if side else (who, second))

    def _fight(self) -> None:
        shell, last = self.shell, remembered(self.shell)
        setup = Setup(last.players, last.rules, mods=last.mods, arena=last.arena)
        if levels := [who for who in last.players if who in LEVELS]:
            remember(shell, cpu=levels[-1])
        if last.with_classes:
            pick_classes(shell, setup, lambda chosen: shell.show(DuelStage(shell, chosen)))
        else:
            shell.show(DuelStage(shell, setup))

    def backdrop(self, aspect: float) -> Scene:
        shell = self.shell
        return arena_tour(
            remembered(shell).arena, aspect, shell.ticks / TICK_RATE, shell.appearance, pan=self.pan
        )
