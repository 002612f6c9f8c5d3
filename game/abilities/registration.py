"""This module defines how a fighter class is registered."""

import re
from collections.abc import Mapping
from typing import Any

import msgspec

from game.abilities.ability import Ability, ClassSystem
from game.abilities.context import AbilityContext
from game.abilities.skill import Skill
from game.content.class_sheet import Sheet
from game.content.gladiators import ClassFigures
from game.content.moves import CustomMove
from game.content.skill_sheet import CueSheet
from game.content.sounds import Recipe
from game.engine.component import Component
from game.engine.data import explain, load, parse
from game.engine.errors import DataError, nearest

ID = re.compile(r"[a-z][a-z0-9_]{0,23}")


class FighterClass:
    """A fighter class joins an ability, and any Skill, to a sheet.

    The sheet is the TOML given, or `data/fighters/ID.toml`. A wrong id or sheet raises DataError.
    """

    def __init__(
        self,
        id: str,
        ability: type[Ability[Any, Any]],
        sheet: str | Sheet | None = None,
        sounds: Mapping[str, Recipe] | None = None,
        skill: type[Skill[Any, Any]] | None = None,
    ) -> None:
        if not ID.fullmatch(id):
            raise DataError(f"{id!r} cannot name a class: use up to 24 lower-case letters, digits or _")
        self.id = id
        self.ability, self.skill = ability, skill
        source = f"the sheet of {id}"
        if isinstance(sheet, str):
            sheet = parse(sheet, Sheet, source)
        self.sheet = sheet or load(f"fighters/{id}.toml", Sheet)
        if (skill is None) != (self.sheet.skill is None):
            raise DataError(
                f"{source}: a `[skill]` table and a `skill=` class go together, and it has only one"
            )
        self.moves: dict[str, CustomMove] = {
            key: move.build(f"class.{id}.{key}", key, f"{source}: moves.{key}", sounds or {})
            for key, move in self.sheet.moves.items()
        }
        self.skill_moves = {
            name: move.build(f"skill.{id}.{name}", "attack3", f"{source}: skill.moves.{name}", sounds or {})
            for name, move in (self.sheet.skill.moves if self.sheet.skill else {}).items()
        }
        for in_duel, with_skill in ((False, False), (True, False), (True, True)):
            figures = self.figures(in_duel=in_duel, with_skill=with_skill)
            self.new_state(figures)
            self._own_figures(figures)

    def figures(self, *, in_duel: bool, with_skill: bool = False) -> ClassFigures:
        """This returns all the class's tuning that affects a fight. Only the duel has moves."""
        sheet = self.sheet
        if with_skill and sheet.skill:
            moves = {name: move.frames for name, move in self.skill_moves.items()}
            return ClassFigures(sheet.hp, sheet.speed, sheet.skill.figures, moves, True, sheet.skill.power)
        moves = {key: move.frames for key, move in self.moves.items() if in_duel}
        return msgspec.structs.replace(sheet.figures(in_duel=in_duel), moves=moves)

    def cue(self, name: str) -> CueSheet:
        """This returns an effect of the class's Skill. It raises DataError if the sheet lacks it."""
        cues = self.sheet.skill.cues if self.sheet.skill else {}
        if name not in cues:
            raise DataError(f"the sheet of {self.id} has no table [skill.cues.{name}]. {nearest(name, cues)}")
        return cues[name]

    def new_state(self, figures: ClassFigures | None = None) -> Component:
        state: Component = self._system(figures).types()[0]()
        return state

    def new_ability(self, field: AbilityContext, figures: ClassFigures) -> ClassSystem[Any, Any, Any]:
        own = self._own_figures(figures)
        return (
            self.skill(field, own, figures.moves)
            if figures.uses_skill and self.skill
            else self.ability(field, own)
        )

    def _system(self, figures: ClassFigures | None) -> type[ClassSystem[Any, Any, Any]]:
        return self.skill if figures and figures.uses_skill and self.skill else self.ability

    def _own_figures(self, figures: ClassFigures) -> Any:
        schema, table = self._system(figures).types()[1], "skill.figures" if figures.uses_skill else "ability"
        try:
            return msgspec.convert(figures.ability, schema, strict=False)
        except msgspec.ValidationError as error:
            raise DataError(f"{self.id}.toml: {table}: {explain(error, figures.ability, schema)}") from None
