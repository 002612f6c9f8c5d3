"""A tournament's bracket, between its fights."""

from game.content.figures import TICK_RATE
from game.content.gladiator_names import draw_names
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

WIDTH, HEAD, LINE = 680, 98, 31
TWO_LINES = 42  # the height of a tile with a name and a class


class BracketStage(Gallery):
    def __init__(self, shell: Shell, tournament: Tournament) -> None:
        super().__init__(shell)
        self.tournament = tournament
        self._speed: float = 1
        self._names = draw_names(
            len(tournament.rounds[0]), 0 if tournament.champion else tournament.next_fight().seed
        )
        self._winners: dict[tuple[int, int], int] = {}

    def press(self, press: Press) -> None:
        if press.command == "accept" and not self.tournament.champion:
            self._fight()
        elif press.opens_menu or press.command == "accept":
            self.pause()

    def pause(self) -> None:
        if self.tournament.champion:
            super().pause()
        else:  # one key must not throw a tournament away
            self.shell.open(PauseMenu(self.shell))

    def point(self, x: float, y: float, act: str) -> None:
        if act == "click":
            self.press(Press("", command="accept"))

    def _fight(self) -> None:
        number, place = self.tournament.next_place or (0, 0)

        def record(fight: Coliseum) -> None:
            self._speed = stage.speed
            if isinstance(fight.result, int):
                self._winners[number, place] = fight.result
            self.tournament.record(fight)
            self.at_stake = "" if self.tournament.champion else "leave.tournament"
            self.shell.show(self)

        names = [self._name_at(number - 1, 2 * place + side) for side in (0, 1)]
        stage = ColiseumStage(
            self.shell, self.tournament.next_fight(), record, names=names, speed=self._speed
        )
        stage.at_stake = self.at_stake
        self.shell.show(stage)

    def _name_at(self, number: int, place: int) -> str:
        """The name of whoever has that place in that round. After a draw, its class tells who it is."""
        if number == 0:
            return self._names[place]
        rounds = self.tournament.rounds
        side = self._winners.get((number, place), rounds[number - 1][2 * place] != rounds[number][place])
        return self._name_at(number - 1, 2 * place + side)

    def scene(self, aspect: float, blend: float) -> Scene:
        number, place = self.tournament.next_place or (0, 0)  # with a champion, round -1 is the last
        shown = str(self.tournament.rounds[number - 1][2 * place])
        return self.showroom.one(shown, aspect, -0.76, (self.shell.ticks + blend) / TICK_RATE)

    def draw(self, overlay: Overlay, blend: float) -> None:
        rounds, texts, champion = self.tournament.rounds, self.texts, self.tournament.champion
        title = (
            texts("coliseum.champion", name=self._name_at(len(rounds) - 1, 0))
            if champion
            else texts("format.tournament")
        )
        tall = max(8 * (TWO_LINES + 4), LINE * len(rounds[0]))
        box = theme.draw_card(overlay, title, WIDTH, HEAD + tall + 46)
        step = (WIDTH - 40) / len(rounds)
        for number, names in enumerate(rounds):
            pitch = tall / len(names)
            for place in range(len(names)):
                tile = Box.around(
                    box.x + 20 + step * (number + 0.5),
                    box.y + HEAD + pitch * (place + 0.5),
                    step - 22,
                    TWO_LINES if pitch > TWO_LINES else LINE - 4,
                )
                self._draw_tile(overlay, tile, number, place)
                if number:  # the lines from the two places that lead here
                    overlay.add_shape(
                        Box(tile.x - 11, tile.centre[1] - pitch / 4, 1.5, pitch / 2), theme.MUTED
                    )
                    overlay.add_shape(Box(tile.x - 11, tile.centre[1], 11, 1.5), theme.MUTED)
                if number < len(rounds) - 1:
                    overlay.add_shape(Box(tile.right, tile.centre[1], 11, 1.5), theme.MUTED)
        hint = texts("arcade.finish" if champion else "coliseum.next_fight")
        overlay.add_text(hint, box.centre[0], box.bottom - 24, theme.SMALL, theme.GOLD)

    def _draw_tile(self, overlay: Overlay, tile: Box, number: int, place: int) -> None:
        kind, is_next = (
            self.tournament.rounds[number][place],
            self.tournament.next_place == (number + 1, place // 2),
        )
        colour = rgba(roster()[kind].sheet.look.body) if kind else theme.EDGE
        overlay.add_shape(
            tile, theme.faint(colour, 0.35), radius=7, border=theme.GOLD if is_next else theme.EDGE
        )
        (x, y), room = tile.centre, tile.width - 10
        if kind and tile.height == TWO_LINES:
            overlay.add_text(self._name_at(number, place), x, y - 9, theme.KEY, theme.WHITE, room=room)
            overlay.add_text(self.name_of(kind), x, y + 10, theme.TINY, theme.TEXT, room=room)
        elif kind:
            overlay.add_text(self.name_of(kind), x, y, theme.KEY, theme.WHITE, room=room)
