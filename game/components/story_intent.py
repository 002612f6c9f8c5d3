"""What a player asks of the story or of a mini-game."""

import math

import msgspec

from game.components.control import finite_pair
from game.content.story_controls import BUTTONS, Button
from game.engine.component import Component


class StoryIntent(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """One tick's input. People, bots and tests all hand in this.

    `move` is (x, y), cut to length 1: +x is right on the screen, and +y is down it. `pressed` went down on
    this tick and `held` is down now. Raises ValueError for an unknown button or a number that is not finite.
    """

    move: tuple[float, float] = (0.0, 0.0)
    pressed: tuple[Button, ...] = ()
    held: tuple[Button, ...] = ()

    def __post_init__(self) -> None:
        for button in (*self.pressed, *self.held):
            if button not in BUTTONS:
                raise ValueError(f"unknown button {button!r}: use a tuple of {', '.join(BUTTONS)}")
        x, y = finite_pair(self.move, "move")
        length = max(1.0, math.sqrt(x * x + y * y))
        msgspec.structs.force_setattr(self, "move", (x / length, y / length))


STILL = StoryIntent()


def tap(*buttons: Button) -> StoryIntent:
    """These buttons go down."""
    return StoryIntent(pressed=buttons, held=buttons)


def step_of(intent: StoryIntent, back: Button, onward: Button) -> int:
    """-1, 0 or 1, by which of the two went down."""
    return (onward in intent.pressed) - (back in intent.pressed)


class Steering(Component):
    """This tick's intent."""

    intent: StoryIntent = STILL
