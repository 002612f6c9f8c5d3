"""Frost: a class whose hits slow the rival, with a Skill of its own. Copy this file to your mods folder."""

from collections.abc import Iterator

from game import mods
from game.mods import Ability, Actor, Blow, Component, Frame, Record, Solid, apply_status, stacks_of

ICE = "#a5f3fc"
SPIKES = 6

DATA = """
[fighters.frost]
hp = 140
speed = 1.0
ability = { shatters = 0.8, shatters_a_level = 0.1, xp = 8 }
duel = { shatters = 1.3 }
sound.level = 0.25
sound.layers = [{ wave = "sine", pitch = [2100], decay = 0.3, fm = { ratio = 1.41, depth = 2 } }]

[fighters.frost.look]
body = "#a8d8ff"
accent = "#67e8f9"
aura = "motes"
burst = { rings = 1, sparks = 6, size = 0.8, lasts = 0.3 }
parts = [
  { bone = "head", mesh = "pyramid", paint = "visor", size = [0.16, 0.6, 0.16], at = [0, 0.62, 0] },
  { bone = "chest", mesh = "cone", paint = "body", size = [0.3, 1.2, 0.3], at = [0.3, 0.9, -0.3] },
  { bone = "chest", mesh = "cone", paint = "body", size = [0.3, 1.2, 0.3], at = [-0.3, 0.9, -0.3] },
  { bone = "shin", mesh = "pyramid", paint = "body", size = [0.3, 0.5, 0.3], at = [0, -0.1, 0.06] },
]

[fighters.frost.moves.skill]  # a stamp: slower and weaker than the usual Skill, but it reaches farther
lasts = 0.6
active_from = 0.2
active_until = 0.36
damage = 20
reach = 3.4
push = 0.3
colour = "#38bdf8"
height = 0.3
swing_sound.level = 0.25
swing_sound.layers = [{ wave = "noise", attack = 0.04, hold = 0.1, decay = 0.06, highpass = [1500, 7000] }]
hit_sound = { level = 0.5, layers = [
  { wave = "sine", pitch = [140, 50], decay = 0.2 },
  { wave = "triangle", pitch = [2600], decay = 0.15, notes = [[0, 0], [0.04, 5], [0.09, -3], [0.13, 8]] },
] }
pose.limb = "lead_foot"
pose.longest_lunge = 0.2
pose.wind_up = { lead_foot = [0.2, 0.9, 0.4], lead_hand = [0.6, 2.1, 0], rear_hand = [-0.6, 2.1, -0.2] }
pose.strike = { hips = [0, 0.8, 0.1], lead_foot = [0.2, 0.12, 0.8], lead_hand = [0.7, 0.9, 0.1] }

[fighters.frost.text.es]
name = "Escarcha"
ability = "Helada"
about = "Sus golpes frenan al rival, y con tres le duelen más. En el duelo, su pisotón vale por tres."
xp = "8 por capa de frío"
bonus = "+10% de daño al helado"

[fighters.frost.text.fr]
name = "Givre"
ability = "Gel"
about = "Ses coups ralentissent, et après trois font plus mal. En duel, son onde de glace en vaut trois."
xp = "8 par couche de froid"
bonus = "+10\u00a0% de dégâts au gelé"

[fighters.frost.text.en]
name = "Frost"
ability = "Freeze"
about = "Its hits slow the rival, and after three they hurt more. In the duel, its stamp counts as three."
xp = "8 a layer of chill"
bonus = "+10% damage to the frozen"

[text]
es = { chill = "Frío" }
fr = { chill = "Froid" }
en = { chill = "Chill" }
"""

MOD = mods.Mod("frost", version="1.0", data=DATA)
CHILL = MOD.status("chill", seconds=3, speed=0.85, stacking="stack", max_stacks=3, colour=ICE)


class Frost(Component):
    pass


class Figures(Record, frozen=True):
    shatters: float  # the share of damage added against a fully chilled rival
    shatters_a_level: float
    xp: float


@MOD.fighter("frost")
class Freeze(Ability[Frost, Figures]):
    def tick(self, me: Actor, state: Frost) -> None:
        stacks = stacks_of(me.world, me.target, CHILL) if me.target and me.world.exists(me.target) else 0
        me.show(stacks / CHILL.max_stacks, active=stacks == CHILL.max_stacks)

    def outgoing(self, me: Actor, state: Frost, blow: Blow) -> None:
        if stacks_of(me.world, blow.victim, CHILL) == CHILL.max_stacks:
            blow.amount *= 1 + self.figures.shatters + self.figures.shatters_a_level * me.level_ups
            blow.special = True

    def dealt(self, me: Actor, state: Frost, blow: Blow) -> None:
        before = stacks_of(me.world, blow.victim, CHILL)
        for _ in range(CHILL.max_stacks if blow.move == "skill" else 1):
            apply_status(me.world, blow.victim, CHILL, me.entity)
        me.gain_xp(self.figures.xp * (stacks_of(me.world, blow.victim, CHILL) - before))
        if blow.special:
            me.flourish(me.place_of(blow.victim))


@MOD.look(Frost)
def draw_spikes(_: Frost, frame: Frame) -> Iterator[Solid]:
    """A row of ice that runs out along the floor as the stamp lands, and sinks as it recovers."""
    attack, body = (
        frame.world.find(frame.entity, mods.AttackState),
        frame.world.get(frame.entity, mods.Transform),
    )
    if attack and attack.move == "skill":
        for n in range(SPIKES):
            grown = min(1.0, (attack.age - 15 - n) / 4, (attack.length - attack.age) / 15)
            if grown > 0:
                away, height = 1 + 0.48 * n, (0.6 + 0.2 * n) * grown
                at = (body.facing_x * away, 0.4 * height, body.facing_z * away)
                yield Solid(
                    "pyramid", ICE, (0.45, height, 0.45), at, (frame.heading, 18, 14 * (-1) ** n), 0.15
                )
