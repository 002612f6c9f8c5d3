"""The two kinds of thing that the shell shows: one stage, and cards stacked over it."""

from game.engine.world import World
from game.render.overlay import Overlay
from game.render.scene import Scene
from game.ui.inputs import Press


class Screen:
    """The one on top gets the input, the ticks and the overlay."""

    repeats_keys = True
    """Whether a held direction is pressed again and again."""

    @property
    def takes_every_key(self) -> bool:
        """Whether even F3 and F11, which work everywhere else, come to `press`."""
        return False

    def press(self, press: Press) -> None:
        """A key or button has gone down."""

    def point(self, x: float, y: float, act: str) -> None:
        """The mouse has done something, at a point in layout units."""

    def tick(self) -> None:
        """A hundredth of a second has passed."""

    def draw(self, overlay: Overlay, blend: float) -> None:
        """`blend` is how far the present lies from the last tick to the next."""

    def backdrop(self, aspect: float) -> Scene | None:
        """For a card that shows a scene of its own instead of the stage's."""
        return None


class Stage(Screen):
    """A screen with a scene of its own."""

    repeats_keys = False

    @property
    def is_playing(self) -> bool:
        """Whether time matters now. Such a stage takes intents, and freezes under a card."""
        raise NotImplementedError

    @property
    def world(self) -> World | None:
        """The simulation that it shows, if any."""
        return None

    @property
    def music(self) -> str | None:
        return "fight" if self.is_playing else "menu"

    def pause(self) -> None:
        """Open its menu."""
        raise NotImplementedError

    def after_stall(self) -> None:
        """The picture froze for a while. The presses that come next were made blind."""

    def scene(self, aspect: float, blend: float) -> Scene:
        raise NotImplementedError

    def close(self) -> None:
        """It is being left."""
