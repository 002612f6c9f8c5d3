"""Draws the hero, the companions and a place's things."""

import math

from game.components.story.places import Walker
from game.components.story.progress import Progress
from game.content.story.book import book
from game.content.story.place import Thing
from game.render.colour import BLACK, Rgb, linear
from game.render.scene import Scene
from game.render.vectors import Array, placement, rotation
from game.views.person import breathing, person_of, stance, walking
from game.views.pose import HANDS, HIPS, LEAD_FOOT, REAR_FOOT, mix
from game.views.scenery.puppet import puppet_of
from game.views.story.motion import Motion

GHOST = linear("#ffe9a8", 0.5)
ON_THE_BACK = [
    placement((-0.3 * side, -0.2, -0.42), (1.3, 1.3, 1.3), rotation(0, 0, -0.55 * side)) for side in (1, -1)
]


def hero_pose(body: Walker, motion: Motion, seconds: float, *, underwater: bool) -> Array:
    if body.swimming or underwater:
        return swimming(motion.pace, seconds, lift=0.3 * underwater)
    if body.in_the_air:
        return stance("jump")
    return walking(breathing(stance("stand"), seconds), motion.phase, motion.pace)


def draw_hero(
    scene: Scene,
    progress: Progress,
    at: Array,
    heading: float,
    pose: Array,
    floor: float | None,
    light: Rgb = BLACK,
    *,
    ghost: Rgb = GHOST,
) -> None:
    items = [book().items[name] for name in progress.items]
    hero = person_of(progress.hero, *(item.worn for item in items if item.worn))
    bones = hero.draw(scene, at, heading, pose, floor=floor, light=light, ghost=ghost)
    for prop, place in zip((item.carried for item in items if item.carried), ON_THE_BACK, strict=False):
        puppet_of(prop).draw(scene, bones[1] @ place)


def draw_companion(
    scene: Scene, name: str, at: Array, heading: float, pace: float, *, underwater: bool = False
) -> None:
    companion = book().companions[name]
    height = companion.flies_at * (1 + 0.08 * math.sin(3 * scene.seconds))
    if underwater and not height:
        height = afloat(scene.seconds + companion.attack)  # each paddles in its own time
        pace = max(pace, 0.5)
    puppet_of(companion.prop).draw(scene, placement(at + (0, height, 0), turn=rotation(heading)), moving=pace)
    scene.add_blot(at, 0.55, 0.2 if height else 0.42)


def draw_thing(
    scene: Scene, thing: Thing, at: Array, heading: float, pose: Array, pace: float = 0.0, light: Rgb = BLACK
) -> None:
    lifted = at + (
        0,
        thing.lift * (1 + 0.06 * math.sin(1.6 * scene.seconds + thing.at[0]) * bool(thing.roams)),
        0,
    )
    if thing.person:
        person_of(thing.person).draw(scene, lifted, heading, pose, size=thing.size, floor=at[1], light=light)
    elif thing.prop:
        matrix = placement(lifted, (thing.size,) * 3, rotation(heading))
        puppet_of(thing.prop, thing.colour).draw(scene, matrix, moving=pace, light=light)
        if not thing.spread:
            scene.add_blot(at, 0.7 * thing.size, 0.3)


def speaking(pose: Array, seconds: float) -> Array:
    return mix(pose, stance("talk"), 0.7 + 0.3 * math.sin(round(seconds * 20) * math.tau / 24))


def afloat(seconds: float) -> float:
    """How high somebody hangs over the seabed."""
    return 0.45 + 0.08 * math.sin(1.7 * seconds)


def swimming(pace: float, seconds: float, lift: float) -> Array:
    pose, stroke = mix(stance("stand"), stance("swim"), 0.35 + 0.65 * pace), math.sin(5 * seconds)
    pose[HANDS, 0] *= 1.2 + 0.5 * stroke
    pose[LEAD_FOOT, 1] += 0.14 * stroke
    pose[REAR_FOOT, 1] -= 0.14 * stroke
    for rows in (HIPS, slice(HANDS.start, None)):
        pose[rows, 1] += lift + 0.04 * stroke
    return pose
