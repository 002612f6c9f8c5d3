"""A clone in a ring of mirror shards, the step away from it, and the daze of whoever breaks it."""

from collections.abc import Iterator

from game.fighters.illusion import Clone, Sidestep
from game.mods import (
    Beam,
    ComboCounter,
    Cued,
    Effect,
    Fighter,
    Frame,
    Gladiator,
    Ring,
    Shape,
    Solid,
    Sparks,
    Stun,
    Tint,
)
from game.mods.skills import MOD
from game.mods.skills.sketch import around, frames_of, growth, moved, owner_of, progress

PINK, STAR = "#f472b6", "#fde047"


@MOD.look(Clone)
def draw_clone(_: Clone, frame: Frame) -> Iterator[Shape]:
    grown = growth(frame)
    for n in range(6):
        turn = 60 * n + 80 * frame.seconds
        yield Solid(
            "pyramid",
            PINK,
            (0.26 * grown, 0.42 * grown, 0.1),
            around(0.85, turn, 0.5 + 0.6 * (n % 3)),
            (turn, 0, 40 * n),
            0.9,
        )
    for height in (0.5, 1.1, 1.7) if grown < 1 else ():
        yield Beam((0, height, 0), frame.offset_to(owner_of(frame), height), PINK, 3 * (1 - grown), 0.04, 0.8)


@MOD.look(Sidestep)
def draw_trick(_: Sidestep, frame: Frame) -> Iterator[Shape]:
    if (wound := progress(frame, frame.entity)) < 2:
        yield Tint(PINK, 0.15 * min(wound, 2 - wound) * frame.flashing)
    if frame.world.get(frame.entity, ComboCounter).last_move != "shatter":
        return
    for rival, _fighter, stun in frame.world.query(Fighter, Stun):
        if rival != frame.entity and stun.ticks_left:
            crown = frame.offset_to(rival, 2.35)
            yield Ring(0.55, PINK, crown, 1.2, 0.012)
            for n in range(4):
                at = moved(crown, *around(0.55, 90 * n + 420 * frame.seconds, 0))
                for roll in (0, 180):
                    yield Solid(
                        "pyramid",
                        STAR,
                        (0.26, 0.26, 0.06),
                        moved(at, y=0.04 - roll / 2250),
                        (0, 0, roll),
                        1.4,
                    )


@MOD.on(Cued)
def show_reach(event: Cued, frame: Frame) -> Iterator[Effect]:
    if event.name == "shatter" and frame.world.get(event.gladiator, Gladiator).kind == "illusion":
        yield Sparks((event.x, event.z), PINK, frames_of(frame, event.gladiator, "shatter").reach, height=0)
