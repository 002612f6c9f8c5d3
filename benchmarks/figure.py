"""One measurement, beside its baseline and its target."""

from typing import NamedTuple


class Figure(NamedTuple):
    """The target is on the ratio to `baseline`, or on `ours` itself if there is none."""

    name: str
    unit: str
    ours: float
    baseline: float | None
    limit: float
    aim: float
    more_is_better: bool = False

    @property
    def value(self) -> float:
        return self.ours if self.baseline is None else self.ours / self.baseline

    def reaches(self, target: float) -> bool:
        return self.value >= target if self.more_is_better else self.value <= target
