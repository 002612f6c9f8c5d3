"""What is special about a strike: it counter-hits, meets armour, or breaks a minion."""

from collections.abc import Iterator

from game.mods import ArmourHeld, AuraMeter, CounterHit, Effect, Frame, Knockout, Popup, Shake, Sound, Sparks
from game.mods.pro import MOD

COUNTER, STEEL = "#fff06a", "#f1f5f9"


@MOD.on(CounterHit)
def show_counter_hit(event: CounterHit, frame: Frame) -> Iterator[Effect]:
    yield Popup(event.attacker, frame.text("counter_hit"), COUNTER)
    yield Sparks(event.victim, COUNTER, 1.3, height=1.6, rings=0, sparks=4, seconds=0.3)
    yield Sound("counter_hit", event.victim)
    yield Shake(0.2)


@MOD.on(ArmourHeld)
def show_armour(event: ArmourHeld, frame: Frame) -> Iterator[Effect]:
    yield Popup(event.victim, frame.text("armour_held"), STEEL)
    yield Sparks(event.victim, STEEL, 1.1, height=0, rings=3)
    yield Sound("armour_held", event.victim)


@MOD.on(Knockout)
def sound_a_broken_minion(event: Knockout, frame: Frame) -> Iterator[Effect]:
    fighters = dict(frame.world.query(AuraMeter))
    if fighters and event.victim not in fighters:
        yield Sound("minion_broken")
