"""Everything that players read: `data/text/LANGUAGE.toml`."""

from functools import cache

from game.engine.data import DATA_FOLDER, load
from game.engine.errors import DataError

DEFAULT_LANGUAGE = "es"


class Texts:
    """One language's lines, called by `section.name`: `texts("hud.combo", count=3)`."""

    def __init__(self, language: str) -> None:
        self._path = DATA_FOLDER / "text" / f"{language}.toml"
        sections = load(self._path, dict[str, dict[str, str]])
        self.lines = {
            f"{section}.{name}": line for section, lines in sections.items() for name, line in lines.items()
        }

    def __call__(self, key: str, **values: object) -> str:
        if key not in self.lines:
            raise DataError(f"{self._path}: {key}: this text is missing")
        try:
            return self.lines[key].format(**values)
        except (LookupError, ValueError, AttributeError, TypeError):
            allowed = ", ".join(f"{{{name}}}" for name in values) or "none"
            raise DataError(f"{self._path}: {key}: wrong placeholder; this text takes {allowed}") from None


@cache
def texts_in(language: str = DEFAULT_LANGUAGE) -> Texts:
    return Texts(language)
