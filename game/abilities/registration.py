"""This module defines how a fighter class is registered."""

import re
from collections.abc import Mapping
from typing import Any

import msgspec

from game.abilities.ability import Ability
from game.abilities.context import AbilityContext
from game.content.class_sheet import Sheet
from game.content.gladiators import ClassFigures
from game.content.sounds import Recipe
from game.engine.component import Component
from game.engine.data import explain, load, parse
from game.engine.errors import DataError

ID = re.compile(r"[a-z][a-z0-9_]{0,23}")


class FighterClass:
    """A fighter class joins an ability to a sheet: the TOML given, or `data/fighters/ID.toml`.

    It raises DataError if the id or the sheet is wrong.
    """

    def __init__(
        self,
        id: str,
        ability: type[Ability[Any, Any]],
        sheet: str | Sheet | None = None,
        sounds: Mapping[str, Recipe] | None = None,
    ) -> None:
        if not ID.fullmatch(id):
            raise DataError(f"{id!r} cannot name a class: use up to 24 lower-case letters, digits or _")
        self.id = id
        self.ability = ability
        source = f"the sheet of {id}"
        if isinstance(sheet, str):
            sheet = parse(sheet, Sheet, source)
        self.sheet = sheet or load(f"fighters/{id}.toml", Sheet)
        self.moves = {
            key: move.build(f"class.{id}.{key}", key, f"{source}: moves.{key}", sounds or {})
            for key, move in self.sheet.moves.items()
        }
        self.new_state()
        for in_duel in (False, True):
            self._ability_figures(self.sheet.figures(in_duel=in_duel))

    def figures(self, *, in_duel: bool) -> ClassFigures:
        """This returns all the class's tuning that affects a fight. Only the duel has moves."""
        moves = {key: move.frames for key, move in self.moves.items() if in_duel}
        return msgspec.structs.replace(self.sheet.figures(in_duel=in_duel), moves=moves)

    def new_state(self) -> Component:
        state: Component = self.ability.types()[0]()
        return state

    def new_ability(self, field: AbilityContext, figures: ClassFigures) -> Ability[Any, Any]:
        return self.ability(field, self._ability_figures(figures))

    def _ability_figures(self, figures: ClassFigures) -> Any:
        schema = self.ability.types()[1]
        try:
            return msgspec.convert(figures.ability, schema, strict=False)
        except msgspec.ValidationError as error:
            raise DataError(f"{self.id}.toml: ability: {explain(error, figures.ability, schema)}") from None
