"""One match as players meet it: getting ready, the fight and its result."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple, Self

from game.components import Hud, Intent, Match, Result
from game.components.versus import Rounds
from game.content.controls import DIRECTIONS, Device
from game.content.families import is_pro
from game.content.figures import RULES, Rules
from game.content.rivals import HUMANS, Who
from game.modes.duel import Duel
from game.players.bots import Player, new_bot
from game.players.playback import Playback
from game.players.recording import Recorder
from game.render.colour import rgba
from game.render.overlay import Overlay
from game.ui import theme
from game.ui.cards import draw_result, menu_key
from game.ui.inputs import Press
from game.ui.legends import device_of, legend_for
from game.ui.menus.breakdown import BreakdownCard
from game.ui.menus.confirm import RestartMenu
from game.ui.menus.move_list import Seat, move_list_row
from game.ui.menus.pause import PauseMenu
from game.ui.move_words import footwork_of
from game.ui.rematch import RematchBar, tally_of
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


class MatchStage(RingStage):
    """Local and online play are its subclasses. Each decides what follows a result."""

    at_title = False
    """While it is True, the match has not begun: it is only a backdrop."""

    def __init__(self, shell: Shell, setup: Setup = CLASSIC) -> None:
        self.setup = setup
        super().__init__(shell, self._new_duel(shell))
        self._begin(Recorder(self.duel, setup.players))

    @classmethod
    def taking_over(cls, shell: Shell, playback: Playback, players: tuple[Who, Who]) -> Self:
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

    def _begin(self, recorder: Recorder, shown: Duel | None = None) -> None:
        self._recorder, self._kept, self.waits = recorder, False, 0
        recorder.rival = self.rival.id if self.rival else None
        self._rematch = RematchBar(self.shell, self.result_rows)
        self.watch(shown or recorder.duel)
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
        elif not self._advance():
            self.shell.seats.keep_last_attacks()
            self.view.wait(self.framing())
        else:
            self.show_tick()
            if self.ticks_since_result == 1:
                self.finish()
            elif self.card_age == CARD_FADES_IN[1] and self.duel.result != "draw":
                self.shell.sound("victory")

    def _advance(self) -> bool:
        """Play a tick of the duel. Returns False if it cannot be played yet."""
        own = self.duel.texts  # not the shell's, if `new_duel` made it
        own.language, own.for_pad = self.texts.language, self.texts.for_pad
        self._recorder.step(*self._intents())
        return True

    def _intents(self) -> list[Intent]:
        return [player.next_intent() for player in self._players]

    def finish(self) -> None:
        """The match has just got its result."""
        self.close()

    def close(self) -> None:
        if not (self._kept or self.at_title or self.setup.new_duel or self.world.edited):
            self._kept = True
            self.shell.store.keep_match(self._recorder)

    # Input

    @property
    def _card_is_up(self) -> bool:
        return self.at_title or self.card_age >= CARD_FADES_IN[1]

    @property
    def active_menu(self) -> RematchBar | None:
        return self._rematch if self._card_is_up and not self.at_title and self.result_rows() else None

    def result_rows(self) -> list[Row]:
        """The buttons of the result card. With none, Enter calls `go_on`."""
        return []

    def press(self, press: Press) -> None:
        is_mashing, menu = self._rematch.is_mashing(press), self.active_menu
        accepts = (self._card_is_up and press.command == "accept" and not press.action) or (
            press.key == "pad_a" and self.card_age >= PAD_ACCEPTS_AFTER
        )  # mashing never dismisses the result
        if press.key == "r":
            self.ask_to_restart()
        elif press.opens_menu or (self._card_is_up and press.action == "guard" and not is_mashing):
            self.pause()
        elif is_mashing:
            return
        elif menu and (accepts or press.command in DIRECTIONS):
            menu.press(press)
        elif accepts and not self.result_rows():
            self.go_on()

    def point(self, x: float, y: float, act: str) -> None:
        if act != "back" and (menu := self.active_menu) and menu.is_under(x, y):
            menu.point(x, y, act)
        elif act == "back" or (act == "click" and not self.is_playing):
            self.pause()

    def go_on(self) -> None:
        """What Enter does on a result card with no buttons."""
        self.show_breakdown()

    def show_breakdown(self) -> None:
        if self.world.edited:  # the breakdown is worked out from the recording
            self.shell.say("inspector.edited")
        elif not self.setup.new_duel:
            breakdown = Playback(self._recorder.recording()).breakdown
            self.shell.open(BreakdownCard(self.shell, breakdown, self.names(), self.appearance()))

    def pause(self) -> None:
        self.shell.open(PauseMenu(self.shell, self.menu_rows, restart=self.ask_to_restart))

    def menu_rows(self) -> list[Row]:
        summary = [button(self.texts("menu.breakdown"), self.show_breakdown)] if self.duel.result else []
        seats = list(map(Seat, self.names(), self._devices()))
        return [
            *self._other_matches(),
            *summary,
            move_list_row(self.shell, self.duel, seats, self.appearance()),
        ]

    def _other_matches(self) -> list[Row]:
        return [button(self.texts("menu.restart"), self.restart)]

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
        return names_of(self.setup.players, self.texts, self.setup.classes, self.rival)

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
        hint = self.texts("front.hint" if self.result_rows() else "result.hint", key=menu_key(self.shell))
        return list(self.duel.world.single(Hud).card), hint

    def _tally(self) -> Counter[Result]:
        return tally_of(self.shell, self.setup.players)

    def draw(self, overlay: Overlay, blend: float) -> None:
        self.draw_hud(overlay, self.names())
        if self.waits:
            theme.draw_help_bar(overlay, self.while_waiting())
        elif keys := self._new_keys():
            theme.draw_help_bar(overlay, [*keys, self.texts("moves.hint")])
        if self.duel.result:
            winners = {"p1": [0], "p2": [1], "draw": [0, 1]}[self.duel.result]
            colours = [rgba(self.appearance().palettes[side].accent) for side in winners]
            shown = ease_out(ramp(self.card_age + blend, *CARD_FADES_IN))
            if self.result_rows():
                self._rematch.draw_card(overlay, *self.result_card(), colours, shown, self._tally())
            else:
                draw_result(overlay, *self.result_card(), colours, shown)
