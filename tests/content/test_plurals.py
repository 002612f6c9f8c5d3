import re

import pytest

from game.content.texts import LANGUAGES, Texts, all_lines_in
from game.mods import Mod

COUNTS = (0, 1, "1.0", 1.5, "1,5", 2, 11, -1)
SINGULAR = {"es": (1, "1.0", -1), "en": (1, -1), "fr": (0, 1, "1.0", 1.5, "1,5", -1)}  # by Unicode's CLDR


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_mods_text_follows_the_rule_of_the_language_that_it_is_written_in(language):
    mod = Mod("orchard", data=f'text.{language}.apples = "{{who}}: {{n:# apple|# apples}}"')
    for count in COUNTS:
        noun = "apple" if count in SINGULAR[language] else "apples"
        assert mod.text("apples", Texts("fr"), n=count, who="{n:a|b}") == f"{{n:a|b}}: {count} {noun}"


@pytest.mark.parametrize(
    ("language", "one", "two"),
    [
        ("es", "1 segundo.", "2 segundos."),
        ("en", "1 second.", "2 seconds."),
        ("fr", "1 seconde.", "2 secondes."),
    ],
)
def test_the_games_texts_have_plurals(language, one, two):
    assert Texts(language)("cables.short", cost=1).endswith(one)
    assert Texts(language)("cables.short", cost=2).endswith(two)


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_text_has_a_fixed_plural_after_a_count(language):
    fixed = re.compile(r"\{(count|cost|quick|taps|seconds|amount|total)\} (?!fois)\w{2,}s\b")
    assert [key for key, line in all_lines_in(language).items() if fixed.search(line)] == []
