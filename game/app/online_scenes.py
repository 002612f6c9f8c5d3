"""The steps of a scene that stand in for a rival at another computer, on the shell's simulated network."""

import itertools
from collections.abc import Iterator

from game.net import meeting
from game.net.link import Link
from game.net.messages import Terms
from game.net.peer import Peer
from game.net.simulated import HOST, Conditions, SimulatedNetwork
from game.net.transport import DEFAULT_PORT, Address, Socket
from game.roster import roster
from game.ui.online.stage import OnlineStage
from game.ui.shell import Shell

CODE = "2718-2818-2845-9045-2353"
NAME = "Marisol"


class SocketWithRival:
    """The shell's socket. Each time that it is read, the network and the rival have their tick too."""

    def __init__(self, socket: Socket, network: SimulatedNetwork, rival: Peer) -> None:
        self._network, self._socket, self.rival = network, socket, rival
        self.port, self.send, self.close = socket.port, socket.send, socket.close

    def receive(self) -> Iterator[tuple[bytes, Address]]:
        self._network.tick()
        self.rival.tick()
        return self._socket.receive()


def take_step(shell: Shell, deed: str) -> str | None:
    """`peer=joins` after hosting; `hosts` from any screen; then `ready`, `silent` or `leaves`.

    Returns any problem.
    """
    network, stage = shell.network, shell.stage
    assert isinstance(network, SimulatedNetwork)
    socket = stage.peer.link.socket if isinstance(stage, OnlineStage) else None
    if deed == "hosts":
        link = meeting.host(network, HOST, DEFAULT_PORT, CODE).link
        shell.show(stage := OnlineStage(shell, meeting.join(network, HOST, CODE)))
        _add_rival(stage, network, link)
    elif deed == "joins" and isinstance(stage, OnlineStage):
        _add_rival(stage, network, meeting.join(network, HOST, shell.memory["own_code"]).link)
    elif deed == "ready" and isinstance(socket, SocketWithRival):
        socket.rival.is_ready = True
    elif deed == "leaves" and isinstance(socket, SocketWithRival):
        socket.rival.leave()
    elif deed == "silent" and socket:
        network.conditions.loss = 1.0
    else:
        return "`peer=` takes `hosts`, or `joins` after hosting; and then `ready`, `silent` or `leaves`"
    return None


def _add_rival(stage: OnlineStage, network: SimulatedNetwork, link: Link) -> None:
    network.conditions = Conditions(round_trip=80)
    first, second, *_ = roster().classes
    rival = Peer(link, Terms("pro", (first, second)), name=NAME, who="masher", seeds=itertools.count())
    stage.peer.link.socket = SocketWithRival(stage.peer.link.socket, network, rival)
