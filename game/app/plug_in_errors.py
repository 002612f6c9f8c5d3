"""Turns an exception that a plug-in caused into one message, which names the plug-in."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.engine.errors import UserError
from game.engine.plug_ins import describe_error, plug_in_behind
from game.roster import roster

ADVICE = "For the traceback, put --traceback before the command."


class PlugInError(UserError):
    """A plug-in's code raised an exception, or may have caused one."""


@contextmanager
def naming_plug_ins() -> Iterator[None]:
    """Whatever a plug-in raises within the block, even by `sys.exit`, comes out as a PlugInError."""
    try:
        yield
    except PlugInError:
        raise
    except (Exception, SystemExit) as error:
        if plug_in_behind(error):
            raise PlugInError(f"{describe_error(error)}\n{ADVICE}") from error
        if isinstance(error, UserError | ImportError | SystemExit) or not roster().plug_ins:
            raise
        # A wrong value fails after its hook has returned, so the traceback shows no plug-in.
        hint = f"A wrong value from a plug-in may be the cause: {', '.join(roster().plug_ins)}"
        raise PlugInError(f"{describe_error(error)}\n{hint}\n{ADVICE}") from error
