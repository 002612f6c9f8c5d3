"""The commands about the story and its mini-games."""

import json
from argparse import Namespace
from functools import partial

from game.engine.errors import UserError
from game.modes.minigames.catalogue import IDS, checked_id, kind_of


def minigame(arguments: Namespace) -> int:
    if arguments.list:
        print("\n".join(IDS))
        return 0
    if arguments.id is None:
        raise UserError("minigame needs an ID, or --list")
    name = checked_id(arguments.id)

    from game.app.launch import play
    from game.ui.minigames.menu import stage_alone

    return play(partial(stage_alone, name))


def simulate_minigame(arguments: Namespace) -> int:
    from game.app.simulate import play_all, play_minigame

    kind, seeds = kind_of(arguments.id), range(arguments.seed, arguments.seed + arguments.matches)
    if arguments.branch and arguments.branch not in kind.branches:
        known = " or ".join(kind.branches) or "none"
        raise UserError(f"{kind.id} has no branch {arguments.branch!r}: it has {known}.")
    outcomes = play_all(
        partial(play_minigame, kind.id, arguments.branch, arguments.player), seeds, arguments.jobs
    )
    wins = sum(outcome is not None and outcome.result == "won" for outcome in outcomes)
    best = max(outcome.score if outcome else 0 for outcome in outcomes)
    totals = {"won": wins == len(seeds), "matches": len(seeds), "wins": wins, "best_score": best}
    print(json.dumps(totals) if arguments.json else f"Won {wins} of {len(seeds)}. The best score was {best}.")
    return 0
