"""Fights as release 0.1.0 played them. A checksum that differs means that a rule has changed."""

import json

import pytest

from game import Coliseum
from tests.support.desktop import ROOT

FIGHTS = json.loads((ROOT / "tests/samples/coliseum-fights.json").read_text())


@pytest.mark.parametrize("name", FIGHTS)
def test_a_fight_goes_as_it_was_recorded(name):
    recorded = FIGHTS[name]
    fight = Coliseum([team.split() for team in recorded["teams"]], recorded["seed"])
    for tick, checksum in recorded["checksums"].items():
        while fight.tick < int(tick):
            fight.step()
        assert fight.checksum() == checksum, f"it has diverged by tick {tick}"
