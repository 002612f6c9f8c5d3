"""What every stage in the ring shares: a duel that is seen, heard and has a HUD."""

from collections.abc import Sequence

from game.audio.speaker import Cue
from game.components import Match
from game.content.arcade import Rival
from game.content.rivals import Who
from game.content.texts import Texts
from game.engine.world import World
from game.modding.parts import ArenaPart, Bot
from game.modding.registry import find, registry
from game.modes.duel import Duel
from game.render.overlay import Overlay
from game.render.scene import Scene
from game.roster import class_name
from game.systems.referee import standing_result
from game.ui.floaters import draw_floaters
from game.ui.hud import draw_hud
from game.ui.knockout import FADES, draw_knockout
from game.ui.screen import Stage
from game.ui.shell import Shell
from game.views.appearance import Appearance
from game.views.director import FIGHT, KNOCKOUT, RESULT, ROUND_OVER, Framing
from game.views.duel import DuelView
from game.views.rivals import in_colours_of, model_of
from game.views.sounds import cues_of, pan_of

CARD_FADES_IN = (25, 65)  # ticks after the result, so that the last blow is seen
KNOCKOUT_DELAY = FADES[1] - CARD_FADES_IN[0]  # ticks more, after a knockout
SETTLES_IN = 12  # ticks, for the fighters to ease into their poses


class RingStage(Stage):
    rival: Rival | None = None
    """The arcade's rival that Player 2 is, if any. Set it before `watch`."""

    def __init__(self, shell: Shell, duel: Duel) -> None:
        self.shell, self.texts = shell, shell.texts
        self.duel = duel
        self.ticks_since_result = 0
        self._since_knockout: int | None = None
        self._last_beep: Cue | None = None
        self.view = DuelView(duel, self.framing())
        shell.seats.forget_presses()

    @property
    def simulation(self) -> Duel:
        return self.duel

    @property
    def world(self) -> World:
        return self.duel.world

    @property
    def music(self) -> str | None:
        return find(ArenaPart, self.duel.arena).track if self.is_playing else super().music

    @property
    def player_names(self) -> tuple[str, ...]:
        return ("", self.texts(f"rival.{self.rival.id}")) if self.rival else ()

    @property
    def card_age(self) -> int:
        """The ticks by which the result card is timed. After a knockout they wait for the "K.O."."""
        return self.ticks_since_result - KNOCKOUT_DELAY * (self._since_knockout is not None)

    @property
    def knockout_age(self) -> int | None:
        """The ticks since a knockout, for as long as its "K.O." shows."""
        age = self._since_knockout
        return age if age is not None and age < FADES[1] else None

    def watch(self, duel: Duel) -> None:
        """Turn to another duel, or to this one after it was restored."""
        self.duel, self.ticks_since_result, self._since_knockout = duel, 0, None
        self._last_beep = None
        self.view.watch(duel)
        if self.rival:
            self.view.models[1] = model_of(self.rival, duel.classes and duel.classes[1])
        self.shell.seats.forget_presses()  # they were meant for the fight that is left

    def rebuilt(self) -> Duel:
        duel = self.duel
        return Duel(
            duel.seed, duel.classes, rules=duel.rules, mods=duel.mods, arena=duel.arena, texts=self.texts
        )

    def carry_on(self, simulation: Duel) -> None:
        if simulation is not self.duel:
            self.view = DuelView(simulation, self.framing())
        self.watch(simulation)
        for _ in range(SETTLES_IN):
            self.view.wait(self.framing())

    def show_tick(self, *, aloud: bool = True) -> None:
        """Call after each tick of the duel."""
        self.ticks_since_result += self.duel.result is not None
        if self.world.single(Match).stopped:
            self._last_beep = None
        self.view.follow(self.framing())
        self._since_knockout = self.view.playhead.since_knockout
        if aloud:
            landings = [Cue("landing", pan_of(self.duel, x)) for x, _, _ in self.view.landings()]
            for cue in (*cues_of(self.duel), *landings):
                self._play(cue)

    def _play(self, cue: Cue) -> None:
        """The clock's beep comes from no event, and a hit-stop or a rollback can bring its moment again."""
        if cue != self._last_beep:
            self.shell.speaker.play(cue)
        if cue.name == "last_seconds":
            self._last_beep = cue

    def framing(self) -> Framing:
        if self.knockout_age is not None:
            return KNOCKOUT if self.appearance().shake else FIGHT
        if self.duel.result is None and standing_result(self.duel.world):
            return ROUND_OVER
        return RESULT if self.card_age > CARD_FADES_IN[0] else FIGHT

    def appearance(self) -> Appearance:
        usual = self.shell.appearance
        return (
            in_colours_of(self.rival, usual) if self.rival and not self.shell.settings.colour_blind else usual
        )

    def scene(self, aspect: float, blend: float) -> Scene:
        return self.view.scene(aspect, blend, self.appearance())

    def draw_hud(self, overlay: Overlay, names: Sequence[str], clock: str | None = None) -> None:
        if self.view.abilities.floaters and self.knockout_age is None:  # they would cross the "K.O."
            camera = self.view.camera(overlay.width / overlay.height, 1.0, shake=0.0)
            draw_floaters(overlay, camera, self.view.abilities.floaters, self.texts)
        scale = self.shell.settings.hud_scale / 100
        with overlay.enlarged(scale):
            draw_hud(overlay, self.duel, names, self.appearance(), clock, banners=self.knockout_age is None)
        if self.knockout_age is not None:
            draw_knockout(overlay, self.texts("result.knockout"), self.knockout_age, self.appearance(), scale)


def player_name(who: Who, texts: Texts) -> str:
    """A bot that is no longer installed goes by its id."""
    bot = registry().all(Bot).get(who)
    return bot.name(texts) if bot else texts("who.human") if who == "human" else who


def names_of(
    players: Sequence[Who], texts: Texts, classes: Sequence[str] | None = None, rival: Rival | None = None
) -> list[str]:
    """As on the HUD: "P1", or "P2 · CPU" and its level, or the name of the arcade's rival."""
    if rival:
        return [names_of(players, texts, classes)[0], texts(f"rival.{rival.id}")]
    short = [texts("player.short", number=number) for number in (1, 2)]
    if classes:
        short = [f"{own} {class_name(name, texts)}" for own, name in zip(short, classes, strict=True)]
    return [
        name if who == "human" else f"{name} · {player_name(who, texts)}"
        for name, who in zip(short, players, strict=True)
    ]
