"""The default rule set and arena, and how any status looks."""

from collections.abc import Iterator

from game.components.status import Statuses
from game.modding.parts import StatusPart
from game.modding.registry import find
from game.mods import Fighter, Frame, Halo, HudItem, Match, Mod, Ring, cos, sin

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
def draw_statuses(statuses: Statuses, frame: Frame) -> Iterator[Halo | Ring]:
    """A ring and rising motes, and no tint: a body's colour tells whose it is."""
    if frame.world.single(Match).stopped:
        return
    for number, (id, active) in enumerate(statuses.active.items()):
        colour, motes = find(StatusPart, id).colour, 3 + min(active.stacks, 3)
        yield Ring(0.95 + 0.14 * number, colour, at=(0, 0.04, 0), dashes=8, spin=-70 * frame.seconds)
        for mote in range(motes):
            life, angle = (0.7 * frame.seconds + mote / motes) % 1, 2.4 * mote + number + 2 * frame.seconds
            at = (0.7 * cos(angle), 2.2 * life, 0.7 * sin(angle))
            yield Halo(0.24, colour, at, glow=12 * life * (1 - life))


@MOD.hud(Statuses)
def show_statuses(statuses: Statuses, frame: Frame) -> Iterator[HudItem]:
    if not frame.world.find(frame.entity, Fighter):  # under the clock, nothing would say whose it is
        return
    for id, active in statuses.active.items():
        part = find(StatusPart, id)
        label = part.name(frame.texts) + f" ×{active.stacks}" * (active.stacks > 1)
        share = active.ticks_left / (active.status.seconds * frame.world.tick_rate)
        yield HudItem(label, share, part.colour, part.icon and f"{part.mod.id}.{part.icon}")
