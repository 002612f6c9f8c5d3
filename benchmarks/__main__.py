"""Runs the game beside each baseline and prints the ratios. It fails if a limit is missed."""

import argparse
import importlib
import os
import sys

from rich.console import Console
from rich.table import Table

from benchmarks.figure import Figure

GROUPS = ("frames", "window", "ticks", "environment", "jobs", "memory", "replays", "sets")


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/bench.py", description=__doc__)
    parser.add_argument("groups", nargs="*", metavar="GROUP", help=f"default: {' '.join(GROUPS)}")
    groups = parser.parse_args().groups or GROUPS
    if unknown := set(groups) - set(GROUPS):
        parser.error(f"there is no group {min(unknown)!r}: use {', '.join(GROUPS)}")
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # players do not compile the game at every launch
    os.environ.setdefault("ALSOFT_DRIVERS", "null")  # OpenAL plays, to no speaker
    figures: list[Figure] = []
    for group in groups:
        print(f"Measuring {group}...", file=sys.stderr)
        figures += importlib.import_module(f"benchmarks.{group}").measure()
    table = Table("Measure", "Ours", "Baseline", "Ratio", "Limit", "Aim", "", box=None)
    for figure in figures:
        table.add_row(*_row(figure))
    Console(width=120).print(table)
    return not all(figure.reaches(figure.limit) for figure in figures)


def _row(figure: Figure) -> list[str]:
    compared = ["", ""] if figure.baseline is None else [f"{figure.baseline:,.1f}", f"{figure.value:.2f}×"]
    verdict = "aim met" if figure.reaches(figure.aim) else "met" if figure.reaches(figure.limit) else "MISSED"
    return [
        figure.name,
        f"{figure.ours:,.1f} {figure.unit}",
        *compared,
        f"{figure.limit:g}",
        f"{figure.aim:g}",
        verdict,
    ]


if __name__ == "__main__":
    sys.exit(main())
