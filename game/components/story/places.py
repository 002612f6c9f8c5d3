"""Where everybody is."""

from game.content.story.figures import Sky
from game.engine.component import Component


class Whereabouts(Component):
    """`bound_for` is where the hero goes at the end of this tick."""

    place: str
    bound_for: str | None = None

    def name_of(self, thing: str) -> str:
        """A thing of this place, as saves know it."""
        return f"{self.place}.{thing}"


class Walker(Component):
    """`pace` is its speed on the last tick, in units a second, and `rise` its speed upward."""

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
    """The hero. `near` is the thing that E would use."""

    near: str | None = None
    stumbling: int = 0


class Presence(Component):
    """One of the place's things. `heading_for` is where a script, or its own roaming, has sent it."""

    thing: str
    stance: str
    hidden: bool = False
    heading_for: tuple[float, float] | None = None
    is_roaming: bool = False
    hero_is_within: bool = False


class Follower(Component):
    """`scent` is the hidden thing that it is leading the hero to."""

    companion: str
    scent: str | None = None


class Radar(Component):
    """A pulse on its way out."""

    x: float
    z: float
    reach: float
    age: int = 0


class Weather(Component):
    sky: Sky = "sunny"
    ticks_left: int = 0
    wind_x: float = 1.0
    wind_z: float = 0.0
