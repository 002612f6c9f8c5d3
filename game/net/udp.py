"""The real network."""

import contextlib
import errno
import ipaddress
import socket
from collections.abc import Iterator

from game.net.errors import NetError
from game.net.transport import EVERYWHERE, LOOPBACK, Address

MOST_AT_ONCE = 64  # packets read in one tick, so that a flood cannot stop the game
BUFFER = 2048  # bytes; a longer packet is cut here, and is still over the link's limit


class UdpSocket:
    def __init__(self, address: Address) -> None:
        family = socket.AF_INET6 if ":" in address[0] else socket.AF_INET
        self._socket = socket.socket(family, socket.SOCK_DGRAM)
        try:
            if family == socket.AF_INET6:  # so that "::" takes IPv4 too
                self._socket.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, False)
            self._socket.bind(address)
        except OSError:
            self.close()
            raise
        self._socket.setblocking(False)
        self.port: int = self._socket.getsockname()[1]

    def send(self, packet: bytes, to: Address) -> None:
        with contextlib.suppress(OSError):
            self._socket.sendto(packet, to)

    def receive(self) -> Iterator[tuple[bytes, Address]]:
        for _ in range(MOST_AT_ONCE):
            try:
                yield self._socket.recvfrom(BUFFER)
            except BlockingIOError:
                return
            except OSError:  # Windows reports an oversized packet here, or that an earlier one was refused
                continue

    def close(self) -> None:
        self._socket.close()


class UdpNetwork:
    def own_hosts(self) -> list[str]:
        import ifaddr  # only now, so that the launch does not wait for it

        written = (own.ip for adapter in ifaddr.get_adapters() for own in adapter.ips)
        hosts = [ipaddress.ip_address(ip if isinstance(ip, str) else ip[0]) for ip in written]
        outward = [host for host in hosts if not (host.is_loopback or host.is_link_local)]
        return [str(host) for host in sorted(outward, key=lambda host: host.version)] or [LOOPBACK]

    def listen(self, host: str, port: int) -> UdpSocket:
        if host == EVERYWHERE:
            host = "::" if socket.has_dualstack_ipv6() else "0.0.0.0"
        try:
            return UdpSocket(self.resolve(host, port))
        except OSError as error:
            key = "not_own_address" if error.errno == errno.EADDRNOTAVAIL else "port_in_use"
            raise NetError(key, host=host, port=port) from None

    def resolve(self, host: str, port: int) -> Address:
        """IPv4 comes first, since more homes can reach it."""
        try:
            found = socket.getaddrinfo(host, port, type=socket.SOCK_DGRAM)
        except (OSError, UnicodeError):
            raise NetError("unknown_host", host=host) from None
        return min(found, key=lambda each: each[0] != socket.AF_INET)[-1]

    def dial(self, address: Address) -> UdpSocket:
        ip = ipaddress.ip_address(address[0])
        if ip.is_multicast or ip.is_unspecified or not address[1]:
            raise NetError("bad_address")
        loopback, anywhere = (LOOPBACK, "0.0.0.0") if ip.version == 4 else ("::1", "::")
        try:
            return UdpSocket((loopback if ip.is_loopback else anywhere, 0))
        except OSError:
            raise NetError("no_route", host=address[0]) from None
