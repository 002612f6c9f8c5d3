"""A volcano: a smaller ring, where the floor cracks under each fighter in turn, and then erupts."""

from collections.abc import Iterator

from game.mods import (
    Beam,
    Component,
    DamageSystem,
    Duel,
    Event,
    Fighter,
    Frame,
    Halo,
    Light,
    Mod,
    Ring,
    Shake,
    Shape,
    Solid,
    Sound,
    Sparks,
    System,
    Transform,
    World,
    apply_status,
    cos,
    deal_damage,
    direction,
    push,
    sin,
    stun,
    ticks,
)  # fmt: skip

EVERY, WARNS_FOR, ERUPTS_FOR = ticks(3.5), ticks(1.2), ticks(0.6)
RADIUS, THROW = 1.3, 1.2  # arena units
DAMAGE = 8  # HP
LAVA, EMBER = "#ff5a1f", "#fbbf24"

DATA = """
[arenas.volcano]
radius = 5.2
scenery = [
  { mesh = "cone", colour = "#2b1513", size = [22, 9, 12], at = [-11, 3, -19] },
  { mesh = "cone", colour = "#ff5a1f", size = [5.2, 2.2, 3], at = [-11, 6.5, -18.8], glow = 1.6 },
  { mesh = "cone", colour = "#24110f", size = [16, 6, 10], at = [9, 1.6, -20] },
  { mesh = "pyramid", colour = "#33201d", size = [3, 4.4, 3], at = [-10.5, 0.9, -6], turn = [20, 6, 0] },
  { mesh = "pyramid", colour = "#33201d", size = [2.4, 3.2, 2.4], at = [-5, 0.3, -10.5], turn = [55, 0, 8] },
  { mesh = "pyramid", colour = "#33201d", size = [3.4, 3.8, 3], at = [3.5, 0.6, -11.5], turn = [10, -5, 0] },
  { mesh = "pyramid", colour = "#33201d", size = [2.8, 5, 2.8], at = [10.5, 1.2, -5], turn = [35, 0, -7] },
]

[arenas.volcano.look]
ropes = [{ colour = "#f97316", height = 0.6 }, { colour = "#fbbf24", height = 1.2 }]
air = { background = "#220a08", key = { colour = "#ffe6d0" }, sky = { colour = "#c98a78" } }
platform = { colour = "#463a3d" }
base = { colour = "#2a1c1c" }
disc = { colour = "#c2410c" }
pillars = { colour = "#3d2c2a", light = "#fdba74" }
towers = { count = 0, light = "#ff5a1f" }
grid = { colour = "#ff4d12", cell = 2.4 }

[sounds]
crack = { level = 0.25, layers = [{ wave = "noise", attack = 0.9, decay = 0.3, lowpass = [90, 500] }] }
erupt = { level = 0.5, layers = [
  { wave = "noise", decay = 0.5, lowpass = [2500, 200] }, { wave = "sine", decay = 0.3, pitch = [110, 40] },
] }

[text]
es = { volcano = "Volcán", burn = "Quemadura", volcano_hint = "Si el suelo se agrieta, ¡apártate!" }
fr = { volcano = "Volcan", burn = "Brûlure", volcano_hint = "Le sol se fend sous tes pieds : écarte-toi !" }
en = { volcano = "Volcano", burn = "Burn", volcano_hint = "The floor cracks under your feet: step away!" }
"""

MOD = Mod("volcano", version="1.0", data=DATA)
BURN = MOD.status("burn", seconds=2, damage_per_second=3, colour=LAVA)


class Magma(Component):
    side: int
    next_in: int = EVERY


class Vent(Component):
    age: int = 0


class Cracked(Event, frozen=True):
    at: tuple[float, float]


class Erupted(Event, frozen=True):
    at: tuple[float, float]


class VolcanoSystem(System):
    def start_round(self, world: World) -> None:
        for entity, _ in (*world.query(Vent), *world.query(Magma)):
            world.despawn(entity)
        world.spawn(Magma(side=int(2 * world.chance.random())))

    def process(self, world: World) -> None:
        magma = world.single(Magma)
        magma.next_in = (magma.next_in - 1) % EVERY
        if magma.next_in == 0:
            magma.side = 1 - magma.side
            _, _, body = world.query(Fighter, Transform)[magma.side]
            world.spawn(Vent(), Transform(body.x, body.z))
            world.emit(Cracked((body.x, body.z)))
        for entity, vent, place in world.query(Vent, Transform):
            vent.age += 1
            if vent.age == WARNS_FOR:
                self._erupt(world, place)
            elif vent.age >= WARNS_FOR + ERUPTS_FOR:
                world.despawn(entity)

    def _erupt(self, world: World, place: Transform) -> None:
        world.emit(Erupted((place.x, place.z)))
        for fighter, _, body in world.query(Fighter, Transform):
            x, z, distance = direction(place, body)
            if distance <= RADIUS:
                deal_damage(world, fighter, DAMAGE)
                apply_status(world, fighter, BURN)
                stun(world, fighter, 0.3)
                push(world, fighter, x * THROW, z * THROW)


@MOD.arena("volcano")
def add_vents(duel: Duel) -> None:
    duel.world.add_system(VolcanoSystem(), after=DamageSystem)


@MOD.look(Vent)
def draw_vent(vent: Vent, frame: Frame) -> Iterator[Shape]:
    heat, floor = min(1.0, (vent.age + frame.blend) / WARNS_FOR), (0, 0.03, 0)
    life = max(0.0, vent.age - WARNS_FOR) / ERUPTS_FOR
    yield Ring(RADIUS, LAVA, floor, glow=2 * (1 - life), width=0.05)
    yield Ring(RADIUS * heat, EMBER, floor, glow=1 - life, dashes=10, spin=90 * frame.seconds)
    yield Light(LAVA, (0, 0.6, 0), glow=9 * heat * (1 - life) * frame.flashing)
    for number in range(7):
        x, z = RADIUS * cos(number * 0.9), RADIUS * sin(number * 0.9)
        yield Beam((x * heat, 0.04, z * heat), floor, LAVA, glow=2 * heat * (1 - life), taper=1)
        if life:
            height = (3 + number % 3) * 4 * life * (1 - life)
            yield Solid("box", LAVA, 0.25, (x * life, height, z * life), (400 * life, 50 * number, 0), glow=2)
            yield Beam((x / 2, height, z / 2), (x / 3, 0, z / 3), LAVA, 3 * (1 - life), width=0.12, taper=1)
            yield Halo(0.7, EMBER, (x / 3, 0.2, z / 3), glow=(1 - life) * frame.flashing)


@MOD.on(Cracked)
def show_crack(event: Cracked, _: Frame) -> Sound:
    return Sound("crack", event.at)


@MOD.on(Erupted)
def show_eruption(event: Erupted, _: Frame) -> list[Sound | Sparks | Shake]:
    return [Sound("erupt", event.at), Sparks(event.at, LAVA, size=2.2, height=0), Shake(0.5)]
