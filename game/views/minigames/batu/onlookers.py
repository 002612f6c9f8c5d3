"""The village that watches, and Higüemota, who tosses the ball."""

import math

from game.components.minigames.batu import Match
from game.content.minigames.batu import batu_figures
from game.render.scene import Scene
from game.render.vectors import placement, rotation
from game.views.easing import ramp
from game.views.person import breathing, person_of, pose_of, stance, walking
from game.views.pose import mix
from game.views.scenery.puppet import puppet_of

TOSSER_Z = -2.3
GROUPS = ((-7.0, 0.45, -5.7, 0.2), (-2.9, 0.45, -6.0, 0.0), (3.0, 0.45, -5.7, -0.1), (7.2, 0.45, -6.0, -0.25))
"""The place and the heading of each."""


def draw_crowd(scene: Scene, is_cheering: bool) -> None:
    for number, (x, y, z, heading) in enumerate(GROUPS):
        beat = abs(math.sin(scene.seconds * (7.0 if is_cheering else 1.5) + 1.1 * number))
        at = (x, y + beat * (0.2 if is_cheering else 0.025), z)
        group = f"batu_{('family', 'friends')[number % 2]}_{'cheering' if is_cheering else 'watching'}"
        puppet_of(group).draw(scene, placement(at, (0.85, 0.85, 0.85), rotation(heading)))


def draw_tosser(scene: Scene, match: Match, aside: float) -> None:
    """At the end she steps `aside`, from 0 to 1, and leaves the middle to the two."""
    pose = stance("akimbo")
    if match.phase == "waiting":
        pose = pose_of(batu_figures().poses.hold)
    elif match.phase == "rally":
        thrown = mix(pose_of(batu_figures().poses.hold), stance("cheer"), ramp(match.age, 0, 8))
        pose = mix(thrown, pose, ramp(match.age, 24, 48))
    pace = min(1.0, 3 * math.sin(math.pi * aside))
    pose = walking(breathing(pose, scene.seconds), 14 * aside, 0.6 * pace)
    person_of("higuemota").draw(scene, (-2.6 * aside, 0.0, TOSSER_Z), -1.4 * pace, pose, floor=0.03)
