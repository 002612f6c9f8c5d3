"""A network in memory, as bad as you like. Time passes only when it is ticked."""

import heapq
import itertools
import random
from collections.abc import Iterator
from dataclasses import dataclass, field

from game.content.figures import TICK_RATE
from game.net.errors import NetError
from game.net.transport import Address

HOST = "192.0.2.7"  # of a range that is set aside for examples


@dataclass
class Conditions:
    """`round_trip` and `jitter` are milliseconds, and the rest are probabilities for each packet.

    A packet takes half of the round trip, give or take the jitter, so jitter also reorders packets.
    """

    round_trip: float = 0.0
    jitter: float = 0.0
    loss: float = 0.0
    repeats: float = 0.0


@dataclass
class SimulatedSocket:
    network: "SimulatedNetwork"
    port: int
    inbox: list[tuple[float, int, bytes, Address]] = field(default_factory=list)
    """A heap, by the time of arrival."""

    def send(self, packet: bytes, to: Address) -> None:
        self.network.carry(packet, (HOST, self.port), to)

    def receive(self) -> Iterator[tuple[bytes, Address]]:
        while self.inbox and self.inbox[0][0] <= self.network.now:
            yield heapq.heappop(self.inbox)[2:]

    def close(self) -> None:
        if self.network.sockets.get(self.port) is self:
            del self.network.sockets[self.port]


class SimulatedNetwork:
    """Every socket is on one computer, whatever host is named."""

    def __init__(self, conditions: Conditions | None = None, seed: int = 0) -> None:
        self.conditions = conditions or Conditions()
        self.now = 0.0
        """In milliseconds."""
        self.sockets: dict[int, SimulatedSocket] = {}
        self._random, self._numbers = random.Random(seed), itertools.count()

    def tick(self) -> None:
        self.now += 1000 / TICK_RATE

    def carry(self, packet: bytes, sender: Address, to: Address) -> None:
        conditions, socket = self.conditions, self.sockets.get(to[1])
        for _ in range(1 + (self._random.random() < conditions.repeats)):
            arrival = self.now + conditions.round_trip / 2 + conditions.jitter * self._random.uniform(-1, 1)
            if socket and self._random.random() >= conditions.loss:
                heapq.heappush(socket.inbox, (arrival, next(self._numbers), packet, sender))

    def own_hosts(self) -> list[str]:
        return [HOST]

    def listen(self, host: str, port: int) -> SimulatedSocket:
        if port in self.sockets:
            raise NetError("port_in_use", host=host, port=port)
        port = port or next(free for free in itertools.count(50000) if free not in self.sockets)
        self.sockets[port] = SimulatedSocket(self, port)
        return self.sockets[port]

    def resolve(self, host: str, port: int) -> Address:
        return host, port

    def dial(self, address: Address) -> SimulatedSocket:
        return self.listen(HOST, 0)
