"""This module has a player's input to the story or to a mini-game."""

import math

import msgspec

from game.components.control import finite_pair
from game.content.story_controls import BUTTONS, Button
from game.engine.component import Component


class StoryIntent(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A story intent is one tick's input. Keys, pads, bots and tests all produce it.

    `move` is (x, y), scaled down to length 1: +x is right on the screen, and +y is down. `pressed` went down
    on this tick, and `held` is down now. An unknown button or a number that is not finite raises ValueError.
    `points_at` is the number of the menu's choice that the mouse has come to. `tracks` is a quest for the
    marker to follow from now on, or "" for the main story. The last two are the player's settings: how many
    times as fast as usual a line appears, and whether a fight's guard has a wider window.
    """

    move: tuple[float, float] = (0.0, 0.0)
    pressed: tuple[Button, ...] = ()
    held: tuple[Button, ...] = ()
    points_at: int | None = None
    tracks: str | None = None
    text_speed: float = 1.0
    assist: bool = False

    def __post_init__(self) -> None:
        for button in (*self.pressed, *self.held):
            if button not in BUTTONS:
                raise ValueError(f"unknown button {button!r}: use a tuple of {', '.join(BUTTONS)}")
        if not self.text_speed > 0:
            raise ValueError(f"text_speed must be above 0, not {self.text_speed!r}")
        x, y = finite_pair(self.move, "move")
        length = max(1.0, math.sqrt(x * x + y * y))
        msgspec.structs.force_setattr(self, "move", (x / length, y / length))


STILL = StoryIntent()


def tap(*buttons: Button) -> StoryIntent:
    """This returns an intent that presses these buttons."""
    return StoryIntent(pressed=buttons, held=buttons)


def step_of(intent: StoryIntent, back: Button, onward: Button) -> int:
    """This returns -1 if `back` was pressed, 1 if `onward` was, and 0 for both or neither."""
    return (onward in intent.pressed) - (back in intent.pressed)


class Steering(Component):
    """This component holds this tick's intent."""

    intent: StoryIntent = STILL
