"""What every stage in the Coliseum shares: a fight that is seen, heard and has a HUD."""

from collections.abc import Sequence

import numpy as np

from game.content.figures import TICK_RATE
from game.content.gladiators import FRAME_RATE
from game.engine.world import World
from game.modes.coliseum import Coliseum
from game.modes.tallies import Tallies
from game.render.overlay import Overlay
from game.render.scene import Scene
from game.ui.broadcast.tempo import Tempo
from game.ui.coliseum_hud import ColiseumHud
from game.ui.menus.coliseum_cards import TalliesCard
from game.ui.screen import Stage
from game.ui.shell import Shell
from game.views.coliseum import CHEST, ColiseumView
from game.views.coliseum_sounds import ColiseumSounds

WORK_A_TICK = 300  # gladiator-ticks for each of the shell's, so that a hurried crowd cannot freeze the window
REAL_TIME = FRAME_RATE / TICK_RATE
MOST_IN_REAL_TIME = 1000  # with more standing, a fight runs at half speed
CLICK_REACH = 0.05  # of the window's height, from a gladiator


class SandsStage(Stage):
    """The fight must be at tick 0, since where the teams start fixes their sides of the HUD."""

    def __init__(
        self, shell: Shell, fight: Coliseum, names: Sequence[str], team_names: Sequence[str]
    ) -> None:
        self.shell, self.texts = shell, shell.texts
        self.view = ColiseumView(fight, self.texts, names=names, team_names=team_names)
        self.hud = ColiseumHud(self.view, self.texts)
        self._window = (1.0, 1.0)
        self.watch(fight)

    @property
    def simulation(self) -> Coliseum:
        return self.fight

    @property
    def world(self) -> World:
        return self.fight.world

    def watch(self, fight: Coliseum) -> None:
        """Turn to a copy of the fight, or to this one after it was restored."""
        self.fight = fight
        self.hud.watch(fight)
        self._tempo, self._sounds = Tempo(self.view), ColiseumSounds(fight, is_crowd=self.view.is_crowd)

    def show_tick(self, *, aloud: bool = True) -> None:
        """Call after each tick of the fight."""
        self.view.follow()
        self._tempo.follow()
        for cue in self._sounds.cues(self.shell.ticks) if aloud else ():
            self.shell.speaker.play(cue)

    def rate_at(self, speed: float) -> float:
        """The fight's ticks for each of the shell's, after slow motion. Call it once in each of those."""
        self.view.speed = speed
        standing = max(1, int(self.view.standing.sum()))
        fastest = max(REAL_TIME if standing <= MOST_IN_REAL_TIME else REAL_TIME / 2, WORK_A_TICK / standing)
        return min(min(speed, self._tempo.speed()) * FRAME_RATE / TICK_RATE, fastest)

    def follow_next(self, step: int) -> None:
        choices: list[int | None] = [None, *(n for n, standing in enumerate(self.view.standing) if standing)]
        place = choices.index(self.view.followed) if self.view.followed in choices else 0
        self.view.followed = choices[(place + step) % len(choices)]

    def follow_at(self, x: float, y: float) -> bool:
        """Follow the gladiator at that point, or let go of it. Returns whether one is there."""
        view, (width, height) = self.view, self._window
        spots = view.camera(width / height, 1.0).project(view.places(1.0) + (0, CHEST, 0))
        apart = np.where(view.standing, np.linalg.norm(spots * (width, height) - (x, y), axis=1), np.inf)
        if self.fight.result is not None or not apart.min() < CLICK_REACH * height:
            return False
        view.followed = None if apart.argmin() == view.followed else int(apart.argmin())
        return True

    def show_tallies(self, tallies: Tallies) -> None:
        ranked = tallies.ranked()
        name_of = dict(zip(map(id, tallies.groups), self.view.names, strict=False))
        names = [] if self.view.is_crowd else [name_of[id(deeds)] for deeds in ranked]
        self.shell.open(TalliesCard(self.shell, ranked, names))

    def _blend(self, blend: float) -> float:
        """How far to draw between the fight's ticks, given how far it is between the shell's."""
        raise NotImplementedError

    def scene(self, aspect: float, blend: float) -> Scene:
        self.view.appearance = self.shell.appearance
        return self.view.scene(aspect, self._blend(blend), self.shell.appearance.flashing)

    def fit(self, overlay: Overlay) -> float:
        """Call before drawing. Returns the HUD's scale."""
        self.view.appearance, self._window = self.shell.appearance, (overlay.width, overlay.height)
        self.view.pixel_height = overlay.size[1]
        return self.shell.settings.hud_scale / 100
