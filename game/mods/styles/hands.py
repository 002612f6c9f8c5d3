"""A person's hands: eight directions, and at most seven presses a second."""

from game import mods
from game.mods import Intent, length, unit

PRESS_GAP = (15, 19)  # ticks
DIAGONAL_FROM = 0.3827  # the sine of 22.5°

Keys = tuple[float, float]


def keys(way: complex) -> Keys:
    """The nearest of the eight directions."""
    x, z = (way := unit(way)).real, way.imag
    return (x > DIAGONAL_FROM) - (x < -DIAGONAL_FROM), (z > DIAGONAL_FROM) - (z < -DIAGONAL_FROM)


def flee(at: complex, to_rival: complex, radius: float) -> Keys:
    """Away from the rival, and along the ropes when they are near."""
    away = -unit(to_rival)
    if length(at) > 0.75 * radius:
        along = unit(at) * 1j
        away = away * 0.3 + (along if mods.dot(along, away) > 0 else -along)
    return keys(away)


class Hands:
    def __init__(self, duel: mods.Duel, chance: mods.Random) -> None:
        self._duel, self._chance, self._ready_at = duel, chance, 0

    @property
    def are_ready(self) -> bool:
        return self._duel.tick >= self._ready_at

    def press(self, name: str, move: Keys = (0, 0)) -> Intent:
        """An attack, "throw" or "dash". Too soon after the last press, it only walks."""
        if not self.are_ready:
            return Intent(move)
        self._ready_at = self._duel.tick + self._chance.randint(*PRESS_GAP)
        attack = next((key for key in mods.MOVE_NAMES if key == name.replace("throw", "attack1")), None)
        return Intent(move, attack, guard=name == "throw", dash=name == "dash")
