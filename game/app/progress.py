"""A progress bar on standard error."""

from collections.abc import Iterable
from typing import TypeVar

from rich.console import Console
from rich.progress import track

T = TypeVar("T")


def progress(items: Iterable[T], total: int, label: str) -> Iterable[T]:
    return track(items, label, total=total, console=Console(stderr=True))
