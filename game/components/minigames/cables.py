"""These components are the cables, the sockets and the pliers. A cable's id is the number of its sign."""

from game.engine.component import Component, Event


class Loom(Component):
    """`columns` lists the cables from the top down: first at their signs, and last at their plugs."""

    columns: list[list[int]] = []
    sockets: list[int] = []
    connected: list[int] = []

    @property
    def loose(self) -> list[int]:
        """This returns the loose cables, in the order in which they are picked up."""
        return self.columns[-1][len(self.connected) :]

    @property
    def free_rows(self) -> list[int]:
        return [row for row, sign in enumerate(self.sockets) if sign not in self.connected]


class Pliers(Component):
    """The pliers hold the first loose plug, in front of the socket in `row`."""

    row: int = 0
    stunned_for: int = 0
    shorts: int = 0


class PliersMoved(Event, frozen=True):
    pass


class Connected(Event, frozen=True):
    row: int


class Shorted(Event, frozen=True):
    row: int
