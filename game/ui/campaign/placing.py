"""Placing a team on its half of the floor, in sight of the other."""

from functools import partial

import numpy as np

from game.content.campaign import BonusKind, Cell, campaign
from game.content.gladiators import shared_figures
from game.modes.campaign.lineup import Lineup
from game.modes.campaign.team import Member, placed
from game.render.colour import rgba
from game.render.overlay import LEFT, Box, Overlay
from game.render.scene import Scene
from game.roster import roster
from game.ui import theme
from game.ui.campaign import pieces
from game.ui.campaign.camp import GAP, CampStage, Layout, Spot
from game.ui.campaign.card import draw_member_card
from game.ui.campaign.flow import Flow
from game.ui.inputs import Press
from game.views import camp as view

HEADS, BUTTONS = 32, 52  # heights
ROOM_FOR_NAMES = 860  # the floor's width
TAG_HEIGHT = 0.6  # down its cell; any lower, a tag would hide the head of one who stands in front


class PlacingStage(CampStage):
    """`held` is the number of the member that has been picked up."""

    def __init__(self, flow: Flow) -> None:
        super().__init__(flow.shell)
        self.flow, self.side = flow, flow.side
        self.held: int | None = None
        first = flow.lineup.teams[self.side][0]
        self._shown = (first, self.side)
        self._is_dragging = False
        self.put_cursor((self.side, first.cell))

    def tick(self) -> None:
        left, right = self.flow.lineup.teams
        self.measure(left + right)

    # Choosing

    def spots(self) -> list[list[Spot]]:
        """With a member in hand, only its own half."""
        grid, lineup = campaign().grid, self.flow.lineup
        across = [(0, column) for column in reversed(range(grid.columns))]
        across += [(1, column) for column in range(grid.columns)]
        cells = [
            [
                self._cell(lineup, side, (column, row), (number + 0.5) / len(across))
                for number, (side, column) in enumerate(across)
                if self.held is None or side == self.side
            ]
            for row in range(grid.rows)
        ]
        buttons = [Spot(("go",), 0.3, self.flow.ready_words()[1], self.go_on)]
        if self.flow.leave_placing:
            buttons.insert(0, Spot(("back",), -0.5, self.texts("campaign.hint_market"), self.back))
        return [*cells, buttons] if self.held is None else cells

    def _cell(self, lineup: Lineup, side: int, cell: Cell, across: float) -> Spot:
        texts, team, mark = self.texts, lineup.teams[side], lineup.marks[side].get(cell)
        number = next((number for number, member in enumerate(team) if member.cell == cell), None)
        member, accept = None if number is None else team[number], None
        hint = texts("campaign.hint_cell")
        if self.held is not None:
            member, accept = team[self.held], partial(self._put_down, cell)
            hint = texts(
                "campaign.hint_drop" if number in (None, self.held) else "campaign.hint_swap",
                name=member.name,
            )
        elif number is not None:
            hint = self._stats(lineup, side, number)
            accept = partial(self._pick_up, number) if side == self.side else None
        if mark and (self.held is not None or number is None):
            hint = texts(f"campaign.mark_{mark}", amount=round(100 * campaign().marks[mark]))
        return Spot((side, cell), across, hint, accept, member, side)

    def _stats(self, lineup: Lineup, side: int, number: int) -> str:
        """Its HP and damage as it will start, with every bonus."""
        member, start, shared = lineup.teams[side][number], lineup.starts(side)[number], shared_figures()
        max_hp = start.max_hp(roster()[member.kind].sheet.hp, shared.levels)
        return self.texts(
            "campaign.figures_stealing" if start.life_steal else "campaign.figures",
            name=member.name,
            hp=round(max_hp * (1 - start.wound)),
            max_hp=round(max_hp),
            damage=round(start.damage(shared.combat)),
            steal=round(100 * start.life_steal),
        )

    def _pick_up(self, number: int) -> None:
        self.held = number
        self.shell.sound("menu_accept")

    def _put_down(self, cell: Cell) -> None:
        number, self.held = self.held, None
        self.shell.sound("story_land")
        if number is not None:
            self.flow.place(number, cell)

    def point(self, x: float, y: float, act: str) -> None:
        """No release of the button is reported, so a drag ends with the first plain move after it."""
        if act == "move" and self._is_dragging and self._preview() != self.flow.lineup:
            self.press(Press("", command="accept"))
        self._is_dragging = act == "drag"
        if self.shell.stage is self:
            super().point(x, y, act)

    def go_on(self) -> None:
        if self.held is not None and self.focus.accept:
            self.focus.accept()
        if self.shell.stage is self:
            self.shell.sound("menu_accept")
            self.flow.ready()

    def back(self) -> None:
        if self.held is None:
            (self.flow.leave_placing or self.pause)()
        else:
            cell, self.held = self.flow.lineup.teams[self.side][self.held].cell, None
            self.put_cursor((self.side, cell))

    # The picture

    def _cursor(self) -> tuple[int, Cell] | None:
        key = self.focus.key
        return next(
            ((side, cell) for side in (0, 1) for cell in campaign().grid.cells if key == (side, cell)), None
        )

    def _preview(self) -> Lineup:
        """The line-up, with the member in hand put down under the cursor."""
        lineup, cursor = self.flow.lineup, self._cursor()
        if self.held is None or cursor is None:
            return lineup
        team = placed(lineup.teams[self.side], self.held, cursor[1])
        return lineup._replace(teams=(lineup.teams[0], team) if self.side else (team, lineup.teams[1]))

    def scene(self, aspect: float, blend: float) -> Scene:
        camera, seconds = view.floor_camera(self.stand, aspect), self.seconds(blend)
        is_held, colours = self.held is not None, [self.flow.colour(0), self.flow.colour(1)]
        return view.floor(
            self._preview(),
            self.side,
            self._cursor(),
            is_held=is_held,
            colours=colours,
            camera=camera,
            seconds=seconds,
        )

    def draw(self, overlay: Overlay, blend: float) -> None:
        layout, focus, lineup = Layout.of(overlay), self.focus, self._preview()
        if focus.member:
            self._shown = focus.member, focus.side
        main, (member, side) = layout.main, self._shown
        self.flow.draw_status(overlay, layout.status)
        heads = self._draw_heads(overlay, main, lineup)
        self.set_stand(overlay, main._replace(y=heads, height=main.bottom - BUTTONS - heads))
        self._draw_cells(overlay, lineup, with_names=main.width >= ROOM_FOR_NAMES)
        self._draw_buttons(overlay, main._replace(y=main.bottom - BUTTONS, height=BUTTONS), focus)
        draw_member_card(
            overlay, layout.card, member, lineup.teams[1 - side], rgba(self.flow.colour(side)), self.texts
        )
        self.draw_foot(overlay, layout.foot, "campaign.help_placing")

    def _draw_heads(self, overlay: Overlay, box: Box, lineup: Lineup) -> float:
        """Each team's name and row bonuses, side by side if there is room. Returns where they end."""
        box = box._replace(height=HEADS)
        heads = (
            pieces.columns(box, 2)
            if box.width >= ROOM_FOR_NAMES
            else [box, box._replace(y=box.bottom + GAP / 2)]
        )
        for side, head in enumerate(heads):
            colour = rgba(self.flow.colour(side))
            theme.draw_panel(overlay, head, colour if side == self.side else theme.EDGE)
            name, y = self.flow.team_name(side), head.centre[1]
            pieces.add_fitted(overlay, name, head.x + 14, y, theme.KEY, colour, head.width - 298, align=LEFT)
            pieces.draw_rows(overlay, head.right - 4, y, lineup.teams[side], self.texts)
        return heads[1].bottom

    def _draw_cells(self, overlay: Overlay, lineup: Lineup, *, with_names: bool) -> None:
        camera, grid = view.floor_camera(self.stand, overlay.width / overlay.height), campaign().grid
        half = np.array([grid.column_pitch, 0, grid.row_pitch]) / 2 / shared_figures().duel.px_a_unit
        for side, team in enumerate(lineup.teams):
            standing = {member.cell: member for member in team}
            at = np.array([view.place_of(cell, side) for cell in grid.cells])
            points = camera.project(np.stack([at, at - half * (1, 0, 0), at - half * (0, 0, 1)], axis=1))
            for cell, ((x, y), (left, _), (_, top)) in zip(
                grid.cells, points * (overlay.width, overlay.height), strict=True
            ):
                box = Box.around(x, y, 2 * (x - left), 2 * (y - top))
                self.boxes[side, cell] = box._replace(y=box.y - box.height / 5)  # a body stands above it
                if cell in standing:
                    self._draw_plate(overlay, box, standing[cell], side, with_name=with_names)
                if mark := lineup.marks[side].get(cell):
                    self._draw_mark(overlay, box, mark, is_taken=cell in standing)

    def _draw_mark(self, overlay: Overlay, cell: Box, mark: BonusKind, *, is_taken: bool) -> None:
        """A free one says what it gives. Under a gladiator it shrinks to a badge."""
        colour, icon, (x, y) = rgba(view.BONUS_COLOURS[mark]), f"bonus_{mark}", cell.centre
        if is_taken:
            x, y = x - 0.36 * cell.width, y - 0.2 * cell.height
            overlay.add_shape(Box.around(x, y, 22, 22), theme.GLASS, radius=11, border=colour)
            overlay.add_icon(icon, x, y, 14, colour)
            return
        overlay.add_icon(icon, x, y - 0.2 * cell.height, 0.34 * cell.height, colour)
        words = self.texts(f"campaign.gives_{mark}", amount=round(100 * campaign().marks[mark]))
        width = min(1.2 * cell.width, overlay.text_width(words, theme.TINY_KEY) + 12)
        tag = Box.around(x, cell.y + TAG_HEIGHT * cell.height, width, 18)
        overlay.add_shape(tag, theme.faint(theme.GLASS, 0.8), radius=9)
        overlay.add_text(words, *tag.centre, theme.TINY_KEY, colour, room=width - 6, floating=True)

    def _draw_plate(self, overlay: Overlay, cell: Box, member: Member, side: int, *, with_name: bool) -> None:
        colour = theme.GOLD if member.is_champion else rgba(self.flow.colour(side))
        x, y = cell.centre[0], cell.y + TAG_HEIGHT * cell.height
        if member.wound:
            track = Box.around(x, y + 14, 0.6 * cell.width, 3)
            theme.draw_thin_gauge(overlay, track, 1 - member.wound, theme.ALARM)
        if with_name:
            room = cell.width - 22
            width = min(room, overlay.text_width(member.name, theme.TINY_KEY))
            overlay.add_shape(Box.around(x + 2, y, width + 28, 18), theme.faint(theme.GLASS, 0.8), radius=9)
            overlay.add_text(member.name, x + 10, y, theme.TINY_KEY, theme.WHITE, room=room, floating=True)
            x -= width / 2 + 4
        pieces.draw_level(overlay, x, y, member.level, colour, floating=True)

    def _draw_buttons(self, overlay: Overlay, box: Box, focus: Spot) -> None:
        labels = {"back": self.texts("campaign.market")} if self.flow.leave_placing else {}
        labels["go"] = self.flow.ready_words()[0]
        panel = Box.around(*box.centre, min(box.width, 230 * len(labels)), box.height)
        theme.draw_panel(overlay, panel)
        for (key, label), button in zip(
            labels.items(), pieces.columns(panel.inset(6), len(labels)), strict=True
        ):
            self.boxes[key,] = button
            pieces.draw_action(overlay, button, label, lit=focus.key == (key,), is_main=key == "go")
