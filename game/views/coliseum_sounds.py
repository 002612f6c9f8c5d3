"""What a fight in the coliseum sounds like."""

from collections.abc import Iterator

from game.audio.speaker import Cue
from game.components import Knockout
from game.components.gladiator import Dealt
from game.modes.coliseum import Coliseum
from game.views.ability_sounds import ability_cues
from game.views.mods import mod_cues
from game.views.sounds import WIDEST_PAN

GAP, GAP_IN_A_CROWD = 6, 48  # hundredths of a second between two of the same sound


class ColiseumSounds:
    def __init__(self, fight: Coliseum, *, is_crowd: bool) -> None:
        self._fight, self._is_crowd = fight, is_crowd
        self._silent_until: dict[str, int] = {}

    def cues(self, now: int) -> Iterator[Cue]:
        """For the latest tick. `now` is real time, in hundredths, so that a hurried fight is no louder."""
        for cue in self._every_cue():
            if now >= self._silent_until.get(cue.name, 0):
                self._silent_until[cue.name] = now + (GAP_IN_A_CROWD if self._is_crowd else GAP)
                yield cue

    def _every_cue(self) -> Iterator[Cue]:
        world, half_width = self._fight.world, self._fight.size[0] / 2
        for cues in (ability_cues, mod_cues):
            yield from cues(world, lambda x: WIDEST_PAN * x / half_width)
        if any(dealt.kind == "contact" for dealt in world.events_of(Dealt)):
            yield Cue("hit_attack1")
        if world.events_of(Knockout) and not self._is_crowd:
            yield Cue("knockout")
