"""Everything that players read: `data/text/LANGUAGE.toml`.

A section may have a file to itself, `data/text/LANGUAGE/SECTION.toml`, which is read when first needed.
Words that depend on a number are written `{count:# apple|# apples}`: the singular, then the plural, in
which `#` stands for the number. `{key_jump}` is the key that the player has for that action of the story.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from pathlib import Path
from string import Formatter
from typing import Literal, get_args

from game.engine.data import DATA_FOLDER, load
from game.engine.errors import DataError

Language = Literal["es", "fr", "en"]
LANGUAGES: tuple[Language, ...] = get_args(Language)
DEFAULT_LANGUAGE: Language = "es"
TEXT_FOLDER = DATA_FOLDER / "text"
PLURAL = re.compile(r"\{(\w+):([^{}|]*)\|([^{}|]*)\}")
KEY = re.compile(r"\{key_(\w+)\}")


class Texts:
    """Lines called by `section.name`: `texts("hud.combo", count=3)`. Its language can change at any time."""

    def __init__(self, language: Language = DEFAULT_LANGUAGE) -> None:
        self.language = language
        self.for_pad = False
        """While set, a line named like another plus `_on_pad` stands in for it."""
        self.key_for: Callable[[str], str] = str.upper
        """The name of the key for an action of the story. A shell's texts are given the player's."""
        self.player_names: Sequence[str] = ()
        """The names by which `winner` calls Player 1 and Player 2, if they have any."""

    def __call__(self, key: str, /, **values: object) -> str:
        lines = lines_in(self.language)
        if key not in lines and (section := key.partition(".")[0]) in sections_apart():
            lines = lines_in(self.language, section)
        try:
            line = (self.for_pad and lines.get(f"{key}_on_pad")) or lines[key]
            if "{" not in line and "}" not in line:
                return line
            if "{key_" in line:
                values |= {f"key_{action}": self.key_for(action) for action in KEY.findall(line)}
            return choose_plurals(line, self.language, values).format_map(values)
        except KeyError as error:
            problem = (
                "this text is missing" if error.args[0] == key else f"wrong placeholder {{{error.args[0]}}}"
            )
            raise DataError(f"{TEXT_FOLDER / self.language}.toml: {key}: {problem}") from None

    def number(self, value: float, spec: str = "g") -> str:
        """A number in that format, with the language's decimal mark. Dominican Spanish writes a point."""
        written = format(value, spec)
        return written.replace(".", ",") if self.language == "fr" else written

    def percent(self, value: float, spec: str = ".0f") -> str:
        """So many per cent: "50%", or in French "50 %" with a no-break space."""
        return self.number(value, spec) + ("\u00a0%" if self.language == "fr" else "%")

    def winner(self, result: str) -> str:
        """The headline for a round or a match whose result is "p1" or "p2"."""
        side = int(result == "p2")
        name = self.player_names and self.player_names[side]
        return self("result.named_winner", name=name) if name else self("result.winner", number=side + 1)

    def with_keys(self, line: str) -> str:
        """For a line that comes from elsewhere, such as the story's."""
        return KEY.sub(lambda found: self.key_for(found[1]), line)


def choose_plurals(line: str, language: Language, values: Mapping[str, object]) -> str:
    """Replaces each `{name:singular|plural}` with the right form, in which `#` becomes `{name}`."""

    def form(found: re.Match[str]) -> str:
        name, singular, plural = found.groups()
        return (singular if _is_singular(values.get(name), language) else plural).replace("#", f"{{{name}}}")

    return PLURAL.sub(form, line) if "|" in line else line


def _is_singular(count: object, language: Language) -> bool:
    """The rules are Unicode's: French says "0 point" and "1,5 point", and English says "1.0 points"."""
    written = str(count).replace(",", ".").lstrip("+-−")
    return bool(re.fullmatch({"es": r"1(\.0+)?", "en": "1", "fr": r"[01](\.\d+)?"}[language], written))


@cache
def sections_apart() -> list[str]:
    return sorted(path.stem for path in (TEXT_FOLDER / DEFAULT_LANGUAGE).glob("*.toml"))


def all_lines_in(language: Language) -> dict[str, str]:
    return {
        key: line for section in ("", *sections_apart()) for key, line in lines_in(language, section).items()
    }


@cache
def lines_in(language: Language, section: str = "") -> dict[str, str]:
    """Raises DataError unless it has every key and placeholder of Spanish, itself held to English."""
    file = TEXT_FOLDER / language / section
    lines = _read(file)
    model = _read(TEXT_FOLDER / ("en" if language == DEFAULT_LANGUAGE else DEFAULT_LANGUAGE) / section)
    for key, line in model.items():
        if key not in lines:
            raise DataError(f"{file}.toml: {key}: this text is missing")
        if placeholders(lines[key]) != placeholders(line):
            raise DataError(f"{file}.toml: {key}: its placeholders differ from {line!r}")
    return lines


def placeholders(line: str) -> set[str] | None:
    """None if a brace is left open."""
    if "{" not in line and "}" not in line:
        return set()
    try:
        return {name for _, name, _, _ in Formatter().parse(line) if name is not None}
    except ValueError:
        return None


def _read(file: Path) -> dict[str, str]:
    sections = load(f"{file}.toml", dict[str, dict[str, str]])
    return {f"{section}.{name}": line for section, lines in sections.items() for name, line in lines.items()}
