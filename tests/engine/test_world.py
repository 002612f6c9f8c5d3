import gc
import random

import esper
import pytest

from game.engine.checksum import checksum
from game.engine.component import Component, Entity, Event
from game.engine.rng import SplitMix64
from game.engine.world import System, World


class Count(Component):
    value: float = 0.0


class Bag(Component):
    items: dict[str, list[int]] = {}
    owner: Entity | None = None


class Sparkle(Component):
    cosmetic = True
    size: int = 1


class Rang(Event, frozen=True):
    by: str


class First(System):
    def process(self, world):
        world.emit(Rang(type(self).__name__))


class Second(First):
    pass


class Third(First):
    pass


def test_systems_run_in_order_and_events_last_one_tick():
    world = World([First(), Third()])
    world.add_system(Second(), after=First)
    world.step()
    world.step()
    assert world.events == [Rang("First"), Rang("Second"), Rang("Third")]
    assert world.tick == 2


def test_a_system_cannot_follow_a_missing_one_or_be_added_twice():
    world = World([First()])
    with pytest.raises(ValueError, match="Third is not in"):
        world.add_system(Second(), after=Third)
    with pytest.raises(ValueError, match="First is already"):
        world.add_system(First())


def test_queries_come_in_order_of_id_whatever_the_history():
    world = World()
    entities = [world.spawn(Count(number)) for number in range(40)]
    for entity in entities[:6] + entities[9:38]:
        world.despawn(entity)
    world.detach(entities[6], Count)
    assert [count.value for _, count in world.query(Count)] == [7, 8, 38, 39]
    world.attach(entities[6], Count(6))
    assert [count.value for _, count in world.query(Count)] == [6, 7, 8, 38, 39]


def test_despawning_twice_is_refused_and_the_world_goes_on():
    world = World([First()])
    entity = world.spawn(Count())
    world.despawn(entity)
    with pytest.raises(KeyError):
        world.despawn(entity)
    world.step()
    assert world.query(Count) == []


def test_a_snapshot_restores_nested_data_ids_and_chance_any_number_of_times():
    world = World(seed=5)
    world.despawn(world.spawn(Count()))
    owner = world.spawn(Count(1.5))
    bag = world.spawn(Bag({"coins": [1]}, owner))
    saved = world.snapshot()
    expected = world.chance.random(), world.spawn(Count())
    for _ in range(2):
        world.get(bag, Bag).items["coins"].append(2)
        world.despawn(owner)
        world.restore(saved)
        assert world.get(bag, Bag) == Bag({"coins": [1]}, owner)
        assert world.get(owner, Count).value == 1.5
        assert (world.chance.random(), world.spawn(Count())) == expected


def test_cosmetic_data_changes_neither_checksums_nor_later_ids():
    plain, fancy = World(), World()
    fancy.spawn(Sparkle())
    assert plain.spawn(Count(1)) == fancy.spawn(Count(1), Sparkle(9))
    assert plain.checksum() == fancy.checksum()
    fancy.single(Count).value = 1.01
    assert plain.checksum() != fancy.checksum()


def test_equal_values_have_equal_checksums():
    assert checksum([0.0, 2, {"a": 1, "b": 2}, {3, 4}]) == checksum((-0.0, 2.0, {"b": 2, "a": 1}, {4, 3}))
    assert checksum(0.1 + 0.2) != checksum(0.3)


def test_a_new_field_at_its_default_keeps_the_checksum():
    class LaterCount(Count):
        extra: int = 7

    assert checksum(LaterCount(2.5)) == checksum(Count(2.5)) != checksum(LaterCount(2.5, extra=8))


def test_abandoned_worlds_leave_esper():
    gc.collect()
    World()
    before = len(esper.list_worlds())
    for _ in range(50):
        World([First()]).step()
    assert len(esper.list_worlds()) <= before


def test_chance_is_splitmix64():
    first_output_for_seed_0 = 0xE220A8397B1DCDAF
    assert SplitMix64(0).random() == (first_output_for_seed_0 >> 11) / 2**53


def test_queries_follow_every_change_and_rows_handed_out_stay_as_they_were():
    chance, world = random.Random(0), World()
    queries = [(Count,), (Sparkle,), (Bag, Count), (Count, Sparkle, Bag)]
    held = {}
    for number in range(600):
        before = [(rows := world.query(*kinds), list(rows)) for kinds in queries]
        fresh = [Count(number), Bag(owner=number), Sparkle(number)]
        change, part = chance.choice(["spawn", "despawn", "attach", "attach", "detach"]), chance.choice(fresh)
        if change == "spawn" or not held:
            parts = chance.sample(fresh, chance.randrange(4))
            held[world.spawn(*parts)] = {type(part): part for part in parts}
        elif change == "despawn":
            world.despawn(entity := chance.choice(list(held)))
            del held[entity]
        elif change == "attach":
            world.attach(entity := chance.choice(list(held)), part)
            held[entity][type(part)] = part
        else:
            world.detach(entity := chance.choice(list(held)), type(part))
            held[entity].pop(type(part), None)
        if number % 50 == 0:
            world.restore(world.snapshot())
        assert all(rows == copy for rows, copy in before)
        for kinds in queries:
            expected = [(e, *map(held[e].get, kinds)) for e in sorted(held) if set(kinds) <= set(held[e])]
            assert world.query(*kinds) == expected


@pytest.mark.parametrize(
    "change",
    [
        lambda world, _: world.spawn(Count()),
        lambda world, _: world.attach(world.spawn(), Count()),
        lambda world, entity: world.despawn(entity),
        lambda world, entity: world.detach(entity, Count),
    ],
)
def test_single_notices_when_there_is_no_longer_just_one(change):
    world = World()
    entity = world.spawn(Count(1))
    assert world.single(Count) == Count(1)
    world.attach(entity, Count(2))
    assert world.single(Count) == Count(2)
    change(world, entity)
    with pytest.raises(LookupError, match="expected one Count"):
        world.single(Count)


def test_a_component_may_be_frozen_have_a_mix_in_or_watch_its_own_fields():
    class Doubling:
        def double(self):
            self.value *= 2

    class Mixed(Count, Doubling):
        pass

    class Fixed(Component, frozen=True):
        value: int = 0

    class Watched(Count):
        def __setattr__(self, name, value):
            raise LookupError(name)

    mixed = Mixed(2)
    mixed.double()
    assert mixed.value == 4
    with pytest.raises(AttributeError):
        Fixed().value = 1
    with pytest.raises(LookupError):
        Watched().value = 1
