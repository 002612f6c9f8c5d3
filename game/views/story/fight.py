"""Stages a fight: the hero on the left, the enemy where it stood, and each report acted out."""

import math

import numpy as np

from game.components.story.attention import Fight
from game.components.story.progress import Progress
from game.content.story.book import book
from game.content.story.course import Course
from game.content.story.place import Thing
from game.render.colour import BLACK, Rgb, linear
from game.render.scene import Glow, Scene
from game.render.vectors import Array, placement, rotation
from game.systems.story.fight_guard import BLOWS
from game.views.appearance import Appearance
from game.views.easing import ease_out, ramp, smooth
from game.views.person import breathing, stance
from game.views.pose import mix
from game.views.scenery.puppet import puppet_of
from game.views.story.figures import afloat, draw_companion, draw_hero, draw_thing, swimming

APART = 3.8
LANDS, RECOVERS = 10, 34  # ticks into a report
FACING = 1.2  # radians from the camera, so that faces are seen
COMPANIONS_AT = ((-1.2, -1.0), (-1.3, 0.7), (-1.1, -0.2))

# For each kind of report: the hero's stance, the enemy's, who lunges, and the colour that bursts on whom.
ACTING: dict[str, tuple[str, str, str, tuple[str, str] | None]] = {
    "opening": ("stand", "point", "", None),
    "hit": ("point", "hurt", "hero", ("enemy", "#ffb454")),
    "blocked": ("point", "work", "hero", ("enemy", "#cbd5e1")),
    "dodged": ("point", "jump", "hero", None),
    "argued": ("talk", "stand", "", ("enemy", "#86efac")),
    "fitted": ("point", "downcast", "", ("enemy", "#86efac")),
    "missed": ("talk", "akimbo", "", None),
    "clue": ("point", "hurt", "", ("enemy", "#fde047")),
    "coached": ("stand", "akimbo", "", None),
    "windup": ("stand", "wind_up", "", None),
    "deal": ("talk", "talk", "", ("enemy", "#86efac")),
    "no_deal": ("downcast", "point", "", None),
    "used": ("cheer", "akimbo", "", ("hero", "#86efac")),
    "amused": ("point", "cheer", "", ("enemy", "#fde047")),
    "laughing": ("akimbo", "cheer", "", None),
    "fled": ("jump", "point", "", None),
    "cornered": ("downcast", "akimbo", "", None),
    "struck": ("hurt", "point", "enemy", ("hero", "#fb7185")),
    "counter": ("hurt", "talk", "", ("hero", "#fb7185")),
    "bite": ("hurt", "point", "hound", ("hero", "#fb7185")),
    "wavered": ("stand", "downcast", "", ("enemy", "#7dd3fc")),
    "peace": ("cheer", "wave", "", ("enemy", "#fde047")),
    "force": ("akimbo", "kneel", "", None),
    "defeat": ("kneel", "akimbo", "", None),
}
WAITING = ("stand", "akimbo", "", None)
GUARDED = ("hero", "#7dd3fc")
DRAWS_BACK, RING, RING_CLOSES = 0.5, 0.62, 0.03  # units; units; units a tick
NEARER = 0.4  # of the way from the eye


def middle_of(enemy_at: Array) -> Array:
    return enemy_at + (-APART / 2, 1.1, 0.0)


def draw_fight(
    scene: Scene,
    fight: Fight,
    progress: Progress,
    foe: Thing,
    enemy_at: Array,
    course: Course,
    age: float,
    appearance: Appearance,
    underwater: bool = False,
) -> None:
    """`age` is the report's, in ticks."""
    hero_stance, enemy_stance, lunges, burst = ACTING[fight.report.kind] if fight.report else WAITING
    report, drawn_back = fight.report, {"enemy": 0.0, "hound": 0.0}
    if report and report.kind == "windup":
        drawn_back["hound" if report.about == "bite" else "enemy"] = DRAWS_BACK * ramp(age, 0, report.due)
        enemy_stance = "point" if report.about == "bite" else enemy_stance
    elif report and report.kind in BLOWS:
        drawn_back["hound" if report.kind == "bite" else "enemy"] = DRAWS_BACK * (1 - ramp(age, 0, LANDS))
        hero_stance, burst = ("guard", GUARDED) if fight.guard == "timed" else (hero_stance, burst)
    acting = smooth(ramp(age, 0, LANDS))
    lunge = (APART - 1.1) * (ramp(age, 0, LANDS) ** 2 - smooth(ramp(age, LANDS + 4, RECOVERS)))
    flash = appearance.flashing * (1 - ramp(age, LANDS, LANDS + 10)) * (age >= LANDS)

    def on_the_ground(x: float, z: float = 0.0) -> Array:
        x, z = enemy_at[0] + x, enemy_at[2] + z
        return np.array([x, course.standing_height(x, z), z])

    def pose(name: str) -> Array:
        return breathing(mix(stance("stand"), stance(name), acting), scene.seconds)

    def light(who: str) -> Rgb:
        return linear(burst[1], 0.6 * flash) if burst and burst[0] == who else BLACK

    places = {
        "hero": on_the_ground(lunge * (lunges == "hero") - APART),
        "enemy": on_the_ground(
            drawn_back["enemy"] - lunge * ((lunges == "enemy") - 0.3 * (enemy_stance == "jump"))
        ),
    }
    hero_pose, floor = pose(hero_stance), places["hero"][1]
    if underwater:
        hero_pose = mix(
            swimming(0.6, scene.seconds, lift=0.0), hero_pose, 0.4 * (hero_stance != "stand") * acting
        )
        places["hero"][1] += afloat(scene.seconds)
    draw_hero(scene, progress, places["hero"], FACING, hero_pose, floor, light("hero"))
    draw_thing(scene, foe, places["enemy"], -FACING, pose(enemy_stance), light=light("enemy"))
    for name, (x, z) in zip(progress.companions, COMPANIONS_AT, strict=False):
        draw_companion(scene, name, on_the_ground(x - APART, z), FACING, 0.0, underwater=underwater)
    if hound := book().enemies[fight.enemy].hound:
        at = on_the_ground(0.7 + drawn_back["hound"] - 1.25 * lunge * (lunges == "hound"), 0.8)
        puppet_of(hound).draw(
            scene, placement(at, turn=rotation(-1.4)), moving=float(lunges == "hound" and age < RECOVERS)
        )
        scene.add_blot(at, 0.7)
    if report and report.kind == "windup" and fight.guard != "early":
        _draw_closing_ring(scene, places["hero"] + (0, 1.3, 0.6), report.due - age)
    if burst:
        _draw_burst(
            scene,
            places[burst[0]] + (0, 1.2, 0.3),
            burst[1],
            ramp(age, LANDS, LANDS + 30),
            appearance.flashing,
        )


def _draw_closing_ring(scene: Scene, at: Array, ticks_left: float) -> None:
    """The red ring meets the gold one at the moment to guard.

    Both are shrunk toward the eye, where they look the same and the ground cannot cut them.
    """
    centre = mix(scene.camera.eye, at, NEARER)
    for radius, colour in ((RING, "#fde047"), (RING + RING_CLOSES * ticks_left, "#ff4d6d")):
        glow = Glow(linear(colour, 2 * ramp(-radius, -2.2, -1.4)), 0.03 * NEARER, 0.08 * NEARER)
        scene.add_ring(centre, max(0.1, radius) * NEARER, glow, axis=(0.0, 0.0, 1.0), flat=True)


def _draw_burst(scene: Scene, at: Array, colour: str, life: float, flashing: float) -> None:
    if not 0 < life < 1:
        return
    spread, glow = ease_out(life), Glow(linear(colour, (0.8 + 2 * flashing) * (1 - life)), 0.025, 0.18)
    scene.add_ring(at, 1.1 * spread, glow, axis=(0.0, 0.0, 1.0), flat=True)
    for angle in np.linspace(0.3, 0.3 + math.tau, 8, endpoint=False):
        way = np.array([math.cos(angle), math.sin(angle), 0.0])
        scene.add_beam(at + way * (0.3 + 1.1 * life), at + way * (0.5 + spread), glow, taper=1.0, nearer=0.5)
