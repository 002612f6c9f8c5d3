"""What each command does. Each imports only what it needs, so that one with no window needs no pyglet."""

import difflib
import json
import os
import sys
from argparse import Namespace
from functools import partial
from typing import Any

from game.app.streams import printable
from game.engine.errors import UserError
from game.modding import stamps
from game.roster import roster
from game.storage.files import check_picture, write_atomically

RESULTS = {"p1": "Player 1 wins", "p2": "Player 2 wins", "draw": "a draw", None: "unfinished"}


def title(arguments: Namespace) -> int:
    from game.app.launch import play
    from game.ui.stages.duel import DuelStage

    return play(partial(DuelStage, at_title=True), arguments.record, dev="dev" in arguments)


def duel(arguments: Namespace) -> int:
    from game.app.launch import play
    from game.ui.stages.duel import DuelStage, Setup

    setup = Setup((arguments.p1, arguments.p2), **match_options(arguments))
    return play(partial(DuelStage, setup=setup), arguments.record, dev="dev" in arguments)


def training(arguments: Namespace) -> int:
    from game.app.launch import play
    from game.content.lesson import pro_lessons
    from game.ui.school.menu import lesson_stage, trial_stage
    from game.ui.stages.training import TrainingStage

    match, start = match_options(arguments), partial(play, dev="dev" in arguments)
    if getattr(arguments, "trials", None) is not None:
        return start(partial(trial_stage, fighter_class=roster()[arguments.trials].id), arguments.record)
    if arguments.lesson and match["rules"].lower() == "pro":
        return start(partial(lesson_stage, name=next(iter(pro_lessons()))), arguments.record)
    return start(partial(TrainingStage, with_lesson=arguments.lesson, **match), arguments.record)


def replay(arguments: Namespace) -> int:
    from game.storage.replay_file import check, verify

    is_watched = not (arguments.gif or arguments.json or arguments.verify)
    recording, ended = (check(arguments.file), None) if is_watched else verify(arguments.file)
    for stamp in stamps.changed(recording.needs):
        print(
            f"arena-doble: {arguments.file}: {stamps.describe_change(stamp)}; it plays the same.",
            file=sys.stderr,
        )
    if ended is None:
        from game.app.launch import play
        from game.ui.stages.replay import viewer_of

        return play(partial(viewer_of, recording=recording), arguments.record, dev="dev" in arguments)
    if arguments.gif:
        from game.app.pictures import gif

        check_picture(arguments.gif, ".gif", b"GIF8")
        write_atomically(arguments.gif, gif(recording, arguments.size, arguments.lang, arguments.quality))
    state = ended.state()
    if arguments.json:
        print(json.dumps(state))
    elif arguments.verify:
        print(f"{arguments.file}: verified. {state['tick']} ticks, {_ending(state)}.")
    return 0


def _ending(state: dict[str, Any]) -> str:
    if "fighters" in state:
        hp = " to ".join(f"{fighter['hp']:g}" for fighter in state["fighters"])
        return f"{RESULTS[state['result']]}, {hp} HP"
    result, standing = state["result"], [gladiator["hp"] > 0 for gladiator in state["gladiators"]]
    outcome = f"team {result + 1} wins" if isinstance(result, int) else RESULTS[result]
    return f"{outcome}, {sum(standing)} of {len(standing)} standing"


def online(arguments: Namespace) -> int:
    from game.app.online_commands import host, join

    return (host if arguments.mode == "host" else join)(arguments)


def simulate_duel(arguments: Namespace) -> int:
    from game.app.simulate import record_duel, simulate_duels
    from game.modes.duel import Duel

    seeds = range(arguments.seed, arguments.seed + arguments.matches)
    if path := getattr(arguments, "record", None):
        record_duel(arguments.p1, arguments.p2, Duel(seeds[-1], **match_options(arguments)), path)
    totals = simulate_duels(
        arguments.p1, arguments.p2, seeds, jobs=arguments.jobs, **match_options(arguments)
    )
    if arguments.json:
        print(json.dumps(totals))
        return 0
    for label, key in (
        (f"P1 ({arguments.p1})", "p1_wins"),
        (f"P2 ({arguments.p2})", "p2_wins"),
        ("Draws", "draws"),
    ):
        print(f"{label:<12}{totals[key]:>8}{totals[key] / len(seeds):>8.1%}")
    return 0


def league(arguments: Namespace) -> int:
    from rich.console import Console

    from game.app.balance_report import as_json, cross_table, table_of_one
    from game.app.league import STYLES, challenge, play_league

    players = list(dict.fromkeys([*STYLES, *arguments.add]))
    jobs = arguments.jobs or os.cpu_count() or 1
    series = arguments.matches, arguments.seed, jobs, players, arguments.rules
    if bot := arguments.against:
        table = challenge(bot, *series)
        if arguments.json:
            print(as_json(table, bot))
        else:
            Console(markup=False, emoji=False).print(table_of_one(table, bot))
        return 0
    played = play_league(*series)
    table, median, on_time = played.table, played.median_round, played.share_on_time
    if arguments.json:
        print(as_json(table, median_round=median, on_time=on_time))
        return 0
    Console(markup=False, emoji=False, width=40 + 4 * len(players)).print(cross_table(table))
    print(
        f"Between styles that attack, the median round lasts {median:.1f} s, and {on_time:.1%} end on time."
    )
    return 0


def screenshot(arguments: Namespace) -> int:
    from game.app.scenes import SCENES

    if arguments.list:
        print("\n".join(SCENES))
        return 0
    if arguments.scene is None or arguments.out is None:
        raise UserError("screenshot needs a SCENE and an OUT.png, or --list")
    _check_scene(arguments.scene)
    check_picture(arguments.out, ".png", b"\x89PNG")

    from game.app.pictures import screenshot, screenshot_of_duel
    from game.ui.stages.duel import Setup

    picture = arguments.size, arguments.lang, arguments.quality
    options = ("at", "keys", "p1", "p2", "rules", "classes", "arena", "mods")
    if all(getattr(arguments, option, None) in (None, []) for option in options):
        png = screenshot(arguments.scene, *picture)
    elif arguments.scene == "duel":
        first, second, at = ("human", "stands", 0) if arguments.keys else ("normal", "normal", 5)
        setup = Setup((arguments.p1 or first, arguments.p2 or second), **match_options(arguments))
        png = screenshot_of_duel(
            setup, at if arguments.at is None else arguments.at, *picture, arguments.keys or ""
        )
    else:
        raise UserError(
            f"Only the scene `duel` takes --at and a duel's options, and not {arguments.scene!r}."
        )
    write_atomically(arguments.out, png)
    return 0


def bench_frame(arguments: Namespace) -> int:
    from game.app.bench import time_frames

    if arguments.scene:
        _check_scene(arguments.scene)
    figures = time_frames(arguments.fight, arguments.size, arguments.quality, arguments.scene)
    lines = (f"{name.replace('_', ' '):<26}{value:>8}" for name, value in figures.items())
    print(json.dumps(figures) if arguments.json else "\n".join(lines))
    return 0


def doctor(_arguments: Namespace) -> int:
    from game.app.doctor import examine
    from game.engine.home import Home

    findings = list(examine(Home.usual()))
    for finding in findings:
        print(printable(f"{finding.topic:<12}{finding.text}"))
    return 1 if any(finding.is_problem for finding in findings) else 0


def _check_scene(name: str) -> None:
    from game.app.scenes import SCENES

    if name not in SCENES:
        near = difflib.get_close_matches(name.lower(), SCENES, n=1)
        hint = f"Did you mean {near[0]!r}?" if near else "`screenshot --list` lists them."
        raise UserError(f"There is no scene {name!r}. {hint}")


def match_options(arguments: Namespace) -> dict[str, Any]:
    """The options that set up a duel."""
    mods, arena = tuple(getattr(arguments, "mods", ())), getattr(arguments, "arena", None)
    rules = getattr(arguments, "rules", None) or "classic"
    return {"rules": rules, "classes": _classes(arguments), "mods": mods, "arena": arena}


def _classes(arguments: Namespace) -> tuple[str, str] | None:
    return (
        (roster()[arguments.classes[0]].id, roster()[arguments.classes[1]].id) if arguments.classes else None
    )
