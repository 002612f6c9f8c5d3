"""Vampire: heals by a share of the damage that it deals."""

from game.abilities import Ability, Actor, Blow, FighterClass
from game.engine.component import Component
from game.engine.data import Amount, Record, Share

SHEET = """
hp = 110
speed = 1.2

[ability]
drains = 0.55
drains_a_level = 0.05
xp = 15

[look]
body = "#581c87"
accent = "#f43f5e"
aura = "motes"
burst = { rings = 1, sparks = 4, size = 0.7, lasts = 0.3 }
parts = [
  { bone = "chest", mesh = "wedge", paint = "body", size = [1.5, 0.9, 0.08], at = [0, 0.7, -0.35] },
]

[sound]
level = 0.3
layers = [{ wave = "sine", pitch = [700, 220], decay = 0.2 }]

[text.es]
name = "Vampiro"
ability = "Sed"
about = "Se cura con parte del daño que hace."
xp = "15 por golpe que lo cura"
bonus = "+5% de curación"

[text.fr]
name = "Vampire"
ability = "Soif"
about = "Se soigne d’une part des dégâts infligés."
xp = "15 par coup qui le soigne"
bonus = "+5\u00a0% de soins"

[text.en]
name = "Vampire"
ability = "Thirst"
about = "It heals by a share of the damage that it deals."
xp = "15 a hit that heals it"
bonus = "+5% healing"
"""


class Thirst(Component):
    sated_for: float = 0.0


class Figures(Record, frozen=True):
    drains: Share
    drains_a_level: Share
    xp: Amount


class Drinking(Ability[Thirst, Figures]):
    def tick(self, me: Actor, state: Thirst) -> None:
        state.sated_for = me.count_down(state.sated_for)
        me.show(state.sated_for, active=state.sated_for > 0)

    def dealt(self, me: Actor, state: Thirst, blow: Blow) -> None:
        if me.heal(blow.amount * (self.figures.drains + self.figures.drains_a_level * me.level_ups)):
            me.gain_xp(self.figures.xp)
            me.flourish()
            state.sated_for = 1.0


FIGHTER = FighterClass("vampire", Drinking, SHEET)
