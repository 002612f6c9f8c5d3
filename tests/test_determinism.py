"""One seed gives one match on every platform, because the rules use only portable arithmetic."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from game.engine.portable import Random
from tests.support.portability import GAME, PORTABLE, RULES, Guards, faults_in_source


def play_under_guard(root):
    return subprocess.run(
        [sys.executable, "-m", "tests.support.portability"],
        cwd=root,
        env={**os.environ, "PYTHONPATH": str(root)},
        capture_output=True,
        text=True,
    )


def faults_in(line):
    """Both checks, on a module whose second line is this one."""
    source = f"import cmath, math, random, statistics, numpy as np\n{line}"
    guards, names = Guards(), {"x": 0.3, "way": 3 + 4j, "row": np.arange(3.0), "names": {"a", "b"}}
    exec(guards.compile(source, "rule.py"), {**names, "_guards_": guards, "rng": Random(0)})
    return faults_in_source(source, "rule.py") + sorted(guards.found)


def test_the_rules_name_no_platform_dependent_function():
    sources = {path: path.read_text(encoding="utf-8") for path in RULES if path != PORTABLE}
    faults = [fault for path, source in sources.items() for fault in faults_in_source(source, path)]
    assert not faults, "\n".join(faults)


def test_the_portable_maths_borrows_only_the_standard_rng():
    (only,) = faults_in_source(PORTABLE.read_text(encoding="utf-8"), PORTABLE)
    assert "`random.Random`" in only


def test_play_meets_only_the_fault_that_is_planted_in_a_copy_of_the_game(tmp_path):
    """One run shows both that the game is clean and that the guards are really in it."""
    for folder in (GAME, Path(__file__).parent / "support"):
        copy = tmp_path / ("game" if folder == GAME else "tests/support")
        shutil.copytree(folder, copy, ignore=shutil.ignore_patterns("__pycache__"))
    with (tmp_path / "game/players/cpu.py").open("a", encoding="utf-8") as cpu:
        cpu.write("PLANTED = abs(3 + 4j)\n")
    report = play_under_guard(tmp_path).stderr.replace(f"{tmp_path}{os.sep}", "")
    assert len(report.splitlines()) == 1, report
    assert report.startswith(str(Path("game/players/cpu.py")))
    assert "`abs` of a complex number" in report


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("math.sin(x)", "portable.py"),
        ("math.hypot(x, x)", "portable.py"),
        ("math.dist([x], [1])", "portable.py"),
        ("list(map(math.exp, [x]))", "portable.py"),
        ("from math import atan2 as angle; angle(x, 1)", "portable.py"),
        ("import math as m; m.log(x)", "portable.py"),
        ("cmath.phase(way)", "portable.py"),
        ("statistics.fmean([x])", "portable.py"),
        ("x**2", "portable.power"),
        ("2**0.5", "portable.power"),
        ("x **= 3", "portable.power"),
        ("pow(x, 3)", "portable.power"),
        ("hash('a')", "checksum"),
        ("random.Random(1).gauss(0, 1)", "portable.Random"),
        ("from random import Random; Random(1)", "portable.Random"),
        ("rng.expovariate(1)", "portable.Random"),
        ("rng.shuffle([1, 2])", "portable.Random"),
        ("rng.sample([1, 2], 1)", "portable.Random"),
        ("rng.choices([1, 2])", "portable.Random"),
        ("rng.randrange(5)", "portable.Random"),
        ("np.random.RandomState(1).normal()", "portable.Random"),
        ("np.random.default_rng(1)", "np.sqrt"),
        ("np.cos(row)", "np.sqrt"),
        ("np.linalg.norm(row)", "np.sqrt"),
        ("np.sum(row)", "portable.total"),
        ("row.sum()", "portable.total"),
        ("row.dot(row)", "portable.total"),
        ("row @ row", "portable.total"),
        ("row.argsort()", "stable"),
        ("abs(way)", "portable.length"),
        ("abs(row + 1j)", "portable.length"),
        ("min([way], key=abs)", "portable.length"),
        ("sum([x, x])", "portable.total"),
        ("sum([way, way])", "portable.total"),
        ("way * way", ".imag"),
        ("(row + 1j) * way", ".imag"),
        ("way *= way", ".imag"),
        ("1 / way", ".imag"),
        ("for name in names: pass", "sort it"),
        ("[name for name in names]", "sort it"),
        ("next(iter(names))", "sort it"),
        ("min(names, key=len)", "sort it"),
        ("names.pop()", "sort it"),
        ("[*names]", "sort it"),
        ("[].extend(names)", "sort it"),
        ("dict.fromkeys(names)", "sort it"),
    ],
)
def test_a_planted_fault_is_found_with_its_line_and_its_cure(line, advice):
    (fault,) = faults_in(line)
    assert fault.startswith("rule.py:2: ")
    assert advice in fault


@pytest.mark.parametrize(
    "line",
    [
        "math.sqrt(x * x) / math.tau + math.prod([x, x])",
        "2**64 - 1",
        "abs(-x), abs(row), sum([1, True])",
        "way * x / 2 * 1j",
        "np.sqrt(row).argsort(kind='stable')",
        "[name for name in sorted(names)], min(names)",
        "rng.uniform(0, 1), rng.randint(1, 6), rng.choice([1, 2]), rng.gauss(0, 1)",
    ],
)
def test_portable_arithmetic_passes(line):
    assert faults_in(line) == []
