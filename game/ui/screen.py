"""The two kinds of thing that the shell shows: one stage, and cards stacked over it."""

from typing import TYPE_CHECKING, Any

from game.engine.simulation import Simulation
from game.engine.world import World
from game.render.overlay import Overlay
from game.render.scene import Scene
from game.ui.inputs import Press

if TYPE_CHECKING:
    from game.ui.menu import Menu

LONGEST_WAIT = 300  # ticks for which a stage holds its world still by itself, as in a countdown


class Screen:
    """The one on top gets the input, the ticks and the overlay."""

    repeats_keys = True
    """Whether a held direction is pressed again and again."""
    takes_text = False

    @property
    def takes_every_key(self) -> bool:
        """Whether even F3 and F11, which work everywhere else, come to `press`."""
        return False

    @property
    def active_menu(self) -> "Menu | None":
        """The rows that it now offers, if any."""
        return None

    def press(self, press: Press) -> None:
        """A key or button has gone down."""

    def write(self, text: str) -> None:
        """Characters were typed, while it `takes_text`."""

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
    can_pause = True
    """If not, it plays on under a card, and through a loss of the focus."""
    at_stake = ""
    """The key of a text that says what leaving would lose. If it has one, its menu asks first."""

    @property
    def is_playing(self) -> bool:
        """Whether time matters now. Such a stage takes intents, and freezes under a card."""
        raise NotImplementedError

    @property
    def simulation(self) -> Simulation | None:
        """The one that it shows, if any."""
        return None

    @property
    def world(self) -> World | None:
        return self.simulation.world if self.simulation else None

    @property
    def player_names(self) -> tuple[str, ...]:
        """What headlines call Player 1 and Player 2. One with an empty name goes by its number."""
        return ()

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

    # For the inspector, on a stage that has a simulation

    def step(self) -> None:
        """Play exactly one tick of the simulation, whatever the speed, if it has begun."""
        world = self.world
        tick = world and world.tick
        for _ in range(LONGEST_WAIT):
            if world and world.tick == tick:
                self.tick()

    def rebuilt(self) -> Simulation:
        """A new simulation with the same set-up, made from the data and the mods as they are now."""
        raise NotImplementedError

    def carry_on(self, simulation: Any) -> None:
        """Go on from where this stands: its own simulation after an edit, or one from `rebuilt`."""
        raise NotImplementedError
