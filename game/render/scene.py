"""What to draw in 3D, as rows of numbers: one row an instance, laid out as its shader reads it."""

import math
from collections import defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from game.content.body import MeshName
from game.render.camera import Camera
from game.render.colour import BLACK, Rgb
from game.render.meshes import Cut
from game.render.model import Model
from game.render.vectors import UP, Array, Vector, plane_of

Row = tuple[float, ...]
FAINTEST = 0.004  # a dimmer glow cannot be seen, and costs as many pixels as a bright one

# Each name is a vec4 attribute.
SOLID_ATTRIBUTES = ("row_x", "row_y", "row_z", "surface", "glow", "detail")
RING_ATTRIBUTES = ("centre", "start", "onward", "tint", "arc")
BEAM_ATTRIBUTES = ("tail", "head", "tint", "style")
GRID_ATTRIBUTES = ("tint", "spacing")
BLOT_ATTRIBUTES = ("centre", "shade")


class Material(NamedTuple):
    """Colours are linear. `gives_way`, 0 to 1, is how far it fades when it would hide a clearing."""

    colour: Rgb
    metal: float = 0.5
    glow: Rgb = BLACK
    rim: Rgb = BLACK
    gives_way: float = 0.0

    def row(self) -> Row:
        return (*self.colour, self.metal, *self.glow, self.gives_way, *self.rim, 0.0)


class Environment(NamedTuple):
    """The air and light of a place. `background` is as displayed; the other colours are linear."""

    background: Rgb
    fog_from: float
    fog_until: float
    key_direction: Vector
    key_colour: Rgb
    sky_colour: Rgb
    shadow_reach: float
    focus: tuple[float, float, float] = (0.0, 0.0, 0.0)
    """The fog closes in round this."""
    zenith: Rgb | None = None
    """As displayed. The sky shades to it from the background, at the horizon."""


class Glow(NamedTuple):
    """A linear colour, and the half widths of a bright core and of the halo around it."""

    colour: Rgb
    core: float
    halo: float
    gives_way: float = 0.0


class Light(NamedTuple):
    at: Vector
    colour: Rgb
    reach: float


class Placed(NamedTuple):
    """A model, its 4 × 4 matrix, and a light to add to it."""

    model: Model
    matrix: Array
    light: Rgb


@dataclass
class Scene:
    """Y is up, and solids cast shadows on floors at Y = 0. Only the four brightest lights are used."""

    camera: Camera
    environment: Environment
    solids: defaultdict[MeshName, list[Array]] = field(default_factory=lambda: defaultdict(list))
    floors: list[Row] = field(default_factory=list)
    rings: list[Row] = field(default_factory=list)
    beams: list[Row] = field(default_factory=list)
    lights: list[Light] = field(default_factory=list)
    clearings: list[Row] = field(default_factory=list)
    outlines: bool = True
    """Whether silhouettes are worth smoothing with fins; in a distant crowd they are not."""
    grid: Row = (0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.01, 0.0)
    models: list[Placed] = field(default_factory=list)
    ghosts: list[Array] = field(default_factory=list)
    """Rows of boxes that show only where a model hides them."""
    blots: list[Row] = field(default_factory=list)
    lamps: list[Light] = field(default_factory=list)
    """Any number, whose light is baked into the models. See `lamplight_at`."""
    seconds: float = 0.0
    """The time by which models sway and ripple."""
    level_ground: bool = False
    """Whether the models have a floor at Y = 0, on which the solids cast their shadows."""
    beam_arrays: list[Array] = field(default_factory=list)
    """More `beams`, which `add_beams` keeps as arrays."""
    dots: bool = False
    """Whether a solid of a few pixels may be drawn as a flat dot at `low`, for a crowd's sake."""

    def add_model(self, model: Model, matrix: Array | None = None, light: Rgb = BLACK) -> None:
        self.models.append(Placed(model, np.eye(4) if matrix is None else matrix, light))

    def add_ghost(self, matrices: Array, colour: Rgb) -> None:
        materials = np.tile([*Material(BLACK, 0.0, colour).row(), *Cut().row()], (len(matrices), 1))
        self.ghosts.append(solid_rows(matrices, materials))

    def add_blot(self, at: Vector, radius: float, darkness: float = 0.45) -> None:
        """A soft round shadow, lying level at any height."""
        self.blots.append((*at, radius, darkness, 0.0, 0.0, 0.0))

    def lamplight_at(self, at: Vector) -> Rgb:
        """What the lamps give something that moves among them."""
        red = green = blue = 0.0
        for lamp in self.lamps:
            if (distance := math.dist(lamp.at, at)) < lamp.reach:
                share = 0.6 * (1 - distance / lamp.reach) ** 2 / (1 + 0.25 * distance * distance)
                red, green, blue = (
                    red + lamp.colour[0] * share,
                    green + lamp.colour[1] * share,
                    blue + lamp.colour[2] * share,
                )
        return red, green, blue

    def add_solid(self, mesh: MeshName, matrix: Array, material: Material) -> None:
        self.add_solids(mesh, matrix[np.newaxis], np.array([material.row()]))

    def add_solids(self, mesh: MeshName, matrices: Array, materials: Array) -> None:
        """Many at once: a 4 × 4 matrix and a `Material.row()` for each."""
        self.solids[mesh].append(solid_rows(matrices, materials))

    def add_scenery(self, built: "Scene") -> None:
        """The solids of another scene, which is built once and added to every frame."""
        for mesh, rows in built.solids.items():
            if len(rows) > 1:
                rows[:] = [np.concatenate(rows, dtype=np.float32)]
            self.solids[mesh] += rows

    def add_floor(
        self,
        radius: float,
        top: float,
        depth: float,
        material: Material,
        *,
        inlay: float,
        plates: float,
        hidden: float = 0.0,
    ) -> None:
        """A round, plated floor about the origin. The material's glow lights a dark inlay of that radius.

        Within the radius `hidden`, something else covers it.
        """
        matrix = (2 * radius, 0.0, 0.0, 0.0, 0.0, depth, 0.0, top - depth / 2, 0.0, 0.0, 2 * radius, 0.0)
        self.floors.append((*matrix, *material.row()[:8], inlay, plates, radius, hidden))

    def set_grid(
        self, colour: Rgb, *, height: float, cell: float, line: float, haze: float, hidden: float = 0.0
    ) -> None:
        self.grid = (*colour, haze, cell, height, line, hidden)

    def add_ring(
        self,
        centre: Vector,
        radius: float,
        glow: Glow,
        *,
        axis: Vector = UP,
        flat: bool = False,
        spin: float = 0.0,
        sweep: float = math.tau,
        dashes: int = 0,
        tail: float = 0.0,
    ) -> None:
        """A glowing tube, or a `flat` band. An arc starts at `spin`, and is faded there by `tail`."""
        if max(glow.colour) < FAINTEST:
            return
        start, onward = plane_of(axis, spin)
        shape = (*centre, radius, *start, glow.core, *onward, glow.halo)
        self.rings.append((*shape, *glow.colour, glow.gives_way, sweep, dashes, tail, flat))

    def add_beam(
        self, tail: Vector, head: Vector, glow: Glow, *, taper: float = 0.0, nearer: float = 0.0
    ) -> None:
        """A glowing line. Drawing it `nearer` the eye keeps its halo from sinking into what it lights."""
        if max(glow.colour) >= FAINTEST:
            self.beams.append(beam_row(tail, head, glow, taper=taper, nearer=nearer))

    def add_beams(self, rows: Array, brightness: Array, rise: Array | float = 0.0) -> None:
        """Many at once: a `beam_row` for each, dimmed and raised by its own amount."""
        rows = rows.copy()
        rows.T[8:11] *= brightness
        rows.T[1:6:4] += rise
        self.beam_arrays.append(rows)

    def add_orb(self, at: Vector, glow: Glow, *, nearer: float = 0.0) -> None:
        self.add_beam(at, at, glow, nearer=nearer)

    def add_light(self, at: Vector, colour: Rgb, reach: float) -> None:
        self.lights.append(Light(at, colour, reach))

    def add_clearing(self, centre: Vector, radius: float) -> None:
        """Ask for a clear view of a sphere; the first two count. See `Material.gives_way`."""
        self.clearings.append((*centre, radius))


def beam_row(tail: Vector, head: Vector, glow: Glow, *, taper: float = 0.0, nearer: float = 0.0) -> Row:
    """A row of `BEAM_ATTRIBUTES`. See `Scene.add_beam`."""
    return (*tail, glow.core, *head, glow.halo, *glow.colour, glow.gives_way, taper, nearer, 0.0, 0.0)


def solid_rows(matrices: Array, materials: Array) -> Array:
    """Rows of `SOLID_ATTRIBUTES`, from a 4 × 4 matrix and a `Material.row()` for each."""
    return np.concatenate([matrices[:, :3].reshape(-1, 12), materials], axis=1)
