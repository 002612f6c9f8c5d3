"""The tints that a script can put on a place's light: `data/story/moods.toml`."""

from functools import cache

from game.engine.data import Amount, Record, load

Tint = tuple[Amount, Amount, Amount]


class Mood(Record, frozen=True):
    """Each multiplies the red, green and blue of the key light, the sky's light, or the air."""

    key: Tint = (1.0, 1.0, 1.0)
    sky: Tint = (1.0, 1.0, 1.0)
    air: Tint = (1.0, 1.0, 1.0)


@cache
def moods() -> dict[str, Mood]:
    return load("story/moods.toml", dict[str, Mood])
