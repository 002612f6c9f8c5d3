"""Opens the link, as a host or as a guest."""

import threading
from concurrent.futures import Future
from typing import NamedTuple

from game.net.errors import NetError
from game.net.invitation import is_name, parse_address, plain_code, written_address
from game.net.link import Link
from game.net.transport import EVERYWHERE, LOOPBACK, Address, Network


class Meeting(NamedTuple):
    """`addresses` are those that a host gives out, or the one that a guest has dialled."""

    link: Link
    code: str
    addresses: list[str]


def host(network: Network, bind: str, port: int, code: str) -> Meeting:
    """Raises NetError."""
    plain_code(code)  # before there is a socket to close
    socket = network.listen(bind, port)
    hosts = network.own_hosts() if bind in (EVERYWHERE, "0.0.0.0", "::") else [bind]
    if bind == "0.0.0.0":
        hosts = [own for own in hosts if ":" not in own] or [LOOPBACK]
    return Meeting(Link(socket, code), code, [written_address(own, socket.port) for own in hosts])


def join(network: Network, address: str, code: str, found: Address | None = None) -> Meeting:
    """It waits for a name to be looked up, unless `look_up` has `found` it. Raises NetError."""
    plain_code(code)
    place = parse_address(address)
    found = found or network.resolve(*place)
    return Meeting(Link(network.dial(found), code, found), code, [written_address(*place)])


def look_up(network: Network, address: str) -> Future[Address]:
    """Where an address leads, or a NetError. Only a name takes a while, and it gets a thread of its own."""
    found = Future[Address]()

    def resolve() -> None:
        try:
            found.set_result(network.resolve(*parse_address(address)))
        except NetError as error:
            found.set_exception(error)

    if is_name(address):
        threading.Thread(target=resolve, daemon=True).start()  # a pool's thread would hold up quitting
    else:
        resolve()
    return found
