"""Reads the sign of the cable in hand, waits as long as following it would take, and plugs it in."""

from typing import NamedTuple

from game.components.minigames.cables import Loom, Pliers
from game.content.story_controls import Button
from game.modes.minigames.cables import Cables
from game.players.minigames.lab import Typist, shortest_way
from game.systems.minigames.cables import board_of

TICKS_A_TWIST = 9  # for the eye to follow a cable through one


class Panel(NamedTuple):
    """These are the signs of the cable in hand, of the socket before it, and of every free socket.

    `held` is the answer. A person must follow the cable to find it.
    """

    held: int
    facing: int
    free: list[int]
    twists_to_follow: int


class Electrician(Typist[Cables, Panel | None]):
    gap = (9, 15)

    def look(self, game: Cables) -> Panel | None:
        loom, pliers = game.world.single(Loom), game.world.single(Pliers)
        if not loom.loose or pliers.stunned_for:
            return None
        board, free = board_of(game.world), [loom.sockets[row] for row in loom.free_rows]
        return Panel(loom.loose[0], loom.sockets[pliers.row], free, 0 if board.tagged else board.twists)

    def thinking_ticks(self, sight: Panel | None) -> int:
        return TICKS_A_TWIST * sight.twists_to_follow if sight else 0

    def plan(self, sight: Panel | None) -> list[Button]:
        if sight is None:
            return []
        held, facing, free, _ = sight
        return [*shortest_way(free.index(facing), free.index(held), len(free), "up", "down"), "act"]


BOT = Electrician
