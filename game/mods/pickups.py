"""Pick-ups: every few seconds a prize lands in the ring, as far from one fighter as from the other."""

from collections.abc import Iterator

from game.mods import (
    Beam,
    Component,
    DamageSystem,
    Duel,
    Entity,
    Event,
    Fighter,
    Frame,
    Halo,
    Mod,
    Popup,
    Ring,
    Shape,
    Solid,
    Sound,
    Sparks,
    System,
    Transform,
    World,
    apply_status,
    direction,
    heal,
    sin,
    ticks,
)  # fmt: skip

EVERY, FALLS_FOR, STAYS_FOR = ticks(6), ticks(1), ticks(5)
REACH = 0.9  # arena units
HEALING = 15  # HP

DATA = """
[sounds.taken]
level = 0.3
layers = [{ wave = "triangle", decay = 0.12, pitch = [660], notes = [[0, 0], [0.06, 4], [0.12, 12]] }]

[text.es]
pickups = "Premios"
pickups_hint = "Cada seis segundos cae un premio entre los dos: vida, fuerza o armadura."
health = "Vida"
power = "Fuerza"
armour = "Armadura"

[text.fr]
pickups = "Bonus"
pickups_hint = "Toutes les six secondes, un bonus tombe entre vous deux : vie, force ou armure."
health = "Vie"
power = "Force"
armour = "Armure"

[text.en]
pickups = "Pick-ups"
pickups_hint = "Every six seconds a prize lands between you: health, power or armour."
health = "Health"
power = "Power"
armour = "Armour"
"""

MOD = Mod("pickups", version="1.0", data=DATA)
COLOURS = {"health": "#4ade80", "power": "#fb923c", "armour": "#a5b4fc"}
STATUSES = {
    "power": MOD.status("power", seconds=6, damage_dealt=1.5, colour=COLOURS["power"]),
    "armour": MOD.status("armour", seconds=6, damage_taken=0.5, colour=COLOURS["armour"]),
}


class Dropper(Component):
    next_in: int = EVERY // 3


class Pickup(Component):
    kind: str
    age: int = 0


class PickedUp(Event, frozen=True):
    fighter: Entity
    kind: str


class PickupSystem(System):
    def __init__(self, arena_radius: float) -> None:
        self._radius = arena_radius

    def start_round(self, world: World) -> None:
        for entity, _ in (*world.query(Pickup), *world.query(Dropper)):
            world.despawn(entity)
        world.spawn(Dropper())

    def process(self, world: World) -> None:
        dropper = world.single(Dropper)
        dropper.next_in = (dropper.next_in - 1) % EVERY
        if dropper.next_in == 0:
            world.spawn(Pickup(list(COLOURS)[int(3 * world.chance.random())]), self._fair_place(world))
        for entity, pickup, place in world.query(Pickup, Transform):
            pickup.age += 1
            rows = world.query(Fighter, Transform)
            takers = [fighter for fighter, _, body in rows if direction(body, place)[2] < REACH]
            if pickup.age >= FALLS_FOR and takers:
                for fighter in takers:  # in a dead heat, both get it
                    self._give(world, fighter, pickup.kind)
                world.despawn(entity)
            elif pickup.age >= FALLS_FOR + STAYS_FOR:
                world.despawn(entity)

    def _fair_place(self, world: World) -> Transform:
        """On the line of points that are equally far from both, near where it passes the centre."""
        (_, _, first), (_, _, second) = world.query(Fighter, Transform)
        x, z, _ = direction(first, second)
        along = (x * (first.x + second.x) + z * (first.z + second.z)) / 2
        aside = (world.chance.random() - 0.5) * 1.4 * (self._radius - abs(along))
        return Transform(x * along - z * aside, z * along + x * aside)

    def _give(self, world: World, fighter: Entity, kind: str) -> None:
        if kind == "health":
            heal(world, fighter, HEALING)
        else:
            apply_status(world, fighter, STATUSES[kind])
        world.emit(PickedUp(fighter, kind))


@MOD.rule("pickups")
def add_pickups(duel: Duel) -> None:
    duel.world.add_system(PickupSystem(duel.figures.arena.radius), after=DamageSystem)


@MOD.look(Pickup)
def draw_pickup(pickup: Pickup, frame: Frame) -> Iterator[Shape]:
    colour, age = COLOURS[pickup.kind], pickup.age + frame.blend
    falling = max(0.0, 1 - age / FALLS_FOR)
    at = (0, 0.9 + 6 * falling * falling + 0.1 * sin(age / 25), 0)
    turn = (2 * age, 0, 0)
    left = min(1.0, (FALLS_FOR + STAYS_FOR - age) / STAYS_FOR)
    yield Ring(REACH * 0.7 + falling, colour, at=(0, 0.03, 0), glow=1.4, sweep=360 * left)
    yield Beam((0, 4, 0), (0, 0, 0), colour, glow=0.25 + falling, taper=1)
    yield Halo(0.8, colour, at, glow=0.4)
    if pickup.kind == "health":  # a cross
        yield from (
            Solid("box", colour, size, at, turn, 0.6) for size in ((0.7, 0.24, 0.24), (0.24, 0.7, 0.24))
        )
    elif pickup.kind == "power":  # a spike
        yield Solid("pyramid", colour, (0.55, 0.85, 0.55), at, turn, glow=0.6)
    else:  # a shield
        yield Solid("drum", colour, (0.7, 0.14, 0.7), at, (turn[0], 90, 0), glow=0.4)


@MOD.on(PickedUp)
def show_taking(event: PickedUp, frame: Frame) -> Iterator[Sound | Sparks | Popup]:
    yield Sound("taken", at=event.fighter)
    yield Sparks(event.fighter, COLOURS[event.kind], size=1.6, height=0)
    if event.kind != "health":  # which shows its own number
        yield Popup(event.fighter, frame.text(event.kind), COLOURS[event.kind])
