"""The classes' win rates, as a table and as a picture."""

import io
import json

from PIL import Image, ImageDraw
from rich.table import Table

from game.app.balance import Balance
from game.render.typeface import font_of

CELL, MARGIN = 44, 120  # pixels of the heat map
LOSES, EVEN, WINS = (234, 120, 40), (245, 245, 240), (40, 110, 220)  # safe for the colour-blind


def as_json(balance: Balance, only: str | None = None, **more: object) -> str:
    """The win rates and the scores of all, or of `only` one."""
    scores = {only: balance.scores[only]} if only else balance.scores
    return json.dumps(
        {"win_rate": {name: balance.win_rate(name) for name in scores}, "against": scores, **more}
    )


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


def table_of_one(balance: Balance, name: str) -> Table:
    """A row for each rival of this class, and one for them all."""
    rows = Table(f"{name} against", "Wins", "95% interval", box=None)
    ranked = sorted(balance.scores[name].items(), key=lambda rival: rival[1], reverse=True)
    for label, scores in (*((rival, {rival: score}) for rival, score in ranked), ("all", dict(ranked))):
        part = Balance(balance.matches, {name: scores})
        rows.add_row(label, f"{part.win_rate(name):.1%}", "{:.1%} to {:.1%}".format(*part.interval(name)))
    return rows


def cross_table(balance: Balance) -> Table:
    """Each cell is the percentage that its row wins against its column."""
    names = sorted(balance.scores, key=balance.win_rate, reverse=True)
    rows = Table("", "", box=None, padding=(0, 0, 0, 1))
    for heading in ("All", *map(str, range(1, len(names) + 1))):
        rows.add_column(heading, justify="right")
    for number, name in enumerate(names, 1):
        cells = (f"{100 * balance.scores[name][rival]:.0f}" if rival != name else "-" for rival in names)
        rows.add_row(str(number), name, f"{balance.win_rate(name):.0%}", *cells)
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
            if rival in balance.scores[name]:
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
