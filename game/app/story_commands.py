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


def adventure(_arguments: Namespace) -> int:
    from game.app.launch import play
    from game.ui.stages.duel import DuelStage
    from game.ui.story.menu import AdventureMenu

    return play(partial(DuelStage, at_title=True), first_card=AdventureMenu)


def check_story(arguments: Namespace) -> int:
    from game.content.story.book import place_of
    from game.players.story.checker import problems_in_the_story

    for place in arguments.places:
        place_of(place)
    problems = list(problems_in_the_story(arguments.places))
    print("\n".join(problems) or "Nothing is wrong.")
    return 1 if problems else 0


def simulate_adventure(arguments: Namespace) -> int:
    from game.modes.adventure import Adventure
    from game.players.story.bot import StoryBot, play_through
    from game.players.story.routes import route_to
    from game.systems.story.facts import finished_quests

    story = play_through(StoryBot(Adventure(arguments.seed), route_to(arguments.route)))
    totals = {
        "ending": story.progress.ending,
        "levels_completed": len(story.progress.levels_done),
        "side_quests_completed": finished_quests(story.progress),
        "reputation": story.progress.reputation,
        "ticks": story.tick,
    }
    lines = (f"{name.replace('_', ' '):<24}{value:>10}" for name, value in totals.items())
    print(json.dumps(totals) if arguments.json else "\n".join(lines))
    return 0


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
