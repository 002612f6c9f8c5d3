"""Every class against every other."""

import io
import itertools
import math
from functools import partial
from typing import NamedTuple

from PIL import Image, ImageDraw
from rich.table import Table

from game.app.simulate import play_all, play_coliseum, play_duel
from game.render.typeface import font_of
from game.roster import roster

Z_95 = 1.96
CELL, MARGIN = 44, 120  # pixels of the heat map
LOSES, EVEN, WINS = (234, 120, 40), (245, 245, 240), (40, 110, 220)  # safe for the colour-blind


class Balance(NamedTuple):
    """`scores[a][b]` is the share of fights that a wins against b, a draw counting half."""

    matches: int
    scores: dict[str, dict[str, float]]

    def win_rate(self, name: str) -> float:
        return sum(self.scores[name].values()) / max(1, len(self.scores[name]))

    def interval(self, name: str) -> tuple[float, float]:
        """Wilson's, at 95%."""
        rate, fights = self.win_rate(name), max(1, self.matches * len(self.scores[name]))
        pull = Z_95**2 / fights
        reach = Z_95 * math.sqrt(rate * (1 - rate) / fights + pull / (4 * fights))
        return (rate + pull / 2 - reach) / (1 + pull), (rate + pull / 2 + reach) / (1 + pull)


def measure(matches: int, seed: int, jobs: int, *, in_duel: bool = False) -> Balance:
    """`matches` fights a pair, with sides alternating. Every fight has a seed of its own."""
    pairs = list(itertools.combinations(roster().classes, 2))
    lineups = [pair[:: 1 - 2 * (number % 2)] for pair in pairs for number in range(matches)]
    work = list(enumerate(lineups, seed * len(lineups)))
    scores: dict[str, dict[str, float]] = {name: {} for name in roster().classes}
    for (first, second), score in zip(lineups, play_all(partial(_score, in_duel), work, jobs), strict=True):
        for name, rival, points in ((first, second, score), (second, first, 1 - score)):
            scores[name][rival] = scores[name].get(rival, 0.0) + points
    return Balance(
        matches, {name: {rival: won / matches for rival, won in row.items()} for name, row in scores.items()}
    )


def _score(in_duel: bool, job: tuple[int, tuple[str, ...]]) -> float:
    seed, names = job
    result = (
        play_duel("hard", "hard", "classic", names, seed)
        if in_duel
        else play_coliseum([[name] for name in names], seed)
    )
    return 0.5 if result == "draw" else float(result in ("p1", 0))


def table(balance: Balance) -> Table:
    rows = Table("Class", "Wins", "95% interval", "Best against", "Worst against", box=None)
    for name in sorted(balance.scores, key=balance.win_rate, reverse=True):
        ranked = sorted(balance.scores[name].items(), key=lambda rival: rival[1])
        extremes = [f"{rival} {score:.0%}" for rival, score in (*ranked[-1:], *ranked[:1])]
        rows.add_row(
            name,
            f"{balance.win_rate(name):.1%}",
            "{:.1%} to {:.1%}".format(*balance.interval(name)),
            *extremes,
        )
    return rows


def heat_map(balance: Balance) -> bytes:
    """A PNG in which each cell is the percentage that its row wins against its column."""
    names = list(balance.scores)
    side = MARGIN + CELL * len(names)
    labels = Image.new("RGB", (MARGIN, side - MARGIN), "white")
    picture = Image.new("RGB", (side + 8, side + 8), "white")
    pen, font = ImageDraw.Draw(picture), font_of("Bold", 17)
    for row, name in enumerate(names):
        ImageDraw.Draw(labels).text((MARGIN / 2, CELL * (row + 0.5)), name, "black", font, anchor="mm")
        for column, rival in enumerate(names):
            if rival != name:
                score, x, y = balance.scores[name][rival], MARGIN + CELL * column, MARGIN + CELL * row
                pen.rectangle((x, y, x + CELL - 2, y + CELL - 2), _shade(score))
                pen.text((x + CELL / 2, y + CELL / 2), f"{100 * score:.0f}", "black", font, anchor="mm")
    picture.paste(labels, (0, MARGIN))
    picture.paste(labels.rotate(90, expand=True), (MARGIN, 0))
    pen.text((MARGIN / 2, MARGIN / 2), "% won by\nthe row", "black", font, anchor="mm")
    png = io.BytesIO()
    picture.save(png, "PNG")
    return png.getvalue()


def _shade(score: float) -> tuple[int, ...]:
    strength, end = 1.7 * abs(score - 0.5), WINS if score > 0.5 else LOSES
    return tuple(round(even + (full - even) * strength) for even, full in zip(EVEN, end, strict=True))
