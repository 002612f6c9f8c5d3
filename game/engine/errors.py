"""The errors that a user can mend."""


class UserError(Exception):
    """Its message names the cause and what to do. The command line shows it with no traceback."""


class DataError(UserError):
    """A data file is missing or wrong. The message names the file and the field."""
