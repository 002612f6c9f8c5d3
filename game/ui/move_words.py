"""How moves and classes are described to players."""

from collections.abc import Mapping
from typing import NamedTuple

from game.components.versus import Dash, Guard
from game.content.families import family_of
from game.content.figures import Move, ticks
from game.content.texts import Texts, lines_in
from game.modding.parts import RuleSet
from game.modding.registry import find
from game.modes.duel import Duel
from game.roster import roster


class ClassWords(NamedTuple):
    """`is_on_key` is whether the Skill key does what `about` says."""

    title: str
    about: str
    xp: str
    bonus: str
    is_on_key: bool


def class_words(name: str, rules: str, texts: Texts) -> ClassWords:
    """What a class does in a duel under these rules."""
    sheet = roster()[name].sheet
    if sheet.skill and find(RuleSet, rules).has_skills:
        skill = sheet.skill.words(texts.language)
        return ClassWords(skill.name, skill.about, skill.xp, skill.bonus, True)
    words = sheet.words(texts.language)
    about = lines_in(texts.language, "in_duel").get(f"in_duel.{name}", words.about)
    is_on_key = bool(sheet.skill_reach) or "skill" in sheet.moves
    return ClassWords(words.ability, about, words.xp, words.bonus, is_on_key)


def footwork_of(duel: Duel) -> list[str]:
    """Those of "guard" and "dash" that its rules have."""
    return ["guard"] * bool(duel.world.query(Guard)) + ["dash"] * bool(duel.world.query(Dash))


def move_name(duel: Duel, side: int, family: str, texts: Texts) -> str:
    if family == "skill" and duel.classes:
        words = class_words(duel.classes[side], duel.rules, texts)
        if words.is_on_key:
            return words.title
    return texts(f"action.{family}")


def start_up_and_damage(
    moves: Mapping[str, Move], family: str, texts: Texts, power: float = 1.0
) -> tuple[str, str]:
    """Of a move with all its parts. The damage is empty if none strikes, and "3+" if several do."""
    first, parts = moves[family], [move for name, move in moves.items() if family_of(name) == family]
    parts.remove(first)
    start_up = ticks(first.active_from)
    if parts and not first.hits and first.active_until == first.lasts:  # it only leads up to the next
        start_up = ticks(first.lasts) + ticks(parts[0].active_from)
    damages = [move.damage * power for move in [first] * first.hits + parts if move.damage]
    return str(start_up), texts.number(round(min(damages), 1)) + "+" * (len(damages) > 1) if damages else ""
