"""Pads whose buttons pyglet does not know: finding a mapping for some, and naming the rest."""

import contextlib
import re
import warnings
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

# The hex digits of an SDL GUID that hold the vendor and the product. The rest are the bus and the firmware.
MODEL = slice(8, 24)
SAME_LAYOUT = {"5e040000130b0000": "5e040000200b0000"}  # Xbox Series, as Xbox One on current firmware

NO_MAPPING = re.compile(r"\(name=(.*)\) \(GUID: (\w+)\) has no controller mappings")


class UnknownPad(NamedTuple):
    name: str
    guid: str

    def __str__(self) -> str:
        return (
            f"{self.name} (GUID {self.guid}) has no button mapping. "
            "Put an SDL mapping for it in the variable SDL_GAMECONTROLLERCONFIG."
        )


def match_macos_pads_by_model() -> None:
    """pyglet says that every pad there is on USB, and wants the exact firmware, so it misses most."""
    from pyglet.input import controller
    from pyglet.input.macos import darwin_hid

    def get_mapping(guid: str) -> Any:
        model = SAME_LAYOUT.get(guid[MODEL], guid[MODEL])
        alike = (line.partition(",")[0] for line in controller.mapping_list if line[MODEL] == model)
        return controller.get_mapping(guid) or controller.get_mapping(next(alike, guid))

    darwin_hid.get_mapping = get_mapping


@contextlib.contextmanager
def reporting_unknown_pads(report: Callable[[UnknownPad], None]) -> Iterator[None]:
    """pyglet tells of them only by a warning, at the start or whenever one is plugged in."""
    show = warnings.showwarning

    def intercept(message: Warning | str, *details: Any, **more: Any) -> None:
        if not (found := NO_MAPPING.search(str(message))):
            show(message, *details, **more)
        elif "Auto-detecting" not in str(message):  # on Linux such a pad works all the same
            report(UnknownPad(found[1], found[2]))

    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", module=r"pyglet\.input")  # about buttons that a mapping lacks
        warnings.filterwarnings("always", message=".*has no controller mappings")
        warnings.showwarning = intercept
        yield
