"""A match as players meet it: the title card, the fight and the result."""

from collections.abc import Callable
from typing import NamedTuple

from game.components import Hud, Match
from game.components.versus import Rounds
from game.content.controls import Device
from game.content.families import is_pro
from game.content.figures import MOVE_NAMES, RULES, Rules
from game.content.rivals import HUMANS, Who
from game.modes.duel import Duel
from game.players.bots import Player, new_bot
from game.players.playback import Playback
from game.players.recording import Recorder
from game.render.colour import rgba
from game.render.overlay import Overlay
from game.ui import theme
from game.ui.cards import draw_result, draw_title, menu_key
from game.ui.inputs import Press
from game.ui.legends import device_of, legend_for
from game.ui.menus.breakdown import BreakdownCard
from game.ui.menus.move_list import Seat, move_list_row
from game.ui.menus.pause import PauseMenu
from game.ui.menus.restart import RestartMenu
from game.ui.move_words import footwork_of
from game.ui.shell import Shell
from game.ui.stages.ring import CARD_FADES_IN, RingStage, names_of
from game.ui.widgets import Row, button
from game.views.director import TITLE, Framing
from game.views.easing import ease_out, ramp

GET_READY = 100  # ticks before a match that is taken over goes on
PAD_ACCEPTS_AFTER = 150  # ticks after the result: A is also an attack


class Setup(NamedTuple):
    """`new_duel` makes each match's duel instead, for one with systems of its own; it is not recorded."""

    players: tuple[Who, Who] = HUMANS
    rules: Rules = "classic"
    classes: tuple[str, str] | None = None
    new_duel: Callable[[], Duel] | None = None
    mods: tuple[str, ...] = ()
    arena: str | None = None


CLASSIC = Setup()


class DuelStage(RingStage):
    def __init__(self, shell: Shell, setup: Setup = CLASSIC, *, at_title: bool = False) -> None:
        self.setup, self.at_title = setup, at_title
        super().__init__(shell, self._new_duel(shell))
        self._begin(Recorder(self.duel, setup.players))
        if at_title:  # the game falls back on the title after a crash, so no mod may fail there
            self.view.hide_mods()

    @classmethod
    def taking_over(cls, shell: Shell, playback: Playback, players: tuple[Who, Who]) -> "DuelStage":
        duel = playback.duel
        stage = cls(shell, Setup(players, duel.rules, duel.classes, None, duel.mods, duel.arena))
        stage._begin(playback.take_over(players))
        stage.waits = GET_READY
        return stage

    @property
    def is_playing(self) -> bool:
        return not self.at_title and self.duel.result is None

    # The match

    def _new_duel(self, shell: Shell) -> Duel:
        setup = self.setup
        if setup.new_duel:
            return setup.new_duel()
        is_plain = setup._replace(rules=CLASSIC.rules) == CLASSIC and setup.rules in RULES
        seed = 0 if is_plain else next(shell.seeds)  # nothing draws on the seed in a plain match
        return Duel(
            seed, setup.classes, rules=setup.rules, mods=setup.mods, arena=setup.arena, texts=shell.texts
        )

    def _begin(self, recorder: Recorder) -> None:
        self._recorder, self._kept, self.waits = recorder, False, 0
        self.watch(recorder.duel)
        self._players = [self.new_player(side) for side in (0, 1)]

    def rebuilt(self) -> Duel:
        return self.setup.new_duel() if self.setup.new_duel else super().rebuilt()

    def carry_on(self, simulation: Duel) -> None:
        self._recorder.duel = simulation
        super().carry_on(simulation)
        self._players = [self.new_player(side) for side in (0, 1)]

    def new_player(self, side: int) -> Player:
        who, seats = self.setup.players[side], self.shell.seats
        if who != "human":
            return new_bot(who, self.duel, side)
        return seats.humans[side] if self.setup.players == HUMANS else seats.either

    def restart(self) -> None:
        self.close()
        self.at_title = False
        self._begin(Recorder(self._new_duel(self.shell), self.setup.players))
        self.shell.resume()
        if not self.duel.world.single(Match).stopped:  # or else a countdown will say it
            self.shell.sound("fight")

    def ask_to_restart(self) -> None:
        """What R does. It asks first only if rounds would be lost."""
        if self.is_playing and self.world.query(Rounds):
            self.shell.open(RestartMenu(self.shell, self.restart))
        else:
            self.restart()

    def tick(self) -> None:
        if self.at_title or self.waits:
            self.waits = max(0, self.waits - 1)
            self.shell.seats.forget_presses()
            self.view.wait(self.framing())
            return
        own = self.duel.texts  # not the shell's, if `new_duel` made it
        own.language, own.for_pad = self.texts.language, self.texts.for_pad
        self._recorder.step(self._players[0].next_intent(), self._players[1].next_intent())
        self.show_tick()
        if self.ticks_since_result == 1:
            self.finish()
        elif self.card_age == CARD_FADES_IN[1] and self.duel.result != "draw":
            self.shell.sound("victory")

    def finish(self) -> None:
        """The match has just got its result."""
        self.close()

    def close(self) -> None:
        if not (self._kept or self.at_title or self.setup.new_duel or self.world.edited):
            self._kept = True
            self.shell.store.keep_match(self._recorder)

    # Input

    def press(self, press: Press) -> None:
        card_is_up = self.at_title or self.card_age >= CARD_FADES_IN[1]
        if press.key == "r":
            self.ask_to_restart()
        elif press.opens_menu or (card_is_up and press.action == "guard"):
            self.pause()
        elif self.at_title and (press.action in MOVE_NAMES or press.command == "accept"):
            self.restart()
        elif (card_is_up and press.command == "accept" and not press.action) or (
            press.key == "pad_a" and self.card_age >= PAD_ACCEPTS_AFTER
        ):  # mashing never dismisses it
            self.go_on()

    def point(self, x: float, y: float, act: str) -> None:
        if act == "back" or (act == "click" and not self.is_playing):
            self.pause()

    def go_on(self) -> None:
        """What Enter does on the result card."""
        self.show_breakdown()

    def show_breakdown(self) -> None:
        if self.world.edited:  # the breakdown is worked out from the recording
            self.shell.say("inspector.edited")
        elif not self.setup.new_duel:
            breakdown = Playback(self._recorder.recording()).breakdown
            self.shell.open(BreakdownCard(self.shell, breakdown, self.names(), self.appearance()))

    def pause(self) -> None:
        if self.at_title:
            self.shell.open_main_menu()
        else:
            self.shell.open(PauseMenu(self.shell, self.menu_rows, restart=self.ask_to_restart))

    def menu_rows(self) -> list[Row]:
        summary = [button(self.texts("menu.breakdown"), self.show_breakdown)] if self.duel.result else []
        seats = list(map(Seat, self.names(), self._devices()))
        moves = move_list_row(self.shell, self.duel, seats, self.appearance())
        return [button(self.texts("menu.restart"), self.restart), *summary, moves]

    def _devices(self) -> list[Device | None]:
        players = self.setup.players
        return [
            device_of(self.shell, side if players == HUMANS else None) if who == "human" else None
            for side, who in enumerate(players)
        ]

    # The picture

    def framing(self) -> Framing:
        return TITLE if self.at_title else super().framing()

    def names(self) -> list[str]:
        return names_of(self.setup.players, self.texts, self.setup.classes)

    def while_waiting(self) -> list[str]:
        return [self.texts("replay.get_ready")]

    def _new_keys(self) -> list[str]:
        """During the first countdown, the keys that the title card does not teach."""
        if not any(rounds.number == 1 and rounds.countdown for _, rounds in self.world.query(Rounds)):
            return []
        texts, devices = self.texts, [device for device in self._devices() if device]
        return [
            texts(f"action.{action}")
            + "".join(f" [{legend_for(self.shell, each, action)}]" for each in devices)
            for action in footwork_of(self.duel) + ["throw"] * is_pro(self.duel.figures)
            if devices
        ]

    def result_card(self) -> tuple[list[str], str]:
        """Its lines, and the hint under them."""
        return list(self.duel.world.single(Hud).card), self.texts("result.hint", key=menu_key(self.shell))

    def draw(self, overlay: Overlay, blend: float) -> None:
        if self.at_title:
            draw_title(overlay, self.shell)
            return
        self.draw_hud(overlay, self.names())
        if self.waits:
            theme.draw_help_bar(overlay, self.while_waiting())
        elif keys := self._new_keys():
            theme.draw_help_bar(overlay, [*keys, self.texts("moves.hint")])
        if self.duel.result:
            winners = {"p1": [0], "p2": [1], "draw": [0, 1]}[self.duel.result]
            colours = [rgba(self.appearance().palettes[side].accent) for side in winners]
            shown = ease_out(ramp(self.card_age + blend, *CARD_FADES_IN))
            draw_result(overlay, *self.result_card(), colours, shown)
