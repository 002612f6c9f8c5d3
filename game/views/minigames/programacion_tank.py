"""Where the cells lie in the test tank, and its reefs and water."""

import math
from functools import lru_cache

import numpy as np

from game.content.minigames.programacion import COLUMNS, ROWS, Cell
from game.content.scenery import Piece
from game.render.colour import linear
from game.render.model import Model
from game.render.scene import Glow, Scene
from game.render.vectors import Array
from game.views.scenery.building import build_pieces, models_of

CELL, BED, DEPTH = 0.5, 0.3, 0.13  # the robot swims `DEPTH` above the bed
REEFS = ("programacion_staghorn", "programacion_brain_coral", "programacion_sponges")
SURFACE, RIPPLES = 0.38, ((1, 1), (4, 3), (5, 1), (2, 3))
WAKE = "#d8f6ff"


def draw_ripples(scene: Scene) -> None:
    for number, cell in enumerate(RIPPLES):
        age = (0.22 * scene.seconds + number / len(RIPPLES)) % 1
        glow = Glow(linear(WAKE, 0.025 * math.sin(math.pi * age) ** 2), 0.003, 0.03)
        for lag in (1.0, 0.65):
            scene.add_ring(place_of(cell, SURFACE), 0.05 + 0.5 * age * lag, glow, flat=True)


def place_of(cell: Cell, height: float) -> Array:
    return np.array([CELL * (cell[0] - (COLUMNS - 1) / 2), BED + height, CELL * (cell[1] - (ROWS - 1) / 2)])


@lru_cache(maxsize=4)
def reef_models(reefs: tuple[Cell, ...], dock: Cell) -> list[Model]:
    def piece(prop: str, cell: Cell, turn: float) -> Piece:
        x, y, z = place_of(cell, 0.0).tolist()
        return Piece(prop=prop, at=(x, y, z), turn=turn)

    pieces = [piece(REEFS[number % len(REEFS)], cell, 67.0 * number) for number, cell in enumerate(reefs)]
    return models_of(build_pieces([*pieces, piece("programacion_dock", dock, 0.0)], "#ffffff").triangles)
