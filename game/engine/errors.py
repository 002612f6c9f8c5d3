"""These are the errors that a user can fix."""

import difflib
from collections.abc import Collection


class UserError(Exception):
    """This error's message names the cause and the fix. The command line shows it with no traceback."""


class DataError(UserError):
    """A data file is missing or wrong. The message names the file and the field."""


def nearest(name: object, known: Collection[str]) -> str:
    """This returns a sentence that suggests the most similar known names, or lists all if they are few."""
    if near := difflib.get_close_matches(str(name).lower(), known, n=3, cutoff=0.6):
        return f"Did you mean {' or '.join(near)}?"
    if not 0 < len(known) <= 12:
        return "Check its spelling."
    return f"Use {' or '.join(', '.join(known).rsplit(', ', 1))}."
