"""The command line's arguments. It needs only the standard library."""

import argparse
import re
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TypeAlias

from game import __version__
from game.app.streams import printable
from game.engine.errors import UserError
from game.net.transport import DEFAULT_PORT, HIGHEST_PORT, LONGEST_DELAY

LARGEST_SIDE = 8192  # pixels
MOST_MATCHES, MOST_JOBS = 10**5, 256
LATEST_PICTURE = LONGEST_WAIT = 600  # seconds

CPUS = ("easy", "normal", "hard", "expert")
FIGHTERS = ("attentive", "random", "cycle", "repeater", "hinted", "attacker")
ENDINGS = ("completo", "oscuro", "ecologico", "pacifista", "museo")
LANGUAGES = ("es", "fr", "en")
QUALITIES = ("auto", "low", "medium", "high")
RULES = ("classic", "versus", "pro")
CAMPAIGN_BOTS = ("skilled", "random", "miser", "stacker", "cornered")
OPEN_THE_WINDOW = ("duel", "training", "replay", "coliseum", "adventure", "minigame")

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"
Options: TypeAlias = "argparse.ArgumentParser | argparse._ArgumentGroup"


def new_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="arena-doble",
        description="A 3D duel, a coliseum and an adventure. With no command, it opens on the title card.",
    )
    parser.add_argument("--version", action="version", version=f"Arena Doble {__version__}")
    parser.add_argument("--traceback", action="store_true", help="show where in the code an error arose")
    _add_record(parser, default=None)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    duel = commands.add_parser("duel", help="start a fight at once")
    _add_players(duel, ("human", *CPUS), default="human")
    _add_record(duel, default=argparse.SUPPRESS)

    training = commands.add_parser("training", help="open the training room")
    start = training.add_mutually_exclusive_group()
    start.add_argument(
        "--lesson", action="store_true", help="begin with the guided lesson; under pro, the first"
    )
    start.add_argument("--trials", metavar="CLASS", help="play a class's combo trials, under the pro rules")
    _add_match(training)

    replay = commands.add_parser("replay", help="watch, check or export a recording")
    replay.add_argument("file", type=Path, metavar="FILE")
    replay.add_argument("--verify", action="store_true", help="play it with no window and compare checksums")
    replay.add_argument("--json", action="store_true", help="verify, and print the final state as JSON")
    replay.add_argument("--gif", type=Path, metavar="OUT", help="draw it to an animated GIF")
    _add_picture_options(replay, "480x270", "medium")

    modes = commands.add_parser("simulate", help="let bots play with no window").add_subparsers(
        dest="mode", metavar="MODE", required=True
    )
    simulate = modes.add_parser("duel", help="play duels and count the results")
    _add_players(simulate, (*CPUS, "masher", "random", "stands"), default="normal")
    _add_record(simulate, default=argparse.SUPPRESS)
    _add_series(simulate, matches=100, jobs=1)
    battles = modes.add_parser("coliseum", help="play fights between teams and count the results")
    _add_teams(battles, required=True)
    _add_series(battles, matches=100, jobs=1)
    runs = modes.add_parser("campaign", help="let a bot play runs of the Coliseum's campaign")
    runs.add_argument(
        "--player", type=str.lower, choices=CAMPAIGN_BOTS, default="skilled", help="default: skilled"
    )
    _add_series(runs, matches=20, jobs=1)
    league = commands.add_parser("league", help="play every style against every other")
    _add_series(league, matches=10, jobs=None)
    about = "more players: a CPU level, or a mod's bot"
    league.add_argument(
        "--add", type=partial(_part, "Bot", CPUS), nargs="+", default=[], metavar="WHO", help=about
    )
    about = "play only this CPU level or bot, against each of the rest"
    league.add_argument("--against", type=partial(_part, "Bot", CPUS), metavar="WHO", help=about)
    league.add_argument("--rules", type=partial(_part, "RuleSet", RULES), default="pro", help="default: pro")
    _add_online_commands(commands)
    _add_class_commands(commands)
    _add_story_commands(commands, modes)

    screenshot = commands.add_parser("screenshot", help="draw a named moment to a PNG file")
    screenshot.add_argument("scene", nargs="?", metavar="SCENE")
    screenshot.add_argument("out", nargs="?", type=Path, metavar="OUT.png")
    screenshot.add_argument("--list", action="store_true", help="list the scenes, one a line")
    _add_picture_options(screenshot, "1280x720", "high")
    bots = screenshot.add_argument_group("with any of these, the scene `duel` is played by bots")
    bots.add_argument("--at", type=_seconds, metavar="SECONDS", help="when to draw it; default: 5")
    bots.add_argument("--keys", metavar="SCRIPT", help="play as Player 1 instead, as in: 'd:30 u :20'")
    _add_players(bots, (*CPUS, "masher", "random", "stands"), default="normal")
    screenshot.set_defaults(p1=None, p2=None, rules=None)  # to tell whether they were given

    benches = commands.add_parser("bench", help="measure this machine").add_subparsers(
        dest="mode", metavar="WHAT", required=True
    )
    frame = benches.add_parser("frame", help="time the frames of a busy fight")
    _add_size_and_quality(frame, "1280x720", "auto")
    frame.add_argument("--fight", choices=("duel", "crowd"), default="duel", help="the crowd is of 1,000")
    frame.add_argument("--scene", metavar="SCENE", help="instead, two seconds on from a screenshot scene")
    frame.add_argument("--json", action="store_true", help="print the figures as JSON")

    commands.add_parser("doctor", help="report on OpenGL, audio, pads and the player's files")
    about = "open with the inspector, and reload files as they are saved"
    for each in (parser, *(commands.choices[name] for name in OPEN_THE_WINDOW)):
        each.add_argument("--dev", action="store_true", default=argparse.SUPPRESS, help=about)
    return parser


def _add_online_commands(commands: Commands) -> None:
    modes = commands.add_parser("online", help="play a duel over a network").add_subparsers(
        dest="mode", metavar="ROLE", required=True
    )
    host = modes.add_parser("host", help="wait for a rival, as Player 1")
    about = f"the UDP port, or 0 for any free one; default: {DEFAULT_PORT}"
    host.add_argument("--port", type=_count(HIGHEST_PORT, 0), default=DEFAULT_PORT, metavar="P", help=about)
    host.add_argument("--bind", default="", metavar="ADDRESS", help="listen only here; default: everywhere")
    host.add_argument("--code", help="12 characters or more; default: a random one")
    _add_match(host)
    join = modes.add_parser("join", help="call a host, as Player 2")
    join.add_argument("address", metavar="HOST:PORT")
    join.add_argument("--code", required=True, help="the one that the host was shown")
    for role, own_seat in ((host, "--p1"), (join, "--p2")):
        bot = partial(_part, "Bot", (*CPUS, "masher", "random"))
        role.add_argument("--bot", own_seat, type=bot, metavar="WHO", help="let this CPU level or bot play")
        role.add_argument("--headless", action="store_true", help="play one match with no window")
        role.add_argument("--name", help="what the rival sees")
        about = "input delay, in hundredths of a second; default: from the ping"
        role.add_argument("--delay", type=_count(LONGEST_DELAY, 0), metavar="TICKS", help=about)
        about = f"with --headless, how long to wait for a match to begin; default: {LONGEST_WAIT}"
        role.add_argument("--wait", type=_seconds, default=LONGEST_WAIT, metavar="SECONDS", help=about)
        role.add_argument("--json", action="store_true", help="print the last match's totals as JSON")
        _add_record(role, default=argparse.SUPPRESS)


def _add_class_commands(commands: Commands) -> None:
    coliseum = commands.add_parser("coliseum", help="open the coliseum, or watch these teams fight")
    _add_teams(coliseum, required=False)
    coliseum.add_argument("--seed", type=int, metavar="S", help="default: a new one")

    balance = commands.add_parser("balance", help="play every class against every other")
    _add_series(balance, matches=20, jobs=None)
    balance.add_argument("--duel", action="store_true", help="in the class duel, with `hard` on both sides")
    balance.add_argument(
        "--rules", type=partial(_part, "RuleSet", RULES), help="in the duel, under these rules"
    )
    balance.add_argument(
        "--without-skill", action="store_true", help="each class in turn never uses its Skill"
    )
    balance.add_argument("--only", metavar="CLASS", help="play only this class against the rest")
    balance.add_argument("--plot", type=Path, metavar="OUT.png", help="draw a heat map")

    for command, about in (
        ("new-fighter", "write a new class into the plug-in folder"),
        ("check-fighter", "run the checks that every class must pass"),
        ("new-mod", "write a working mod and its test into the mods folder"),
        ("check-mod", "play, record and draw a mod, and report its faults"),
    ):
        commands.add_parser(command, help=about).add_argument("name", metavar="NAME")


def _add_story_commands(commands: Commands, simulations: Commands) -> None:
    commands.add_parser("adventure", help="open the story")
    check = commands.add_parser(
        "check-story", help="look for dangling names and unreachable lines in the story"
    )
    check.add_argument("places", nargs="*", metavar="PLACE", help="default: everything")
    story = simulations.add_parser("adventure", help="let a bot play the story toward an ending")
    story.add_argument("--route", type=str.lower, choices=ENDINGS, required=True)
    story.add_argument("--seed", type=int, default=0, metavar="S", help="default: 0")
    story.add_argument("--json", action="store_true", help="print the totals as JSON")
    fight = simulations.add_parser("fight", help="let a bot play one of the story's fights, as first met")
    fight.add_argument("enemy", metavar="ENEMY")
    fight.add_argument("--player", type=str.lower, choices=FIGHTERS, default="attentive")
    fight.add_argument("--clues", action="store_true", help="with every clue found")
    fight.add_argument("--guard", action="store_true", help="time the guard key; default: never press it")
    _add_series(fight, matches=100, jobs=1)

    minigame = commands.add_parser("minigame", help="play one mini-game")
    minigame.add_argument("id", nargs="?", metavar="ID")
    minigame.add_argument("--list", action="store_true", help="list the ids, one a line")

    attempts = simulations.add_parser(
        "minigame", help="let a bot attempt a mini-game, for ten minutes at most"
    )
    attempts.add_argument("id", metavar="ID")
    attempts.add_argument(
        "--player",
        type=str.lower,
        choices=("skilled", "clumsy", "idle", "random"),
        default="skilled",
        help="default: skilled",
    )
    attempts.add_argument(
        "--branch", type=str.lower, default="", help="for espadas: force, the default, or peace"
    )
    attempts.add_argument("--assist", action="store_true", help="ease the game, as the assist option does")
    _add_series(attempts, matches=1, jobs=1)


def _add_series(parser: argparse.ArgumentParser, matches: int, jobs: int | None) -> None:
    parser.add_argument(
        "--matches", type=_count(MOST_MATCHES), default=matches, metavar="N", help=f"default: {matches}"
    )
    parser.add_argument("--seed", type=int, default=0, metavar="S", help="default: 0")
    parser.add_argument(
        "--jobs",
        type=_count(MOST_JOBS),
        default=jobs,
        metavar="J",
        help=f"processes; default: {jobs or 'every core'}",
    )
    parser.add_argument("--json", action="store_true", help="print the totals as JSON")


def _add_teams(parser: argparse.ArgumentParser, *, required: bool) -> None:
    about = "classes with commas between, as in: tank ninja,archer 'hex*20'"
    parser.add_argument("--teams", nargs="+", required=required, metavar="TEAM", help=about)


def _add_classes(parser: Options) -> None:
    parser.add_argument("--classes", nargs=2, metavar=("A", "B"), help="a class for each fighter")


def _add_record(parser: argparse.ArgumentParser, default: str | None) -> None:
    parser.add_argument(
        "--record", type=Path, metavar="FILE", default=default, help="keep the last match in this file"
    )


def _add_players(parser: Options, kinds: Sequence[str], default: str) -> None:
    for option in ("--p1", "--p2"):
        about = f"{', '.join(kinds)}, or a mod's bot; default: {default}"
        parser.add_argument(
            option, type=partial(_part, "Bot", kinds), default=default, metavar="WHO", help=about
        )
    _add_match(parser)


def _add_match(parser: Options) -> None:
    _add_classes(parser)
    about = f"{', '.join(RULES)}, or a mod's rule set; default: {RULES[0]}"
    parser.add_argument("--rules", type=partial(_part, "RuleSet", RULES), default=RULES[0], help=about)
    parser.add_argument(
        "--arena",
        type=partial(_part, "ArenaPart", ()),
        help="neon, volcano, coliseum, batey, zona_colonial, cenote, or a mod's",
    )
    parser.add_argument(
        "--with",
        type=partial(_part, "Rule", ()),
        nargs="+",
        action="extend",
        default=[],
        dest="mods",
        metavar="RULE",
        help="switch on these rules: pickups, or a mod's",
    )


def _part(kind: str, usual: Sequence[str], text: str) -> str:
    """The id of one of the `usual` choices, or of a part of that class of `game.modding.parts`."""
    if text.lower() in usual:
        return text.lower()
    from game.modding import parts, registry

    try:
        part = registry.find(getattr(parts, kind), text)
    except UserError as error:
        raise argparse.ArgumentTypeError(f"invalid choice: {printable(error)}") from None
    if "human" in usual and not part.listed:
        raise argparse.ArgumentTypeError(f"invalid choice: the bot {part.id!r} plays only with no window")
    return str(part.id)


def _add_size_and_quality(parser: argparse.ArgumentParser, size: str, quality: str) -> None:
    parser.add_argument("--size", type=_size, default=size, metavar="WxH", help=f"default: {size}")
    parser.add_argument(
        "--quality", type=str.lower, choices=QUALITIES, default=quality, help=f"default: {quality}"
    )


def _add_picture_options(parser: argparse.ArgumentParser, size: str, quality: str) -> None:
    _add_size_and_quality(parser, size, quality)
    parser.add_argument("--lang", type=str.lower, choices=LANGUAGES, default=LANGUAGES[0], help="default: es")


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"\s*(\d{1,5})\s*[xX×]\s*(\d{1,5})\s*", text)
    if not found or not all(1 <= int(side) <= LARGEST_SIDE for side in found.groups()):
        raise argparse.ArgumentTypeError(
            f"{text!r} is not a size like 1280x720, from 1 to {LARGEST_SIDE} a side"
        )
    return int(found[1]), int(found[2])


def _seconds(text: str) -> float:
    if not (re.fullmatch(r"\d{1,3}(\.\d{1,9})?", text) and float(text) <= LATEST_PICTURE):
        raise argparse.ArgumentTypeError(f"{text!r} is not a number of seconds from 0 to {LATEST_PICTURE}")
    return float(text)


def _count(most: int, least: int = 1) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not (re.fullmatch(r"\d{1,18}", text) and least <= int(text) <= most):
            raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from {least} to {most}")
        return int(text)

    return parse
