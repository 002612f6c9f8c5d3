"""The draft's pool, with both teams. Whoever's turn it is may use any keys, a pad or the mouse."""

from functools import partial
from typing import TYPE_CHECKING

from game.content.campaign import campaign
from game.modes.campaign.team import Member
from game.render.colour import rgba
from game.render.overlay import Box, Overlay
from game.render.scene import Scene
from game.ui import theme
from game.ui.campaign import pieces
from game.ui.campaign.camp import GAP, CampStage, Key, Layout, Spot
from game.ui.campaign.card import draw_member_card
from game.views.camp import parade

if TYPE_CHECKING:
    from game.ui.campaign.draft_flow import DraftFlow

TEAM = 138  # its panel's height


class PickingStage(CampStage):
    """Each keeps its place in the pool, which stays empty once it has been picked."""

    def __init__(self, flow: "DraftFlow") -> None:
        super().__init__(flow.shell)
        self.flow, self._per_row = flow, -(-len(flow.first_pool) // 2)
        self.put_cursor(("pool", flow.first_pool.index(flow.draft.pool[0])))

    def tick(self) -> None:
        self.measure(self.flow.first_pool)

    def spots(self) -> list[list[Spot]]:
        flow, size = self.flow, campaign().team_size
        left, right = (
            [
                Spot((side, n), (n + 0.5) / size, flow.team_name(side), None, member, side)
                for n, member in enumerate(team)
            ]
            for side, team in enumerate(flow.draft.teams)
        )
        pool = [self._offer(number, member) for number, member in enumerate(flow.first_pool)]
        return [left, pool[: self._per_row], pool[self._per_row :], right]

    def _offer(self, number: int, member: Member) -> Spot:
        flow, key, across = self.flow, ("pool", number), (number % self._per_row + 0.5) / self._per_row
        if member not in flow.draft.pool:
            hint = self.texts("campaign.turn_pick", name=flow.team_name(flow.side))
            return Spot(key, across, hint, None, member, flow.side)
        hint = self.texts("campaign.hint_pick", name=member.name, player=flow.team_name(flow.side))
        return Spot(key, across, hint, partial(self._pick, member), member, flow.side)

    def _pick(self, member: Member) -> None:
        self.shell.sound("story_join")
        self.flow.pick(self.flow.draft.pool.index(member))

    def scene(self, aspect: float, blend: float) -> Scene:
        return parade((), self.flow.colour(0), "ready", self.stand, aspect, self.seconds(blend), None)

    def draw(self, overlay: Overlay, blend: float) -> None:
        layout, focus, teams = Layout.of(overlay), self.focus, self.flow.draft.teams
        main = layout.main
        self.flow.draw_status(overlay, layout.status)
        for side, top in enumerate((main.y, main.bottom - TEAM)):
            self._draw_team(overlay, main._replace(y=top, height=TEAM), side, focus.key)
        self._draw_pool(
            overlay, main._replace(y=main.y + TEAM + GAP, height=main.height - 2 * (TEAM + GAP)), focus.key
        )
        if focus.member:
            colour = rgba(self.flow.colour(focus.side))
            draw_member_card(overlay, layout.card, focus.member, teams[1 - focus.side], colour, self.texts)
        self.draw_foot(overlay, layout.foot, "campaign.help_draft")
        self.set_stand(overlay, main._replace(height=2 * TEAM))

    def _draw_team(self, overlay: Overlay, box: Box, side: int, focus: Key) -> None:
        team, colour = self.flow.draft.teams[side], rgba(self.flow.colour(side))
        border = colour if side == self.flow.side else theme.EDGE
        inner = pieces.draw_section(overlay, box, self.flow.team_name(side), colour, border)
        pieces.draw_rows(overlay, box.right - 4, box.y + 16, team, self.texts)
        for number, tile in enumerate(pieces.columns(inner, campaign().team_size)):
            self.boxes[side, number] = tile
            if number < len(team):
                pieces.draw_tile(overlay, tile, team[number], self.texts, lit=focus == (side, number))
            else:
                pieces.draw_empty_tile(overlay, tile)
            if number == len(team) and side == self.flow.side:
                overlay.add_icon("healing", *tile.centre, 26, colour)

    def _draw_pool(self, overlay: Overlay, box: Box, focus: Key) -> None:
        flow = self.flow
        title = self.texts("campaign.turn_pick", name=flow.team_name(flow.side))
        inner = pieces.draw_section(overlay, box, title, rgba(self.flow.colour(flow.side)))
        height = (inner.height - pieces.TILE_GAP) / 2
        for number, member in enumerate(flow.first_pool):
            line, column = divmod(number, self._per_row)
            row = inner._replace(y=inner.y + line * (height + pieces.TILE_GAP), height=height)
            tile = self.boxes["pool", number] = pieces.columns(row, self._per_row)[column]
            if member in flow.draft.pool:
                pieces.draw_tile(overlay, tile, member, self.texts, lit=focus == ("pool", number))
                pieces.draw_edges(overlay, tile, member, flow.draft.teams[1 - flow.side])
            else:
                pieces.draw_empty_tile(overlay, tile, lit=focus == ("pool", number))
