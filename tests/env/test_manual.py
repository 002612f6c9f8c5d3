"""docs/bots.md says what the environments do."""

import re

import pytest

from game.env import PRO_FEATURES, action_of
from tests.support.desktop import ROOT

MANUAL = (ROOT / "docs/bots.md").read_text(encoding="utf-8")


def numbered_rows(heading):
    section = MANUAL.split(f"## {heading}\n")[1].split("\n## ")[0]
    return [line.strip("|").split("|") for line in section.splitlines() if re.match(r"\| \d", line)]


def names_in(cell):
    return re.findall(r"`(\w+)`", cell)


@pytest.mark.parametrize("sample", [0, 1, 2, 3])
def test_its_samples_run(sample):
    exec(re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL)[sample], {"__name__": "__main__"})


def test_it_numbers_every_feature_rightly():
    documented = {int(index): name for index, name in re.findall(r"(\d+) is `(\w+)`", MANUAL)}
    for *spans, names, _ in numbered_rows("Observations"):
        for span, prefix in zip(spans, ["own_", "rival_"] if len(spans) == 2 else [""], strict=True):
            ends = [int(end) for end in span.split("–")]
            for index, name in zip(range(ends[0], ends[-1] + 1), names_in(names), strict=True):
                documented[index] = prefix + name
    assert documented == dict(enumerate(PRO_FEATURES))


def test_it_numbers_every_action_rightly():
    rows = numbered_rows("Actions")
    moves, buttons = ([name for row in rows for name in names_in(row[column])] for column in (1, 2))
    assert [action_of(move, button) for button in buttons for move in moves] == list(range(72))
