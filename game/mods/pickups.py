"""Pick-ups: every few seconds a prize lands in the ring, as far from one fighter as from the other."""

from collections.abc import Iterator

from game import mods
from game.mods import Component, Entity, Fighter, Frame, Solid, Transform, World, direction, ticks

FIRST, EVERY, FALLS_FOR, STAYS_FOR = ticks(2), ticks(6), ticks(1), ticks(5)
REACH = 0.9  # arena units
HEALING = 15  # HP
COLOURS = {"health": "#4ade80", "power": "#ff9d1c", "armour": "#60a5fa"}

DATA = """
[icons]
sword = [{ line = [[4, 20], [20, 4]], width = 3.6 }, { line = [[4, 12], [12, 20]], width = 3 }]
shield = [{ fill = [[12, 1], [21, 4], [21, 13], [12, 23], [3, 13], [3, 4]] }]

[sounds.taken]
level = 0.3
layers = [{ wave = "triangle", decay = 0.2, pitch = [660], notes = [[0, 0], [0.06, 7], [0.12, 12]] }]

[text]
es.pickups = "Premios"
es.pickups_hint = "Cada seis segundos cae un premio entre los dos: vida, fuerza o armadura."
es.power = "Fuerza"
es.armour = "Armadura"
fr.pickups = "Bonus"
fr.pickups_hint = "Toutes les six secondes, un bonus tombe entre vous deux : vie, force ou armure."
fr.power = "Force"
fr.armour = "Armure"
en.pickups = "Pick-ups"
en.pickups_hint = "Every six seconds a prize lands between you: health, power or armour."
en.power = "Power"
en.armour = "Armour"
"""

MOD = mods.Mod("pickups", version="1.0", data=DATA)
STATUSES = {
    "power": MOD.status("power", seconds=6, damage_dealt=1.5, colour=COLOURS["power"], icon="sword"),
    "armour": MOD.status("armour", seconds=6, damage_taken=0.5, colour=COLOURS["armour"], icon="shield"),
}


class Dropper(Component):
    next_in: int = FIRST


class Pickup(Component):
    kind: str
    age: int = 0


class PickedUp(mods.Event, frozen=True):
    fighter: Entity
    kind: str


class PickupSystem(mods.System):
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
            world.spawn(Pickup(world.chance.choice(list(COLOURS))), self._fair_place(world), mods.Prize())
        for entity, pickup, place in world.query(Pickup, Transform):
            pickup.age += 1
            near = [who for who, _, at in world.query(Fighter, Transform) if direction(at, place)[2] < REACH]
            takers = near if pickup.age >= FALLS_FOR else []
            for fighter in takers:  # in a dead heat, both get it
                if pickup.kind == "health":
                    mods.heal(world, fighter, HEALING)
                else:
                    mods.apply_status(world, fighter, STATUSES[pickup.kind])
                world.emit(PickedUp(fighter, pickup.kind))
            if takers or pickup.age >= FALLS_FOR + STAYS_FOR:
                world.despawn(entity)

    def report(self, world: World) -> dict[str, object]:
        rows = world.query(Pickup, Transform)
        return {"pickups": [{"kind": pickup.kind, "x": at.x, "z": at.z} for _, pickup, at in rows]}

    def _fair_place(self, world: World) -> Transform:
        """A point on the line that is equally far from both fighters, well inside the rim."""
        (_, _, first), (_, _, second) = world.query(Fighter, Transform)
        x, z, _ = direction(first, second)
        along = (x * (first.x + second.x) + z * (first.z + second.z)) / 2
        aside = world.chance.uniform(-0.5, 0.5) * (self._radius - abs(along))
        return Transform(x * along - z * aside, z * along + x * aside)


@MOD.rule("pickups")
def add_pickups(duel: mods.Duel) -> None:
    duel.world.add_system(PickupSystem(duel.figures.arena.radius), after=mods.DamageSystem)


@MOD.look(Pickup)
def draw_pickup(pickup: Pickup, frame: Frame) -> Iterator[mods.Shape]:
    """Each kind has an outline of its own, and sways instead of spinning, so it is never seen edge-on."""
    if frame.world.single(mods.Match).stopped:
        return
    colour, falling = COLOURS[pickup.kind], max(0.0, 1 - (pickup.age + frame.blend) / FALLS_FOR)
    y = 0.95 + 4 * falling * falling + 0.08 * mods.sin(4 * frame.seconds)
    yaw = 22 * mods.sin(2 * frame.seconds)
    time_left = min(1.0, (FALLS_FOR + STAYS_FOR - pickup.age) / STAYS_FOR)
    yield mods.Ring(0.6 + falling, colour, at=(0, 0.03, 0), glow=1.4, sweep=360 * time_left)
    yield mods.Beam((0, y, 0), (0, 0, 0), colour, glow=0.15 + falling, taper=1)
    at, turn = (0, y, 0), (yaw, 0, 0)
    if pickup.kind == "health":  # a cross
        yield from (Solid("box", colour, (0.86, 0.3, 0.3), at, (yaw, 0, roll), 0.4) for roll in (0, 90))
    elif pickup.kind == "power":  # a sword
        yield Solid("pyramid", "#fde9b8", (0.28, 1.0, 0.16), (0, y + 0.32, 0), turn, 0.4)
        yield Solid("box", colour, (0.66, 0.15, 0.2), (0, y - 0.2, 0), turn, 0.4)
        yield Solid("box", colour, (0.14, 0.36, 0.14), (0, y - 0.4, 0), turn, 0.4)
    else:  # a shield
        yield Solid("slab", colour, (0.76, 0.46, 0.2), (0, y + 0.2, 0), turn, 0.4)
        yield Solid("pyramid", colour, (0.76, 0.5, 0.2), (0, y - 0.26, 0), (yaw, 0, 180), 0.4)
        yield Solid("sphere", "#ffffff", 0.32, (0, y + 0.1, 0), turn, 0.4)


@MOD.on(PickedUp)
def show_taking(event: PickedUp, frame: Frame) -> Iterator[mods.Effect]:
    yield mods.Sound("taken", at=event.fighter, step=3 * list(COLOURS).index(event.kind))
    yield mods.Sparks(event.fighter, COLOURS[event.kind], size=1.6, height=0)
    if event.kind != "health":  # which shows its own number
        yield mods.Popup(event.fighter, frame.text(event.kind), COLOURS[event.kind])
