"""The `[skill]` table of a class's sheet: the Skill that it has under the pro rules."""

from typing import Literal

from game.content.moves import MoveSheet
from game.content.shapes import Sparks
from game.content.sounds import Recipe
from game.content.texts import DEFAULT_LANGUAGE, Language
from game.engine.data import Amount, Count, HexColour, Number, Positive, Record


class SkillWords(Record, frozen=True):
    name: str
    about: str
    xp: str
    bonus: str


class Advice(Record, frozen=True):
    """How the CPU uses a Skill, while its rival is `between` two distances.

    A "strike" is aimed at the rival, a "counter" awaits a blow, and a "setup" is made in a quiet moment.
    One that `ends_combos` lands after Attack 3. After one that `roots`, the CPU stands still.
    """

    use: Literal["strike", "counter", "setup"] = "strike"
    between: tuple[Amount, Amount] = (0.0, 3.0)
    ends_combos: bool = True
    roots: bool = False


class CueSparks(Record, frozen=True):
    """`Sparks`, without a place."""

    colour: HexColour
    size: Positive = 1.0
    height: Amount = 1.2
    rings: Count = 2
    sparks: Count = 8
    seconds: Positive = 0.4

    def at(self, x: float, z: float) -> Sparks:
        return Sparks((x, z), self.colour, self.size, self.height, self.rings, self.sparks, self.seconds)


class CueSheet(Record, frozen=True):
    """What is seen and heard when a Skill calls `Duelist.cue`."""

    sound: Recipe | None = None
    sparks: list[CueSparks] = []
    shake: Amount = 0.0


class SkillSheet(Record, frozen=True):
    """`moves.skill` is on the Skill key; the others have no key. `figures` has the Skill's own schema."""

    moves: dict[str, MoveSheet]
    text: dict[Language, SkillWords]
    figures: dict[str, Number] = {}
    power: Positive = 1.0
    cpu: Advice = Advice()
    cues: dict[str, CueSheet] = {}

    def __post_init__(self) -> None:
        if "skill" not in self.moves:
            raise ValueError("`moves` needs `skill`, the move on the Skill key")
        if not self.text:
            raise ValueError("`text` needs at least one language")

    def words(self, language: Language) -> SkillWords:
        return self.text.get(language) or self.text.get(DEFAULT_LANGUAGE) or next(iter(self.text.values()))
