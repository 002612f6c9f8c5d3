import ast
import inspect

import pytest

from game.content.story import terms
from game.content.story.book import book
from game.engine.data import overridden
from game.engine.errors import DataError
from game.modes.adventure import Adventure
from game.systems.story import effects, facts


@pytest.mark.parametrize(("declared", "module"), [(terms.EFFECTS, effects), (terms.CONDITIONS, facts)])
def test_every_declared_verb_has_a_case(declared, module):
    nodes = ast.walk(ast.parse(inspect.getsource(module)))
    assert {node.value.value for node in nodes if isinstance(node, ast.MatchValue)} == set(declared)


@pytest.mark.parametrize("is_staging", [False, True])
def test_an_effect_with_no_case_raises(monkeypatch, is_staging):
    world = Adventure().world
    if not world.query(effects.Talk):
        world.spawn(effects.Talk("end"))
    monkeypatch.setattr(effects, "STAGING", ("dance",) if is_staging else ())
    with pytest.raises(NotImplementedError, match="'dance' has no case"):
        effects.carry_out(world, ["dance"])


@pytest.mark.parametrize(("table", "field"), [("items", "use"), ("quests", "reward")])
def test_a_fight_outside_a_script_is_refused(table, field):
    record = next(iter(getattr(book(), table).values()))
    with pytest.raises(DataError, match="only a script"):
        overridden(record, {field: ["fight diego"]}, table)
