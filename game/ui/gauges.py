"""The panel that F3 shows: frame time, draw calls and each system's time."""

import statistics
from collections import deque
from typing import NamedTuple

from game.content.texts import Texts
from game.engine.world import World
from game.render.overlay import LEFT, RIGHT, Box, Overlay
from game.ui import theme

WIDTH, TOP, PADDING, LINE, GRAPH = 236, theme.MARGIN, 12, 17, 34
FRAMES_KEPT = 70
READ_EVERY = 50  # ticks; figures that changed on every frame could not be read
MOST_SYSTEMS = 16
SMOOTH, TOP_OF_GRAPH = 1 / 50, 1 / 20  # seconds


class FrameReport(NamedTuple):
    """`work` is the part of its `seconds` that was not spent waiting for the display."""

    seconds: float
    work: float
    draw_calls: int
    level: str
    scale: float


class PerformancePanel:
    def __init__(self, texts: Texts) -> None:
        self.shown = False
        self._texts = texts
        self._frames: deque[FrameReport] = deque(maxlen=FRAMES_KEPT)
        self._world: World | None = None
        self._age = self._world_ticks = self._last_tick = 0
        self._totals: list[tuple[str, str]] = []
        self._systems: list[tuple[str, float]] = []

    def note(self, report: FrameReport) -> None:
        self._frames.append(report)

    def tick(self, world: World | None) -> None:
        """`world` is the one on stage. Its systems are timed only while the panel is shown."""
        self._time(world if self.shown else None)
        if self.shown and self._age % READ_EVERY == 0:
            self._read_frames()
            self._read_systems()
        self._age = self._age + 1 if self.shown else 0

    def _time(self, world: World | None) -> None:
        if world is not self._world:
            if self._world:
                self._world.timings = None
            self._world, self._world_ticks, self._systems = world, 0, []
            if world:
                world.timings = {}
        elif world:
            self._world_ticks += max(0, world.tick - self._last_tick)
        self._last_tick = world.tick if world else 0

    def _read_frames(self) -> None:
        if not self._frames:
            return
        texts, latest = self._texts, self._frames[-1]
        seconds = statistics.median(frame.seconds for frame in self._frames)
        self._totals = [
            (texts("gauges.frame"), f"{seconds * 1e3:.1f} ms · {1 / seconds:.0f} fps"),
            (texts("gauges.work"), f"{statistics.median(frame.work for frame in self._frames) * 1e3:.1f} ms"),
            (texts("gauges.slowest"), f"{max(frame.seconds for frame in self._frames) * 1e3:.1f} ms"),
            (texts("gauges.draw_calls"), str(latest.draw_calls)),
            (
                texts("options.quality"),
                f"{texts(f'quality.{latest.level}')} · {texts.percent(100 * latest.scale)}",
            ),
        ]

    def _read_systems(self) -> None:
        if self._world and self._world.timings and self._world_ticks:
            self._systems = [(name, spent / self._world_ticks) for name, spent in self._world.timings.items()]
            self._world.timings, self._world_ticks = {}, 0

    def _system_rows(self) -> list[tuple[str, str]]:
        """In the order in which they run. If they are too many, the quickest are added together."""
        slowest = sorted(self._systems, key=lambda system: -system[1])
        rows = [
            (name.removesuffix("System"), spent)
            for name, spent in self._systems
            if (name, spent) in slowest[:MOST_SYSTEMS]
        ]
        if rest := slowest[MOST_SYSTEMS:]:
            rows.append((self._texts("gauges.others", count=len(rest)), sum(spent for _, spent in rest)))
        if rows:
            rows.append((self._texts("gauges.tick"), sum(spent for _, spent in slowest)))
        return [(name, f"{spent * 1e6:.1f} µs") for name, spent in rows]

    @property
    def column(self) -> float:
        """The width that it takes from the right of the window."""
        return WIDTH + theme.MARGIN if self.shown else 0

    def draw(self, overlay: Overlay, width: float = WIDTH) -> float:
        """Returns how far down the next panel of its column may begin."""
        if not self.shown:
            return TOP
        rows = [*self._totals, *self._system_rows()]
        box = Box(
            overlay.width - theme.MARGIN - width, TOP, width, 2 * PADDING + GRAPH + 6 + LINE * len(rows)
        )
        # A shape, not a panel, so that it adds nothing to blur.
        overlay.add_shape(box, theme.faint(theme.GLASS, 0.88), radius=8, border=theme.EDGE)
        inner = box.inset(PADDING)
        for number, frame in enumerate(self._frames):
            height, step = GRAPH * min(1.0, frame.seconds / TOP_OF_GRAPH), inner.width / FRAMES_KEPT
            bar = Box(inner.x + number * step, inner.y + GRAPH - height, step - 1, height)
            overlay.add_shape(bar, theme.GOOD if frame.seconds <= SMOOTH else theme.GOLD)
        for number, (name, value) in enumerate(rows):
            y = inner.y + GRAPH + 6 + LINE * (number + 0.5)
            ink = theme.WHITE if number < len(self._totals) else theme.MUTED
            overlay.add_text(name, inner.x, y, theme.TINY, ink, align=LEFT, floating=True)
            overlay.add_text(value, inner.right, y, theme.TINY, theme.TEXT, align=RIGHT, floating=True)
        return box.bottom + theme.GAP


Gauges = PerformancePanel  # its name in 0.1
