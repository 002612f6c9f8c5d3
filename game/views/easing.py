"""Curves for animation."""


def ramp(value: float, start: float, end: float) -> float:
    """0 up to `start`, 1 from `end`, and a straight line between."""
    if value >= end:
        return 1.0
    return 0.0 if value <= start else (value - start) / (end - start)


def smooth(share: float) -> float:
    return share * share * (3 - 2 * share)


def ease_out(share: float) -> float:
    """Fast at first, then settling."""
    return 1 - (1 - share) ** 3
