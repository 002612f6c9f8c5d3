"""A match as players meet it: the title card, the fight and the result."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.components import Hud, Match
from game.components.versus import Rounds
from game.content.controls import DIRECTIONS, Device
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
from game.ui.cards import TitleCard, draw_result, menu_key
from game.ui.inputs import Press
from game.ui.legends import device_of, legend_for
from game.ui.menus.arenas import ArenaMenu
from game.ui.menus.breakdown import BreakdownCard
from game.ui.menus.move_list import Seat, move_list_row
from game.ui.menus.pause import PauseMenu
from game.ui.menus.restart import RestartMenu
from game.ui.move_words import footwork_of
from game.ui.offers import CpuOffer, cpu_shortcut, pro_shortcut
from game.ui.rematch import RematchBar, tally_of
from game.ui.remembered import remember, remembered
from game.ui.shell import Shell
from game.ui.stages.ring import CARD_FADES_IN, RingStage, names_of, player_name
from game.ui.stages.roster import RosterStage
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


def pick_classes(shell: Shell, setup: Setup, then: Callable[[Setup], None]) -> None:
    """Two people pick at once; one who is alone picks for both. `then` gets the set-up with their classes."""

    def done(picks: list[str], players: tuple[Who, Who] = setup.players) -> None:
        remember(shell, picks=(picks[0], picks[1]))
        then(setup._replace(players=players, classes=(picks[0], picks[1])))

    slots = [
        shell.texts("player.name", number=side + 1) if who == "human" else player_name(who, shell.texts)
        for side, who in enumerate(setup.players)
    ]
    start, together = setup.classes or remembered(shell).picks, setup.players == HUMANS
    stage = RosterStage(
        shell, slots, done, rules=setup.rules, arena=setup.arena, start=start, together=together
    )
    stage.against_the_cpu = partial(done, players=("human", remembered(shell).cpu))
    shell.show(stage)


class DuelStage(RingStage):
    """It offers the CPU, rematches and a tally. A subclass decides its own matches, and has none of them."""

    def __init__(self, shell: Shell, setup: Setup = CLASSIC, *, at_title: bool = False) -> None:
        self.setup, self.at_title = setup, at_title
        self._is_free = type(self) is DuelStage
        self._title = TitleCard(shell, None if setup.new_duel else False)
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
        self._offer, self._rematch = CpuOffer(), RematchBar(self.shell, self._rematch_rows)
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

    def play(self, setup: Setup) -> None:
        """Start a match that is set up differently."""
        self.shell.show(self)
        self.setup = setup
        self.restart()

    def _start(self, setup: Setup) -> None:
        """From the title card. The pro rules are played with classes."""
        if self._title.is_pro:
            pick_classes(self.shell, setup._replace(rules="pro"), self.play)
        else:
            self.play(setup)

    def _fight_the_cpu(self) -> None:
        setup = self.setup._replace(players=("human", remembered(self.shell).cpu))
        (self._start if self.at_title else self.play)(setup)

    def _change_classes(self) -> None:
        pick_classes(self.shell, self.setup, self._play_and_remember)

    def _change_arena(self) -> None:
        def choose(arena: str) -> None:
            self._play_and_remember(self.setup._replace(arena=arena))

        self.shell.open(ArenaMenu(self.shell, self.duel.arena, choose))

    def _play_and_remember(self, setup: Setup) -> None:
        players, rules, classes, _, mods, arena = setup
        remember(self.shell, players=players, rules=rules, with_classes=bool(classes), arena=arena, mods=mods)
        self.play(setup)

    def ask_to_restart(self) -> None:
        """What R does. It asks first only if rounds would be lost."""
        if self.at_title:
            self._start(self.setup)
        elif self.is_playing and self.world.query(Rounds):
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
        first, second = (player.next_intent() for player in self._players)
        if self.is_playing:
            self._offer.watch((first, second), clock_runs=not self.world.single(Match).stopped)
        self._recorder.step(first, second)
        self.show_tick()
        if self.ticks_since_result == 1:
            self.finish()
        elif self.card_age == CARD_FADES_IN[1] and self.duel.result != "draw":
            self.shell.sound("victory")

    def finish(self) -> None:
        """The match has just got its result."""
        if self._is_free and self.duel.result and not (self.world.edited or self._recorder.inherited):
            tally_of(self.shell, self.setup.players)[self.duel.result] += 1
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
        return self._rematch if self._is_free and self._card_is_up and not self.at_title else None

    @property
    def _offers_the_cpu(self) -> bool:
        """In a fight, while a player stands still. After one, if a player never moved."""
        if not (self._is_free and self.setup.players == HUMANS):
            return False
        if self.duel.result:
            return not self._offer.have_both_played
        return self._offer.is_open and not self.world.single(Match).stopped

    def press(self, press: Press) -> None:
        is_mashing, menu = self._rematch.is_mashing(press), self.active_menu
        accepts = (self._card_is_up and press.command == "accept" and not press.action) or (
            press.key == "pad_a" and self.card_age >= PAD_ACCEPTS_AFTER
        )  # mashing never dismisses the result
        if press.key == "r":
            self.ask_to_restart()
        elif press.opens_menu or (self._card_is_up and press.action == "guard" and not is_mashing):
            self.pause()
        elif cpu_shortcut(self.shell).is_pressed_in(press) and (self.at_title or self._offers_the_cpu):
            self._fight_the_cpu()
        elif self.at_title and pro_shortcut(self.shell).is_pressed_in(press):
            self._switch_rules()
        elif self.at_title and (press.action in MOVE_NAMES or press.command == "accept"):
            self._start(self.setup)
        elif menu and not is_mashing and (accepts or press.command in DIRECTIONS):
            menu.press(press)
        elif accepts and not is_mashing and not self._is_free:
            self.go_on()

    def point(self, x: float, y: float, act: str) -> None:
        button, menu, offer = self.at_title and self._title.hover(x, y), self.active_menu, self._offer.box
        if act == "back":
            self.pause()
        elif menu and menu.is_under(x, y):
            menu.point(x, y, act)
        elif act != "click":
            return
        elif button == "start":
            self._start(self.setup)
        elif button == "pro":
            self._switch_rules()
        elif button == "cpu" or (self.is_playing and self._offers_the_cpu and offer and offer.contains(x, y)):
            self._fight_the_cpu()
        elif not self.is_playing:
            self.pause()

    def _switch_rules(self) -> None:
        if self._title.is_pro is not None:
            self._title.is_pro = not self._title.is_pro
            self.shell.sound("menu_move")

    def go_on(self) -> None:
        """What Enter does on the result card of a subclass."""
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
        return [button(self.texts("menu.restart"), self.restart), *self._changes(), *summary, moves]

    def _changes(self) -> list[Row]:
        if not (self._is_free and self.duel.result) or self.setup.new_duel:
            return []
        return [
            button(self.texts("front.change_class"), self._change_classes),
            button(self.texts("front.change_arena"), self._change_arena),
        ]

    def _rematch_rows(self) -> list[Row]:
        texts = self.texts
        return [
            *[button(texts("front.cpu"), self._fight_the_cpu)] * self._offers_the_cpu,
            button(texts("front.rematch"), self.restart),
            *self._changes(),
            *[button(texts("front.breakdown"), self.show_breakdown)] * (not self.setup.new_duel),
        ]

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
        hint = self.texts("front.hint" if self._is_free else "result.hint", key=menu_key(self.shell))
        return list(self.duel.world.single(Hud).card), hint

    def draw(self, overlay: Overlay, blend: float) -> None:
        if self.at_title:
            self._title.draw(overlay)
            return
        self.draw_hud(overlay, self.names())
        if self.waits:
            theme.draw_help_bar(overlay, self.while_waiting())
        elif keys := self._new_keys():
            theme.draw_help_bar(overlay, [*keys, self.texts("moves.hint")])
        elif self.is_playing and self._offers_the_cpu:
            self._offer.draw(overlay, self.shell)
        if self.duel.result:
            winners = {"p1": [0], "p2": [1], "draw": [0, 1]}[self.duel.result]
            colours = [rgba(self.appearance().palettes[side].accent) for side in winners]
            shown = ease_out(ramp(self.card_age + blend, *CARD_FADES_IN))
            if self._is_free:
                tally = tally_of(self.shell, self.setup.players)
                self._rematch.draw_card(overlay, *self.result_card(), colours, shown, tally)
            else:
                draw_result(overlay, *self.result_card(), colours, shown)
