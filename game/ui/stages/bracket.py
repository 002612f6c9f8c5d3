"""A tournament's bracket, between its fights."""

from game.content.figures import TICK_RATE
from game.modes.coliseum import Coliseum
from game.modes.tournament import Tournament
from game.render.colour import rgba
from game.render.overlay import Box, Overlay
from game.render.scene import Scene
from game.roster import roster
from game.ui import theme
from game.ui.inputs import Press
from game.ui.menus.pause import PauseMenu
from game.ui.shell import Shell
from game.ui.stages.coliseum import ColiseumStage
from game.ui.stages.gallery import Gallery
from game.ui.widgets import button

WIDTH, HEAD, LINE = 680, 98, 31


class BracketStage(Gallery):
    def __init__(self, shell: Shell, tournament: Tournament) -> None:
        super().__init__(shell)
        self.tournament = tournament

    def press(self, press: Press) -> None:
        if press.command == "accept" and not self.tournament.champion:
            self.shell.show(ColiseumStage(self.shell, self.tournament.next_fight(), then=self._record))
        elif press.opens_menu or press.command == "accept":
            self.pause()

    def pause(self) -> None:
        if self.tournament.champion:
            super().pause()
        else:  # one key must not throw a tournament away
            go_on = [button(self.texts("menu.resume"), self.shell.resume)]
            self.shell.open(PauseMenu(self.shell, lambda: go_on, restart=self.shell.resume))

    def point(self, x: float, y: float, act: str) -> None:
        if act == "click":
            self.press(Press("", command="accept"))

    def _record(self, fight: Coliseum) -> None:
        self.tournament.record(fight)
        self.shell.show(self)

    def scene(self, aspect: float, blend: float) -> Scene:
        number, place = self.tournament.next_place or (0, 0)  # with a champion, round -1 is the last
        shown = str(self.tournament.rounds[number - 1][2 * place])
        return self.showroom.one(shown, aspect, -0.76, (self.shell.ticks + blend) / TICK_RATE)

    def draw(self, overlay: Overlay, blend: float) -> None:
        rounds, texts, champion = self.tournament.rounds, self.texts, self.tournament.champion
        title = (
            texts("coliseum.champion", name=self.name_of(champion))
            if champion
            else texts("format.tournament")
        )
        tall = LINE * max(10, len(rounds[0]))
        box = theme.draw_card(overlay, title, WIDTH, HEAD + tall + 46)
        step = (WIDTH - 40) / len(rounds)
        for number, names in enumerate(rounds):
            pitch = tall / len(names)
            for place, name in enumerate(names):
                tile = Box.around(
                    box.x + 20 + step * (number + 0.5),
                    box.y + HEAD + pitch * (place + 0.5),
                    step - 22,
                    LINE - 4,
                )
                self._draw_tile(
                    overlay, tile, name, is_next=self.tournament.next_place == (number + 1, place // 2)
                )
                if number:  # the lines from the two places that lead here
                    overlay.add_shape(
                        Box(tile.x - 11, tile.centre[1] - pitch / 4, 1.5, pitch / 2), theme.MUTED
                    )
                    overlay.add_shape(Box(tile.x - 11, tile.centre[1], 11, 1.5), theme.MUTED)
                if number < len(rounds) - 1:
                    overlay.add_shape(Box(tile.right, tile.centre[1], 11, 1.5), theme.MUTED)
        hint = texts("arcade.finish" if champion else "coliseum.next_fight")
        overlay.add_text(hint, box.centre[0], box.bottom - 24, theme.SMALL, theme.GOLD)

    def _draw_tile(self, overlay: Overlay, tile: Box, name: str | None, *, is_next: bool) -> None:
        colour = rgba(roster()[name].sheet.look.body) if name else theme.EDGE
        overlay.add_shape(
            tile, theme.faint(colour, 0.35), radius=7, border=theme.GOLD if is_next else theme.EDGE
        )
        overlay.add_text(
            self.name_of(name) if name else "", *tile.centre, theme.KEY, theme.WHITE, room=tile.width - 10
        )
