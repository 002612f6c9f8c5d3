"""These components say where everybody is."""

from game.content.story.figures import Sky
from game.engine.component import Component


class Whereabouts(Component):
    """`bound_for` is where the hero goes at the end of this tick."""

    place: str
    bound_for: str | None = None

    def name_of(self, thing: str) -> str:
        """This returns the name under which saves store a thing of this place."""
        return f"{self.place}.{thing}"


class Walker(Component):
    """`pace` is the walker's speed on the last tick, in units per second, and `rise` is its upward speed."""

    x: float
    y: float
    z: float
    facing_x: float = 0.0
    facing_z: float = 1.0
    pace: float = 0.0
    rise: float = 0.0
    in_the_air: bool = False
    swimming: bool = False


class Explorer(Component):
    """This component marks the hero. `near` is the thing that the E key would use."""

    near: str | None = None
    stumbling: int = 0
    postponed: list[tuple[str, int]] = []
    """The marker leaves out the errands tried on this visit. Each is a quest and an errand's index."""
    trail: list[tuple[float, float]] = []
    """These are the spots where the hero has lately been, oldest first."""


class Presence(Component):
    """A presence is one of the place's things. `heading_for` is where it is walking to."""

    thing: str
    stance: str
    hidden: bool = False
    heading_for: tuple[float, float] | None = None
    is_roaming: bool = False
    hero_is_within: bool = False


class Follower(Component):
    """A follower is a companion. `scent` is the hidden thing that it is leading the hero to."""

    companion: str
    scent: str | None = None


class Radar(Component):
    """This component is a radar pulse that is spreading."""

    x: float
    z: float
    reach: float
    age: int = 0


class RadarReading(Component):
    """A radar reading stays where it was taken. It has no `thing` if nothing answered.

    `trend` is 1 if it is nearer than the reading before, and -1 if it is farther.
    """

    x: float
    y: float
    z: float
    thing: str | None = None
    metres: int = 0
    trend: int = 0
    age: int = 0


class PuzzleState(Component):
    """This component, on the hero, names the thing that the aim or a blank page asks for.

    `hints` is the number of the latest hint given, and `attempt` holds the things used in order so far.
    """

    place: str = ""
    thing: str | None = None
    is_optional: bool = False
    hints: int = 0
    waited: int = 0
    attempt: list[str] = []


class Notebook(Component):
    """This component lists the pages that have been announced."""

    pages: list[str]
    newest: str | None = None


class Weather(Component):
    sky: Sky = "sunny"
    ticks_left: int = 0
    wind_x: float = 1.0
    wind_z: float = 0.0
