"""The default rule set and arena, and how any status looks."""

from collections.abc import Iterator

from game.components.status import Statuses
from game.modding.parts import StatusPart
from game.modding.registry import find
from game.mods import Frame, HudItem, Mod, Ring, Tint

DATA = """
[arenas.neon]

[text]
es = { neon = "Ring de neón", neon_hint = "El ring de siempre, sin peligros." }
fr = { neon = "Ring néon", neon_hint = "Le ring habituel, sans danger." }
en = { neon = "Neon ring", neon_hint = "The usual ring, with no hazards." }
"""

MOD = Mod("core", data=DATA)
MOD.rule_set("classic", [], text="rules.classic")


@MOD.look(Statuses)
def draw_statuses(statuses: Statuses, frame: Frame) -> Iterator[Tint | Ring]:
    for number, id in enumerate(statuses.active):
        colour = find(StatusPart, id).colour
        yield Tint(colour, 0.3 / len(statuses.active))
        yield Ring(0.95 + 0.12 * number, colour, at=(0, 0.04, 0), dashes=8, spin=-70 * frame.seconds)


@MOD.hud(Statuses)
def show_statuses(statuses: Statuses, frame: Frame) -> Iterator[HudItem]:
    for id, active in statuses.active.items():
        part = find(StatusPart, id)
        label = part.name(frame.texts) + f" ×{active.stacks}" * (active.stacks > 1)
        share = active.ticks_left / (active.status.seconds * frame.world.tick_rate)
        yield HudItem(label, share, part.colour, part.icon and f"{part.mod.id}.{part.icon}")
