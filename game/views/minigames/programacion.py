"""The test tank, the submarine in it, and the hero at the laptop."""

import math
from itertools import pairwise

import numpy as np

from game.audio.speaker import Cue
from game.components.minigames.lab import StageBegan, StageCleared
from game.components.minigames.programacion import (
    BlockBegan,
    BlockEnded,
    Collected,
    Course,
    Edited,
    Editor,
    Failed,
    Launched,
    Recalled,
    Robot,
    Run,
)
from game.content.minigames.programacion import COLUMNS, Cell, programming
from game.content.story_controls import story_ticks
from game.engine.component import Event
from game.modes.minigames.programacion import Programacion
from game.render.colour import linear
from game.render.scene import Glow, Scene
from game.render.vectors import Array, placement, rotation
from game.systems.minigames.lab import is_at_work
from game.views.appearance import Appearance
from game.views.eased import Eased
from game.views.easing import ease_out, ramp, smooth
from game.views.minigames.lab import BURST_LASTS, LabView, Margins, Shot
from game.views.minigames.programacion_tank import BED, CELL, DEPTH, WAKE, draw_ripples, place_of, reef_models
from game.views.minigames.sparks import draw_burst
from game.views.person import stance
from game.views.pose import HEAD_TURN, LEAD_HAND, REAR_HAND, mix
from game.views.scenery.diorama import diorama_of
from game.views.scenery.puppet import puppet_of

HERO_AT, HERO_HEADING, TEACHER_AT = (2.55, 0.0, 0.3), math.radians(-25), (-2.35, 0.0, 1.95)
SAMPLE, DOCKED, FAULT = "#ffd23f", "#6dff8f", "#ff5a5a"
BUMP = 0.3  # how much of a step it makes before it hits something
TALL = 0.8  # in a window narrower than this, the palette lies above the tank
EDIT_SOUNDS = {
    "moved": "menu_move",
    "picked": "menu_move",
    "placed": "programacion_place",
    "removed": "programacion_remove",
    "counted": "programacion_count",
    "full": "menu_refuse",
    "refused": "menu_refuse",
}


class ProgramacionView(LabView[Programacion]):
    shot = Shot((0.5, 0.5, 0.2), 5.2, 2.6, 0, 44)

    def __init__(self, game: Programacion) -> None:
        super().__init__(game)
        self._trail: list[Cell] = []
        self._struck: Array = np.zeros(3)
        self._watching = Eased([0.0])

    def margins(self, aspect: float) -> Margins:
        return Margins(290, 200) if aspect < TALL else Margins(92, 180, 180)

    def follow(self) -> None:
        super().follow()
        berth = self.game.world.single(Robot).berth
        for event in self.game.world.events:
            match event:
                case Launched() | StageBegan():
                    self._trail = [berth.cell]
                case BlockEnded("forward"):
                    self._trail.append(berth.cell)
                case Collected(cell):
                    self._struck = place_of(cell, DEPTH)
                case Failed():
                    self._struck = mix(
                        place_of(berth.cell, DEPTH), place_of(berth.after("forward").cell, DEPTH), 0.6
                    )
        self._watching.chase([self.game.world.single(Run).slot is not None], 0.12)

    def cue_for(self, event: Event) -> Cue | None:
        robot = self.game.world.single(Robot)
        pan = robot.berth.cell[0] / (COLUMNS - 1) - 0.5
        match event:
            case Edited(how):
                return Cue(EDIT_SOUNDS[how])
            case Launched():
                return Cue("programacion_sonar")
            case BlockBegan("forward"):
                return Cue("programacion_swim", pan)
            case BlockBegan("left" | "right"):
                return Cue("programacion_turn", pan)
            case BlockBegan("repeat"):
                return Cue("programacion_count")
            case Collected():
                return Cue("programacion_sample", pan, len(robot.collected) - 1)
            case Failed(fault):
                return Cue("programacion_bump" if fault == "crashed" else "menu_refuse", pan)
            case Recalled():
                return Cue("menu_back")
        return None

    def scene(self, aspect: float, blend: float, seconds: float, appearance: Appearance) -> Scene:
        failed, has_crashed = self.since(Failed, blend), self.game.world.single(Run).fault == "crashed"
        jolt = has_crashed * (1 - ramp(failed, 0, 0.7))
        camera = self.camera(aspect, 0.02 * appearance.shake * jolt * math.sin(50 * failed))
        scene = diorama_of("programacion").scene(camera, seconds)
        self._draw_course(scene, blend)
        self._draw_robot(scene, blend, jolt)
        draw_ripples(scene)
        dock = place_of(self.game.world.single(Course).dock, DEPTH)
        draw_burst(
            scene, dock, self.since(StageCleared, blend) / BURST_LASTS, DOCKED, 0.8, appearance.flashing
        )
        draw_burst(
            scene, self._struck, self.since(Collected, blend) / BURST_LASTS, SAMPLE, 0.35, appearance.flashing
        )
        if has_crashed:
            draw_burst(scene, self._struck, failed / BURST_LASTS, FAULT, 0.45, appearance.flashing)
        pose = mix(self._typing(blend), stance("hurt"), math.sin(math.pi * jolt**2) * 0.7)
        self.draw_person(scene, self.game.setup.hero, HERO_AT, HERO_HEADING, pose, blend)
        self.draw_person(scene, "teacher", TEACHER_AT, 1.3, stance("akimbo"), blend)
        return scene

    def _draw_course(self, scene: Scene, blend: float) -> None:
        course, robot = self.game.world.single(Course), self.game.world.single(Robot)
        sunk = 0.3 * (1 - ease_out(ramp(self.since(StageBegan, blend), 0, 0.5)))
        for each in reef_models(course.reefs, course.dock):
            scene.add_model(each, placement((0.0, -sunk, 0.0)))
        left = [cell for cell in course.samples if cell not in robot.collected]
        for cell in left:
            at = place_of(cell, 0.08 + 0.02 * math.sin(2.5 * scene.seconds + cell[0]) - sunk)
            puppet_of("programacion_sample").draw(scene, placement(at, turn=rotation(scene.seconds, 0.3)))
            scene.add_blot(place_of(cell, 0.012), 0.13)
        glow = Glow(linear(DOCKED, 0.5 if left else 1.8), 0.01, 0.05)
        scene.add_ring(place_of(course.dock, 0.05), 0.22, glow, dashes=8 if left else 0, spin=scene.seconds)
        for tail, head in pairwise(self._trail):
            scene.add_beam(place_of(tail, 0.03), place_of(head, 0.03), Glow(linear(SAMPLE, 0.7), 0.008, 0.02))

    def _draw_robot(self, scene: Scene, blend: float, jolt: float) -> None:
        at, heading, effort = self._swim(blend)
        ahead = np.array([math.sin(heading), 0.0, math.cos(heading)])
        at = at + ahead * CELL * BUMP * jolt**3
        scene.add_blot((at[0], BED + 0.012, at[2]), 0.24)
        at[1] += 0.012 * math.sin(2.2 * scene.seconds)
        cheered = self.since(StageCleared, blend) * self.game.progress.cleared
        roll = 0.5 * jolt * math.sin(22 * jolt)
        turn = rotation(heading + math.tau * smooth(ramp(cheered, 0.1, 1.1)), 0.15 * effort, roll)
        size = ease_out(ramp(min(self.since(Recalled, blend), self.since(StageBegan, blend)), -0.02, 0.3))
        puppet_of("programacion_submarine").draw(scene, placement(at, (size,) * 3, turn), moving=effort)
        for bubble in range(6):
            age = (0.9 * scene.seconds + bubble / 6) % 1
            drift = (0.03 * math.sin(9 * age + bubble), 0.3 * age * age, 0.0)
            glow = Glow(linear(WAKE, 0.7 * (1 - age)), 0.006 + 0.01 * age, 0.025)
            scene.add_orb(at - ahead * (0.24 + (0.05 + 0.35 * effort) * age) + drift, glow)
        if self.game.world.single(Run).slot is None:
            self._draw_heading(scene, ahead)

    def _draw_heading(self, scene: Scene, ahead: Array) -> None:
        """A chevron on the bed, to show which way is forward."""
        tip = place_of(self.game.world.single(Robot).berth.cell, DEPTH) + ahead * (
            0.38 + 0.02 * math.sin(4 * scene.seconds)
        )
        for side in (-0.08, 0.08):
            wing = tip - 0.08 * ahead + side * ahead[::-1] * (1, 0, -1)
            scene.add_beam(wing, tip, Glow(linear("#ffffff", 1.5), 0.011, 0.025))

    def _swim(self, blend: float) -> tuple[Array, float, float]:
        """Where it is, its heading, and how hard it is swimming, part of the way through a block."""
        world = self.game.world
        run, berth = world.single(Run), world.single(Robot).berth
        at, heading = place_of(berth.cell, DEPTH), math.atan2(*berth.heading)
        if run.slot is None or run.fault or not is_at_work(world):
            return at, heading, 0.0
        kind = world.single(Editor).blocks[run.slot].kind
        share = 1 - (run.ticks_left - blend) / story_ticks(programming().takes[kind])
        goal = berth.after(kind).cell
        way = smooth(share) if world.single(Course).is_open(goal) else BUMP * share**2
        heading += math.pi / 2 * smooth(share) * ((kind == "left") - (kind == "right"))
        return mix(at, place_of(goal, DEPTH), way), heading, math.sin(math.pi * share) * (kind == "forward")

    def _typing(self, blend: float) -> Array:
        pose, age = stance("work"), self.since(Edited, blend)
        hand = LEAD_HAND if len(self.game.world.single(Editor).blocks) % 2 else REAR_HAND
        pose[hand, 1] += 0.12 * math.sin(math.pi * ramp(age, 0, 0.16))
        pose[HEAD_TURN, 1] = -0.45
        watching = stance("akimbo")
        watching[HEAD_TURN] = -0.5, -0.15, 0.0
        return mix(pose, watching, self._watching.at(blend)[0])
