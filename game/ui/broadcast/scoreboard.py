"""The clock, each team's bar on the side where it started, and the list of everyone's HP."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.abilities.upkeep import xp_share
from game.components.gladiator import Gladiator
from game.content.gladiators import FRAME_RATE
from game.content.texts import Texts
from game.render.colour import Rgba, rgba
from game.render.overlay import LEFT, RIGHT, Box, Font, Overlay
from game.roster import class_name
from game.ui import theme
from game.views.coliseum import ColiseumView, team_colour
from game.views.portraits import ClassPortrait

CLOCK = Font("Bold", 34)
MARKERS = "■▲◆"
HEIGHT, WIDEST_BAR = 68, 560
WIDE_LIST, NARROW_LIST, WIDE_FROM = 204, 180, 1000  # the widths of a list, and of a window that has wide ones
TALL_ROW, LOW_ROW, PADDING = 52, 29, 8
MOST_TALL_ROWS, MOST_ROWS, BEST_OF_A_CROWD = 6, 10, 3
CLEAR_LEAD = 0.04  # of a team's HP


class Entry(NamedTuple):
    """A row of the list: a gladiator, or with no `number`, a whole team."""

    team: int
    number: int | None = None


def marked(view: ColiseumView, name: str, team: int) -> str:
    """The name, after its team's shape if there are few enough teams for each to have one."""
    has_shape = view.appearance.markers and len(view.fight.teams) <= len(MARKERS)
    return f"{MARKERS[team]} {name}" if has_shape else name


def draw_hp(
    overlay: Overlay, track: Box, share: float, trail: float, colour: Rgba, *, mirrored: bool = False
) -> None:
    """What was lost a moment ago is pale."""
    radius = min(3.0, track.height / 2)
    overlay.add_shape(track, theme.faint(theme.WHITE, 0.13), radius=radius)
    for part, ink in ((trail if trail > share else 0, theme.faint(theme.WHITE, 0.4)), (share, colour)):
        if part > 0:
            width = track.width * min(1.0, part)
            overlay.add_shape(
                track._replace(x=track.right - width if mirrored else track.x, width=width),
                ink,
                radius=radius,
            )


class Scoreboard:
    """A team's HP is the mean of its gladiators' shares, since classes with little HP are no weaker."""

    def __init__(self, view: ColiseumView, texts: Texts) -> None:
        self._view, self._texts = view, texts
        self._sizes = np.bincount(view.bodies.teams)
        self._shares = self._trails = np.zeros(len(self._sizes))
        self._standing: list[int] = []
        self._leader: int | None = None
        self._best: dict[int, tuple[int, list[int]]] = {}

    def draw(self, overlay: Overlay, seconds: int, speed: str, taken: Sequence[Box] = ()) -> None:
        """The lists stop short of what is `taken`."""
        self._count()
        teams = self._view.left_to_right
        clock = self._draw_clock(overlay, seconds, speed)
        width = WIDE_LIST if overlay.width >= WIDE_FROM else NARROW_LIST
        reach = min(WIDEST_BAR + theme.GAP, clock.x - theme.MARGIN)
        for side, own in enumerate((teams[: (len(teams) + 1) // 2], teams[(len(teams) + 1) // 2 :])):
            top = float(theme.MARGIN)
            if len(teams) == 2:
                x = (clock.x - reach, clock.right + theme.GAP)[side]
                self._draw_bar(overlay, Box(x, top, reach - theme.GAP, HEIGHT), own[0], side)
                top += HEIGHT + PADDING
            x = (theme.MARGIN, overlay.width - theme.MARGIN - width)[side]
            below = [box.y - PADDING for box in taken if box.x < x + width and x < box.right]
            column = Box(x, top, width, min([overlay.height - theme.FOOT, *below]) - top)
            if entries := self._entries(own, min(MOST_ROWS, int((column.height - 2 * PADDING) // LOW_ROW))):
                self._draw_list(overlay, column, entries)

    def _count(self) -> None:
        bodies = self._view.bodies
        self._shares = np.bincount(bodies.teams, bodies.shares) / self._sizes
        self._trails = np.bincount(bodies.teams, bodies.trail) / self._sizes
        self._standing = np.bincount(bodies.teams[bodies.standing], minlength=len(self._sizes)).tolist()
        second, first = np.argsort(self._shares)[-2:]
        self._leader = int(first) if self._shares[first] - self._shares[second] > CLEAR_LEAD else None

    def _draw_clock(self, overlay: Overlay, seconds: int, speed: str) -> Box:
        fight, box = self._view.fight, Box.around(overlay.width / 2, theme.MARGIN + HEIGHT / 2, 116, HEIGHT)
        draining = fight.result is None and fight.tick / FRAME_RATE > fight.kit.shared.drain.starts
        theme.draw_panel(overlay, box, theme.ALARM if draining else theme.EDGE)
        overlay.add_text(f"{seconds // 60}:{seconds % 60:02d}", box.centre[0], box.y + 24, CLOCK, theme.WHITE)
        note, ink = (self._texts("coliseum.drain"), theme.ALARM) if draining else (speed, theme.MUTED)
        overlay.add_text(note, box.centre[0], box.y + 52, theme.SMALL, ink, room=104)
        return box

    def _draw_bar(self, overlay: Overlay, box: Box, team: int, side: int) -> None:
        """The name is at the outer end and the figure by the clock. The HP drains toward the clock."""
        view, y = self._view, box.y + 23
        colour, inward = rgba(team_colour(team, view.appearance)), (1, -1)[side]
        outer, inner = (box.x + 16, box.right - 16)[::inward]
        theme.draw_panel(overlay, box, theme.faint(colour, 0.45))
        figure, detail = (
            self._texts.percent(math.ceil(100 * self._shares[team])),
            self._texts("broadcast.standing", count=self._standing[team], total=self._sizes[team]),
        )
        if self._sizes[team] == 1:
            number = self._members(team)[0]
            figure, detail = str(math.ceil(view.bodies.hp[number])), self._class_and_level(number)
        overlay.add_text(figure, inner, y, theme.STRONG, theme.WHITE, align=(RIGHT, LEFT)[side])
        if team == self._leader:
            beside = inner - inward * (overlay.text_width(figure, theme.STRONG) + 17)
            overlay.add_icon("crown", beside, y - 1, 22, theme.GOLD)
        name, room = marked(view, view.team_name(team), team), box.width - 32 - 92
        overlay.add_text(name, outer, y, theme.STRONG, colour, align=(LEFT, RIGHT)[side], room=room)
        after = overlay.text_width(name, theme.STRONG) + 14
        if after + overlay.text_width(detail, theme.SMALL) < room:
            overlay.add_text(
                detail, outer + inward * after, y + 1, theme.SMALL, theme.TEXT, align=(LEFT, RIGHT)[side]
            )
        track = Box(box.x + 16, box.y + 41, box.width - 32, 15)
        draw_hp(overlay, track, self._shares[team], self._trails[team], colour, mirrored=side == 0)

    def _members(self, team: int) -> list[int]:
        first = int(np.searchsorted(self._view.bodies.teams, team))
        return list(range(first, first + self._sizes[team]))

    def _entries(self, teams: list[int], room: int) -> list[Entry]:
        """Everyone if they fit. If not, a team shows its best, and many teams show those still standing."""
        if room <= 0:
            return []
        if len(self._sizes) == 2:
            members = self._members(team := teams[0])
            shown = members if len(members) <= room else self._best_of(team, members)[:room]
            return [Entry(team, number) for number in shown] if len(members) > 1 else []
        if len(teams) > room:
            teams = [team for team in teams if self._standing[team]][:room]
        rows = [Entry(team, self._members(team)[0] if self._sizes[team] == 1 else None) for team in teams]
        if len(rows) + sum(self._sizes[row.team] for row in rows if row.number is None) > room:
            return rows
        return [
            entry
            for row in rows
            for entry in (row, *(Entry(row.team, n) for n in self._members(row.team) if row.number is None))
        ]

    def _best_of(self, team: int, members: list[int]) -> list[int]:
        """The one that is followed, and those of the highest level, who are chosen anew every two seconds."""
        view, period = self._view, self._view.fight.tick // (2 * FRAME_RATE)
        if self._best.get(team, (None,))[0] != period:
            standing = [number for number in members if view.standing[number]]
            best = sorted(standing, key=lambda number: -self._own(number).level)[:BEST_OF_A_CROWD]
            self._best[team] = period, sorted(best)
        followed = [view.followed] if view.followed is not None and view.followed in members else []
        return list(dict.fromkeys([*followed, *self._best[team][1]]))

    def _draw_list(self, overlay: Overlay, column: Box, entries: list[Entry]) -> None:
        fits = len(entries) <= min(MOST_TALL_ROWS, (column.height - 2 * PADDING) // TALL_ROW)
        is_tall = (
            fits
            and column.width == WIDE_LIST
            and not self._view.is_crowd
            and len(self._view.names) <= 2 * MOST_TALL_ROWS
        )
        pitch = TALL_ROW if is_tall else LOW_ROW
        panel = column._replace(height=pitch * len(entries) + 2 * PADDING - 4)
        theme.draw_panel(overlay, panel)
        for place, entry in enumerate(entries):
            row = Box(panel.x + 10, panel.y + PADDING + pitch * place, panel.width - 20, pitch - 4)
            self._draw_row(overlay, row, entry, is_tall=is_tall and entry.number is not None)

    def _draw_row(self, overlay: Overlay, row: Box, entry: Entry, *, is_tall: bool) -> None:
        view, bodies, (team, number) = self._view, self._view.bodies, entry
        colour = rgba(team_colour(team, view.appearance))
        if number is None:
            name, figure = (
                marked(view, view.team_name(team), team),
                f"{self._standing[team]}/{self._sizes[team]}",
            )
            share, trail = self._shares[team], self._trails[team]
        else:
            name, figure = view.names[number], str(math.ceil(bodies.hp[number]))
            share, trail = bodies.shares[number], bodies.trail[number]
            if number == view.followed:
                overlay.add_shape(row.inset(-3), theme.faint(theme.WHITE, 0.1), radius=8, border=theme.WHITE)
        if is_tall and number is not None:
            portrait = Box(row.x, row.y + 1, row.height - 2, row.height - 2)
            overlay.add_picture(
                ClassPortrait.of(bodies.kinds[number], view.colour_of(number)),
                portrait,
                radius=8,
                brightness=1.1 if share else 0.3,
            )
            row = Box(portrait.right + 8, row.y, row.right - portrait.right - 8, row.height)
            overlay.add_text(
                self._class_and_level(number),
                row.x,
                row.y + 25,
                theme.TINY,
                theme.MUTED,
                align=LEFT,
                room=row.width,
            )
            if share:
                xp = xp_share(self._own(number), view.fight.kit.shared.levels)
                overlay.add_shape(
                    Box(row.x, row.bottom - 3, row.width * xp, 2), theme.faint(theme.GOLD, 0.8 * bool(xp))
                )
        figure, y = figure if share else self._texts("result.knockout"), row.y + 8
        room = row.width - overlay.text_width(figure, theme.TINY_KEY) - 6
        if len(self._sizes) > 2 and team == self._leader and (number is None or self._sizes[team] == 1):
            overlay.add_icon("crown", row.x + room - 8, y - 1, 15, theme.GOLD)
            room -= 17
        faded, indent = theme.faint(theme.MUTED, 0.7), 0
        if number is not None and not is_tall:
            level, indent = str(self._own(number).level), 19
            overlay.add_text(level, row.x + 7, y, theme.TINY_KEY, theme.GOLD if share else faded)
        ink = colour if share else faded
        overlay.add_text(name, row.x + indent, y, theme.KEY, ink, align=LEFT, room=room - indent)
        overlay.add_text(figure, row.right, y, theme.TINY_KEY, theme.WHITE if share else faded, align=RIGHT)
        track = Box(row.x, row.y + 35, row.width, 8) if is_tall else Box(row.x, row.y + 19, row.width, 5)
        draw_hp(overlay, track, share, trail, colour)

    def _own(self, number: int) -> Gladiator:
        return self._view.fight.world.get(self._view.fight.gladiators[number], Gladiator)

    def _class_and_level(self, number: int) -> str:
        own = self._own(number)
        kind = class_name(own.kind, self._texts)
        return self._texts("broadcast.class_and_level", kind=kind, level=own.level)
