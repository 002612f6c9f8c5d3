"""The aura's rings and gauge, and the two things that it buys."""

from collections.abc import Iterator

from game import mods
from game.mods import (
    AttackState,
    AuraFilled,
    AuraMeter,
    AuraSpent,
    Beam,
    Effect,
    Frame,
    Halo,
    HudItem,
    Popup,
    Ring,
    Shape,
    Sound,
    Sparks,
    cos,
    sin,
)
from game.mods.pro import MOD

GOLD, PALE_GOLD, BLAZE = "#ffc414", "#fff06a", "#ff4600"
GAUGE_RADIUS = 0.98
BURST = MOD.move("burst").frames


@MOD.hud(AuraMeter)
def show_aura(aura: AuraMeter, frame: Frame) -> HudItem:
    if aura.share < 1:
        return HudItem(frame.text("aura"), aura.share, GOLD, dimmed=True)
    return HudItem(frame.text("aura_full"), 1.0, PALE_GOLD, icon="star")


@MOD.look(AuraMeter)
def draw_aura(aura: AuraMeter, frame: Frame) -> Iterator[Shape]:
    """An arc that closes round the feet, from the side of the camera. Full, it rises round the body."""
    sweep = 360 * aura.share
    yield Ring(
        GAUGE_RADIUS, GOLD, (0, 0.03, 0), 0.5 + aura.share / 2, 0.035, spin=-90 - sweep / 2, sweep=sweep
    )
    if aura.share < 1 or frame.world.get(frame.entity, mods.Health).hp <= 0:
        return
    yield mods.Light(GOLD, (0, 0.5, 0.6), 4.0, 3.0)
    for n in range(3):
        life = (frame.seconds * 0.7 + n / 3) % 1
        yield Ring(GAUGE_RADIUS - 0.3 * life * life, GOLD, (0, 0.1 + 2.2 * life, 0), 1.5 * (1 - life), 0.016)
    for n in range(9):
        life, x, z = (frame.seconds * 1.3 + n * 0.41) % 1, cos(n * 0.7), sin(n * 0.7)
        yield Beam(
            (x, life, z), (x * 0.95, 0.5 + 1.3 * life, z * 0.95), GOLD, 1.6 * (1 - life), 0.02, taper=1
        )


@MOD.on(AuraFilled)
def show_filling(event: AuraFilled, frame: Frame) -> Iterator[Effect]:
    yield Sound("aura_filled", event.fighter)
    yield Sparks(event.fighter, GOLD, 1.8, height=0, seconds=0.5)


@MOD.on(AuraSpent)
def show_spending(event: AuraSpent, frame: Frame) -> Iterator[Effect]:
    yield Popup(event.fighter, frame.text(f"spent_on_{event.move}"), PALE_GOLD)
    if event.move == "skill":
        yield Sound("aura_spent", event.fighter)
        yield mods.Shake(0.25)


@MOD.look(mods.Empowered)
def draw_empowered(_: mods.Empowered, frame: Frame) -> Iterator[Shape]:
    """Light rushes in from all round to a crown of flames. It is at full strength from the first tick."""
    attack = frame.world.get(frame.entity, AttackState)
    if attack.move != "skill":
        return
    left, seconds = (
        min(1.0, 2.5 * (1 - attack.age / attack.length)),
        (attack.age + frame.blend) / mods.TICK_RATE,
    )
    glow = left * (0.5 + 0.5 * frame.flashing)
    yield mods.Tint(BLAZE, 0.1 * glow)
    yield mods.Light(BLAZE, (0, 1.0, 0.8), 10 * glow, 5.0)
    for n in range(2):
        life = (seconds * 3 + n / 2) % 1
        yield Ring(2.6 - 1.6 * life, BLAZE, (0, 0.03, 0), 2.5 * life * glow, 0.05)
    for n in range(14):
        turn, life = n * 0.449 + seconds * 2, (seconds * 3 + n * 0.37) % 1
        x, z = sin(turn), cos(turn)
        tall = left * (2.1 - z) * (1 + 0.2 * sin(n * 2.4 + seconds * 14))  # low in front of the wind-up
        yield Beam((x * 1.3, tall, z * 1.3), (x, 0.1, z), BLAZE, 2.4 * glow, 0.1, taper=1)
        yield Beam((x * 1.15, tall * 0.6, z * 1.15), (x, 0.1, z), GOLD, 1.5 * glow, 0.04, taper=1)
        yield mods.Solid("pyramid", GOLD, 0.2 * left * (1 - life), (x, 0.5 + 2.4 * life, z), glow=1.5)


@MOD.look(AuraMeter)
def draw_burst(_: AuraMeter, frame: Frame) -> Iterator[Shape]:
    """A dome of rings, which spreads as far as the burst reaches."""
    attack = frame.world.get(frame.entity, AttackState)
    if attack.move != "burst":
        return
    age = attack.age + frame.blend
    radius = BURST.reach * min(1.0, age / mods.ticks(BURST.active_until))
    glow = max(0.0, 1 - age / attack.length) ** 3 * (0.4 + 0.6 * frame.flashing)
    yield mods.Tint(GOLD, 0.7 * glow)
    yield Halo(1.6, GOLD, (0, 1.2, 0), glow * frame.flashing)
    yield mods.Light(GOLD, (0, 1.5, 0.5), 14 * glow, 6.0)
    for n in range(5):
        yield Ring(
            radius * cos(n * 0.3), GOLD, (0, 0.03 + 0.9 * radius * sin(n * 0.3), 0), 3 * glow / (1 + n / 2)
        )
    for n in range(14):
        x, y, z = radius * cos(n * 2.4), radius * (n % 4) * 0.17, radius * sin(n * 2.4)
        yield Beam((x * 0.45, 0.9 + y * 0.45, z * 0.45), (x * 0.9, 0.6 + y, z * 0.9), GOLD, 3 * glow, taper=1)
