"""Measures how much placement alone decides a bout of the campaign.

It plays the skilled bot's runs, and fights each bout three times: as that bot places the team, on random
cells, and in a corner. Nothing else differs, not even the seed. Usage: `placement.py FIRST_SEED RUNS`.
"""

import argparse
import sys
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))  # this checkout's game, not an installed one

from msgspec.structs import replace

from game.content.campaign import Cell, campaign
from game.modes.campaign.rng import rng_for, shuffled
from game.modes.campaign.run import Run
from game.players.campaign.bots import Cornered, SkilledPlayer, prepared


def wins_from(run: Run, cells: list[Cell]) -> bool:
    team = tuple(replace(member, cell=cell) for member, cell in zip(run.team, cells, strict=False))
    return replace(run, team=team).lineup.play().winner == 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("first_seed", type=int)
    parser.add_argument("runs", type=int)
    arguments, wins, bouts = parser.parse_args(), Counter[str](), 0
    for seed in range(arguments.first_seed, arguments.first_seed + arguments.runs):
        run, rng = Run.start(seed), rng_for(seed, "placement")
        while not run.is_over:
            run = prepared(run, SkilledPlayer())[0]
            report = run.lineup.play()
            wins["with sense"] += report.winner == 0
            wins["at random"] += wins_from(run, shuffled(rng, campaign().grid.cells))
            wins["in a corner"] += wins_from(run, Cornered().cells(run))
            run, bouts = run.settled(report), bouts + 1
    for name, count in wins.items():
        print(f"Placed {name}: won {count} of {bouts} bouts ({count / bouts:.0%})")


if __name__ == "__main__":
    main()
