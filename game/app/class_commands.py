"""The commands about fighter classes and the coliseum."""

import json
import os
import random
import re
from argparse import Namespace
from functools import partial

from game.content.gladiators import shared_figures
from game.engine.errors import UserError
from game.engine.home import Home
from game.modding.parts import RuleSet
from game.modding.registry import find
from game.roster import roster
from game.storage.files import check_picture, write_atomically


def parse_teams(written: list[str]) -> list[list[str]]:
    """Each is classes with commas between; `ninja*20` stands for twenty."""
    teams: list[list[str]] = []
    for team in written:
        teams.append([])
        for entry in filter(str.strip, team.split(",")):
            name, star, times = entry.partition("*")
            repeated = re.fullmatch(r"\s*0*(\d+)\s*", times if star else "1")
            if not (repeated and name.strip()):
                raise UserError(f"{entry!r} is not a class times a whole number, as in ninja*20.")
            if len(name.split()) > 1:
                raise UserError(f"Put commas between a team's classes, as in {','.join(name.split())}.")
            count = int(repeated[1][:12])
            if sum(map(len, teams)) + count > (most := shared_figures().most_gladiators):
                raise UserError(f"That is too many gladiators: the limit is {most}.")
            teams[-1] += [name] * count
    return teams


def coliseum(arguments: Namespace) -> int:
    from game.app.launch import play
    from game.modes.coliseum import Coliseum
    from game.ui.menus.coliseum import ColiseumMenu
    from game.ui.stages.coliseum import ColiseumStage
    from game.ui.stages.line_up import LineUpStage

    if not arguments.teams:
        return play(LineUpStage, first_card=ColiseumMenu, dev="dev" in arguments)
    seed = random.randrange(2**31) if arguments.seed is None else arguments.seed
    return play(
        partial(ColiseumStage, fight=Coliseum(parse_teams(arguments.teams), seed)), dev="dev" in arguments
    )


def simulate_coliseum(arguments: Namespace) -> int:
    from game.app.simulate import simulate_coliseum

    seeds = range(arguments.seed, arguments.seed + arguments.matches)
    totals = simulate_coliseum(parse_teams(arguments.teams), seeds, arguments.jobs)
    if arguments.json:
        print(json.dumps(totals))
        return 0
    for label, count in zip([*arguments.teams, "Draws"], [*totals["wins"], totals["draws"]], strict=True):
        print(f"{label:<24}{count:>8}{count / len(seeds):>8.1%}")
    return 0


def simulate_campaign(arguments: Namespace) -> int:
    from game.app.campaign_report import as_text, simulate_runs

    seeds = range(arguments.seed, arguments.seed + arguments.matches)
    totals = simulate_runs(arguments.player, seeds, arguments.jobs)
    print(json.dumps(totals) if arguments.json else as_text(totals))
    return 0


def balance(arguments: Namespace) -> int:
    from rich.console import Console

    from game.app.balance import measure, measure_without_skill
    from game.app.balance_report import as_json, heat_map, table, table_of_one

    if arguments.plot:
        check_picture(arguments.plot, ".png", b"\x89PNG")
    jobs = arguments.jobs or os.cpu_count() or 1
    name = getattr(arguments, "only", None)
    only = None if name is None else roster()[name].id
    rules, series = getattr(arguments, "rules", None), (arguments.matches, arguments.seed, jobs)
    if getattr(arguments, "without_skill", False):
        if not find(RuleSet, rules or "classic").has_skills:
            raise UserError("--without-skill needs rules under which classes have Skills: add --rules pro.")
        measured = measure_without_skill(*series, str(rules), only)
    else:
        measured = measure(
            *series, in_duel=arguments.duel or bool(rules), only=only, rules=rules or "classic"
        )
    if arguments.json:
        print(as_json(measured, only))
    else:
        Console(markup=False, emoji=False).print(table_of_one(measured, only) if only else table(measured))
    if arguments.plot:
        write_atomically(arguments.plot, heat_map(measured))
    return 0


def new_fighter(arguments: Namespace) -> int:
    from game.app.workshop import write_fighter

    fighter, test = write_fighter(arguments.name, Home.usual().plug_ins)
    print(f"Wrote {fighter}\nWrote {test}\nEdit it, then run: arena-doble check-fighter {fighter.stem}")
    return 0


def check_fighter(arguments: Namespace) -> int:
    from game.app.checks import check_class
    from game.app.mod_commands import report

    return report(check_class(roster()[arguments.name].id))
