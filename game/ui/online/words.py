"""How the online screens put the players' names, times and silence into words."""

from game.content.figures import TICK_RATE
from game.net.messages import clean_name
from game.net.peer import GIVES_UP_AFTER, Peer
from game.ui.glyphs import drawable
from game.ui.shell import Shell


def shown_name(name: str) -> str:
    """A name without whatever the font would draw as a box. It may be empty."""
    return clean_name(drawable(name))


def names_in(shell: Shell, peer: Peer) -> list[str]:
    return [
        shown_name(name) or shell.texts("player.name", number=number)
        for number, name in enumerate(peer.names, 1)
    ]


def in_ms(ticks: float) -> int:
    return round(ticks * 1000 / TICK_RATE)


def silence_in(shell: Shell, peer: Peer) -> str:
    """The warning that the rival cannot be heard, with the seconds that are left; or nothing."""
    name, left = names_in(shell, peer)[1 - peer.side], GIVES_UP_AFTER - peer.link.silent_for
    return shell.texts("online.silent", name=name, seconds=-(-left // TICK_RATE)) if peer.is_silent else ""
