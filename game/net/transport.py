"""What a link needs of a network. `udp.py` is the real one, and `simulated.py` one for tests.

It needs only the standard library, so the command line and the player's files take their limits from here.
"""

from collections.abc import Iterator
from typing import Any, Protocol

Address = tuple[Any, ...]
"""A host and a port, and for IPv6 whatever else the socket adds."""

DEFAULT_PORT, HIGHEST_PORT = 47820, 65535
LONGEST_DELAY = 4  # ticks of input delay
LOOPBACK = "127.0.0.1"
EVERYWHERE = ""


class Socket(Protocol):
    @property
    def port(self) -> int: ...

    def send(self, packet: bytes, to: Address) -> None:
        """It never blocks or fails: a packet that cannot be sent is lost."""

    def receive(self) -> Iterator[tuple[bytes, Address]]:
        """What has arrived, and from where. It never blocks."""

    def close(self) -> None: ...


class Network(Protocol):
    def own_hosts(self) -> list[str]:
        """The addresses at which this computer may be reached, the likeliest first."""

    def listen(self, host: str, port: int) -> Socket:
        """Raises NetError."""

    def resolve(self, host: str, port: int) -> Address:
        """Looking up a name can take seconds. Any thread may call it. Raises NetError."""

    def dial(self, address: Address) -> Socket:
        """A socket from which that address can be reached. Raises NetError."""
