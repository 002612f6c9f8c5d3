"""The open cabinet of the carbon-14 equipment, which wakes as it is rewired."""

import math
from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from game.audio.speaker import Cue
from game.components.minigames.cables import Connected, Loom, Pliers, PliersMoved, Shorted
from game.components.minigames.lab import StageBegan, StageCleared
from game.content.minigames.cables import wiring
from game.engine.component import Event
from game.modes.minigames.cables import Cables
from game.render.colour import linear
from game.render.scene import Glow, Material, Scene
from game.render.vectors import Vector, placement, stood_along
from game.systems.minigames.cables import board_of
from game.systems.minigames.lab import is_at_work
from game.views.appearance import Appearance
from game.views.eased import Eased
from game.views.easing import ramp
from game.views.minigames import cables_loom as board
from game.views.minigames.cables_neon import draw_neon
from game.views.minigames.lab import BURST_LASTS, LabView, Shot
from game.views.minigames.sparks import draw_burst
from game.views.person import stance
from game.views.pose import CHEST_TURN, HEAD_TURN, HIPS, REAR_HAND, mix
from game.views.scenery.diorama import diorama_of
from game.views.scenery.puppet import puppet_of
from game.views.skeleton import BONE_ROWS

HERO_AT, HERO_HEADING, STUDENT_AT = (1.55, 0.0, 0.5), math.radians(-70), (2.45, 0.0, -0.55)
CHAMBER, NAME_AT, LAMP_AT, LAMP_PITCH = (-2.08, 1.3, -0.1), (-1.2, 2.07, 0.03), (0.45, 2.07, 0.04), 0.2
GREY, POWER, CURSOR = "#cfd6de", "#5dffc4", "#fde047"
IN_HAND = 0.12  # how far the plug in hand stands off the board


class CablesView(LabView[Cables]):
    shot = Shot((0.1, 1.3, 0.0), 3.9, 2.25, 3, 6)

    def __init__(self, game: Cables) -> None:
        super().__init__(game)
        self._plug, self._hand = Eased(self._hover()), Eased(self._hover())
        self._struck = self._hover()

    @property
    def _loom(self) -> Loom:
        return self.game.world.single(Loom)

    def _socket(self, row: int, x: float = board.SOCKET_X, z: float = board.FACE) -> Vector:
        return x, board.socket_height(row, len(self._loom.sockets)), z

    def _hover(self) -> Vector:
        return self._socket(self.game.world.single(Pliers).row, board.HOVER_X, IN_HAND)

    def _path(self, cable: int) -> board.Path:
        loom = self._loom
        seat = self._socket(loom.sockets.index(cable))[1] if cable in loom.connected else None
        return board.path_of(
            tuple(column.index(cable) for column in loom.columns), len(loom.columns[0]), seat
        )

    def follow(self) -> None:
        super().follow()
        for event in self.game.world.events:
            if isinstance(event, Connected | Shorted):
                self._struck = self._socket(event.row, board.SOCKET_X - 0.05)
            if isinstance(event, Connected | StageBegan) and self._loom.loose:
                self._plug = Eased(np.add(self._path(self._loom.loose[0])[-1], (0.2, 0, 0)))
        self._plug.chase(self._hover(), 0.4)
        self._hand.chase(self._hover(), 0.25)

    def cue_for(self, event: Event) -> Cue | None:
        match event:
            case PliersMoved():
                return Cue("cables_move", 0.3, len(self._loom.sockets) - self.game.world.single(Pliers).row)
            case Connected():
                return Cue("cables_plug", 0.3, len(self._loom.connected) - 1)
            case Shorted():
                return Cue("cables_short", 0.3)
        return None

    def cues(self) -> Iterator[Cue]:
        yield from super().cues()
        if self.game.world.events_of(StageCleared):
            yield Cue("cables_power", -0.4, self.game.progress.stage)
        if self.game.world.events_of(StageBegan):
            yield Cue("cables_rustle")

    def scene(self, aspect: float, blend: float, seconds: float, appearance: Appearance) -> Scene:
        shorted = self.since(Shorted, blend)
        jolt = 1 - ramp(shorted, 0.1, wiring().short_stuns)
        camera = self.camera(aspect, 0.025 * appearance.shake * jolt * math.sin(60 * shorted))
        scene = diorama_of("cables").scene(camera, seconds)
        plug = np.add(self._plug.at(blend), (0.1 * jolt * math.cos(14 * shorted), 0.0, 0.0))
        self._draw_sockets(scene)
        for cable in self._loom.columns[-1]:
            self._draw_cable(scene, cable, plug)
        self._draw_power(scene)
        draw_burst(scene, self._struck, shorted / BURST_LASTS, "#ffb340", 0.6, appearance.flashing)
        draw_burst(
            scene, self._struck, self.since(Connected, blend) / BURST_LASTS, POWER, 0.2, appearance.flashing
        )
        draw_burst(
            scene, CHAMBER, self.since(StageCleared, blend) / BURST_LASTS, POWER, 0.7, appearance.flashing
        )
        self._draw_people(scene, plug, jolt, blend)
        return scene

    def _draw_sockets(self, scene: Scene) -> None:
        for row, sign in enumerate(self._loom.sockets):
            puppet_of("cables_socket").draw(scene, placement(self._socket(row)))
            _draw_sign(scene, sign, self._socket(row, board.LABEL_X), sign in self._loom.connected)
        if is_at_work(self.game.world):
            at = self._socket(self.game.world.single(Pliers).row, board.LABEL_X)
            draw_neon(scene, "cables_cursor", at, 0.235, Glow(linear(CURSOR, 1.5), 0.006, 0.02))

    def _draw_cable(self, scene: Scene, cable: int, plug: Vector) -> None:
        loom, stage, path = self._loom, board_of(self.game.world), self._path(cable)
        is_live = cable in loom.connected
        colour = wiring().signs[cable].colour if stage.coloured or is_live else GREY
        scene.add_model(board.cable_model(path, colour))
        puppet_of("cables_root").draw(scene, placement(path[0]))
        _draw_sign(scene, cable, (board.SIGN_X, path[0][1], board.FACE), is_live)
        end = path[-1]
        if is_live:
            for pulse in range(3):
                along = (0.6 * scene.seconds + pulse / 3) % 1 * (len(path) - 1)
                at = mix(np.array(path[int(along)]), np.array(path[int(along) + 1]), along % 1)
                scene.add_orb(at, Glow(linear(colour, 2.0), 0.012, 0.06), nearer=0.08)
            plug = (board.SEATED_X, *end[1:])
        elif cable == loom.loose[0]:
            slack = board.bend((board.BEND_X, end[1], IN_HAND), np.subtract(plug, (0.05, 0, 0)))
            for tail, head in pairwise([end, *slack]):
                _draw_rod(scene, tail, head, 1.8 * board.RADIUS, colour)
            if stage.tagged:
                _draw_sign(scene, cable, np.add(plug, (0.0, 0.13, 0.0)), False)
        else:
            plug = np.add(end, (0.05, 0.0, 0.0))
        puppet_of("cables_plug", colour).draw(scene, placement(plug))

    def _draw_power(self, scene: Scene) -> None:
        """A lamp for each board, and a ring round the sample."""
        powered = self.game.progress.stage + self.game.progress.cleared
        glow = Glow(linear(POWER, 1.4), 0.006, 0.04)
        draw_neon(scene, "cables_name", NAME_AT, 0.42, Glow(linear(POWER, 0.3 + 0.5 * powered), 0.009, 0.03))
        for number in range(powered):
            scene.add_orb(
                np.add(LAMP_AT, (number * LAMP_PITCH, 0, 0)), glow._replace(core=0.04, halo=0.13), nearer=0.1
            )
            height = 0.26 * math.sin(2 * scene.seconds + number * math.tau / 3)
            scene.add_ring(np.add(CHAMBER, (0.0, height, 0.0)), 0.25, glow)
        scene.add_orb(CHAMBER, Glow(linear(POWER, 0.25 * powered), 0.0, 0.5), nearer=0.4)

    def _draw_people(self, scene: Scene, plug: Vector, jolt: float, blend: float) -> None:
        pose, low = stance("akimbo"), board.MIDDLE - self._hand.at(blend)[1]
        push = 1 - ramp(self.since(Connected, blend), 0, 0.2)
        grip = 1.22 - 0.08 * push, 1.05 - 0.7 * low, 0.36
        pose[REAR_HAND] = self.reach(HERO_AT, HERO_HEADING, grip)
        pose[HIPS, 1] -= 0.4 * max(0.0, low)
        pose[CHEST_TURN] = 0.2, 0.08 + 0.3 * low + 0.1 * push, 0.0
        pose[HEAD_TURN] = -0.25, 0.4 * low - 0.08, 0.0
        bones = self.draw_person(
            scene, self.game.setup.hero, HERO_AT, HERO_HEADING, mix(pose, stance("hurt"), jolt), blend
        )
        hand = bones[BONE_ROWS["hand"][1]]
        tip = plug if is_at_work(self.game.world) else (hand @ (0, -0.7, 0, 1))[:3]
        _draw_rod(scene, hand[:3, 3], tip, 0.016, "#b9c2cc")
        _draw_rod(scene, hand[:3, 3], mix(hand[:3, 3], np.array(tip), 0.3), 0.045, "#e5533d")
        self.draw_person(
            scene, "student", STUDENT_AT, -0.7, mix(stance("stand"), stance("hurt"), 0.6 * jolt), blend
        )


def _draw_sign(scene: Scene, number: int, at: Vector, is_spent: bool) -> None:
    sign = wiring().signs[number]
    draw_neon(scene, sign.icon, at, 0.16, Glow(linear(sign.colour, 0.05 if is_spent else 1.1), 0.008, 0.018))


def _draw_rod(scene: Scene, tail: Vector, head: Vector, width: float, colour: str) -> None:
    length = math.dist(tail, head) + 1e-6
    turn = stood_along(np.subtract(head, tail) / length)
    matrix = placement(np.add(tail, head) / 2, (width, length + width / 2, width), turn)
    scene.add_solid("box", matrix, Material(linear(colour), 0.0))
