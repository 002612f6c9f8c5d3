"""What someone who knows esper would try either works or is corrected at once."""

import inspect
import sys
import types
from dataclasses import dataclass, field

import esper
import pytest

from game import Duel
from game.components import Health, Stun
from game.engine.esper_bridge import WORLD_CALLS, EsperError
from game.engine.snapshot import SnapshotError
from game.engine.world import System, World


@dataclass
class Fuel:
    litres: int = 10
    stops: list[str] = field(default_factory=list)


class Burn(esper.Processor):
    def process(self):
        for _, fuel in esper.get_component(Fuel):
            fuel.litres -= 1


def test_a_dataclass_is_in_snapshots_and_checksums():
    world = World([Burn()])
    car = world.spawn(Fuel(stops=["Baní"]))
    saved, before = world.snapshot(), world.checksum()
    world.step()
    assert (world.get(car, Fuel).litres, world.checksum() == before) == (9, False)
    world.restore(saved)
    assert (world.get(car, Fuel), world.checksum()) == (Fuel(10, ["Baní"]), before)


@pytest.mark.parametrize("imported", [esper, esper.get_component])
def test_a_system_that_is_added_to_the_games_own_package_can_use_esper(imported, monkeypatch):
    module = types.ModuleType("game.fighters.mine")
    setattr(module, imported.__name__, imported)
    monkeypatch.setitem(sys.modules, module.__name__, module)
    world = World([type("Mine", (Burn,), {"__module__": module.__name__})()])
    car = world.spawn(Fuel())
    world.step()
    assert world.get(car, Fuel).litres == 9


def test_the_games_own_systems_spare_a_tick_the_switch_to_esper():
    assert not Duel(classes=("summoner", "orb"), rules="pro", arena="volcano").world.schedule.has_mods


def test_a_processor_that_takes_dt_gets_the_ticks_length():
    class Clock(esper.Processor):
        def process(self, dt):
            seen.append(dt)

    seen = []
    World([Clock()], tick_rate=50).step()
    assert seen == [0.02]


def test_priority_is_honoured_or_refused():
    early, late, plain = (type(f"P{n}", (Burn,), {"priority": n})() for n in (5, -5, 0))
    duel = Duel()
    for system in (late, early, plain):
        duel.world.add_system(system)
    assert (duel.world.systems[0], *duel.world.systems[-2:]) == (early, plain, late)
    with pytest.raises(ValueError, match="P5 has a priority"):
        World([Burn()]).add_system(early, after=Burn)


def test_espers_writes_and_the_worlds_agree():
    duel, other = Duel(), Duel()
    world, (first, second) = duel.world, duel.fighters
    assert not world.query(Fuel)
    with world.entered():
        esper.add_component(first, Fuel(1))
        assert list(world.query(Fuel)) == [(first, Fuel(1))]
        world.attach(second, Fuel(2))
        drum = esper.create_entity(Fuel(3))
        assert esper.get_component(Fuel) == list(world.query(Fuel))
        assert [entity for entity, _ in esper.get_components(Fuel, Health)] == [first, second]
        assert world.spawn() == drum + 1
        esper.remove_component(first, Fuel)
        assert [entity for entity, _ in world.query(Fuel)] == [second, drum]
        esper.delete_entity(drum)
    assert list(world.query(Fuel)) == [(second, Fuel(2))]
    assert not other.world.query(Fuel)


def test_espers_queries_come_in_order_of_id_whatever_the_history():
    world = World()
    entities = [world.spawn() for _ in range(40)]
    for entity in entities[::-3]:
        world.attach(entity, Fuel())
    with world.entered():
        assert [entity for entity, _ in esper.get_component(Fuel)] == sorted(entities[::-3])


@pytest.mark.parametrize("name", WORLD_CALLS)
def test_outside_a_world_each_function_names_the_call_to_use(name):
    Duel().step()
    function, values = getattr(esper, name), {"processor_instance": Burn(), "component_type": Fuel}
    required = inspect.signature(function).parameters.values()
    arguments = [values.get(p.name, Fuel) for p in required if p.default is p.empty and p.name != "kwargs"]
    with pytest.raises(EsperError, match=rf"esper\.{name} .* use world\.") as refusal:
        list(function(*arguments))
    assert hasattr(World(), str(refusal.value).rpartition("use world.")[2].partition("(")[0])


def test_what_would_escape_snapshots_is_refused_inside_too():
    with World().entered():
        with pytest.raises(EsperError, match=r"world\.add_system"):
            esper.add_processor(Burn())
        with pytest.raises(EsperError, match=r"world\.emit"):
            esper.dispatch_event("boom")
        with pytest.raises(TypeError, match="make object a @dataclass"):
            esper.create_entity(object())


def test_a_programs_own_esper_world_is_left_as_it_was():
    esper.switch_world("mine")
    try:
        own = esper.create_entity(Fuel())
        Duel().step()
        assert esper.get_component(Fuel) == [(own, Fuel())]
    finally:
        esper.switch_world("default")
        esper.delete_world("mine")


def test_a_system_may_step_another_world():
    class Outer(System):
        def process(self, world):
            inner.step()
            Burn().process()

    inner, outer = World([Burn()]), World([Outer()])
    inner.spawn(Fuel(10)), outer.spawn(Fuel(20))
    outer.step()
    assert (inner.single(Fuel).litres, outer.single(Fuel).litres) == (9, 19)


@pytest.mark.parametrize(
    ("component", "name"),
    [(Fuel(2.5), "Fuel.litres"), (Fuel(stops=[object()]), "Fuel.stops"), (Stun(0.5), "Stun.ticks_left")],
)
def test_a_value_that_cannot_be_restored_is_named(component, name):
    world = World()
    world.spawn(Health(1, 1), component)
    with pytest.raises(SnapshotError, match=name):
        world.restore(world.snapshot())
