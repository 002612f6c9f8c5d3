"""The command line: its arguments, and how failures are shown. It needs only the standard library."""

import argparse
import re
import sys
from collections.abc import Sequence
from pathlib import Path

from game import __version__
from game.engine.errors import UserError

LARGEST_SIDE = 8192  # pixels
INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    arguments = _parser().parse_args(argv)
    try:
        from game.app import commands

        status: int = getattr(commands, arguments.command or "duel")(arguments)
    except UserError as error:
        return _fail(str(error))
    except ImportError as error:
        return _fail(
            f"A Python library is missing ({error}). Install Arena Doble again, with its dependencies."
        )
    except KeyboardInterrupt:
        return INTERRUPTED
    return status


def _fail(message: str) -> int:
    print(f"arena-doble: {message}", file=sys.stderr)
    return 1


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="arena-doble",
        description="A 3D fight for two at one keyboard. With no command, it opens on the title card.",
    )
    parser.add_argument("--version", action="version", version=f"Arena Doble {__version__}")
    record_help = "keep the last match in this file"
    parser.add_argument("--record", type=Path, metavar="FILE", help=record_help)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    duel = commands.add_parser("duel", help="start a fight at once")
    duel.add_argument("--record", type=Path, metavar="FILE", default=argparse.SUPPRESS, help=record_help)

    replay = commands.add_parser("replay", help="check a recording")
    replay.add_argument("file", type=Path, metavar="FILE")
    replay.add_argument("--verify", action="store_true", help="play it with no window and compare checksums")
    replay.add_argument("--json", action="store_true", help="print the final state as JSON")

    screenshot = commands.add_parser("screenshot", help="draw a named moment to a PNG file")
    screenshot.add_argument("scene", nargs="?", metavar="SCENE")
    screenshot.add_argument("out", nargs="?", type=Path, metavar="OUT.png")
    screenshot.add_argument(
        "--size", type=_size, default=(1280, 720), metavar="WxH", help="default: 1280x720"
    )
    screenshot.add_argument("--list", action="store_true", help="list the scenes, one a line")
    return parser


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"\s*(\d{1,5})\s*[xX×]\s*(\d{1,5})\s*", text)
    if not found or not all(1 <= int(side) <= LARGEST_SIDE for side in found.groups()):
        raise argparse.ArgumentTypeError(
            f"{text!r} is not a size like 1280x720, from 1 to {LARGEST_SIDE} a side"
        )
    return int(found[1]), int(found[2])
