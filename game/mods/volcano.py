"""A volcano: a smaller ring, whose floor cracks under both fighters, erupts, and leaves pools of lava."""

from collections.abc import Iterator
from math import sqrt

from game import mods
from game.mods import Beam, Component, Frame, Halo, Ring, Solid, Transform, World, cos, sin, ticks

FIRST, EVERY, ERUPTS_AT, SPOUTS_FOR, COOLS_AT = ticks(3), ticks(6), ticks(1.2), ticks(0.6), ticks(4)
RADIUS, THROW = 1.1, 1.2  # arena units
DAMAGE = 10  # HP
MOLTEN, LAVA, EMBER, ROCK = "#d93a00", "#ff5a0a", "#fbbf24", "#2e2129"
PEAK_Y, PEAK_Z = 1.15, -13.5

DATA = """
[arenas.volcano]
radius = 5.2

[arenas.volcano.look]  # cold greys, on which a red fighter stands out
ropes = [{ colour = "#f59e0b", height = 0.55 }]
air = { background = "#1c0f1c", fog_from = 16, fog_until = 46, sky = { colour = "#9a9ad0" } }
platform = { colour = "#343a48", past_rim = 1.2 }
base = { colour = "#1f1e29", past_rim = 1.6 }
disc = { colour = "#475569" }
pillars = { colour = "#33303d", light = "#fdba74", past_rim = 0.8, size = [0.4, 0.8, 0.4] }
towers = { count = 0, light = "#ff5a0a" }
grid = { colour = "#000000" }  # none

[sounds]
crack = { level = 0.3, layers = [
  { wave = "noise", decay = 0.08, highpass = [1500], notes = [[0, 0], [0.4, 0], [0.7, 0], [0.9, 0]] },
  { wave = "noise", attack = 0.95, decay = 0.2, lowpass = [120, 700], gain = 4 },
] }
erupt = { level = 0.5, layers = [
  { wave = "noise", decay = 0.9, lowpass = [2500, 200] }, { wave = "sine", decay = 0.5, pitch = [110, 40] },
] }

[text]
es = { volcano = "Volcán", burn = "Quemadura", volcano_hint = "Si el suelo se agrieta, ¡apártate!" }
fr = { volcano = "Volcan", burn = "Brûlure", volcano_hint = "Le sol se fend sous tes pieds : écarte-toi !" }
en = { volcano = "Volcano", burn = "Burn", volcano_hint = "The floor cracks under your feet: step away!" }
"""

MOD = mods.Mod("volcano", version="1.0", data=DATA)
BURN = MOD.status("burn", seconds=1, damage_per_second=4, colour=LAVA)


class Magma(Component):
    age: int = -FIRST  # ticks since the floor last cracked


class Vent(Component):
    pass


class Rumbled(mods.Event, frozen=True):
    sound: str


class VolcanoSystem(mods.System):
    def start_round(self, world: World) -> None:
        for entity, _ in (*world.query(Vent), *world.query(Magma)):
            world.despawn(entity)
        world.spawn(Magma())

    def process(self, world: World) -> None:
        magma = world.single(Magma)
        magma.age = 0 if magma.age + 1 == EVERY else magma.age + 1
        for fighter, _, body in world.query(mods.Fighter, Transform):
            if magma.age == 0:
                world.spawn(Vent(), Transform(body.x, body.z), mods.Danger(RADIUS + 0.1))
            elif ERUPTS_AT <= magma.age <= COOLS_AT:
                _scorch(world, fighter, body, erupts=magma.age == ERUPTS_AT)
        if magma.age in (0, ERUPTS_AT):
            world.emit(Rumbled("erupt" if magma.age else "crack"))
        for entity, _ in world.query(Vent) if magma.age == COOLS_AT else ():
            world.despawn(entity)


def _scorch(world: World, fighter: mods.Entity, body: Transform, *, erupts: bool) -> None:
    x, z, distance = 0.0, 0.0, RADIUS
    for _, _, place in world.query(Vent, Transform):
        if (way := mods.direction(place, body))[2] < distance:
            x, z, distance = way
    if distance < RADIUS:
        mods.apply_status(world, fighter, BURN)
        if erupts:
            mods.deal_damage(world, fighter, DAMAGE)
            mods.stun(world, fighter, 0.3)
            x, z = (x, z) if distance else (-body.facing_x, -body.facing_z)
            mods.push(world, fighter, x * THROW, z * THROW)


@MOD.arena("volcano")
def add_vents(duel: mods.Duel) -> None:
    duel.world.add_system(VolcanoSystem(), after=mods.DamageSystem)


@MOD.scenery("volcano")
def build_crater() -> Iterator[Solid]:
    yield Solid("drum", MOLTEN, (42, 0.1, 34), (0, -1.15, -3), glow=0.45)  # a lake of lava
    for n in range(24, 160):  # its crust, laid like the seeds of a sunflower, and cliffs round it
        x, z, size = 1.5 * sqrt(n) * cos(2.4 * n), 1.5 * sqrt(n) * sin(2.4 * n), 2.1 + n * n % 7 * 0.1
        if z < 5 and n < 118:
            yield Solid("wedge", ROCK, (size, 0.3, size * 0.85), (x, -1.1, z), (37 * n, 180, 0))
        elif z < 5 and abs(x) > 3:
            yield Solid("pyramid", ROCK, (6, size * size / 2, 5), (x, -0.2, z), (37 * n, 0, 0))
    for n in range(7):  # a mountain of seven peaks round a crater, with lava running down between them
        x, z = sin(n * 0.9 + 0.45), cos(n * 0.9 + 0.45)
        yield Solid("cone", "#4a3a40", (7, 2.8, 7), (x, PEAK_Y - 1.3, PEAK_Z + z), (40 * n, 0, 0))
        at = (2.5 * sin(n * 0.9 + 0.2), PEAK_Y - 1.03, PEAK_Z + 2.5 * cos(n * 0.9 + 0.2))
        yield Solid("wedge", LAVA, (0.25 + n % 3 * 0.15, 4.0, 0.25), at, (n * 51.6 + 11, 127, 0), glow=1.2)
    yield Solid("sphere", EMBER, (2, 0.6, 2), (0, PEAK_Y - 0.08, PEAK_Z), glow=2)


@MOD.look(Magma)
def draw_fountain(_: Magma, frame: Frame) -> Iterator[Halo]:
    yield Halo(3, LAVA, (0, PEAK_Y + 0.4, PEAK_Z), glow=1.2)
    for n in range(8):
        life = (frame.seconds * 0.5 + n / 8) % 1
        yield Halo(0.3, EMBER, (3 * life * sin(n * 2.4), PEAK_Y + 5 * life * (0.9 - life), PEAK_Z + 1), 3)


@MOD.look(Vent)
def draw_vent(_: Vent, frame: Frame) -> Iterator[mods.Shape]:
    age, floor = frame.world.single(Magma).age, (0, 0.03, 0)
    heat, spout = min(1.0, age / ERUPTS_AT), (age - ERUPTS_AT) / SPOUTS_FOR
    yield Ring(RADIUS, EMBER, floor, glow=1.2, dashes=12 * (heat < 1), spin=60 * frame.seconds)
    width = 2 * RADIUS * heat * heat + 0.01  # it erupts when the lava reaches the ring
    yield Solid("drum", MOLTEN, (width, 0.014, width), glow=min(0.6 * heat, (COOLS_AT - age) / 100))
    for n in range(7):
        x, z = RADIUS * cos(n * 0.9), RADIUS * sin(n * 0.9)
        if heat < 1:
            yield Beam((x, 0.04, z), floor, LAVA, glow=2 * heat, taper=1)
        elif spout < 1 and not frame.world.single(mods.Match).stopped:
            top = (x * spout, (2 + n % 3) * 4 * spout * (1 - spout), z * spout)
            yield Halo(0.4, LAVA, top, glow=6)
            yield Beam(top, (x / 2, 0, z / 2), LAVA, 2 * (1 - spout) * frame.flashing, width=0.08, taper=1)
        else:
            swell, out = (frame.seconds + n * 0.37) % 1, 0.2 + n * 3 % 7 * 0.08
            yield Solid("sphere", EMBER, 0.01 + 0.3 * swell, (x * out, 0, z * out), glow=0.7)  # a bubble


@MOD.on(Rumbled)
def show_rumble(event: Rumbled, _: Frame) -> list[mods.Effect]:
    return [mods.Sound(event.sound), mods.Shake(0.5 if event.sound == "erupt" else 0.1)]
